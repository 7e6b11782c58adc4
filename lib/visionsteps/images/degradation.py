"""Simulated image degradation, for measuring a detector's robustness."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageEnhance, ImageFilter

from ..runtime.arrays import Array
from .pixels import check_image


class Degradation(NamedTuple):
    """The amount of each kind of degradation.

    Attributes
    ----------
    rotation_degrees : float
        Anticlockwise, about the centre.
    blur : float
        The Gaussian's σ, in pixels.
    darken : float
        The fraction of the brightness that is removed.
    occlusion : (x, y, width, height)
        A grey box, in fractions of the image's width and height.
    """

    rotation_degrees: float = 0
    blur: float = 0
    darken: float = 0
    occlusion: tuple[float, ...] = (0, 0, 0, 0)


def degrade_image(image: Array, degradation: Degradation) -> Array:
    """Rotate, blur, occlude and darken a copy of an image, in that order.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3)
    degradation : Degradation

    Returns
    -------
    uint8 array of the same shape
    """
    rotation_degrees, blur, darken, occlusion = degradation
    is_finite = np.isfinite([rotation_degrees, blur, *occlusion]).all()
    if not (is_finite and blur >= 0 and 0 <= darken <= 1):
        raise ValueError(f"Amounts must be finite, blur >= 0 and darken 0 to 1: {degradation}.")
    grey = (128,) * (3 if np.ndim(image) == 3 else 1)
    result = Image.fromarray(check_image(image))
    result = result.rotate(rotation_degrees, Image.Resampling.BICUBIC, fillcolor=grey)
    result = result.filter(ImageFilter.GaussianBlur(float(blur)))
    x, y, width, height = map(int, np.rint(np.multiply(occlusion, result.size * 2)))
    result.paste(grey, (x, y, x + width, y + height))
    return np.array(ImageEnhance.Brightness(result).enhance(1 - darken))
