"""Aggregated channel features (Dollár, Appel, Belongie and Perona 2014): colour and gradients.

Each value aggregates 4 x 4 pixels and is used directly as a feature. The orientation channels are
HOG cell histograms. Unlike the paper, this uses YCbCr instead of LUV, and normalises after summing.
"""

import numpy as np

from ..images import check_image
from ..runtime.arrays import Array
from ..runtime.compilation import fastmath_kernel, kernel
from .hog import compute_cell_planes
from .hog_settings import HogSettings

CELL_SIZE = 4
_HOG_SETTINGS = HogSettings(gamma="none", cell=CELL_SIZE, bins=6, share_cells=True)
CHANNEL_NAMES = (
    "Brightness",
    "Blueness",
    "Redness",
    "Gradient",
    *(f"{15 + 30 * b}°" for b in range(_HOG_SETTINGS.bins)),
)


def compute_ycbcr_planes(image: Array) -> Array:
    """Convert an image to Y, Cb and Cr planes.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3)

    Returns
    -------
    uint8 array of shape (3, H, W)
        For a grey image, Cb and Cr are 128.
    """
    image = check_image(image)
    if image.ndim == 2:
        return np.stack([image, *np.full((2, *image.shape), 128, np.uint8)])
    return _convert_to_ycbcr(image.ravel()).reshape(3, *image.shape[:2])


@kernel
def _convert_to_ycbcr(rgb: Array) -> Array:
    """Use 8-bit fixed-point coefficients, so that the loop vectorises in 16-bit lanes."""
    out = np.empty((3, len(rgb) // 3), np.uint8)
    for i in range(out.shape[1]):
        r, g, b = np.int32(rgb[3 * i]), np.int32(rgb[3 * i + 1]), np.int32(rgb[3 * i + 2])
        out[0, i] = np.uint16(77 * r + 150 * g + 29 * b + 128) >> 8
        out[1, i] = np.uint16(128 * b - 43 * r - 85 * g + 32895) >> 8
        out[2, i] = np.uint16(128 * r - 107 * g - 21 * b + 32895) >> 8
    return out


def compute_channels(planes: Array, pad: int = 0) -> Array:
    """Compute the ten aggregated channels.

    Parameters
    ----------
    planes : uint8 array of shape (3, H, W)
        From `compute_ycbcr_planes`.
    pad : int
        Pixels of edge replication on each side.

    Returns
    -------
    float32 array of shape (10, rows, columns)
        In the order of `CHANNEL_NAMES`.

    References
    ----------
    Dollár, Appel, Belongie and Perona, "Fast feature pyramids for object detection", PAMI 2014.
    """
    histograms = compute_cell_planes(planes[:1], _HOG_SETTINGS, pad)
    out = np.empty((len(CHANNEL_NAMES), *histograms.shape[1:]), np.float32)
    _average_cells(planes, pad, out[:3])
    _normalise_histograms(histograms, out[3:])
    return out


@kernel
def _average_cells(planes: Array, pad: int, out: Array) -> None:
    """Average each cell: sum its rows first, in a loop that vectorises, and then its columns."""
    _, height, width = planes.shape
    sums = np.empty(width + 2 * pad, np.uint16)
    interior = sums[pad : pad + width]
    for p in range(len(out)):
        for row in range(out.shape[1]):
            for x in range(width):
                interior[x] = 0
            for y in range(row * CELL_SIZE - pad, (row + 1) * CELL_SIZE - pad):
                pixels = planes[p, min(max(y, 0), height - 1)]
                for x in range(width):
                    interior[x] += pixels[x]
            for x in range(pad):
                sums[x], sums[pad + width + x] = interior[0], interior[-1]
            out_row = out[p, row]
            for c in range(len(out_row)):
                total = sums[4 * c] + sums[4 * c + 1] + sums[4 * c + 2] + sums[4 * c + 3]
                out_row[c] = np.float32(np.int32(total)) * np.float32(1 / CELL_SIZE**2)


@fastmath_kernel
def _normalise_histograms(histograms: Array, out: Array) -> None:
    """Write the sum over bins, then each bin, divided by that sum's mean over 3 x 3 cells."""
    bins, rows, columns = histograms.shape
    totals = np.zeros((rows, columns), np.float32)
    for b in range(bins):
        totals += histograms[b]
    column_sums, scale = np.empty(columns + 2, np.float32), np.empty(columns, np.float32)
    for row in range(rows if columns else 0):
        upper, current, lower = totals[max(row - 1, 0)], totals[row], totals[min(row + 1, rows - 1)]
        for c in range(columns):
            column_sums[c + 1] = upper[c] + current[c] + lower[c]
        column_sums[0], column_sums[-1] = column_sums[1], column_sums[-2]
        for c in range(columns):
            local_sum = column_sums[c] + column_sums[c + 1] + column_sums[c + 2]
            # The constant is a noise floor of 3 grey levels.
            scale[c] = np.float32(9) / (local_sum + np.float32(9 * 3 * CELL_SIZE**2))
        for b in range(bins + 1):
            source, out_row = histograms[b - 1, row] if b else current, out[b, row]
            for c in range(columns):
                out_row[c] = source[c] * scale[c]
