"""The linear support vector machine (SVM): the separating hyperplane with the largest margin."""

import numpy as np

from .array_types import Array


def compute_svm_objective(w: Array, b: float, X: Array, y: Array, C: float) -> float:
    """Compute the soft-margin objective ½ ‖w‖² + C Σ max(0, 1 - y (wᵀx - b)).

    Parameters
    ----------
    w, b : array of shape (D,), float
        The hyperplane wᵀx - b = 0. Its margin is 2 / ‖w‖.
    X : array of shape (N, D)
    y : array of shape (N,)
        Labels, ±1.
    C : float
        The soft-margin penalty.

    Returns
    -------
    float

    References
    ----------
    Cortes and Vapnik, "Support-vector networks", Machine Learning 1995.

    Examples
    --------
    >>> X, y = np.array([[-2.0], [0.5]]), np.array([-1, 1])
    >>> compute_svm_objective(np.array([1.0]), 0, X, y, C=10)  # ½ + 10 · (0 + 0.5)
    5.5
    """
    slack = np.maximum(0, 1 - y * (X @ w - b))  # the hinge loss of each example
    return float(w @ w / 2 + C * slack.sum())


def train_linear_svm(X: Array, y: Array, C: float, tolerance: float = 1e-6) -> tuple[Array, float]:
    """Minimise the soft-margin objective by sequential minimal optimisation (SMO) of its dual.

    The solution is w = Σ a_i x_i, where a_i = α_i y_i, 0 ≤ α_i ≤ C and Σ a_i = 0. The support
    vectors are the examples with α_i > 0. Each step increases one coefficient and decreases
    another equally, choosing the pair along which the dual Σ α_i - ½ ‖w‖² rises fastest.

    Parameters
    ----------
    X : array of shape (N, D)
    y : array of shape (N,)
        Labels, ±1. Both classes must occur.
    C : float
        The soft-margin penalty.
    tolerance : float
        The positive slope below which the iteration stops.

    Returns
    -------
    w : array of shape (D,)
    b : float
        An example's score is wᵀx - b.

    References
    ----------
    Platt, "Sequential minimal optimization", Microsoft Research 1998.
    Bottou and Lin, "Support vector machine solvers", in Large-Scale Kernel Machines, 2007.

    Examples
    --------
    The support vectors are x = 1 and x = 3, so the boundary is x - 2 = 0:

    >>> X, y = np.array([[0.0], [1.0], [3.0], [5.0]]), np.array([-1, -1, 1, 1])
    >>> w, b = train_linear_svm(X, y, C=10)
    >>> w.round(3), round(b, 3)
    (array([1.]), 2.0)
    """
    a = np.zeros(len(X))
    lower, upper = np.minimum(0, C * y), np.maximum(0, C * y)  # 0 ≤ α ≤ C, in terms of a
    while True:
        w = a @ X
        gradient = y - X @ w  # of the dual; at the optimum it is -b on the margin
        i = np.where(a < upper, gradient, -np.inf).argmax()
        j = np.where(a > lower, gradient, np.inf).argmin()
        slope = gradient[i] - gradient[j]
        if not slope > tolerance:
            return w, -float(gradient[i] + gradient[j]) / 2
        curvature = max(np.sum((X[i] - X[j]) ** 2), 1e-12)
        step = min(slope / curvature, upper[i] - a[i], a[j] - lower[j])
        a[i] += step
        a[j] -= step
