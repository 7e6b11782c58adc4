"""Evaluate a large window in two ways: shrink its pixels, or enlarge the features."""

from typing import NamedTuple

import numpy as np

from visionsteps.detection.cascade.model import Cascade
from visionsteps.features.integral import integral_image, rectangle_sum, window_variance
from visionsteps.features.windows import WindowStack, get_inner_box
from visionsteps.images import crop, to_grey
from visionsteps.runtime.arrays import Array


class WindowEvaluation(NamedTuple):
    """A cascade's result for one window.

    Attributes
    ----------
    values : array of shape (features,)
        (white - black) / σ, at the cascade's native size.
    sigma : float
        Standard deviation of the window's pixels.
    stages_passed : int
        -1 if `sigma` does not exceed the cascade's minimum.
    """

    values: Array
    sigma: float
    stages_passed: int


def _evaluate_stages(cascade: Cascade, values: Array, sigma: float) -> WindowEvaluation:
    scores = cascade.score_values(values[None])[0]
    stages_passed = int(np.cumprod(scores >= cascade.stage_thresholds).sum())
    return WindowEvaluation(values, sigma, stages_passed if sigma > cascade.min_sigma else -1)


def evaluate_shrunk(cascade: Cascade, image: Array, box: tuple[int, ...]) -> WindowEvaluation:
    """Evaluate the cascade on the pixels in `box`, resized to its window.

    Parameters
    ----------
    cascade : Cascade
    image : array of shape (H, W) or (H, W, 3)
    box : (x, y, width, height)

    Returns
    -------
    WindowEvaluation
    """
    stack = WindowStack(crop(to_grey(image), box, *cascade.window)[None])
    values = stack.compute_values(cascade.features)[0]
    return _evaluate_stages(cascade, values, float(stack.sigma[0]))


def evaluate_enlarged(
    cascade: Cascade, image: Array, box: tuple[int, ...], corrected: bool = True
) -> WindowEvaluation:
    """Evaluate the cascade with its rectangles scaled to `box` and rounded to whole pixels.

    Rounding changes a rectangle's area, so white and black no longer cancel on a flat patch.

    Parameters
    ----------
    cascade : Cascade
    image : array of shape (H, W) or (H, W, 3)
    box : (x, y, width, height)
    corrected : bool
        Divide each sum by the true area ratio instead of the square of the scale.

    Returns
    -------
    WindowEvaluation

    References
    ----------
    Viola and Jones, "Robust Real-Time Face Detection", IJCV 2004.
    """
    if cascade.features.tilted.any() or np.less(box[2:], cascade.window).any():
        raise ValueError(f"Features must be upright, and box {box} no smaller than the window.")
    grey, scale = to_grey(image), np.divide(box[2:], cascade.window)

    def scale_rectangles(rectangles: Array) -> Array:
        start = np.rint(rectangles[..., :2] * scale)
        end = np.rint((rectangles[..., :2] + rectangles[..., 2:]) * scale)
        return np.concatenate([start + box[:2], end - start], axis=-1).astype(np.int64)

    integral, squares = integral_image(grey), integral_image(grey, squared=True)
    inner = scale_rectangles(np.array(get_inner_box(*cascade.window)))
    sigma = float(np.sqrt(window_variance(integral, squares, inner)))
    original = cascade.features.rectangles
    scaled = scale_rectangles(original)
    original_area, scaled_area = (np.maximum(r[..., 2] * r[..., 3], 1) for r in (original, scaled))
    area_ratio = scaled_area / original_area if corrected else scale.prod()
    sums = (rectangle_sum(integral, scaled) / area_ratio * cascade.features.weights).sum(axis=1)
    return _evaluate_stages(cascade, sums / (sigma or np.inf), sigma)
