"""Data augmentation: mirror, rotate, shift, blur and relight training windows."""

from typing import NamedTuple

import numpy as np
import scipy

from ...runtime.arrays import Array, as_contiguous
from ...runtime.compilation import kernel
from ...runtime.thread_pool import map_in_parallel
from .positives import OVERSAMPLING


class Jitter(NamedTuple):
    """Augmentation ranges. They should cover the scan's position and scale steps.

    Attributes
    ----------
    mirror : bool
        Whether half of the copies are flipped horizontally.
    rotation_degrees : float
        The standard deviation of the rotation.
    zoom : float
        The maximum relative change of scale.
    shift : float
        The maximum translation along each axis, in window pixels.
    relight : float
        The fraction of copies that are blurred, darkened, side-lit or backlit.
    """

    mirror: bool = True
    rotation_degrees: float = 6.0
    zoom: float = 0.05
    shift: float = 1.0
    relight: float = 0.5


NO_JITTER = Jitter(False, 0, 0, 0, 0)


def augment_patches(
    patches: Array, window: tuple[int, int], count: int, jitter: Jitter, rng: np.random.Generator
) -> Array:
    """Generate randomly transformed windows, using each patch about equally often.

    Parameters
    ----------
    patches : array of shape (N, H, W) or (N, H, W, 3)
        From `cut_patches`.
    window : (width, height)
    count : int
    jitter : Jitter
    rng : numpy.random.Generator

    Returns
    -------
    uint8 array of shape (count, height, width), or (count, height, width, 3)
    """
    order = rng.permutation(len(patches)) if jitter != NO_JITTER else np.arange(len(patches))
    sources = np.resize(order, count)
    angle = np.radians(jitter.rotation_degrees) * np.clip(rng.normal(size=count), -2.5, 2.5)
    scale = OVERSAMPLING * np.exp(jitter.zoom * rng.uniform(-1, 1, count))
    flip = np.where(jitter.mirror & (rng.random(count) < 0.5), -1, 1)
    dx, dy = OVERSAMPLING * jitter.shift * rng.uniform(-1, 1, (2, count))
    cos, sin = scale * np.cos(angle), scale * np.sin(angle)
    transforms = np.stack([flip * cos, -sin, dx, flip * sin, cos, dy], axis=1)
    is_relit = rng.random(count) < jitter.relight

    def warp_planes(planes: Array, lighting_rng: np.random.Generator) -> Array:
        windows = _warp_patches(as_contiguous(planes), sources, transforms, *window)
        windows[is_relit] = _relight_windows(windows[is_relit], lighting_rng)
        return np.clip(np.rint(windows), 0, 255).astype(np.uint8)

    if patches.ndim == 3:
        return warp_planes(patches, rng)
    seed = rng.integers(2**63)  # all three channels get the same lighting
    channels = map_in_parallel(
        lambda c: warp_planes(patches[..., c], np.random.default_rng(seed)), range(3)
    )
    return np.stack(channels, axis=3)


@kernel
def _warp_patches(
    patches: Array, sources: Array, transforms: Array, width: int, height: int
) -> Array:
    """Sample each window bilinearly, through its own affine map about the patch's centre."""
    _, rows, columns = patches.shape
    out = np.empty((len(sources), height, width), np.float32)
    for n in range(len(sources)):
        patch, m = patches[sources[n]], transforms[n]
        for y in range(height):
            for x in range(width):
                u, v = x - (width - 1) / 2, y - (height - 1) / 2
                px = min(max(m[0] * u + m[1] * v + m[2] + (columns - 1) / 2, 0), columns - 1.001)
                py = min(max(m[3] * u + m[4] * v + m[5] + (rows - 1) / 2, 0), rows - 1.001)
                left, top = int(px), int(py)
                fx, fy = px - left, py - top
                upper = patch[top, left] * (1 - fx) + patch[top, left + 1] * fx
                lower = patch[top + 1, left] * (1 - fx) + patch[top + 1, left + 1] * fx
                out[n, y, x] = upper * (1 - fy) + lower * fy
    return out


def _relight_windows(windows: Array, rng: np.random.Generator) -> Array:
    """Apply blur, noise and the lighting changes that variance normalisation does not undo."""
    count, height, width = windows.shape
    v, u = np.meshgrid(np.linspace(-1, 1, height), np.linspace(-1, 1, width), indexing="ij")
    u, v = u.astype(np.float32), v.astype(np.float32)

    def draw_value(low: float, high: float, p: float = 1.0) -> Array:
        """Sample one value per window, which is zero except with probability `p`."""
        values: Array = np.asarray(rng.uniform(low, high, count)) * (rng.random(count) < p)
        return values.astype(np.float32)[:, None, None]

    blurred = scipy.ndimage.gaussian_filter(windows, 1.2, mode="nearest", radius=2, axes=(1, 2))
    light = np.clip(windows + draw_value(-0.5, 1, 0.6) * (blurred - windows), 0, 255) / 255
    light = light ** np.exp(draw_value(-0.4, 0.5))
    light *= np.exp(
        draw_value(-0.7, 0.7, 0.4) * u + draw_value(-0.2, 0.2, 0.4) * v + draw_value(-1.2, 0, 0.6)
    )
    # Backlighting: a bright background is visible beside and below a dark object.
    outside = np.hypot(
        (u - draw_value(-0.15, 0.15)) / draw_value(0.8, 1.1), (v + 0.3) / draw_value(1.2, 1.5)
    )
    backlight = np.minimum(light.mean(axis=(1, 2), keepdims=True) * draw_value(1, 3.5, 0.3), 1)
    light += np.clip((outside - 1) * 8, 0, 1) * (backlight - light).clip(0)
    noise = draw_value(0, 2, 0.5) * rng.standard_normal(light.shape, np.float32)
    noisy: Array = 255 * light + noise
    return noisy
