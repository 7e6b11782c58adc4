"""Haar-like features: the white rectangles' sum minus the black rectangles' sum."""

import numpy as np

from .array_types import Array, Box
from .integral_image import compute_rectangle_sum

# Each shape is a grid of equal cells: white has a positive weight, black a negative one.
# The weights sum to zero, so adding a constant to the image does not change a feature.
HAAR_SHAPES = {
    "two across": np.array([[1, -1]]),
    "two down": np.array([[1], [-1]]),
    "three across": np.array([[1, -2, 1]]),
    "three down": np.array([[1], [-2], [1]]),
    "four": np.array([[1, -1], [-1, 1]]),
}


def compute_haar_feature(ii: Array, shape: str, box: Box) -> float:
    """Compute one feature: the weighted sum of its cells' pixel sums.

    Dividing the result by the window's standard deviation is equivalent to normalising the
    window to zero mean and unit variance.

    Parameters
    ----------
    ii : array of shape (H + 1, W + 1)
        Integral image.
    shape : str
        A key of `HAAR_SHAPES`.
    box : (x, y, width, height)
        The feature's extent, which must divide into equal cells.

    Returns
    -------
    float

    References
    ----------
    Viola and Jones, "Robust real-time face detection", IJCV 2004.

    Examples
    --------
    >>> from visionsteps.reference import compute_integral_image
    >>> ii = compute_integral_image(np.array([[9, 1], [9, 2]]))
    >>> compute_haar_feature(ii, "two across", (0, 0, 2, 2))  # (9 + 9) - (1 + 2)
    15.0
    """
    x, y, width, height = box
    row_count, column_count = HAAR_SHAPES[shape].shape
    cell_width, cell_height = width // column_count, height // row_count
    value = 0.0
    for (row, column), weight in np.ndenumerate(HAAR_SHAPES[shape]):
        cell = (x + column * cell_width, y + row * cell_height, cell_width, cell_height)
        value += weight * compute_rectangle_sum(ii, cell)
    return float(value)


def enumerate_haar_features(window_width: int, window_height: int) -> list[tuple[str, Box]]:
    """List every shape at every size and position in a window.

    Parameters
    ----------
    window_width, window_height : int
        In pixels.

    Returns
    -------
    list of (shape, box)

    References
    ----------
    Viola and Jones, "Robust real-time face detection", IJCV 2004.

    Examples
    --------
    >>> enumerate_haar_features(2, 1)
    [('two across', (0, 0, 2, 1))]
    >>> len(enumerate_haar_features(24, 24))
    162336
    """
    features = []
    for shape, weights in HAAR_SHAPES.items():
        row_count, column_count = weights.shape
        for height in range(row_count, window_height + 1, row_count):
            for width in range(column_count, window_width + 1, column_count):
                for y in range(window_height - height + 1):
                    for x in range(window_width - width + 1):
                        features.append((shape, (x, y, width, height)))
    return features
