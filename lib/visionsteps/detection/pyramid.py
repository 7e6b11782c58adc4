"""Image pyramids, which let a window of fixed size match objects of every size."""

import math
from numbers import Real
from typing import NamedTuple

import numpy as np

from ..images import to_grey
from ..runtime.arrays import Array
from .pyramid_kernels import blur_image, sample_rows

MIN_STEP = 1.01


class Level(NamedTuple):
    """One level of an image pyramid. Its pixels are resampled on demand, a band of rows at a time.

    Attributes
    ----------
    source : array of shape (H, W) or (planes, H, W)
        The image to resample.
    scale : float
        Pixels of the original image per pixel of this level.
    width, height : int
        The size without padding.
    pad : int
        Pixels of edge replication on each side, so that windows can extend past the image.
    """

    source: Array
    scale: float
    width: int
    height: int
    pad: int = 0

    @property
    def shape(self) -> tuple[int, int]:
        """The (height, width), including the padding."""
        return self.height + 2 * self.pad, self.width + 2 * self.pad

    def sample_rows(self, top: int, bottom: int) -> Array:
        """Resample a band of rows.

        Parameters
        ----------
        top, bottom : int
            The half-open row range, in padded coordinates. `bottom` is clipped to the height.

        Returns
        -------
        uint8 array of shape (..., rows, padded width)
        """
        if not self.pad and self.source.shape[-2:] == self.shape:
            return self.source[..., top:bottom, :]
        top, bottom = top - self.pad, min(bottom, self.shape[0]) - self.pad
        return sample_rows(self.source, self.width, self.height, top, bottom, self.pad)

    def sample_pixels(self) -> Array:
        """Resample the whole level.

        Returns
        -------
        uint8 array of shape (..., padded height, padded width)
        """
        return self.sample_rows(0, self.shape[0])


def compute_pyramid_scales(
    shape: tuple[int, ...],
    window: tuple[int, int],
    scale_step: float,
    min_size: float | None = None,
    max_size: float | None = None,
) -> list[float]:
    """Return the scales at which `window` is in the size range and fits in an image of `shape`.

    These are powers of `scale_step`. A range that contains no such power gets one scale at its
    geometric centre, so the result is empty only if the image is too small for the range.

    Parameters
    ----------
    shape : (height, width, ...)
    window : (width, height)
    scale_step : float
    min_size, max_size : float, optional
        Bounds on the scaled window's shorter side, in pixels.

    Returns
    -------
    list of float
        In ascending order.
    """
    if scales := select_grid_scales(shape, window, scale_step, min_size, max_size):
        return scales
    side = min(window)
    largest_size = min(shape[1] * side / window[0], shape[0] * side / window[1])
    if min_size is None or max(min_size, side) > largest_size:
        return []
    return [math.sqrt(float(min_size) * float(min(max_size or math.inf, largest_size))) / side]


def select_grid_scales(
    shape: tuple[int, ...],
    window: tuple[int, int],
    scale_step: float,
    min_size: float | None = None,
    max_size: float | None = None,
) -> list[float]:
    """Return the powers of `scale_step` at which `window` is in the size range and fits.

    Parameters
    ----------
    shape, window, scale_step, min_size, max_size
        As for `compute_pyramid_scales`.

    Returns
    -------
    list of float
        In ascending order.
    """
    if not (isinstance(scale_step, Real) and MIN_STEP <= scale_step < math.inf):
        raise ValueError(
            f"scale_step must be more than 1 (at least {MIN_STEP}), got {scale_step!r}."
        )
    for name, size in (("min_size", min_size), ("max_size", max_size)):
        if size is not None and not (isinstance(size, Real) and size > 0):
            raise ValueError(f"{name} must be a positive number of pixels, got {size!r}.")
    if min_size and max_size and min_size > max_size:
        raise ValueError(f"min_size ({min_size}) is more than max_size ({max_size}).")
    if max_size and max_size < min(window):
        raise ValueError(
            f"max_size ({max_size}) is less than {min(window)} pixels, the smallest size that this "
            "detector finds. Raise max_size, or enlarge the image."
        )
    scales, scale = [], 1.0
    while (
        scale <= min(shape[:2])
        and round(window[0] * scale) <= shape[1]
        and round(window[1] * scale) <= shape[0]
    ):
        if (min_size or 0) <= round(min(window) * scale) <= (max_size or math.inf):
            scales.append(scale)
        scale *= float(scale_step)
    return scales


def build_pyramid(
    grey: Array, scales: list[float], smooth: bool = True, blur: bool = True, pad: int = 0
) -> list[Level]:
    """Build a grey image pyramid.

    Bilinear downsampling skips pixels, so grain and fine texture alias into noise. To limit that,
    each level is resampled from the nearest larger octave (the image halved repeatedly).

    Parameters
    ----------
    grey : array of shape (H, W) or (H, W, 3)
        A colour image is converted to grey.
    scales : list of float
        Ascending, from 1.
    smooth : bool
        If false, resample every level directly from the image, as OpenCV does.
    blur : bool
        With `smooth`, also blur each octave slightly.
    pad : int
        Pixels of edge replication on each side of each level.

    Returns
    -------
    list of Level
        One for each scale.
    """
    return build_levels(to_grey(grey), scales, smooth, blur, pad)


def build_levels(
    pixels: Array, scales: list[float], smooth: bool, blur: bool, pad: int
) -> list[Level]:
    """Build the pyramid of pixels that are already validated.

    Parameters
    ----------
    pixels : uint8 array of shape (H, W) or (planes, H, W)
        A stack of planes requires `blur` to be false.
    scales, smooth, blur, pad
        As for `build_pyramid`.

    Returns
    -------
    list of Level
    """
    height, width = pixels.shape[-2:]
    if not all(1 <= scale <= min(height, width) for scale in scales) or sorted(scales) != [*scales]:
        raise ValueError("scales must be ascending, from 1 to at most the image's shorter side.")
    levels, halved, octave = [], pixels, 1
    source = None if smooth else pixels
    # In float32, so that ties round as they do in OpenCV.
    sizes = np.rint(np.array([width, height], np.float32) / np.array(scales, np.float32)[:, None])
    for scale, size in zip(scales, sizes.astype(int).tolist(), strict=True):
        while smooth and scale >= 2 * octave:
            rows, columns = (halved.shape[-2] + 1) // 2, (halved.shape[-1] + 1) // 2
            halved = sample_rows(halved, columns, rows, 0, rows, 0)
            octave, source = 2 * octave, None
        if source is None:
            source = blur_image(halved) if blur else halved
        levels.append(Level(source, scale, size[0], size[1], pad))
    return levels
