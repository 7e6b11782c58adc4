"""Principal component analysis: the directions of maximum variance of a set of points."""

from typing import Any, NamedTuple, Self, override

import numpy as np

from ..runtime.arrays import Array, make_chunk_slices
from ..validation import check_count
from .eigen import compute_jacobi_svd, compute_top_eigenpairs
from .estimator import Transformer
from .precision import centre_columns, check_magnitude, choose_signs
from .tables import check_examples

MAX_RANK = 8_000  # min(examples, features): the size of the matrix to decompose
_MAX_CONDITION = 1e6  # the ratio of two variances beyond which eigenvectors lose precision


class Decomposition(NamedTuple):
    """The principal axes of a set of points, in descending order of variance.

    Attributes
    ----------
    points : array of shape (examples, features)
    mean : array of shape (features,)
    variances : array of shape (axes,)
    total_variance : float
        Including the axes that were not kept.
    coordinates : array of shape (examples, axes)
    basis : array of shape (axes, features) or None
        The axes, if the solver computed them.
    """

    points: Array
    mean: Array
    variances: Array
    total_variance: float
    coordinates: Array
    basis: Array | None = None

    def compute_axes(self, coefficients: Array | None = None) -> Array:
        """Compute the axes, or linear combinations of them.

        An axis is a weighted sum of the centred points, so only the requested rows are computed.

        Parameters
        ----------
        coefficients : array of shape (axes, count), optional
            One combination per column. By default, the unit axes themselves.

        Returns
        -------
        array of shape (count, features)
        """
        if self.basis is not None:
            return self.basis if coefficients is None else coefficients.T @ self.basis
        weights = self.coordinates / (self.variances * (len(self.points) - 1))
        weights = weights if coefficients is None else weights @ coefficients
        dtype = np.float32 if self.points.dtype == np.uint8 else np.float64
        rows = np.empty((weights.shape[1], len(self.mean)), dtype)
        for span in make_chunk_slices(len(self.mean), 1024):
            centred = self.points[:, span] - self.mean[span].astype(dtype)
            rows[:, span] = weights.T.astype(dtype) @ centred
        return rows


def _compute_gram_matrix(points: Array) -> Array:
    """Return the pairwise dot products of the centred uint8 `points`."""
    # Products of pixels minus 128 have 14 bits, so 1,024 of them sum exactly in float32.
    gram = np.zeros((len(points), len(points)))
    out, products = np.empty((len(points), 1024), np.float32), np.empty_like(gram, np.float32)
    for span in make_chunk_slices(points.shape[1], 1024):
        shifted = np.subtract(points[:, span], np.float32(128), out[:, : span.stop - span.start])
        gram += np.matmul(shifted, shifted.T, products)
    gram -= gram.mean(axis=0)
    gram -= gram.mean(axis=1, keepdims=True)
    return gram


def _estimate_rounding(points: Array, mean: Array, column_scatter: Array) -> Array:
    """Return, for each column, the singular value that rounding alone could produce along it."""
    row_count, column_count = points.shape
    epsilon = float(np.finfo(points.dtype).eps)
    deviations = np.sqrt(column_scatter / row_count)
    errors = epsilon / 2 * np.abs(mean) + max(4 * epsilon, 1e-12) * deviations
    return np.where(deviations > 0, errors * (np.sqrt(row_count) + np.sqrt(column_count)), 0)


def _solve_by_svd(centred: Array, rounding: Array, count: int) -> tuple[Array, Array, Array]:
    """Return the scatter, coordinates and basis of up to `count` axes that exceed `rounding`."""
    left, singular_values, right = compute_jacobi_svd(centred)
    noise = np.linalg.norm(right * rounding[:, None], axis=0)
    kept = np.flatnonzero(singular_values > noise)[:count]
    return singular_values[kept] ** 2, left[:, kept] * singular_values[kept], right[:, kept].T


