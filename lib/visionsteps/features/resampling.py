"""Approximate the feature map of a slightly smaller image by resampling one already computed.

Dollár, Appel, Belongie and Perona (2014) showed that this costs detectors little accuracy.
"""

import numpy as np

from ..runtime.arrays import Array
from ..runtime.compilation import fastmath_kernel


@fastmath_kernel
def _compute_taps(old_size: int, new_size: int, ratio: float, pad: float) -> tuple[Array, Array]:
    """Return, for each output cell, the input cell before its centre and the next one's weight."""
    indices, weights = np.empty(new_size, np.uint32), np.empty(new_size, np.float32)
    for i in range(new_size):
        centre = min(max((i + 0.5 - pad) * ratio + pad - 0.5, 0.0), old_size - 1.0)
        indices[i], weights[i] = int(centre), centre - int(centre)
    return indices, weights


@fastmath_kernel
def resample_cells(
    cells: Array, rows: int, columns: int, y_ratio: float, x_ratio: float, pad: float
) -> Array:
    """Resample a feature map bilinearly: vertically, in a loop that vectorises, then horizontally.

    Parameters
    ----------
    cells : float32 array of shape (planes, height, width)
    rows, columns : int
        The output size.
    y_ratio, x_ratio : float
        Input cells per output cell.
    pad : float
        Cells of padding before the image starts, in both grids.

    Returns
    -------
    float32 array of shape (planes, rows, columns)

    References
    ----------
    Dollár, Appel, Belongie and Perona, "Fast feature pyramids for object detection", PAMI 2014.
    """
    planes, height, width = cells.shape
    ys, y_weights = _compute_taps(height, rows, y_ratio, pad)
    xs, x_weights = _compute_taps(width, columns, x_ratio, pad)
    out, blend = np.empty((planes, rows, columns), np.float32), np.zeros(width + 1, np.float32)
    for p in range(planes):
        for row in range(rows):
            upper, weight = np.int64(ys[row]), y_weights[row]
            lower = min(upper + 1, height - 1)
            for x in range(width):
                blend[x] = cells[p, upper, x] + weight * (cells[p, lower, x] - cells[p, upper, x])
            for x in range(columns):
                left, right = blend[xs[x]], blend[xs[x] + np.uint32(1)]
                out[p, row, x] = left + x_weights[x] * (right - left)
    return out
