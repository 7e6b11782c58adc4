"""HOG kernels, which process one row of pixels at a time. hog.py validates their input.

Each inner loop runs along a row without branching, so it vectorises. Row buffers are padded, so
that a vector loop may overrun the row's end.
"""

from typing import Any, NamedTuple

import numpy as np

from ..runtime.arrays import Array
from ..runtime.compilation import fastmath_kernel, inline, kernel
from ..runtime.simd import WIDE, broadcast, floor, load_wide, sqrt, store, where

_RADIUS = 2  # of the widest derivative mask
_RING = 2 * _RADIUS + 1  # rows in the ring buffer
f32 = np.float32


class Binning(NamedTuple):
    """The histogram fields of `HogSettings`, in a form that kernels accept.

    Attributes
    ----------
    cell : int
        Side of a histogram's region, in pixels.
    bins : int
    signed, share_bins, share_cells : bool
    """

    cell: int
    bins: int
    signed: bool
    share_bins: bool
    share_cells: bool


@kernel
def split_channels(rgb: Array) -> Array:
    """De-interleave RGB pixels, several times as fast as NumPy transposes bytes.

    Parameters
    ----------
    rgb : uint8 array of shape (3 * N,)

    Returns
    -------
    uint8 array of shape (3, N)
    """
    out = np.empty((3, len(rgb) // 3), np.uint8)
    for i in range(out.shape[1]):
        out[0, i], out[1, i], out[2, i] = rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2]
    return out


@inline
def _get_pitch(width: int) -> int:
    """Return a row buffer's length, including the border and a vector loop's overrun."""
    return (width // WIDE + 3) * WIDE


@inline
def _correct_gamma(pixels: Array, gamma: int, pad: int, out: Array) -> None:
    """Gamma-correct a row within 0 to 255, and replicate its end pixels `pad` times."""
    first, width = np.uint64(pad), np.uint64(len(pixels))
    if gamma == 0:
        for x in range(width):
            out[first + x] = pixels[x]
    elif gamma == 1:
        for x in range(width):
            out[first + x] = np.sqrt(f32(255) * f32(pixels[x]))
    else:
        for x in range(width):
            out[first + x] = np.log2(1 + f32(pixels[x])) * f32(255 / 8)
    left, right = out[pad], out[pad + len(pixels) - 1]
    for x in range(first):
        out[x], out[first + width + x] = left, right


@inline
def _differentiate_row(
    planes: Array, y: int, pad: Any, gamma: int, mask: Array, ring: Array, dx: Array, dy: Array
) -> None:
    """Compute row `y` of the padded image's gradient. Call it for y = 0, 1, 2… in order.

    Each pixel takes the channel with the largest magnitude. The ring buffer `ring` holds each
    channel's five gamma-corrected rows around `y`. The result is in dx[0] and dy[0]; dx[1] and
    dy[1] hold a later channel's partial sums until its last term.
    """
    (channels, height, width), pitch = planes.shape, ring.shape[2]
    for c in range(channels):
        for row in range(y + _RADIUS if y else -_RADIUS, y + _RADIUS + 1):
            source = planes[c, min(max(row - pad, 0), height - 1)]
            _correct_gamma(source, gamma, pad + _RADIUS, ring[c, row % _RING])
        for term in range(len(mask)):
            weight, x1, y1 = mask[term, 0], int(mask[term, 1]), int(mask[term, 2])
            x2, y2 = int(mask[term, 3]), int(mask[term, 4])
            right, left = _get_index(pitch, c, y + y1, x1), _get_index(pitch, c, y + y2, x2)
            lower, upper = _get_index(pitch, c, y + x1, y1), _get_index(pitch, c, y + x2, y2)
            base = dx.shape[1] if c else 0
            for x in range(0, width + 2 * pad, WIDE):
                gx = weight * (load_wide(ring, right + x) - load_wide(ring, left + x))
                gy = weight * (load_wide(ring, lower + x) - load_wide(ring, upper + x))
                if term:
                    gx, gy = gx + load_wide(dx, base + x), gy + load_wide(dy, base + x)
                if c and term == len(mask) - 1:
                    a, b = load_wide(dx, x), load_wide(dy, x)
                    is_stronger = gx * gx + gy * gy > a * a + b * b
                    store(dx, x, where(is_stronger, gx, a))
                    store(dy, x, where(is_stronger, gy, b))
                else:
                    store(dx, base + x, gx)
                    store(dy, base + x, gy)


@inline
def _get_index(pitch: int, channel: int, y: int, x: int) -> int:
    return (channel * _RING + y % _RING) * pitch + _RADIUS + x


@inline
def _atan2_over_pi(dx: Any, dy: Any) -> Any:
    """Approximate atan2(dy, dx) / π, from 0 to 2, within 0.001°. libm's does not vectorise."""
    abs_x, abs_y = abs(dx), abs(dy)
    is_steep = abs_y > abs_x
    t = where(is_steep, abs_x, abs_y) / (where(is_steep, abs_y, abs_x) + 1e-20)
    s = t * t
    series = 0.0208351 / np.pi * s - 0.0851330 / np.pi  # Abramowitz and Stegun, 4.4.49
    series = (series * s + 0.1801410 / np.pi) * s - 0.3302995 / np.pi
    angle = t * (series * s + 0.9998660 / np.pi)
    angle = where(is_steep, 0.5 - angle, angle)
    angle = where(dx < 0, 1 - angle, angle)
    return where(dy < 0, 2 - angle, angle)


@inline
def _get_weight(phase: int, cell: int, is_linear: bool) -> np.float32:
    """Return the next cell's weight for a pixel `phase` pixels past the previous cell's centre."""
    fraction = (f32(phase) + f32(0.5 + cell / 2 - cell // 2)) / f32(cell)
    return fraction if is_linear else f32(fraction >= 0.5)


@inline
def _sum_columns(sums: Array, cell: int, is_linear: bool, out: Array) -> None:
    """Sum each cell's weighted columns, between the centres of its left and right neighbours."""
    for c in range(len(out)):
        total = f32(0)
        for phase in range(cell):
            weight, x = _get_weight(phase, cell, is_linear), c * cell + phase
            total += weight * sums[np.uint64(x)] + (f32(1) - weight) * sums[np.uint64(x + cell)]
        out[c] = total


class _Buffers(NamedTuple):
    """Working arrays for one strip: the pixel rows between two rows of cell centres."""

    angles: Array  # (cell, pitch): each pixel's orientation, in bins from the centre of bin 0
    votes: Array  # (2, cell, pitch): its magnitude, split between the cells above and below
    sums: Array  # (2, bins, pitch): each pixel column's histogram, for those two cell rows
    cells: Array


@kernel
def _make_buffers(height: int, width: int, binning: Binning) -> _Buffers:
    cell, pitch = binning.cell, _get_pitch(width + binning.cell)
    strip = np.zeros((3, cell, pitch), f32)
    cells = np.empty((binning.bins, height // cell, width // cell), f32)
    return _Buffers(strip[0], strip[1:], np.zeros((2, binning.bins, pitch), f32), cells)


@inline
def _bin_row(y: int, dx: Array, dy: Array, binning: Binning, buffers: _Buffers) -> None:
    """Store each pixel's orientation and magnitude, and bin the strip once it is complete."""
    (bins, rows, columns), cell, pitch = buffers.cells.shape, binning.cell, buffers.angles.shape[1]
    strip, phase = divmod(y + cell // 2, cell)
    bins_per_pi = f32(bins / 2 if binning.signed else bins)
    weight = _get_weight(phase, cell, binning.share_cells)
    for x in range(0, columns * cell, WIDE):
        gx, gy = load_wide(dx, x), load_wide(dy, x)
        angle = _atan2_over_pi(gx, gy) * bins_per_pi - 0.5
        angle = angle if binning.share_bins else floor(angle + 0.5)
        angle = where(angle < 0, angle + bins, where(angle >= bins, angle - bins, angle))
        magnitude, index = sqrt(gx * gx + gy * gy), phase * pitch + x
        store(buffers.angles, index, angle)
        store(buffers.votes, index, magnitude * (f32(1) - weight))
        store(buffers.votes, cell * pitch + index, magnitude * weight)
    if phase == cell - 1 or y == rows * cell - 1:
        _bin_strip(strip, phase + 1, binning, buffers)


@inline
def _bin_strip(strip: int, height: int, binning: Binning, buffers: _Buffers) -> None:
    """Add each magnitude to every bin, with a triangular weight that is 0 from one bin away.

    Most weights are 0, but adding them all, 32 at a time, is faster than a scatter.
    """
    (angles, votes, sums, cells), cell, is_linear = buffers, binning.cell, binning.share_cells
    bins, width, pitch = len(cells), cells.shape[2] * cell, angles.shape[1]
    for x in range(0, width, WIDE):
        for b in range(bins):
            above, below = b * pitch + cell // 2 + x, (bins + b) * pitch + x
            upper, lower = load_wide(sums, below), broadcast(0)
            for y in range(height):
                distance = abs(load_wide(angles, y * pitch + x) - b)
                if b == 0:  # orientation wraps around, so bin 0 also follows the last bin
                    distance = where(distance < bins - distance, distance, bins - distance)
                weight = where(1 - distance > 0, 1 - distance, 0)
                upper += weight * load_wide(votes, y * pitch + x)
                lower += weight * load_wide(votes, (cell + y) * pitch + x)
            store(sums, above, upper)
            store(sums, below, lower)
    for b in range(bins if strip else 0):
        columns, out = sums[0, b], cells[b, strip - 1]
        for x in range(cell // 2 + width, cell + width):  # past the last whole cell
            columns[x] = 0
        # `_sum_columns` vectorises only if the cell size is a compile-time constant.
        if cell == 4:
            _sum_columns(columns, 4, is_linear, out)
        elif cell == 8:
            _sum_columns(columns, 8, is_linear, out)
        else:
            _sum_columns(columns, cell, is_linear, out)


@kernel
def _make_rows(channels: int, width: int) -> tuple[Array, Array, Array]:
    """Allocate the `ring`, `dx` and `dy` arguments of `_differentiate_row`."""
    rows = np.zeros((2, 2, _get_pitch(width)), f32)
    return np.zeros((channels, _RING, _get_pitch(width)), f32), rows[0], rows[1]


@kernel
def compute_gradients(planes: Array, gamma: int, mask: Array) -> tuple[Array, Array]:
    """Compute the gradient of each pixel, in the channel with the largest magnitude.

    Parameters
    ----------
    planes : uint8 array of shape (channels, H, W)
    gamma : int
        Index into `GAMMAS`.
    mask : float32 array of shape (terms, 5)
        An entry of `MASKS`.

    Returns
    -------
    dx, dy : float32 arrays of shape (H, W)
    """
    channels, height, width = planes.shape
    (ring, dx, dy), out = _make_rows(channels, width), np.empty((2, height, width), f32)
    for y in range(height):
        _differentiate_row(planes, y, np.int64(0), gamma, mask, ring, dx, dy)
        for x in range(width):
            out[0, y, x], out[1, y, x] = dx[0, x], dy[0, x]
    return out[0], out[1]


@kernel
def bin_gradients(dx: Array, dy: Array, binning: Binning) -> Array:
    """Accumulate a gradient field into cell histograms.

    Parameters
    ----------
    dx, dy : float32 arrays of shape (H, W)
    binning : Binning

    Returns
    -------
    float32 array of shape (bins, rows, columns)
    """
    height, width = dx.shape
    (_, row_dx, row_dy), buffers = _make_rows(0, width), _make_buffers(height, width, binning)
    for y in range(height - height % binning.cell):
        for x in range(width):
            row_dx[0, x], row_dy[0, x] = dx[y, x], dy[y, x]
        _bin_row(y, row_dx, row_dy, binning, buffers)
    return buffers.cells


@kernel
def bin_planes(planes: Array, pad: int, gamma: int, mask: Array, binning: Binning) -> Array:
    """Fuse `compute_gradients` and `bin_gradients`, so that each row stays in the CPU cache.

    Parameters
    ----------
    planes : uint8 array of shape (channels, H, W)
    pad : int
        Pixels of edge replication on each side.
    gamma, mask
        As for `compute_gradients`.
    binning : Binning

    Returns
    -------
    float32 array of shape (bins, rows, columns)
    """
    channels, height, width = len(planes), planes.shape[1] + 2 * pad, planes.shape[2] + 2 * pad
    (ring, dx, dy), buffers = _make_rows(channels, width), _make_buffers(height, width, binning)
    for y in range(height - height % binning.cell):
        _differentiate_row(planes, y, pad, gamma, mask, ring, dx, dy)
        _bin_row(y, dx, dy, binning, buffers)
    return buffers.cells


@fastmath_kernel
def _divide_by_norm(values: Array, squared: bool, epsilon: float, clip: float) -> None:
    """Divide each column of (length, blocks) by sqrt(‖v‖² + ε²) or ‖v‖₁ + ε, then clip it."""
    scale = np.full(values.shape[1], epsilon**2 if squared else epsilon, f32)
    for k in range(len(values)):
        row = values[k]
        for i in range(len(row)):
            scale[i] += row[i] * row[i] if squared else row[i]
    for i in range(len(scale)):
        scale[i] = f32(1) / (np.sqrt(scale[i]) if squared else scale[i])
    for k in range(len(values)):
        row = values[k]
        for i in range(len(row)):
            row[i] = min(row[i] * scale[i], f32(clip))


@kernel
def copy_blocks(cells: Array, size: int) -> Array:
    """Concatenate the cell histograms of a block at every cell where one fits.

    Parameters
    ----------
    cells : float32 array of shape (bins, rows, columns)
    size : int
        Side of a block, in cells.

    Returns
    -------
    float32 array of shape (size * size * bins, block rows, block columns)
    """
    bins, rows, columns = (
        len(cells),
        max(cells.shape[1] - size + 1, 0),
        max(cells.shape[2] - size + 1, 0),
    )
    out = np.empty((size * size * bins, rows, columns), f32)
    for k in range(len(out)):
        cell_y, cell_x = divmod(k // bins, size)
        for row in range(rows):
            source, target = cells[k % bins, row + cell_y, cell_x:], out[k, row]
            for column in range(columns):
                target[column] = source[column]
    return out


@fastmath_kernel
def pool_blocks(quarters: Array, weights: Array) -> Array:
    """Build blocks whose cells are separable weighted sums of quarter cells.

    Parameters
    ----------
    quarters : float32 array of shape (bins, 2 * rows, 2 * columns)
    weights : float32 array of shape (size, 2 * size)
        Applied vertically, then horizontally.

    Returns
    -------
    float32 array of shape (size * size * bins, block rows, block columns)
    """
    (bins, height, width), size = quarters.shape, len(weights)
    rows, columns = max(height // 2 - size + 1, 0), max(width // 2 - size + 1, 0)
    out = np.zeros((size * size * bins, rows, columns), f32)
    sums, split = np.empty(width, f32), np.empty(2 * (width // 2), f32)
    for b in range(bins):
        for row in range(rows):
            for cell_y in range(size):
                for x in range(width):
                    sums[x] = 0
                for k in range(2 * size):
                    weight = weights[cell_y, k]
                    for x in range(width if weight else 0):
                        sums[x] += weight * quarters[b, 2 * row + k, x]
                for x in range(width // 2):  # even columns, then odd, for contiguous loads
                    split[x], split[np.uint64(width // 2 + x)] = sums[2 * x], sums[2 * x + 1]
                for cell_x in range(size):
                    plane = (cell_y * size + cell_x) * bins + b
                    for k in range(2 * size):
                        weight, first = weights[cell_x, k], np.uint64(k % 2 * (width // 2) + k // 2)
                        for x in range(columns if weight else 0):
                            out[plane, row, x] += weight * split[first + np.uint64(x)]
    return out


@kernel
def normalise_blocks(blocks: Array, norm: int, epsilon: float, clip: float, damping: float) -> None:
    """Normalise each block in place.

    Parameters
    ----------
    blocks : float32 array of shape (block_length, rows, columns)
    norm : int
        Index into `NORMS`.
    epsilon : float
        The ε of the first normalisation.
    clip, damping : float
        As in `HogSettings`.
    """
    values = blocks.reshape(len(blocks), blocks.shape[1] * blocks.shape[2])
    if norm:
        _divide_by_norm(values, norm >= 3, epsilon, clip if norm == 4 else 1.0)
    if norm == 2:
        np.sqrt(values, values)
    if norm == 4:  # L2-Hys: normalise again after clipping, so that no single edge dominates
        _divide_by_norm(values, norm >= 3, damping, 1.0)
