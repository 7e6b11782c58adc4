"""The sliding window: score every position, at every scale of an image pyramid."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from .array_types import Array


def slide_window(
    image: Array, window_size: tuple[int, int], stride: int, score: Callable[[Array], ArrayLike]
) -> Array:
    """Score every window that lies inside `image`.

    Parameters
    ----------
    image : array of shape (H, W, ...)
        Pixels, or a feature map such as HOG blocks.
    window_size : (width, height)
    stride : int
        The distance between adjacent windows.
    score : callable
        Maps one window's contents to a score, or to a vector, which adds an axis to the result.

    Returns
    -------
    response_map : array of shape (rows, columns)
        Entry [r, c] scores the window whose top left corner is x = c · stride, y = r · stride.

    References
    ----------
    Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.

    Examples
    --------
    >>> slide_window(np.array([[1, 2, 3], [4, 5, 6]]), (2, 2), stride=1, score=np.sum)
    array([[12, 16]])
    """
    width, height = window_size
    ys = range(0, image.shape[0] - height + 1, stride)
    xs = range(0, image.shape[1] - width + 1, stride)
    return np.array([[score(image[y : y + height, x : x + width]) for x in xs] for y in ys])


def compute_pyramid_scales(
    image_shape: tuple[int, int], window_size: tuple[int, int], scale_step: float = 1.25
) -> list[float]:
    """List the scales at which the window fits inside the image.

    At each scale, shrink the image by that factor or, as Viola and Jones do, enlarge the detector.

    Parameters
    ----------
    image_shape : (H, W)
    window_size : (width, height)
    scale_step : float
        The ratio of consecutive scales, greater than 1.

    Returns
    -------
    list of float

    References
    ----------
    Viola and Jones, "Robust real-time face detection", IJCV 2004.

    Examples
    --------
    >>> compute_pyramid_scales((100, 200), (24, 24), scale_step=2)
    [1.0, 2.0, 4.0]
    """
    if not scale_step > 1:
        raise ValueError(f"scale_step must be greater than 1, got {scale_step}.")
    width, height = window_size
    scales, scale = [], 1.0
    while scale * height <= image_shape[0] and scale * width <= image_shape[1]:
        scales.append(scale)
        scale *= scale_step
    return scales
