"""Builders of random test inputs."""

from dataclasses import replace

import numpy as np
from hypothesis import strategies as st

from tests import oracles
from visionsteps.detection.cascade.model import Cascade
from visionsteps.features.haar import HaarFeatures, sample_features

# A Hypothesis strategy. A failure report shows the seed, as `default_rng(seed)`.
RNGS = st.builds(np.random.default_rng, st.integers(0, 2**32 - 1))

# Each tree lists the (left, right) child indices of its nodes, root first; -1 is a leaf.
_TREES = (
    [(-1, -1)],
    [(1, -1), (-1, -1)],
    [(-1, 1), (2, -1), (-1, -1)],
    [(1, 2), (-1, 3), (-1, -1), (-1, -1)],
)


def make_random_image(rng, height, width):
    """Return noise with a constant quadrant, so that some windows are below `min_sigma`."""
    grey = rng.integers(0, 256, (height, width), np.uint8)
    grey[: height // 2, : width // 2] = 90
    return grey


def make_random_boxes(rng, count):
    """Return integer boxes in up to six clusters."""
    centres = np.hstack([rng.integers(0, 90, (6, 2)), rng.integers(12, 60, (6, 2))])
    return centres[rng.integers(0, 6, count)] + rng.integers(-5, 6, (count, 4))


def make_random_features(rng, window, count, tilted=False) -> HaarFeatures:
    """Return Haar features. With `tilted`, those at even indices are rotated by 45°."""
    features = sample_features(*window, count, rng)
    rectangles, weights = features.rectangles.copy(), features.weights.copy()
    is_tilted = (np.arange(count) % 2 == 0) & tilted
    for f in np.flatnonzero(is_tilted):
        w = rng.integers(1, (min(window) - 1) // 2 + 1)
        h = rng.integers(1, min(window) - 2 * w + 1)
        x, y = rng.integers(h, window[0] - 2 * w + 1), rng.integers(0, window[1] - 2 * w - h + 1)
        rectangles[f], weights[f] = [(x, y, 2 * w, h), (x, y, w, h), (0, 0, 0, 0)], (1, -2, 0)
    return HaarFeatures(window, rectangles, weights, is_tilted)


def make_random_cascade(
    rng, window=(9, 7), trees=False, tilted=False, running_score=False
) -> Cascade:
    """Return a cascade of three stages, each of which accepts about 2/3 of noise windows."""
    children, stage_ends = [], []
    for tree_count in (3, 4, 5):
        for i in range(tree_count):
            tree = np.array(_TREES[i % len(_TREES) if trees else 0])
            children += list(np.where(tree < 0, -1, tree + len(children)))
        stage_ends.append(len(children))
    node_count = len(children)
    cascade = Cascade(
        make_random_features(rng, window, node_count, tilted),
        rng.normal(0, 1, node_count),
        rng.normal(0, 1, (node_count, 2)),
        np.array(children),
        np.array(stage_ends),
        np.zeros(3),
        running_score,
        min_sigma=10.0,
    )
    noise = oracles.compute_haar_values(rng.integers(0, 256, (60, *window[::-1])), cascade.features)
    scores = [oracles.compute_stage_scores(cascade, values) for values in noise]
    # Each threshold is 1e-3 below an attained score, so that rounding changes no decision.
    return replace(cascade, stage_thresholds=np.sort(scores, axis=0)[20] - 1e-3)
