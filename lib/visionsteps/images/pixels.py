"""Validate pixel arrays, and convert between grey and colour."""

from typing import Any

import numpy as np
from PIL import Image

from ..runtime.arrays import Array, as_contiguous
from ..runtime.compilation import kernel
from .decoding import MAX_PIXELS, decode_image


def as_pixel_array(image: Any) -> Array:
    """Return a Pillow image's pixels as `read_image` would, and `np.asarray` of anything else.

    Parameters
    ----------
    image : PIL.Image.Image or array_like
        A Pillow image may have any mode, and is not modified. Its palette, bit depth and EXIF
        orientation are applied, and transparency is composited on white.

    Returns
    -------
    array
        For a Pillow image, uint8 of shape (H, W) if its mode is grey, otherwise (H, W, 3).
    """
    if not isinstance(image, Image.Image):
        return np.asarray(image)
    if 0 in image.size:
        raise ValueError(f"The image is empty: its size is {image.size}.")
    is_grey = image.mode in ("1", "L", "LA", "La", "F") or image.mode.startswith("I")
    return np.array(decode_image(image, "L" if is_grey else "RGB", "The image"))


def as_pixel_stack(images: Any) -> Array:
    """Return `images` as one array, converting each Pillow image with `as_pixel_array`.

    Parameters
    ----------
    images : array, or list or tuple of images
        The images must all have one shape.

    Returns
    -------
    array of shape (N, H, W) or (N, H, W, 3)
    """
    if not isinstance(images, list | tuple):
        return as_pixel_array(images)
    arrays = [as_pixel_array(image) for image in images]
    if len(shapes := sorted({array.shape for array in arrays})) > 1:
        raise ValueError(f"The images must have one shape, not {shapes[0]} and {shapes[-1]}.")
    return np.array(arrays)


def check_image(image: Array) -> Array:
    """Validate the shape and pixel values of an image.

    Parameters
    ----------
    image : array or PIL.Image.Image

    Returns
    -------
    contiguous uint8 array of shape (H, W) or (H, W, 3)
    """
    return check_pixels(check_shape(image))


def check_shape(image: Array) -> Array:
    """Validate the shape and size of an image, without scanning its pixel values.

    Parameters
    ----------
    image : array or PIL.Image.Image

    Returns
    -------
    array of shape (H, W) or (H, W, 3)
    """
    image = as_pixel_array(image)
    if not (image.ndim == 2 or (image.ndim == 3 and image.shape[2] == 3)):
        raise ValueError(f"The image must have shape (H, W) or (H, W, 3), got {image.shape}.")
    if image.size == 0:
        raise ValueError(f"The image is empty: its shape is {image.shape}.")
    if image.shape[0] * image.shape[1] > MAX_PIXELS:
        raise ValueError(f"The image is over the limit of {MAX_PIXELS // 10**6} megapixels.")
    return image


def check_pixels(pixels: Array) -> Array:
    """Validate that pixel values are integers from 0 to 255.

    Parameters
    ----------
    pixels : array
        Floats are rejected, since their white level is unknown.

    Returns
    -------
    contiguous uint8 array of the same shape
    """
    if pixels.dtype != np.uint8 and not (
        pixels.dtype.kind in "iu" and pixels.min(initial=0) >= 0 and pixels.max(initial=0) <= 255
    ):
        raise ValueError(
            f"Pixels must be integers from 0 to 255 (uint8), got {pixels.dtype}. "
            "Scale them to that range and use .astype(np.uint8)."
        )
    return as_contiguous(pixels, np.uint8)


def to_grey(image: Array) -> Array:
    """Convert an image to grey: 0.299 R + 0.587 G + 0.114 B.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3), or PIL.Image.Image

    Returns
    -------
    uint8 array of shape (H, W)
    """
    image = check_image(image)
    return image if image.ndim == 2 else _compute_luma(image.ravel()).reshape(image.shape[:2])


def to_color(image: Array) -> Array:
    """Convert an image to RGB. A grey image gets three equal channels.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3), or PIL.Image.Image

    Returns
    -------
    uint8 array of shape (H, W, 3)
    """
    image = check_image(image)
    return image if image.ndim == 3 else np.repeat(image[..., None], 3, axis=2)


def apply_gamma(grey: Array, gamma: float) -> Array:
    """Map each grey level to 255 (level / 255)^gamma.

    Parameters
    ----------
    grey : array
        An RGB image is converted to grey first.
    gamma : float

    Returns
    -------
    uint8 array of shape (H, W)
    """
    levels, grey = np.rint(255 * (np.arange(256) / 255) ** gamma).astype(np.uint8), to_grey(grey)
    return np.frombuffer(bytearray(grey.data).translate(levels.tobytes()), np.uint8).reshape(
        grey.shape
    )


@kernel
def _compute_luma(rgb: Array) -> Array:
    grey = np.empty(len(rgb) // 3, np.uint8)
    for i in range(len(grey)):
        red, green, blue = rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2]
        grey[i] = np.uint32(19595 * red + 38470 * green + 7471 * blue + 32768) >> 16
    return grey
