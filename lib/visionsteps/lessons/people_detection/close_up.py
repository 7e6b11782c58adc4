"""The HOG template's score on a close-up of one person, under simulated bending and occlusion."""

from typing import Any

import numpy as np

from visionsteps.images import crop
from visionsteps.images.degradation import Degradation, degrade_image
from visionsteps.runtime.arrays import Array
from visionsteps.ui import JpegImage, LessonImage, cache_result

from .deformation import bend_image, fit_parts
from .response_maps import select_best_windows
from .scan_results import TEMPLATE, find_best_box

CLOSE_UP_SIDE = 160  # in template pixels; the close-up is displayed at twice this size
BEND_ANGLES = range(-60, 61, 10)
_PERSON_BOX = (*np.subtract(CLOSE_UP_SIDE, TEMPLATE.box) / 2, *TEMPLATE.box)  # in the close-up


@cache_result
def crop_close_up(image: LessonImage) -> LessonImage:
    """Crop a square centred on the best window.

    Parameters
    ----------
    image : LessonImage

    Returns
    -------
    LessonImage
        Of side 2 · `CLOSE_UP_SIDE`.
    """
    x, y, width, height = find_best_box(image, TEMPLATE)
    side = CLOSE_UP_SIDE * height / TEMPLATE.box[1]
    region = (x + (width - side) / 2, y + (height - side) / 2, side, side)
    return LessonImage(crop(image.color, region, 2 * CLOSE_UP_SIDE, 2 * CLOSE_UP_SIDE), code="")


def _halve_size(pixels: Array) -> Array:
    return crop(pixels, (0, 0, 2 * CLOSE_UP_SIDE, 2 * CLOSE_UP_SIDE), CLOSE_UP_SIDE, CLOSE_UP_SIDE)


def score_close_up(pixels: Array) -> float:
    """Score the window at the centre of a close-up.

    Parameters
    ----------
    pixels : array of shape (2 · CLOSE_UP_SIDE, 2 · CLOSE_UP_SIDE, 3)

    Returns
    -------
    float
    """
    return TEMPLATE.explain(_halve_size(pixels), _PERSON_BOX).score


@cache_result
def sweep_bend(person: LessonImage) -> list[tuple[int, float]]:
    """Score the close-up at each of the `BEND_ANGLES`.

    Parameters
    ----------
    person : LessonImage
        From `crop_close_up`.

    Returns
    -------
    list of (degrees, score)
    """
    return [(degrees, score_close_up(bend_image(person.color, degrees))) for degrees in BEND_ANGLES]


@cache_result
def evaluate_deformed(
    person: LessonImage, degrees: int, cover: tuple[float, ...]
) -> dict[str, Any]:
    """Bend and occlude the close-up, and evaluate the template on it.

    Parameters
    ----------
    person : LessonImage
        From `crop_close_up`.
    degrees : int
        Clockwise bend.
    cover : (x, y, width, height)
        The occluded box, in fractions of the side.

    Returns
    -------
    dict
        The image, the cell contributions before and after, the best score of any window, and the
        fitted parts.
    """
    pixels = degrade_image(bend_image(person.color, degrees), Degradation(occlusion=cover))
    halved_pixels = _halve_size(pixels)
    return {
        "image": JpegImage(pixels),
        "degrees": degrees,
        "before": TEMPLATE.explain(_halve_size(person.color), _PERSON_BOX).cells,
        "cells": TEMPLATE.explain(halved_pixels, _PERSON_BOX).cells,
        "nearby": select_best_windows(TEMPLATE.responses(halved_pixels), 1).scores[0],
        "parts": fit_parts(TEMPLATE, halved_pixels),
    }
