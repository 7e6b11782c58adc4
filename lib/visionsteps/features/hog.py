"""Histograms of oriented gradients (Dalal and Triggs 2005): gradients, then cells, then blocks.

The three stages can be run separately. `hog_map` runs the same kernels (hog_kernels.py) a row at a
time, without storing the gradients.
"""

import math
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from ..images import check_image, to_grey
from ..runtime.arrays import Array, as_contiguous, make_chunk_slices
from ..runtime.thread_pool import THREAD_COUNT, map_in_parallel
from ..validation import check_type
from . import hog_kernels as kernels
from .hog_settings import GAMMAS, MASKS, NORMS, HogSettings

DEFAULT_SETTINGS = HogSettings()
MAX_VALUES = 500_000_000
_BAND_PIXELS = 50_000, 400_000  # minimum and maximum pixel count of one parallel job


class Gradients(NamedTuple):
    """An image's gradient field. x increases rightwards and y downwards, so angles are clockwise.

    Attributes
    ----------
    dx, dy : float32 arrays of shape (H, W)
        In grey levels.
    """

    dx: Array
    dy: Array

    @property
    def magnitude(self) -> Array:
        """The Euclidean norm of each pixel's gradient."""
        magnitude: Array = np.hypot(self.dx, self.dy)
        return magnitude

    @property
    def angle(self) -> Array:
        """The orientation in degrees, from 0 to 360. An edge is perpendicular to its gradient."""
        angle: Array = np.degrees(np.arctan2(self.dy, self.dx)) % 360
        return angle


def split_planes(image: Array, color: bool) -> Array:
    """Convert an image to planar layout, in which each channel's rows are contiguous.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3)
    color : bool
        If false, convert to grey first.

    Returns
    -------
    uint8 array of shape (channels, H, W)
    """
    image = check_image(image) if color else to_grey(image)
    if image.ndim == 2:
        return image[None]
    return kernels.split_channels(image.ravel()).reshape(3, *image.shape[:2])


@lru_cache
def _get_filter(settings: HogSettings) -> tuple[int, Array]:
    return GAMMAS.index(settings.gamma), np.array(MASKS[settings.mask], np.float32)


@lru_cache
def _get_binning(settings: HogSettings) -> kernels.Binning:
    flags = map(bool, (settings.signed, settings.share_bins, settings.share_cells))
    return kernels.Binning(settings.pooling_size, int(settings.bins), *flags)


def _check_size(height: int, width: int, settings: HogSettings) -> None:
    if height * width * settings.block_length // settings.cell**2 > MAX_VALUES:
        raise ValueError(f"HOG output is over the limit of {MAX_VALUES:,} values. Increase cell.")


def gradients(image: Array, settings: HogSettings = DEFAULT_SETTINGS) -> Gradients:
    """Compute the gradient at each pixel (stage 1), replicating the edge pixels.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3)
    settings : HogSettings

    Returns
    -------
    Gradients

    Examples
    --------
    >>> gradients(np.array([[2, 0, 1]], np.uint8), HogSettings(gamma="none")).dx
    array([[-2., -1.,  1.]], dtype=float32)
    """
    planes = split_planes(image, settings.color)
    return Gradients(*kernels.compute_gradients(planes, *_get_filter(settings)))


def cell_histograms(field: Gradients, settings: HogSettings = DEFAULT_SETTINGS) -> Array:
    """Compute each cell's orientation histogram, weighted by gradient magnitude (stage 2).

    Parameters
    ----------
    field : Gradients
    settings : HogSettings

    Returns
    -------
    float32 array of shape (rows, columns, bins)
    """
    dx, dy = (as_contiguous(component, np.float32) for component in field)
    if dx.ndim != 2 or dx.shape != dy.shape or not np.isfinite([dx, dy]).all():
        raise ValueError("field must be two finite arrays of the same (H, W) shape.")
    _check_size(dx.shape[0], dx.shape[1], settings)
    return np.moveaxis(kernels.bin_gradients(dx, dy, _get_binning(settings)), 0, 2)


def normalised_blocks(cells: Array, settings: HogSettings = DEFAULT_SETTINGS) -> Array:
    """Group cells into blocks and normalise each block (stage 3).

    Parameters
    ----------
    cells : array of shape (rows, columns, bins)
        From `cell_histograms`.
    settings : HogSettings

    Returns
    -------
    float32 array of shape (block rows, block columns, block_length)
        Each block concatenates its cells' histograms in row-major order.
    """
    if np.ndim(cells) != 3 or np.shape(cells)[2] != settings.bins:
        raise ValueError(f"cells must have shape (rows, columns, {settings.bins}).")
    if not np.isfinite(cells).all():
        raise ValueError("cells must not contain NaN or infinity.")
    planes = as_contiguous(np.moveaxis(cells, 2, 0), np.float32)
    return np.moveaxis(compute_block_planes(planes, settings), 0, 2)


