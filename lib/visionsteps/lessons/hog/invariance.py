"""The sensitivity of each HOG stage to relighting, shifting and rotating one window."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from visionsteps.detection.model_files import load_detector
from visionsteps.features import lighting
from visionsteps.features.hog import cell_histograms, gradients, normalised_blocks
from visionsteps.features.hog_settings import HogSettings
from visionsteps.images import crop, to_grey
from visionsteps.images.degradation import Degradation, degrade_image
from visionsteps.runtime.arrays import Array

from .stages import average_normalised_cells

WIDTH, HEIGHT = 64, 128
CHANGES = (*lighting.CHANGES, "shift", "turn")
MAX_SHIFT, MAX_ROTATION = 20, 40  # pixels and degrees, at an amount of 1
_CONTEXT_SIDE = 192  # of a square that contains the window under any shift or rotation


class PerturbationSweep(NamedTuple):
    """A window and its HOG under N amounts of one perturbation.

    Attributes
    ----------
    windows : array of shape (N, HEIGHT, WIDTH)
    cells, normalised : arrays of shape (N, rows, columns, bins)
        Before normalisation, and from `average_normalised_cells`.
    distances : dict of arrays of shape (N,)
        ‖v - v₀‖ / ‖v₀‖ of the "gradients", and of the "plain" and "normalised" blocks.
    clipped : array of shape (N,)
        Fraction of the pixels clipped.
    """

    windows: Array
    cells: Array
    normalised: Array
    distances: dict[str, Array]
    clipped: Array


def find_person_window(image: Array) -> tuple[int, int, int, int]:
    """Find a 1:2 box inside `image`, around the best person detection or else at the centre.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3)

    Returns
    -------
    (x, y, width, height)
    """
    size = np.array(image.shape[1::-1])
    people = load_detector("people-hog").detect(image).boxes
    box = people[0] if len(people) else np.append(size / 4, size / 2)
    width = int(min(box[3] * 2 / 3, size[0], size[1] / 2))  # a person fills 3/4 of the height
    sides = np.array([width, 2 * width])
    x, y = np.clip(box[:2] + (box[2:] - sides) / 2, 0, size - sides)
    return int(x), int(y), width, 2 * width


def _make_windows(
    image: Array, box: Sequence[int], change: str, amounts: Array
) -> tuple[Array, Array]:
    x, y, width, height = box
    left, top = (_CONTEXT_SIDE - WIDTH) // 2, (_CONTEXT_SIDE - HEIGHT) // 2
    x_scale, y_scale = width / WIDTH, height / HEIGHT
    context_size = _CONTEXT_SIDE * x_scale, _CONTEXT_SIDE * y_scale
    context_box = x - left * x_scale, y - top * y_scale, *context_size
    context = to_grey(crop(image, context_box, _CONTEXT_SIDE, _CONTEXT_SIDE))
    inside = np.s_[top : top + HEIGHT, left : left + WIDTH]
    if change == "shift":
        scenes = [np.roll(context, round(MAX_SHIFT * amount), axis=1) for amount in amounts]
    elif change == "turn":
        rotations = [Degradation(rotation_degrees=MAX_ROTATION * amount) for amount in amounts]
        scenes = [degrade_image(context, rotation) for rotation in rotations]
    else:
        relit = lighting.relight_window(context[inside], change, amounts)
        return relit.windows, relit.clipped.mean(axis=(1, 2))
    return np.array([scene[inside] for scene in scenes]), np.zeros(len(amounts))


def _compute_distances(values: Sequence[object]) -> Array:
    """Return ‖v - v₀‖ / ‖v₀‖ for each entry v after the first, v₀. A zero norm counts as 1."""
    flat = np.reshape(np.array(values, float), (len(values), -1))
    distances: Array = np.linalg.norm(flat[1:] - flat[0], axis=1) / (np.linalg.norm(flat[0]) or 1)
    return distances


def perturb_window(
    image: Array, box: Sequence[int], change: str, amounts: Array, settings: HogSettings
) -> PerturbationSweep:
    """Crop `box` as a grey window, and compute its HOG under each amount of a perturbation.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, 3)
    box : (x, y, width, height)
    change : str
        One of `CHANGES`. See `relight_window` for the lighting changes.
    amounts : array of shape (N,)
        From -1 to 1.
    settings : HogSettings

    Returns
    -------
    PerturbationSweep
    """
    if change not in CHANGES:
        raise ValueError(f"change must be one of {CHANGES}, got {change!r}.")
    windows, clipped = _make_windows(image, box, change, np.append(0, amounts))
    fields = [gradients(window, settings) for window in windows]
    cells = np.array([cell_histograms(field, settings) for field in fields])
    unnormalised = replace(settings, norm="none")
    distances = {
        "gradients": _compute_distances(fields),
        "plain": _compute_distances([normalised_blocks(grid, unnormalised) for grid in cells]),
        "normalised": _compute_distances([normalised_blocks(grid, settings) for grid in cells]),
    }
    normalised = np.array([average_normalised_cells(grid, settings) for grid in cells[1:]])
    return PerturbationSweep(windows[1:], cells[1:], normalised, distances, clipped[1:])
