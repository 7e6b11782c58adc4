"""Fisher's linear discriminant: maximise between-class relative to within-class scatter."""

from numbers import Real
from typing import Any, NamedTuple, Self, override

import numpy as np
from numpy.linalg import LinAlgError, cholesky, solve

from ..runtime.arrays import Array
from .estimator import Transformer, encode_labels
from .pca import MAX_RANK
from .precision import centre_columns, check_magnitude, choose_signs
from .tables import check_examples


class Scatters(NamedTuple):
    """The scatter matrices, with S_B in factored form: S_B = offsetsᵀ offsets.

    Attributes
    ----------
    within : array of shape (features, features)
        S_W, the scatter of the examples about their class means.
    offsets : array of shape (classes, features)
        Each class mean minus the overall mean, times the square root of the class size.
    """

    within: Array
    offsets: Array

    @property
    def between(self) -> Array:
        """S_B, the scatter of the class means about the overall mean."""
        return np.asarray(self.offsets.T @ self.offsets)

    @property
    def total(self) -> Array:
        """S_T = S_W + S_B."""
        return np.asarray(self.within + self.between)


def compute_scatters(X: Any, y: Any) -> Scatters:
    """Compute the within-class and between-class scatter.

    Parameters
    ----------
    X : array-like of shape (examples, features)
    y : array-like of shape (examples,)

    Returns
    -------
    Scatters
    """
    points = check_examples(X).astype(np.float64, copy=False)
    _, labels = encode_labels(y, len(points))
    if points.shape[1] > MAX_RANK:
        raise ValueError(f"X is over the limit of {MAX_RANK:,} features. Apply PCA first.")
    check_magnitude(points, axis=0)
    _, first_rows, sizes = np.unique(labels, return_index=True, return_counts=True)
    # Relative to its class's first row, a column that is constant within the class is exactly 0.
    deviations = points - points[first_rows[labels]]
    shifts = (labels == np.arange(len(sizes))[:, None]) @ deviations / sizes[:, None]
    deviations -= shifts[labels]
    means = points[first_rows] - points[0] + shifts
    means -= sizes @ means / len(points)
    return Scatters(deviations.T @ deviations, means * np.sqrt(sizes)[:, None])


def solve_discriminants(
    scatter: Scatters, shrinkage: float, rounding_scatter: Array | float = 0.0
) -> tuple[Array, Array]:
    """Solve the generalised eigenproblem S_B w = λ S_W w.

    Parameters
    ----------
    scatter : Scatters
    shrinkage : float
        Fraction of S_W's mean eigenvalue to add to its diagonal. It bounds λ in directions where
        the sample has no within-class variance.
    rounding_scatter : array of shape (features,) or float
        How much of each diagonal entry of S_W may be due to rounding of the input.

    Returns
    -------
    eigenvalues : array of shape (K,)
        In descending order.
    directions : array of shape (features, K)
        Scaled so that wᵀ S_W w = 1.
    """
    if len(scatter.offsets) < 2:
        raise ValueError("At least two classes are needed, but y has 1.")
    dimension, trace = len(scatter.within), float(np.trace(scatter.within))
    # With one example per class S_W is zero, and the ridge weights all directions equally.
    ridge = shrinkage * max(trace, 1e-9 * float((scatter.offsets**2).sum())) / dimension
    # With a unit diagonal, neither the factorisation nor the rank test depends on the units.
    scales = np.sqrt(scatter.within.diagonal() + ridge)
    try:
        if not scales.all():
            raise LinAlgError
        correlations, offsets = scatter.within / scales, scatter.offsets / scales
        correlations /= scales[:, None]
        np.fill_diagonal(correlations, 1)
        factor = cholesky(correlations)
        if shrinkage < 1e-12:
            noise = 1e-12 + rounding_scatter / scales**2 + ((1e-10 * offsets) ** 2).sum(axis=0)
            cholesky(correlations - np.diag(noise))
    except LinAlgError:
        raise ValueError(
            "S_W is singular: the within-class variance is zero in some direction. Add examples "
            "that differ within a class, drop constant or redundant features, or use shrinkage."
        ) from None
    # After whitening by S_W, the solutions are the principal axes of the class means.
    axes, sigmas, _ = np.linalg.svd(solve(factor, offsets.T), False)
    is_kept = (sigmas > 1e-7 * sigmas[0]) & (np.arange(len(sigmas)) < len(scatter.offsets) - 1)
    if not is_kept.any():
        raise ValueError("The classes have the same mean, so no direction separates them.")
    directions = solve(factor.T, axes[:, is_kept]) / scales[:, None]
    return sigmas[is_kept] ** 2, directions * choose_signs(scatter.offsets @ directions)


class LDA(Transformer):
    """Linear discriminant analysis.

    Parameters
    ----------
    shrinkage : float
        Fraction of S_W's mean eigenvalue to add to its diagonal.

    Attributes
    ----------
    scatters_ : Scatters
        S_W, S_B and S_T.
    components_ : array of shape (K, features)
        Unit rows. K is at most the class count minus 1.
    ratios_ : array of shape (K,)
        Between-class over within-class scatter along each component.

    References
    ----------
    Fisher (1936).

    Examples
    --------
    >>> LDA().fit([[0, 0], [1, 9], [0, 9], [3, 1], [4, 8]], list("aaabb")).components_.shape
    (1, 2)
    """

    mean_: Array
    components_: Array
    scatters_: Scatters
    ratios_: Array

    def __init__(self, shrinkage: float = 0.0) -> None:
        self.shrinkage = shrinkage

    @override
    def fit(self, X: Any, y: Any) -> Self:
        if not (isinstance(self.shrinkage, Real) and 0 <= float(self.shrinkage) < np.inf):
            raise ValueError(f"shrinkage must be zero or more, not {self.shrinkage!r}.")
        values = check_examples(X)
        scatter, mean = compute_scatters(values, y), centre_columns(values)[0]
        rounding = len(values) * (np.finfo(values.dtype).eps * mean / 2) ** 2
        self.ratios_, directions = solve_discriminants(scatter, float(self.shrinkage), rounding)
        directions /= np.abs(directions).max(axis=0)  # so that the norm can't overflow
        self.components_ = (directions / np.linalg.norm(directions, axis=0)).T
        self.scatters_, self.mean_ = scatter, mean
        self._record_features(X, len(mean))
        return self

    @override
    def transform(self, X: Any) -> Array:
        coordinates: Array = (self._check_query(X) - self.mean_) @ self.components_.T
        return coordinates
