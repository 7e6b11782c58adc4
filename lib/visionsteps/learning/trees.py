"""Gentle boosting of depth-2 trees, which unlike stumps can represent feature conjunctions."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..runtime.arrays import Array
from .stumps import Search

_LEARNING_RATE = 0.5  # needs more trees than a rate of 1, but overfits less


class Trees(NamedTuple):
    """One depth-2 tree or, with an additional leading axis, many.

    Node 0 is the root. Values below its threshold go to node 1, and all others to node 2.

    Attributes
    ----------
    features, thresholds : array of shape (3,)
        The split of each node.
    leaves : array of shape (4,)
        The outputs below and above node 1's threshold, then node 2's.
    """

    features: Array
    thresholds: Array
    leaves: Array


def boost_trees(search: Search, signs: Array, weights: Array) -> Iterator[tuple[Trees, Array]]:
    """Fit depth-2 trees by gentle boosting, indefinitely.

    Parameters
    ----------
    search : Search
        Split search over the training examples.
    signs : array of shape (examples,)
        Labels, -1 or +1.
    weights : array of shape (examples,)
        Initial example weights, which sum to 1.

    Yields
    ------
    tree : Trees
    outputs : array of shape (examples,)
        The tree's contribution to each training example's score.
    """
    while True:
        root = search.find_split(signs * weights, True)
        sides = (weights * root.is_below, weights * ~root.is_below)
        lower, upper = (
            search.find_split(signs * side / side.sum(), True) if side.any() else root
            for side in sides
        )
        leaf = np.where(root.is_below, 1 - lower.is_below, 3 - upper.is_below)
        means = np.bincount(leaf, signs * weights, 4) / (np.bincount(leaf, weights, 4) + 1e-12)
        features, thresholds, _ = zip(root, lower, upper, strict=True)
        outputs = _LEARNING_RATE * means[leaf]
        yield Trees(np.array(features), np.array(thresholds), _LEARNING_RATE * means), outputs
        weights = weights * np.exp(-signs * outputs)
        weights /= weights.sum()
