"""Resize and crop images."""

import numpy as np
from PIL import Image

from ..runtime.arrays import Array
from ..validation import check_count
from .decoding import MAX_PIXELS, fit_size
from .pixels import check_image, check_pixels, check_shape


def _check_size(width: int, height: int) -> tuple[int, int]:
    width, height = check_count(width, "width"), check_count(height, "height")
    if width * height > MAX_PIXELS:
        raise ValueError(
            f"{width} x {height} is over the limit of {MAX_PIXELS // 10**6} megapixels."
        )
    return width, height


def resize(image: Array, width: int, height: int) -> Array:
    """Resize an image with bicubic interpolation, antialiased at any scale.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3)
    width, height : int

    Returns
    -------
    uint8 array of shape (height, width) or (height, width, 3)
    """
    size = _check_size(width, height)
    return np.array(resize_pillow_image(Image.fromarray(check_image(image)), size))


def resize_pillow_image(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Resize a Pillow image with the filter of `resize`.

    Parameters
    ----------
    image : PIL.Image.Image
    size : (width, height)

    Returns
    -------
    PIL.Image.Image
    """
    return image.resize(size, Image.Resampling.BICUBIC, reducing_gap=3)


def reduce(image: Array, max_side: int) -> Array:
    """Downscale an image so that neither side exceeds `max_side`.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3)
    max_side : int

    Returns
    -------
    array
        `image` itself if it is small enough, otherwise a copy with the same aspect ratio.
    """
    image = check_shape(image)
    height, width = image.shape[:2]
    if max(width, height) <= check_count(max_side, "max_side"):
        return image
    return resize(image, *fit_size(width, height, max_side))


def crop(image: Array, box: Array | tuple[float, ...], width: int, height: int) -> Array:
    """Extract `box` and resize it. Beyond the image, the edge pixels are replicated.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3)
    box : (x, y, width, height)
        May be fractional.
    width, height : int
        The output size.

    Returns
    -------
    uint8 array of shape (height, width) or (height, width, 3)
    """
    image, size = check_shape(image), _check_size(width, height)
    try:
        x, y, w, h = map(float, box)
    except TypeError, ValueError:
        raise ValueError("box must be four numbers: x, y, width, height.") from None
    if not (w > 0 and h > 0 and abs(x) + abs(y) < 2**31 and (w + 1) * (h + 1) < 2 * MAX_PIXELS):
        raise ValueError(f"The box {x, y, w, h} is empty, or beyond the size of any image.")
    left, top = int(np.floor(x)), int(np.floor(y))
    rows = np.clip(np.arange(top, int(np.ceil(y + h)) + 1), 0, image.shape[0] - 1)
    columns = np.clip(np.arange(left, int(np.ceil(x + w)) + 1), 0, image.shape[1] - 1)
    region = image[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    for axis, indices in enumerate((rows, columns)):
        if region.shape[axis] < len(indices):
            region = region.take(indices - indices[0], axis)
    patch = Image.fromarray(check_pixels(region))
    source_box = (x - left, y - top, x - left + w, y - top + h)
    return np.array(patch.resize(size, Image.Resampling.BICUBIC, source_box))
