"""A linear SVM for correlated features, such as the four normalisations of a HOG cell.

The standard SVM penalises ‖w‖², so it underweights low-variance directions however well they
separate the classes. This one also penalises the variance of its scores over the negatives, which
equals the standard SVM on whitened features (compare Hariharan, Malik and Ramanan 2012).
"""

import numpy as np
lazy from scipy.linalg import cholesky, solve_triangular

from ..runtime.arrays import Array
from .precision import centre_columns
from .svm import SVM

MAX_WHITENED_FEATURES = 6_000  # with more, the covariance is too slow and whitening is skipped
_RIDGE = 0.1  # directions with less than this fraction of the mean variance barely change
_SAMPLE_COUNT = 12_000  # negatives that estimate the covariance


def fit_whitened_svm(
    X: Array, is_positive: Array, C: float, whiten: bool = True
) -> tuple[Array, float, Array]:
    """Fit a linear SVM on features whitened by the covariance of the negatives.

    Parameters
    ----------
    X : float32 array of shape (examples, features)
        Overwritten.
    is_positive : bool array of shape (examples,)
    C : float
        Soft-margin penalty.
    whiten : bool
        If false, fit the standard SVM.

    Returns
    -------
    weights : array of shape (features,)
        For the original, unwhitened features.
    intercept : float
    scores : array of shape (examples,)
    """
    lower, negatives = None, np.flatnonzero(~is_positive)
    origin = np.zeros(X.shape[1], X.dtype)
    # With fewer than three negatives per feature, the covariance estimate reduces accuracy.
    if whiten and X.shape[1] <= min(MAX_WHITENED_FEATURES, len(negatives) / 3):
        # Whitening mixes columns in float32, so an offset in one would cost all their precision.
        origin[:] = centre_columns(X[:: max(1, len(X) // 100)])[0]
        X -= origin
        sample = X[negatives[:: -(-len(negatives) // _SAMPLE_COUNT)]]
        sample -= sample.mean(axis=0)
        sample /= max(sample.max(), -sample.min()) or 1  # so that the squares fit float32
        scatter = sample.T @ sample
        penalty = scatter / (_RIDGE * scatter.diagonal().mean() or 1)
        penalty[np.diag_indices_from(penalty)] += 1
        lower = cholesky(penalty, lower=True, overwrite_a=True, check_finite=False)
        X = solve_triangular(lower, X.T, lower=True, overwrite_b=True, check_finite=False).T
    svm = SVM(C=C, tol=0.02).fit(X, is_positive)
    weights = svm.coef_.ravel()
    if lower is not None:
        weights = solve_triangular(lower, weights, trans="T", lower=True)
    return weights, float(svm.intercept_[0] - weights @ origin), svm.decision_function(X)
