"""Apply illumination changes to a window, to show which of them variance normalisation cancels."""

from typing import NamedTuple

import numpy as np

from ..images import to_grey
from ..runtime.arrays import Array
from .integral import integral_image
from .windows import WindowStack

CHANGES = ("contrast", "brightness", "uneven")
_MID_GREY = 128


class RelitWindows(NamedTuple):
    """One window under N amounts of an illumination change.

    Attributes
    ----------
    windows : uint8 array of shape (N, height, width)
    integrals : array of shape (N, height + 1, width + 1)
        Their integral images.
    sigma : array of shape (N,)
        Their standard deviations.
    clipped : bool array of shape (N, height, width)
        Pixels that would have been below 0 or above 255.
    """

    windows: Array
    integrals: Array
    sigma: Array
    clipped: Array


def relight_window(window: Array, change: str, amounts: Array) -> RelitWindows:
    """Halve a window's contrast, to leave headroom, then change its illumination by each amount.

    Parameters
    ----------
    window : array of shape (height, width) or (height, width, 3)
    change : {"contrast", "brightness", "uneven"}
        "contrast" multiplies the contrast by 4 ** amount, and "brightness" adds 128 * amount.
        "uneven" adds a ramp, from 128 * amount at the top left to minus that at the bottom right.
    amounts : array of shape (N,)
        From -1 to 1. An amount of 0 changes nothing.

    Returns
    -------
    RelitWindows
    """
    if change not in CHANGES:
        raise ValueError(f"change must be one of {CHANGES}, not {change!r}.")
    centred = to_grey(window) // 2 - _MID_GREY / 2
    amount = np.asarray(amounts, float).reshape(-1, 1, 1)
    if change == "contrast":
        changed = centred * 4**amount
    elif change == "brightness":
        changed = centred + _MID_GREY * amount
    else:
        y_ramp, x_ramp = (np.linspace(0.5, -0.5, side) for side in centred.shape)
        changed = centred + _MID_GREY * amount * np.add.outer(y_ramp, x_ramp)
    levels = np.rint(changed + _MID_GREY)
    windows = np.clip(levels, 0, 255).astype(np.uint8)
    integrals = np.array([integral_image(pixels) for pixels in windows])
    return RelitWindows(windows, integrals, WindowStack(windows).sigma, levels != windows)
