"""Record the decisions of non-maximum suppression, so that a view can replay them box by box."""

from typing import NamedTuple

import numpy as np

from ..runtime.arrays import Array
from .boxes import Detections, check_detections, find_suppressors, iou


class NmsTrace(NamedTuple):
    """The decision of NMS on each box, in descending order of score.

    Attributes
    ----------
    boxes : array of shape (N, 4)
    scores : array of shape (N,)
    suppressors : integer array of shape (N,)
        Index of the kept box that suppresses the box, or its own index if it is kept.
    neighbours : integer array of shape (N,)
        Its suppressor; for a kept box, the earlier kept box that it overlaps most, or -1.
    overlaps : array of shape (N,)
        Its IoU with that neighbour.
    """

    boxes: Array
    scores: Array
    suppressors: Array
    neighbours: Array
    overlaps: Array


def trace_nms(windows: Detections, threshold: float) -> NmsTrace:
    """Run NMS, and record each decision and the box that determined it.

    Parameters
    ----------
    windows : Detections
    threshold : float
        The IoU threshold.

    Returns
    -------
    NmsTrace
    """
    boxes, scores = check_detections(*windows).sort_by_score()
    suppressor = find_suppressors(boxes, scores, threshold)
    neighbours, overlaps = np.full(len(boxes), -1), np.zeros(len(boxes))
    is_kept = suppressor == np.arange(len(boxes))
    for kept in np.flatnonzero(is_kept):
        ious = iou(boxes[[kept]], boxes)[0]
        update = np.where(is_kept, ious > overlaps, suppressor == kept)
        update[: kept + 1] = False
        neighbours[update], overlaps[update] = kept, ious[update]
    return NmsTrace(boxes, scores, suppressor, neighbours, overlaps)
