"""Arithmetic that keeps its precision when columns have large offsets or extreme units."""

import numpy as np

from ..runtime.arrays import Array, make_chunk_slices

_MAX_MAGNITUDE, _MIN_MAGNITUDE = 6e153, 1e-152  # their squares are just within float64's range
_MAX_CANCELLATION = 1e3  # times the float32 epsilon, an error of about 1e-4 in a score
_BLOCK_VALUES = 2**18


def check_magnitude(points: Array, axis: int | None = None) -> None:
    """Raise ValueError if a sum of squared `points` would overflow or underflow float64.

    Parameters
    ----------
    points : array of shape (examples, features)
    axis : int, optional
        With 0, each column is checked separately.
    """
    if points.dtype != np.float64:
        return
    magnitudes = np.maximum(points.max(axis), -points.min(axis))
    if (largest := magnitudes.max()) > _MAX_MAGNITUDE / np.sqrt(points.size):
        raise ValueError(f"Values of {largest:.3g} are too large to square. Scale them down.")
    if (smallest := magnitudes.min(where=magnitudes > 0, initial=1)) < _MIN_MAGNITUDE:
        raise ValueError(f"Values of {smallest:.3g} are too small to square. Scale them up.")


def centre_columns(points: Array) -> tuple[Array, Array]:
    """Subtract each column's mean.

    The first row is subtracted before summing, so that the rounding error scales with a column's
    standard deviation instead of its offset, and a constant column becomes exactly zero.

    Parameters
    ----------
    points : array of shape (examples, features)

    Returns
    -------
    mean : float64 array of shape (features,)
    centred : float64 array of shape (examples, features)
    """
    centred = np.subtract(points, points[0], dtype=np.float64)
    shift = centred.mean(axis=0)
    centred -= shift
    return points[0] + shift, centred


def compute_linear_scores(X: Array, origin: Array, weights: Array) -> Array:
    """Compute `(X - origin) @ weights` without a copy of `X`.

    The product is taken in the dtype of `X` unless subtracting `origin @ weights` afterwards would
    cancel too many digits.

    Parameters
    ----------
    X : array of shape (examples, features)
    origin, weights : array of shape (features,)

    Returns
    -------
    float64 array of shape (examples,)
    """
    origin = origin.astype(np.float64, copy=False)
    if np.abs(origin) @ np.abs(weights) < _MAX_CANCELLATION:
        return np.asarray(X @ weights.astype(X.dtype), np.float64) - float(origin @ weights)
    blocks = make_chunk_slices(len(X), max(1, _BLOCK_VALUES // X.shape[1]))
    return np.concatenate([(X[block] - origin) @ weights for block in blocks])


def choose_signs(coordinates: Array) -> Array:
    """Return the sign of each column's entry of largest magnitude.

    The first of nearly equal entries is used, so that rounding does not decide a symmetric case.

    Parameters
    ----------
    coordinates : array of shape (examples, axes)

    Returns
    -------
    array of shape (axes,)
    """
    magnitudes = np.abs(coordinates)
    rows = (magnitudes >= (1 - 1e-9) * magnitudes.max(axis=0)).argmax(axis=0)
    signs: Array = np.sign(coordinates[rows, np.arange(len(rows))])
    return signs
