"""AdaBoost: a strong classifier from stumps, each fitted to reweighted examples."""

import numpy as np

from .array_types import Array
from .stumps import (
    RegressionStump,
    Stump,
    apply_regression_stump,
    apply_stump,
    find_best_regression_stump,
    find_best_stump,
)

type StrongClassifier = list[tuple[Stump, float]]  # each weak classifier with its weight α


def initialise_weights(y: Array) -> Array:
    """Give each class half of the total weight, divided equally among its examples.

    Parameters
    ----------
    y : array of shape (N,)
        Labels, ±1. Both classes must occur.

    Returns
    -------
    w : array of shape (N,)

    References
    ----------
    Viola and Jones, "Robust real-time face detection", IJCV 2004. Freund and Schapire use 1 / N.

    Examples
    --------
    >>> initialise_weights(np.array([1, -1, -1]))
    array([0.5 , 0.25, 0.25])
    """
    positive_count, negative_count = np.sum(y == 1), np.sum(y == -1)
    w: Array = np.where(y == 1, 1 / (2 * positive_count), 1 / (2 * negative_count))
    return w


def run_adaboost_round(X: Array, y: Array, w: Array) -> tuple[Stump, float, Array]:
    """Select one weak classifier, and reduce the weights of the examples that it gets right.

    Parameters
    ----------
    X : array of shape (N, D)
    y, w : arrays of shape (N,)
        Labels (±1), and example weights that sum to 1.

    Returns
    -------
    stump : (f, θ, s)
    alpha : float
        The stump's weight in the strong classifier.
    w : array of shape (N,)
        The normalised weights for the next round.

    References
    ----------
    Viola and Jones, "Robust real-time face detection", IJCV 2004.

    Examples
    --------
    The misclassified example, x = 2, receives half of the weight:

    >>> X, y = np.array([[1], [2], [3], [4]]), np.array([1, -1, 1, -1])
    >>> stump, alpha, w = run_adaboost_round(X, y, w=np.array([0.1, 0.2, 0.3, 0.4]))
    >>> round(alpha, 3), w  # ε = 0.2, β = 1/4, α = ln 4
    (1.386, array([0.0625, 0.5   , 0.1875, 0.25  ]))
    """
    stump, epsilon = find_best_stump(X, y, w)
    beta = max(epsilon, 1e-10) / (1 - epsilon)  # the lower bound keeps α finite at ε = 0
    alpha = float(-np.log(beta))
    is_correct = apply_stump(stump, X) == y
    w = np.where(is_correct, w * beta, w)
    return stump, alpha, w / w.sum()


def train_adaboost(X: Array, y: Array, round_count: int) -> StrongClassifier:
    """Train a strong classifier by discrete AdaBoost.

    Parameters
    ----------
    X : array of shape (N, D)
    y : array of shape (N,)
        Labels, ±1.
    round_count : int
        The number of weak classifiers.

    Returns
    -------
    list of (stump, α)

    References
    ----------
    Freund and Schapire, "A decision-theoretic generalization of on-line learning and an
    application to boosting", JCSS 1997.

    Examples
    --------
    No single stump separates these classes, but a weighted sum does:

    >>> X, y = np.array([[1], [2], [3]]), np.array([-1, 1, -1])
    >>> np.sign(apply_strong_classifier(train_adaboost(X, y, round_count=3), X))
    array([-1.,  1., -1.])
    """
    w = initialise_weights(y)
    classifier = []
    for _ in range(round_count):
        stump, alpha, w = run_adaboost_round(X, y, w)
        classifier.append((stump, alpha))
    return classifier


def apply_strong_classifier(classifier: StrongClassifier, X: Array) -> Array:
    """Compute the score Σ α h(x), whose sign is the predicted label.

    With h in {0, 1} instead of ±1, "score ≥ 0" reads Σ α h ≥ ½ Σ α.

    Parameters
    ----------
    classifier : list of (stump, α)
    X : array of shape (N, D), or (D,) for one example

    Returns
    -------
    array of shape (N,) or ()

    References
    ----------
    Viola and Jones, "Robust real-time face detection", IJCV 2004.
    """
    return np.asarray(sum(alpha * apply_stump(stump, X) for stump, alpha in classifier))


def run_gentle_boost_round(X: Array, y: Array, w: Array) -> tuple[RegressionStump, Array]:
    """Fit one real-valued stump h, and reweight the examples by exp(-y h).

    The strong classifier is the sign of the sum of all rounds' h.

    Parameters
    ----------
    X : array of shape (N, D)
    y, w : arrays of shape (N,)
        Labels (±1), and example weights that sum to 1.

    Returns
    -------
    stump : (f, θ, below, above)
    w : array of shape (N,)
        The normalised weights for the next round.

    References
    ----------
    Friedman, Hastie and Tibshirani, "Additive logistic regression", Annals of Statistics 2000.
    """
    stump, _ = find_best_regression_stump(X, y, w)
    h = apply_regression_stump(stump, X)
    w = w * np.exp(-y * h)
    return stump, w / w.sum()
