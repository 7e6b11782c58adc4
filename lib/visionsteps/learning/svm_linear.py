"""The linear SVM solver: dual coordinate descent, which updates one α at a time.

The published method has no offset b. Here b is the multiplier of an augmented Lagrangian for Σ α y
= 0, the optimality condition of an unregularised offset. Such an offset also allows centring the
examples, which saves most passes on features with a large mean, such as HOG's.
"""

import numpy as np

from ..runtime.arrays import Array
from ..runtime.compilation import fastmath_kernel
from .precision import centre_columns, compute_linear_scores

_MAX_WORK = 2e11  # multiplications
_MAX_ROUNDS = 2_000
_MIN_PENALTY = 2e-3  # divided by C; a smaller penalty parameter stalls b on tiny features


def solve_linear(
    X: Array, signs: Array, C: float, tol: float, max_iter: int
) -> tuple[Array, Array, Array, float, bool]:
    """Solve a linear SVM by dual coordinate descent.

    Parameters
    ----------
    X : array of shape (examples, features)
    signs : array of shape (examples,)
        Labels, -1 or +1.
    C, tol, max_iter
        As in `SVM`.

    Returns
    -------
    alpha : array of shape (examples,)
    w, origin : array of shape (features,)
    bias : float
        The score at `origin`.
    converged : bool
        Whether `tol` was reached.

    References
    ----------
    Hsieh and others (2008).
    """
    rng = np.random.default_rng(0)
    origin, sample = centre_columns(X[:: max(1, len(X) // 50)])
    variance = float(np.vdot(sample, sample)) / len(sample)
    if variance and not 1e-20 < variance < 1e20:  # squares could leave the range of float32
        X = X.astype(np.float64, copy=False)
    mean, penalty = origin.astype(X.dtype), max(variance / 20, _MIN_PENALTY / C)
    alpha, curvatures, w = np.zeros(len(X)), np.zeros(len(X)), np.zeros(X.shape[1], X.dtype)
    offset = np.zeros(2)  # the multiplier, and Σ α y
    active, target, work = np.arange(len(X)), 1.0, 0.0
    for _ in range(min(max_iter, _MAX_ROUNDS)):
        # Shrinking: examples far from the margin are skipped until the next optimality check.
        passes = max(2 * len(X) // len(active) - 1, 2_000_000 // (len(active) * X.shape[1]), 1)
        for _ in range(min(passes, 200) if work else 1):
            max_slack = _run_epoch(
                X, mean, signs, rng.permutation(active), C, penalty, alpha, curvatures, w, offset
            )
            offset[0] += 0.5 * penalty * offset[1]
            work += len(active) * X.shape[1]
            if max_slack < target:
                break
        bias = float(offset[0] + penalty * offset[1])
        slack = 1 - signs * (compute_linear_scores(X, mean, w) + bias)
        violation = np.maximum(slack * (alpha < C), -slack * (alpha > 0)).max()
        converged = bool(max(violation, penalty * abs(offset[1])) < tol)
        if converged or work > _MAX_WORK:
            break
        band = min(violation, 0.2)
        is_shrunk = ((alpha == 0) & (slack < -band)) | ((alpha == C) & (slack > band))
        active = np.flatnonzero(~is_shrunk | is_shrunk.all())
        target = max(violation / 10, tol / 2)
    return alpha, w.astype(np.float64), mean, bias, converged


@fastmath_kernel
def _run_epoch(
    X: Array,
    mean: Array,
    signs: Array,
    order: Array,
    C: float,
    penalty: float,
    alpha: Array,
    curvatures: Array,
    w: Array,
    offset: Array,
) -> float:
    """Optimise each α in `order`, with the others fixed, and return the maximum violation.

    `penalty` is the augmented Lagrangian's penalty parameter.
    """
    max_slack = 0.0
    for i in order:
        x, score = X[i], X.dtype.type(0)
        for j in range(len(w)):
            score += w[j] * (x[j] - mean[j])
        slack = 1 - signs[i] * (score + offset[0] + penalty * offset[1])
        if (slack > 0 and alpha[i] < C) or (slack < 0 and alpha[i] > 0):
            max_slack = max(max_slack, abs(slack))
            if curvatures[i] == 0:
                squares = X.dtype.type(0)
                for j in range(len(w)):
                    squares += (x[j] - mean[j]) * (x[j] - mean[j])
                curvatures[i] = squares + penalty
            new_alpha = min(max(alpha[i] + slack / curvatures[i], 0.0), C)
            step, alpha[i] = X.dtype.type((new_alpha - alpha[i]) * signs[i]), new_alpha
            offset[1] += step
            for j in range(len(w)):
                w[j] += step * (x[j] - mean[j])
    return max_slack
