"""Per-round statistics of a fitted AdaBoost model whose labels are -1 and +1."""

import numpy as np

from ..runtime.arrays import Array
from .boosting import AdaBoost


def get_weight_history(model: AdaBoost, examples: slice | Array = slice(None)) -> Array:
    """Return the training weights at the start and after each round.

    Parameters
    ----------
    model : AdaBoost
    examples : slice or array
        Index of the training examples to include.

    Returns
    -------
    array of shape (rounds + 1, examples)
    """
    updated = [step.next_weights[examples] for step in model.rounds_]
    return np.array([model.rounds_[0].weights[examples], *updated])


def compute_staged_errors(model: AdaBoost, X: Array, signs: Array) -> Array:
    """Compute the strong classifier's error rate after each round.

    Parameters
    ----------
    model : AdaBoost
    X : array of shape (examples, features)
    signs : array of shape (examples,)

    Returns
    -------
    array of shape (rounds,)
    """
    return np.array([np.mean(labels != signs) for labels in model.staged_predict(X)])


def compute_staged_margins(model: AdaBoost, X: Array, signs: Array) -> Array:
    """Compute the normalised margins, y H over the upper bound of |H|, after each round.

    Parameters
    ----------
    model : AdaBoost
    X : array of shape (examples, features)
    signs : array of shape (examples,)

    Returns
    -------
    array of shape (rounds, examples)
        1 if every stump so far classifies the example correctly, and -1 if none does.
    """
    bound = np.cumsum([max(abs(step.stump.below), abs(step.stump.above)) for step in model.rounds_])
    scores = np.array(list(model.staged_decision_function(X)))
    margins: Array = np.clip(signs * scores / np.maximum(bound, 1e-9)[:, None], -1, 1)
    return margins


def compute_reweighted_errors(model: AdaBoost, X: Array, signs: Array) -> Array:
    """Compute each stump's weighted error under the weights that its round produced.

    Parameters
    ----------
    model : AdaBoost
    X : array of shape (examples, features)
        The training examples.
    signs : array of shape (examples,)

    Returns
    -------
    array of shape (rounds,)
    """
    errors = [
        step.next_weights[(step.stump.compute_scores(X) >= 0) != (signs > 0)].sum()
        for step in model.rounds_
    ]
    return np.array(errors)
