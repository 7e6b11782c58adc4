"""The kernel SVM solver: sequential minimal optimisation (SMO), which updates two α at a time."""

from typing import NamedTuple

import numpy as np

from ..runtime.arrays import Array, as_contiguous
from ..runtime.compilation import fastmath_kernel, kernel

KERNELS = ("linear", "rbf", "poly")
_CACHED_VALUES = 25_000_000
_MAX_WORK = 4e9  # steps times examples
_EPSILON = float(np.finfo(np.float64).eps)


class Kernel(NamedTuple):
    """A kernel function: the dot product of two examples in a feature space.

    Attributes
    ----------
    kind : int
        Index in `KERNELS`.
    gamma, degree, coef0
        As in `SVM`.
    """

    kind: int
    gamma: float
    degree: int
    coef0: float

    def compute_matrix(self, first: Array, second: Array) -> Array:
        """Evaluate the kernel on every pair of rows.

        Parameters
        ----------
        first : array of shape (M, features)
        second : array of shape (N, features)

        Returns
        -------
        array of shape (M, N)
        """
        return _compute_matrix(
            self, as_contiguous(first, np.float64), as_contiguous(second, np.float64)
        )


@fastmath_kernel
def _compute_row(k: Kernel, x: Array, others: Array, out: Array) -> None:
    for i in range(len(others)):
        total = 0.0
        if k.kind == 1:
            for j in range(len(x)):
                total += (x[j] - others[i, j]) ** 2
            out[i] = np.exp(-k.gamma * total)
        else:
            for j in range(len(x)):
                total += x[j] * others[i, j]
            out[i] = (k.gamma * total + k.coef0) ** k.degree


@kernel
def _compute_matrix(k: Kernel, first: Array, second: Array) -> Array:
    out = np.empty((len(first), len(second)))
    for i in range(len(first)):
        _compute_row(k, first[i], second, out[i])
    return out


def solve_with_kernel(
    X: Array, signs: Array, k: Kernel, C: float, tol: float, max_iter: int
) -> tuple[Array, float, bool]:
    """Solve the dual problem by SMO, selecting each pair by its second-order gain.

    Parameters
    ----------
    X : array of shape (examples, features)
    signs : array of shape (examples,)
        Labels, -1 or +1.
    k : Kernel
    C, tol, max_iter
        As in `SVM`.

    Returns
    -------
    alpha : array of shape (examples,)
    intercept : float
    converged : bool
        Whether every margin is within `tol` of optimal.

    References
    ----------
    Platt (1998); Fan, Chen and Lin (2005).
    """
    alpha, intercept, converged = _run_smo(k, as_contiguous(X, np.float64), signs, C, tol, max_iter)
    if not (np.isfinite(intercept) and alpha.any()):
        raise ValueError("The SVM can't be fitted: scale the features, or lower tol or the degree.")
    return alpha, intercept, converged


@kernel
def _get_cached_row(k: Kernel, X: Array, i: int, cache: Array, cached_rows: Array) -> Array:
    slot = i % len(cache)
    if cached_rows[slot] != i:
        _compute_row(k, X[i], X, cache[slot])
        cached_rows[slot] = i
    row: Array = cache[slot]
    return row


@kernel
def _run_smo(
    k: Kernel, X: Array, signs: Array, C: float, tol: float, max_iter: int
) -> tuple[Array, float, bool]:
    count = len(X)
    slot_count = max(min(count, _CACHED_VALUES // count), 1)
    cache, cached_rows = np.empty((slot_count, count)), np.full(slot_count, -1)
    diagonal, row_i = np.empty(count), np.empty(count)
    for n in range(count):
        _compute_row(k, X[n], X[n : n + 1], diagonal[n : n + 1])
    # `weights` is α y, bounded by `low` and `high`. The dual's `gradient` is y minus the score
    # without b: at the optimum it equals the intercept for every example not at a bound.
    weights, gradient = np.zeros(count), signs.copy()
    low, high = np.minimum(signs * C, 0.0), np.maximum(signs * C, 0.0)
    upper = lower = 0.0
    min_curvature = 1e-12 / C
    for _ in range(min(int(_MAX_WORK / count), max_iter)):
        i, upper, lower = 0, -np.inf, np.inf
        for n in range(count):
            if weights[n] < high[n] and gradient[n] > upper:
                i, upper = n, gradient[n]
            if weights[n] > low[n]:
                lower = min(lower, gradient[n])
        if not upper - lower >= tol:
            break
        row = _get_cached_row(k, X, i, cache, cached_rows)
        j, best, step = 0, -1.0, 0.0
        for n in range(count):
            row_i[n] = row[n]  # a copy, since j's row may take the same slot
            if weights[n] > low[n] and gradient[n] < upper:
                delta = (upper - gradient[n]) / max(
                    diagonal[i] + diagonal[n] - 2 * row[n], min_curvature
                )
                if delta * (upper - gradient[n]) > best:
                    j, best, step = n, delta * (upper - gradient[n]), delta
        limit_i, limit_j = high[i] - weights[i], weights[j] - low[j]
        step = min(step, limit_i, limit_j)
        weights[i] = high[i] if step == limit_i else weights[i] + step
        weights[j] = low[j] if step == limit_j else weights[j] - step
        row_j = _get_cached_row(k, X, j, cache, cached_rows)
        for n in range(count):
            gradient[n] -= step * (row_i[n] - row_j[n])
    # A score sums kernel values times α. If their rounding error exceeds `tol`, so may the score's.
    largest, squares = 0.0, 0.0
    for n in range(count):
        largest = max(largest, diagonal[n])
    for n in range(count):
        squares += (weights[n] * largest) ** 2
    rounding_error = _EPSILON * np.sqrt(squares) * (k.degree if k.kind == 2 else 1)
    return np.abs(weights), (upper + lower) / 2, upper - lower < tol and rounding_error < tol
