"""Fixed-point resize and blur kernels for the levels of an image pyramid."""

import numpy as np

from ..runtime.arrays import Array
from ..runtime.compilation import kernel
from ..runtime.simd import GATHER_SPAN, LANES, convert, gather, load, store


@kernel
def _compute_taps(old_size: int, new_size: int, first: int, last: int) -> tuple[Array, Array]:
    """Return each output pixel's preceding input pixel, and the next one's weight out of 256."""
    indices = np.empty(last - first, np.int32)
    weights = np.empty(last - first, np.int32)
    scale = 1 / (new_size / old_size)
    for i in range(first, last):
        centre = min(max(scale * (i + 0.5) - 0.5, 0.0), old_size - 1.0)
        indices[i - first] = int(centre)
        weights[i - first] = np.rint((centre - int(centre)) * 256)
    return indices, weights


def sample_rows(grey: Array, width: int, height: int, top: int, bottom: int, pad: int) -> Array:
    """Compute a band of rows of a bilinearly resized image.

    Parameters
    ----------
    grey : uint8 array of shape (H, W) or (planes, H, W)
    width, height : int
        The size of the whole resized image.
    top, bottom : int
        The half-open row range. Rows outside the image replicate its edge.
    pad : int
        Columns of edge replication on each side.

    Returns
    -------
    uint8 array of shape (..., bottom - top, width + 2 * pad)
    """
    if grey.ndim == 3:
        return _sample_planes(grey, width, height, top, bottom, pad)
    rows: Array = _sample_planes(grey[None], width, height, top, bottom, pad)[0]
    return rows


@kernel
def _sample_planes(
    planes: Array, width: int, height: int, top: int, bottom: int, pad: int
) -> Array:
    """Resize with 8-bit weights and one rounding, bit for bit as OpenCV's INTER_LINEAR_EXACT.

    Two rows are blended, and then up to eight output pixels at a time gather their two inputs.
    """
    (count, old_height, old_width), length = planes.shape, width + 2 * pad
    columns, x_weights = _compute_taps(old_width, width, -pad, width + pad + LANES)
    rows, y_weights = _compute_taps(old_height, height, top, bottom)
    step = min((GATHER_SPAN - 2) * width // old_width + 1, LANES)
    blend = np.zeros(old_width + GATHER_SPAN + 1, np.uint16)
    out = np.empty(count * (bottom - top) * length + LANES, np.uint8)
    for p in range(count):
        for y in range(bottom - top):
            upper, lower = np.uint32(rows[y]), np.uint32(min(rows[y] + 1, old_height - 1))
            weight, row_start = y_weights[y], (p * (bottom - top) + y) * length
            for x in range(old_width):
                blend[x] = planes[p, upper, x] * (256 - weight) + planes[p, lower, x] * weight
            for x in range(0, length, step):
                first = columns[np.uint64(x)]
                offsets = convert(load(columns, x) - first, np.uint16)
                left = convert(gather(blend, first, offsets), np.int32)
                right = convert(gather(blend, first + 1, offsets), np.int32)
                value = left * 256 + (right - left) * load(x_weights, x) + 32768
                store(out, row_start + x, convert(value >> 16, np.uint8))
    return out[:-LANES].reshape(count, bottom - top, length)


@kernel
def blur_image(grey: Array) -> Array:
    """Blur with the separable filter [3, 10, 3] / 16 (σ = 0.6), replicating the edge pixels.

    Parameters
    ----------
    grey : uint8 array of shape (H, W)

    Returns
    -------
    uint8 array of shape (H, W)
    """
    height, width = grey.shape
    out = np.empty_like(grey)
    blend = np.empty(width + 2, np.uint16)
    left, middle, right = blend, blend[1:], blend[2:]
    for y in range(height):
        upper, row, lower, dest = grey[max(y - 1, 0)], grey[y], grey[min(y + 1, height - 1)], out[y]
        for x in range(width):
            middle[x] = 3 * upper[x] + 10 * row[x] + 3 * lower[x]
        blend[0], blend[width + 1] = blend[1], blend[width]
        for x in range(width):
            dest[x] = np.uint16(3 * left[x] + 10 * middle[x] + 3 * right[x] + 128) >> 8
    return out