def compute_cell_planes(planes: Array, settings: HogSettings, pad: int = 0) -> Array:
    """Run stages 1 and 2 in one pass, in planar layout.

    Parameters
    ----------
    planes : uint8 array of shape (channels, H, W)
    settings : HogSettings
    pad : int
        Pixels of edge replication on each side.

    Returns
    -------
    float32 array of shape (bins, rows, columns)
    """
    _check_size(planes.shape[1], planes.shape[2], settings)
    return kernels.bin_planes(planes, pad, *_get_filter(settings), _get_binning(settings))


@cache
def _compute_pooling_weights(size: int) -> Array:
    """Return (cells, half cells) weights along a block's side: a triangle times the Gaussian.

    The triangle's radius is under one cell, since the quarter cells are already interpolated.
    """
    halves, centres = np.arange(2 * size) / 2 + 0.25, np.arange(size)[:, None] + 0.5
    weights = np.maximum(1 - np.abs(halves - centres) / 0.85, 0)
    return as_contiguous(1.2 * weights * np.exp(-2 * (halves / size - 0.5) ** 2), np.float32)


def compute_block_planes(cells: Array, settings: HogSettings) -> Array:
    """Run stage 3 in planar layout, which sliding-window scoring needs.

    Parameters
    ----------
    cells : float32 array of shape (bins, rows, columns)
    settings : HogSettings

    Returns
    -------
    float32 array of shape (block_length, block rows, block columns)
    """
    epsilon = settings.noise * settings.cell**2 * settings.block / 2
    size = int(settings.block)
    if settings.gaussian:
        blocks = kernels.pool_blocks(cells, _compute_pooling_weights(size))
    else:
        blocks = kernels.copy_blocks(cells, size)
    norm = NORMS.index(settings.norm)
    kernels.normalise_blocks(blocks, norm, epsilon, float(settings.clip), float(settings.damping))
    return as_contiguous(blocks[:, :: settings.block_step, :: settings.block_step])


def hog_map(image: Array, settings: HogSettings = DEFAULT_SETTINGS) -> Array:
    """Compute the normalised HOG blocks of an image of any size (all three stages).

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3)
    settings : HogSettings

    Returns
    -------
    float32 array of shape (rows, columns, block_length)

    References
    ----------
    Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.
    """
    check_type(settings, HogSettings, "settings")
    image = check_image(image)
    height, width = image.shape[:2]
    _check_size(height, width, settings)
    rows, columns = settings.count_blocks(width, height)
    blocks = np.empty((settings.block_length, rows, columns), np.float32)
    step = settings.cell * settings.block_step
    margin = math.ceil((settings.cell / 2 + 2) / step)  # block rows affected by a band's edge

    def fill_band(band: slice) -> None:
        first = max(band.start - margin, 0)
        pixels = image[first * step : (band.stop + margin) * step + settings.cell * settings.block]
        cells = compute_cell_planes(split_planes(pixels, settings.color), settings)
        result = compute_block_planes(cells, settings)
        blocks[:, band] = result[:, band.start - first : band.stop - first]

    size = min(max(height * width // THREAD_COUNT, _BAND_PIXELS[0]), _BAND_PIXELS[1])
    band_rows = max(math.ceil(size / width / step), 8 * margin)
    map_in_parallel(fill_band, make_chunk_slices(rows, band_rows))
    return blocks.transpose(1, 2, 0)


def hog(image: Array, **options: Any) -> Array:
    """Compute the HOG descriptor of an image.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3)
    **options
        Fields of `HogSettings`.

    Returns
    -------
    float32 array of shape (rows * columns * block_length,)
        The blocks in row-major order.

    References
    ----------
    Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.

    Examples
    --------
    >>> hog(np.zeros((128, 64), np.uint8)).shape
    (3780,)
    """
    if unknown := options.keys() - vars(DEFAULT_SETTINGS).keys():
        raise ValueError(
            f"HOG has no setting {min(unknown)!r}; it has {', '.join(vars(DEFAULT_SETTINGS))}."
        )
    settings = HogSettings(**options) if options else DEFAULT_SETTINGS
    blocks = hog_map(image, settings)
    if not blocks.size:
        side, (height, width) = settings.cell * settings.block, check_image(image).shape[:2]
        raise ValueError(f"A {width} x {height} image is smaller than one block, {side} x {side}.")
    return blocks.ravel()
