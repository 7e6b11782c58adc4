"""Restrict detections to a range of box sizes."""

import numpy as np

from .boxes import Detections

SIZE_TOLERANCE = 1.1  # the ratio by which a merged box may differ from its object's size


def limit_box_sizes(detections: Detections, min_size: float, max_size: float) -> Detections:
    """Resize boxes about their centres into a size range.

    Parameters
    ----------
    detections : Detections
    min_size, max_size : float
        Bounds on a box's shorter side, in pixels.

    Returns
    -------
    Detections
        Those that were within `SIZE_TOLERANCE` of the range.
    """
    corners, sizes = detections.boxes[:, :2], detections.boxes[:, 2:]
    sides = sizes.min(axis=1)
    ratios = np.clip(sides, min_size, max_size) / sides
    new_sizes = sizes * ratios[:, None]
    boxes = np.hstack([corners + (sizes - new_sizes) / 2, new_sizes])
    is_near_range = np.maximum(ratios, 1 / ratios) <= SIZE_TOLERANCE
    return Detections(boxes, detections.scores).select_rows(is_near_range)
