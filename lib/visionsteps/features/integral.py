"""Integral images (summed-area tables): any rectangle's sum from four look-ups."""

import numpy as np

from ..images import to_grey
from ..runtime.arrays import Array
from ..runtime.compilation import kernel
from ..runtime.simd import LANES, broadcast_last, convert, load, prefix_sum, store


def integral_image(image: Array, *, squared: bool = False) -> Array:
    """Compute the integral image, whose entry [y, x] is the sum of `image[:y, :x]`.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3)
        A colour image is converted to grey.
    squared : bool
        Sum the squares of the pixels.

    Returns
    -------
    int64 array of shape (H + 1, W + 1)

    References
    ----------
    Crow, "Summed-area tables for texture mapping", SIGGRAPH 1984.
    Viola and Jones, "Rapid object detection using a boosted cascade of simple features", CVPR 2001.

    Examples
    --------
    >>> integral_image(np.array([[1, 2], [3, 4]]))
    array([[ 0,  0,  0],
           [ 0,  1,  3],
           [ 0,  4, 10]])
    """
    grey = to_grey(image)
    integral = np.empty((grey.shape[0] + 1, grey.shape[1] + 1), np.int64)
    fill_integral(grey, integral, bool(squared))
    return integral


@kernel
def fill_integral(grey: Array, integral: Array, squared: bool | np.bool_) -> None:
    """Apply s(x, y) = s(x - 1, y) + i(x, y), then ii(x, y) = ii(x, y - 1) + s(x, y).

    The row sum s is a SIMD prefix sum, because the compiler can't vectorise its recurrence.

    Parameters
    ----------
    grey : uint8 array of shape (H, W)
    integral : int64 array of shape (H + 1, W + 1)
        The output.
    squared : bool
        Sum the squares of the pixels.
    """
    height, width = grey.shape
    vector_end, zeros = width - width % LANES, np.zeros(LANES, np.int64)
    for x in range(width + 1):
        integral[0, x] = 0
    for y in range(height):
        pixels, above, current = grey[y], integral[y, 1:], integral[y + 1, 1:]
        integral[y + 1, 0], carry = 0, load(zeros, 0)
        for x in range(0, vector_end, LANES):  # eight pixels at a time
            vector = convert(load(pixels, x), np.int32)
            sums = convert(prefix_sum(vector * vector if squared else vector), np.int64)
            store(current, x, load(above, x) + sums + carry)
            carry = carry + broadcast_last(sums)
        row_sum = current[vector_end - 1] - above[vector_end - 1] if vector_end else 0
        for x in range(vector_end, width):
            pixel = np.int64(pixels[x])
            row_sum += pixel * pixel if squared else pixel
            current[x] = above[x] + row_sum


@kernel
def fill_tilted_integral(grey: Array, integral: Array) -> None:
    """Fill the integral image for rectangles rotated by 45°.

    Entry [y, x] sums the triangle that widens upwards from its apex at pixel [y - 1, x - 1]. That
    is the triangle one row up, plus the two diagonals that meet at the apex.

    Parameters
    ----------
    grey : uint8 array of shape (H, W)
    integral : int64 array of shape (H + 1, W + 1)
        The output.

    References
    ----------
    Lienhart and Maydt, "An extended set of Haar-like features for rapid object detection", ICIP
    2002.
    """
    height, width = grey.shape
    diagonals = np.zeros(width + height + 1, np.int64)  # running sums along each ╲, by x - y
    antidiagonals = np.zeros(width + height + 1, np.int64)  # and along each ╱, by x + y
    for x in range(width + 1):
        integral[0, x] = 0
    for y in range(height):
        left, right = diagonals[height - y :], antidiagonals[y:]
        for x in range(width):
            left[x + 1] += grey[y, x]
        for x in range(width + 1):
            integral[y + 1, x] = integral[y, x] + left[x] + right[x]
        for x in range(width):
            right[x + 1] += grey[y, x]


def compute_corners(rectangles: Array, tilted: Array | bool = False) -> tuple[Array, Array]:
    """Compute the look-ups A, B, C, D for which a rectangle's sum is A - B - C + D.

    Parameters
    ----------
    rectangles : array of shape (..., 4)
        x, y, width, height.
    tilted : bool or bool array
        A tilted rectangle has its top corner at (x, y). Its width extends down to the right, and
        its height down to the left.

    Returns
    -------
    xs, ys : int64 arrays of shape (..., 4)
    """
    x, y, w, h = np.moveaxis(np.asarray(rectangles, np.int64), -1, 0)
    tilt = np.asarray(tilted, np.int64)
    xs = np.stack([x + w - tilt * h, x + w, x - tilt * h, x], axis=-1)
    ys = np.stack([y + h + tilt * w, y + tilt * w, y + h, y], axis=-1)
    return xs, ys


def check_integral(integral: Array) -> Array:
    """Raise ValueError unless `integral` is a 2-D integer array with a zero first row and column.

    Parameters
    ----------
    integral : array_like
        The zeros distinguish an integral image from an image passed by mistake.

    Returns
    -------
    int64 array of shape (H + 1, W + 1)
    """
    integral = np.asarray(integral)
    is_integer_matrix = integral.ndim == 2 and integral.dtype.kind in "iu"
    if not is_integer_matrix or integral[:1].any() or integral[:, :1].any():
        raise ValueError("Expected a summed-area table, as integral_image returns.")
    return integral.astype(np.int64, copy=False)


def rectangle_sum(integral: Array, box: Array | tuple[int, ...]) -> Array:
    """Sum the pixels in each box, using four look-ups.

    Parameters
    ----------
    integral : array of shape (H + 1, W + 1)
        From `integral_image`.
    box : (x, y, width, height), or integer array of shape (..., 4)

    Returns
    -------
    int64 scalar, or array of shape (...)
    """
    integral, boxes = check_integral(integral), np.asarray(box)
    if boxes.shape[-1:] != (4,) or boxes.dtype.kind not in "iu":
        raise ValueError("box must be four integers: x, y, width, height.")
    xs, ys = compute_corners(boxes)
    height, width = integral.shape[0] - 1, integral.shape[1] - 1
    if ((boxes < 0) | (boxes > width + height) | (xs > width) | (ys > height)).any():
        raise ValueError(f"box must lie inside the {width} x {height} image.")
    a, b, c, d = np.moveaxis(integral[ys, xs], -1, 0)
    total: Array = a - b - c + d
    return total


def window_variance(integral: Array, squared: Array, box: Array | tuple[int, ...]) -> Array:
    """Compute each box's pixel variance: the mean of the squares minus the square of the mean.

    Parameters
    ----------
    integral, squared : arrays of shape (H + 1, W + 1)
        From `integral_image`, without and with `squared`.
    box : (x, y, width, height), or integer array of shape (..., 4)

    Returns
    -------
    float, or array of shape (...)
    """
    if np.shape(integral) != np.shape(squared):
        raise ValueError("integral and squared must come from the same image.")
    total, squares = rectangle_sum(integral, box), rectangle_sum(squared, box)
    count = np.prod(np.asarray(box)[..., 2:], axis=-1)
    if (count == 0).any():
        raise ValueError("box has no pixels, so its variance is undefined.")
    variance: Array = np.maximum(squares / count - (total / count) ** 2, 0.0)
    return variance
