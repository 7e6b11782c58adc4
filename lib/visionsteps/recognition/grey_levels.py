"""Reject faces whose grey levels are in another range (0..1, 0..255, 0..65535) than expected."""

import numpy as np

from ..runtime.arrays import Array

_MIN_PEAK = 1 / 100  # of the white level: 0..1 against 0..255, with room for overshoot
_MIN_SIGNED_PEAK = 1 / 32  # for a face with negative levels, such as z-scores against 0..255
_MAX_PEAK = 4  # times the white level: a reconstruction may overshoot, but not by this much
_MAX_UNCERTAIN_PEAK = 50  # where the white level is only known to an order of magnitude


def _round_white_level(level: float) -> float:
    """Return the standard white level of faces that peak at `level`, or else `level`."""
    return next((white for white in (1.0, 255.0) if white / 16 < level < white), level)


def _check_levels(faces: Array, white_level: float | None, max_peak: float) -> None:
    """Compare each face with the fitted `white_level`, or if that is None, with the other faces."""
    lowest, highest = (extreme(faces, axis=(1, 2)).astype(float) for extreme in (np.min, np.max))
    peaks, reference = np.maximum(highest, -lowest), "fitted"
    if white_level is None:
        typical_peak = float(np.quantile(peaks, 0.75, method="higher")) or float(peaks.max())
        white_level, reference = _round_white_level(typical_peak), "other"
    min_peaks = white_level * np.where(lowest < 0, _MIN_SIGNED_PEAK, _MIN_PEAK)
    is_mismatch = (peaks > max_peak * white_level) | ((peaks > 0) & (peaks < min_peaks))
    if faces.dtype == np.uint8:
        is_mismatch |= white_level > 2 * 255
    for index in np.flatnonzero(is_mismatch):
        # Small integers are a dark face in 0..255, not a face in 0..1.
        if white_level == 255 and peaks[index] < 255 and not (faces[index] % 1).any():
            continue
        raise ValueError(
            f"Face {index} has grey levels from {lowest[index]:.4g} to {highest[index]:.4g} "
            f"({faces.dtype}), but the {reference} faces have a range of up to about "
            f"{white_level:.5g}. Scale all faces to the same range."
        )


def check_training_levels(faces: Array) -> None:
    """Raise ValueError if the training faces mix ranges of grey levels.

    Parameters
    ----------
    faces : array of shape (N, H, W)
    """
    if faces.dtype != np.uint8:
        _check_levels(faces, None, _MAX_UNCERTAIN_PEAK)


def check_query_levels(faces: Array, mean: Array, components: Array, projections: Array) -> None:
    """Raise ValueError if `faces` have another range of grey levels than the training faces.

    The training range is inferred from the fitted arrays, since a model file holds nothing else.

    Parameters
    ----------
    faces : array of shape (N, H, W)
    mean : array of shape (H, W)
    components : array of shape (count, H, W)
        float32 if the training faces were uint8, else float64.
    projections : array of shape (training faces, count)
    """
    if components.dtype == np.float32:
        if faces.dtype != np.uint8:
            _check_levels(faces, 255.0, _MAX_PEAK)
        return
    # The mean of centred faces is zero, so only their deviation from it indicates their range.
    rows = components.reshape(len(components), -1)
    coordinates = projections / np.sqrt(np.einsum("ij,ij->i", rows, rows))
    deviation = float(np.linalg.norm(coordinates, axis=1).max() / np.sqrt(mean.size))
    level = _round_white_level(float(np.abs(mean).max()) + deviation)
    max_peak = _MAX_PEAK if mean.min() >= 0 and level in (1, 255) else _MAX_UNCERTAIN_PEAK
    _check_levels(faces, level, max_peak)
