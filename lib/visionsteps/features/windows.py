"""Variance-normalised Haar feature values of many windows at once, for training."""

from functools import cached_property

import numpy as np

from ..images import as_pixel_stack, check_pixels
from ..runtime.arrays import Array, as_contiguous, make_chunk_slices
from ..runtime.compilation import kernel
from ..runtime.thread_pool import map_in_parallel
from .haar import HaarFeatures
from .integral import fill_integral, fill_tilted_integral

MAX_SIDE = 128  # so that a window's sum of squares fits 31 bits
MAX_VALUES = 500_000_000
_BATCH = 64  # windows whose integral images are interleaved; a batch fits in the CPU cache


def get_inner_box(width: int, height: int) -> tuple[int, int, int, int]:
    """Return the region whose standard deviation σ normalises a window.

    The paper uses the whole window. OpenCV excludes a one-pixel border, and so does this library,
    so that each can run the other's cascades.

    Parameters
    ----------
    width, height : int
        The window size, in pixels.

    Returns
    -------
    (x, y, width, height)
    """
    border = int(min(width, height) > 2)
    return border, border, width - 2 * border, height - 2 * border


class WindowStack:
    """Grey windows of one size, whose integral images are computed once.

    Parameters
    ----------
    windows : array of shape (N, height, width)

    Attributes
    ----------
    sigma : array of shape (N,)
        The standard deviation of each window's inner box.
    """

    def __init__(self, windows: Array) -> None:
        windows = as_pixel_stack(windows)
        if windows.ndim != 3 or not all(0 < side <= MAX_SIDE for side in windows.shape[1:]):
            raise ValueError(
                f"windows must have shape (N, height, width), with sides of 1 to {MAX_SIDE}, "
                f"got {windows.shape}."
            )
        self.windows = check_pixels(windows)
        x, y, width, height = get_inner_box(windows.shape[2], windows.shape[1])
        inner = as_contiguous(self.windows[:, y : y + height, x : x + width])
        self.sigma: Array = _compute_sigmas(inner)

    @cached_property
    def _upright_integrals(self) -> Array:
        return _compute_integrals(self.windows, 1)

    @cached_property
    def _all_integrals(self) -> Array:
        return _compute_integrals(self.windows, 2)

    def compute_values(self, features: HaarFeatures) -> Array:
        """Evaluate each feature on each window.

        Parameters
        ----------
        features : HaarFeatures

        Returns
        -------
        float32 array of shape (N, F)
            (white - black) / σ, or 0 for a uniform window.
        """
        count, height, width = self.windows.shape
        if not isinstance(features, HaarFeatures):
            raise ValueError("features must come from haar_features or haar_feature.")
        if features.window != (width, height):
            raise ValueError(
                f"The features are for {features.window[0]} x {features.window[1]} windows, "
                f"not {width} x {height}."
            )
        if count * len(features) > MAX_VALUES:
            raise ValueError(
                f"{len(features):,} features of {count:,} windows are over the limit of "
                f"{MAX_VALUES:,} values. Evaluate the features in slices."
            )
        xs, ys = features.compute_corners()
        offsets = (ys + (height + 1) * features.tilted[:, None, None]) * (width + 1) + xs
        integrals = self._all_integrals if features.tilted.any() else self._upright_integrals
        offsets = as_contiguous(offsets, np.uint32)
        weights = as_contiguous(features.weights, np.float32)
        scale = as_contiguous(1 / np.where(self.sigma > 0, self.sigma, np.inf), np.float32)
        out = np.empty((len(features), count), np.float32)
        map_in_parallel(
            lambda s: _fill_values(integrals, offsets, weights, scale, s.start, s.stop, out),
            make_chunk_slices(len(integrals), max(1, 2**14 // max(len(features), 1))),
        )
        return out.T


def haar_values(windows: Array, features: HaarFeatures) -> Array:
    """Compute the variance-normalised value of each Haar feature on each window.

    Parameters
    ----------
    windows : array of shape (N, height, width)
    features : HaarFeatures

    Returns
    -------
    float32 array of shape (N, F)
        (white - black) / σ, or 0 for a uniform window.
    """
    return WindowStack(windows).compute_values(features)


@kernel
def _compute_sigmas(windows: Array) -> Array:
    count, height, width = windows.shape
    sigma = np.empty(count)
    for n in range(count):
        total = squares = np.int64(0)
        for y in range(height):
            for x in range(width):
                pixel = np.int64(windows[n, y, x])
                total += pixel
                squares += pixel * pixel
        sigma[n] = np.sqrt(height * width * squares - total * total) / (height * width)
    return sigma


@kernel
def _compute_integrals(windows: Array, plane_count: int) -> Array:
    """Return (batches, entries, windows), so that a look-up is contiguous across a batch."""
    count, height, width = windows.shape
    integral = np.empty((plane_count, height + 1, width + 1), np.int64)
    entries = integral.ravel()
    integrals = np.zeros(((count + _BATCH - 1) // _BATCH, len(entries), _BATCH), np.int32)
    for n in range(count):
        fill_integral(windows[n], integral[0], np.bool_(False))
        if plane_count == 2:
            fill_tilted_integral(windows[n], integral[1])
        for entry in range(len(entries)):
            integrals[n // _BATCH, entry, n % _BATCH] = entries[entry]
    return integrals


@kernel
def _fill_values(
    integrals: Array, lookup: Array, weights: Array, scale: Array, begin: int, end: int, out: Array
) -> None:
    """Fill `out` for batches `begin` to `end`. The innermost loops, over windows, vectorise."""
    total = np.empty(_BATCH, np.float32)
    for batch in range(begin, end):
        ii, start = integrals[batch], np.uint64(batch * _BATCH)
        count = min(_BATCH, len(scale) - batch * _BATCH)
        for f in range(len(lookup)):
            for n in range(count):
                total[n] = 0
            for r in range(3):
                weight = weights[f, r]
                if weight != 0:
                    a, b, c, d = lookup[f, r, 0], lookup[f, r, 1], lookup[f, r, 2], lookup[f, r, 3]
                    for n in range(count):
                        area = np.int32(ii[a, n] - ii[b, n] - ii[c, n] + ii[d, n])
                        total[n] += weight * np.float32(area)
            for n in range(count):
                out[f, start + np.uint64(n)] = total[n] * scale[start + np.uint64(n)]
