"""The limits of a rigid template: a simulated bend, and the template split into movable parts."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import scipy

from visionsteps.detection.feature_maps.template import TemplateDetector
from visionsteps.runtime.arrays import Array


class Part(NamedTuple):
    """One horizontal band of the template, with boxes in image pixels.

    Attributes
    ----------
    anchor : array of shape (4,)
        Its box in the rigid template.
    box : array of shape (4,)
        Its highest-scoring box.
    score : float
        The score at `box`, minus the deformation cost.
    """

    anchor: Array
    box: Array
    score: float


def bend_image(image: Array, degrees: float) -> Array:
    """Rotate the upper half of an image about its centre, like a person bending at the waist.

    Parameters
    ----------
    image : array of shape (H, W, 3)
    degrees : float
        Clockwise.

    Returns
    -------
    array of shape (H, W, 3)
    """
    centre = (np.array(image.shape[:2]) - 1) / 2
    dy, dx = np.arange(len(image)) - centre[0], np.arange(image.shape[1]) - centre[1]
    # The angle ramps up over an eighth of the height, which keeps the warp continuous.
    fraction = np.clip(0.4 - 8 * dy / len(image), 0, 1)
    is_rotated = fraction > 0
    dy, angle = dy[is_rotated, None], np.radians(degrees) * fraction[is_rotated, None]
    cos, sin = np.cos(angle), np.sin(angle)
    source = centre[0] + dy * cos - dx * sin, centre[1] + dx * cos + dy * sin
    planes, bent = np.moveaxis(image, 2, 0), image.copy()
    bent[is_rotated] = np.dstack(
        [scipy.ndimage.map_coordinates(p, source, order=1, mode="nearest") for p in planes]
    )
    return bent


def fit_parts(
    detector: TemplateDetector, image: Array, count: int = 3, penalty: float = 0.04
) -> list[Part]:
    """Split the template into bands, and find each one's best offset from the central window.

    This only approximates a deformable part model, whose parts and deformation costs are learned.
    If no part moves, the scores sum to the window's w·x.

    Parameters
    ----------
    detector : TemplateDetector
    image : array of shape (H, W, 3)
    count : int
        Number of bands.
    penalty : float
        An offset of d strides costs `penalty` · d².

    Returns
    -------
    list of Part
    """
    cells = detector.compute_cells(detector.extract_planes(image), 0)
    features, stride = detector.compute_features(cells), detector.stride
    origin = np.subtract(features.shape[1:], detector.feature_shape) // 2
    parts = []
    for rows in np.array_split(np.arange(detector.feature_shape[0]), count):
        weights = np.zeros_like(detector.weights)
        weights[:, rows] = detector.weights[:, rows]
        scores = replace(detector, weights=weights, bias=0).score_windows(features)
        offsets = np.moveaxis(np.indices(scores.shape), 0, 2) - origin
        scores = scores - penalty * np.square(offsets).sum(axis=2)
        dy, dx = offsets.reshape(-1, 2)[scores.argmax()] * stride
        top = (origin[0] + rows[0] + 0.5) * stride
        anchor = np.array([origin[1] * stride, top, detector.window[0], len(rows) * stride])
        parts.append(Part(anchor, anchor + np.array([dx, dy, 0, 0]), float(scores.max())))
    return parts
