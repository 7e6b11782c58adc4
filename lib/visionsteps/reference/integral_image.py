"""The integral image (summed-area table): any rectangle's sum in constant time."""

import numpy as np

from .array_types import Array, Box


def compute_integral_image(image: Array) -> Array:
    """Compute the sum of the pixels above and to the left of every position, in one pass.

    Parameters
    ----------
    image : array of shape (H, W)

    Returns
    -------
    ii : array of shape (H + 1, W + 1)
        ``ii[y, x]`` is the sum of ``image[:y, :x]``, so the first row and column are zero.

    References
    ----------
    Viola and Jones, "Robust real-time face detection", IJCV 2004.

    Examples
    --------
    >>> compute_integral_image(np.array([[1, 2, 3], [4, 5, 6]]))
    array([[ 0,  0,  0,  0],
           [ 0,  1,  3,  6],
           [ 0,  5, 12, 21]])
    """
    height, width = image.shape
    dtype = np.result_type(image, np.int64)  # sums overflow an 8-bit type
    s = np.zeros((height + 1, width + 1), dtype)  # cumulative row sums
    ii = np.zeros((height + 1, width + 1), dtype)
    for y in range(1, height + 1):
        for x in range(1, width + 1):
            s[y, x] = s[y, x - 1] + image[y - 1, x - 1]
            ii[y, x] = ii[y - 1, x] + s[y, x]
    return ii


def compute_rectangle_sum(ii: Array, box: Box) -> float:
    """Compute the sum of the pixels in `box` from its four corners.

    Parameters
    ----------
    ii : array of shape (H + 1, W + 1)
        Integral image.
    box : (x, y, width, height)

    Returns
    -------
    float

    References
    ----------
    Crow, "Summed-area tables for texture mapping", SIGGRAPH 1984.

    Examples
    --------
    >>> ii = compute_integral_image(np.array([[1, 2, 3], [4, 5, 6]]))
    >>> compute_rectangle_sum(ii, (1, 1, 2, 1))  # 5 + 6
    11.0
    """
    x, y, width, height = box
    A = ii[y + height, x + width]
    B = ii[y, x + width]
    C = ii[y + height, x]
    D = ii[y, x]
    return float(A - B - C + D)


def compute_window_variance(ii: Array, ii_squared: Array, box: Box) -> float:
    """Compute the variance of the pixels in `box`: σ² = E[i²] - E[i]².

    Parameters
    ----------
    ii, ii_squared : arrays of shape (H + 1, W + 1)
        Integral images of the pixels and of their squares.
    box : (x, y, width, height)

    Returns
    -------
    float

    References
    ----------
    Viola and Jones, "Robust real-time face detection", IJCV 2004.

    Examples
    --------
    >>> image = np.array([[1, 5]])
    >>> ii, ii_squared = compute_integral_image(image), compute_integral_image(image**2)
    >>> compute_window_variance(ii, ii_squared, (0, 0, 2, 1))  # 13 - 3²
    4.0
    """
    _, _, width, height = box
    mean = compute_rectangle_sum(ii, box) / (width * height)
    mean_square = compute_rectangle_sum(ii_squared, box) / (width * height)
    return mean_square - mean**2