def compute_pca(points: Array, count: int | None = None) -> Decomposition:
    """Compute the principal axes, omitting those that consist of rounding error.

    With fewer examples than features, the small Gram matrix X Xᵀ has the same eigenvalues as the
    scatter matrix Xᵀ X, and its eigenvectors give the coordinates. If the columns' units or offsets
    would hide a requested axis, a slower SVD is used instead.

    Parameters
    ----------
    points : array of shape (examples, features)
        uint8, or finite floats.
    count : int, optional
        Maximum number of axes.

    Returns
    -------
    Decomposition

    References
    ----------
    Turk and Pentland (1991).
    """
    row_count, column_count = points.shape
    if (size := min(row_count, column_count)) > MAX_RANK:
        raise ValueError(f"min(examples, features) is {size:,}, over the limit of {MAX_RANK:,}.")
    check_magnitude(points)
    is_pixels, is_tall = points.dtype == np.uint8, row_count > column_count
    if is_pixels and not is_tall:
        mean, matrix = points.sum(axis=0, dtype=np.uint32) / row_count, _compute_gram_matrix(points)
    else:
        mean, centred = centre_columns(points)
        matrix = centred.T @ centred if is_tall else centred @ centred.T
    total = float(np.trace(matrix))
    values, vectors = compute_top_eigenpairs(matrix, count)
    noise = max(1e-14 * size * values[-1], 1e-6 * is_pixels)
    needs_svd, basis = False, None
    if not is_pixels and total:
        column_scatter = np.einsum("ij,ij->j", centred, centred)
        rounding = _estimate_rounding(points, mean, column_scatter)
        varying = column_scatter[column_scatter > 0]
        count = min(count or size, row_count - 1, len(varying))
        hidden_by_offset = rounding.max() ** 2 > max(values[-count], noise)
        hidden_by_units = values[-count] < values[-1] / _MAX_CONDITION
        is_unevenly_scaled = varying.min() < varying.max() / _MAX_CONDITION
        needs_svd = hidden_by_offset or (hidden_by_units and is_unevenly_scaled)
    if needs_svd:
        values, coordinates, basis = _solve_by_svd(centred, rounding, count or size)
    else:
        kept = np.flatnonzero(values > noise)[::-1][:count]
        values, vectors = values[kept], vectors[:, kept]
        coordinates = centred @ vectors if is_tall else vectors * np.sqrt(values)
    if not len(values):
        raise ValueError("At least two different examples are needed.")
    # An eigenvector's sign is arbitrary. Fix it, so that every machine shows the same images.
    signs = choose_signs(coordinates)
    coordinates *= signs
    if basis is not None:
        basis *= signs[:, None]
    variances, total_variance = values / (row_count - 1), total / (row_count - 1)
    return Decomposition(points, mean, variances, total_variance, coordinates, basis)


def check_component_count(n_components: int | None) -> int | None:
    """Validate an estimator's `n_components`.

    Parameters
    ----------
    n_components : int or None

    Returns
    -------
    int or None
    """
    return None if n_components is None else check_count(n_components, "n_components")


class PCA(Transformer):
    """Principal component analysis.

    Parameters
    ----------
    n_components : int, optional
        Maximum number of components. There are fewer if the centred points have a lower rank.

    Attributes
    ----------
    mean_ : array of shape (features,)
    components_ : array of shape (K, features)
        Unit rows.
    explained_variance_, explained_variance_ratio_ : array of shape (K,)
        The variance along each component, and its fraction of the total.

    Examples
    --------
    >>> PCA().fit([[0, 0], [1, 1], [5, 5]]).components_.round(2)
    array([[0.71, 0.71]])
    """

    def __init__(self, n_components: int | None = None) -> None:
        self.n_components = n_components

    @override
    def fit(self, X: Any, y: Any = None) -> Self:
        count = check_component_count(self.n_components)
        is_pixels = getattr(X, "dtype", 0) == np.uint8 and X.ndim == 2 and X.size
        axes = compute_pca(X if is_pixels else check_examples(X), count)
        self.mean_, self.components_ = axes.mean, axes.compute_axes()
        self.explained_variance_ = axes.variances
        self.explained_variance_ratio_ = axes.variances / axes.total_variance
        self._record_features(X, len(axes.mean))
        return self

    @override
    def transform(self, X: Any) -> Array:
        """Return the coordinates a_k = (x - mean)·v_k."""
        coordinates: Array = (self._check_query(X) - self.mean_) @ self.components_.T
        return coordinates

    def inverse_transform(self, coordinates: Any) -> Array:
        """Reconstruct points as mean + Σ a_k v_k.

        Parameters
        ----------
        coordinates : array-like of shape (examples, components)

        Returns
        -------
        array of shape (examples, features)
        """
        self._check_fitted()
        weights = check_examples(coordinates, len(self.components_))
        return np.asarray(self.mean_ + weights @ self.components_)
