"""Merge the overlapping windows that a detector accepts around an object into one box."""

from typing import Any

import numpy as np

from ..runtime.arrays import Array, as_contiguous
from ..runtime.compilation import inline, kernel
from .boxes import Detections, check_boxes, check_detections, find_suppressors, nms


def _sum_groups(groups: Array, boxes: Array, weights: Array) -> tuple[Array, Array]:
    """Return each group's weighted sum of boxes, and its total weight."""
    _, index = np.unique(groups, return_inverse=True)
    sums = [np.bincount(index, weights * column) for column in boxes.T]
    return np.stack(sums, axis=1), np.bincount(index, weights).astype(np.float64)


def average_boxes(boxes: Any, scores: Any, iou: float = 0.35) -> Detections:
    """Average each box that NMS would keep with the boxes that it would suppress.

    A group's score is the sum of its members' scores, so many agreeing windows outrank an isolated
    one. A group that mostly contains, or lies mostly inside, a higher-scoring group is dropped.

    Parameters
    ----------
    boxes : array_like of shape (N, 4)
    scores : array_like of shape (N,)
        Positive weights for the average.
    iou : float
        The NMS threshold that forms the groups.

    Returns
    -------
    Detections
        One for each group, in descending order of score.
    """
    windows = check_detections(boxes, scores)
    if (windows.scores <= 0).any():
        raise ValueError("scores must be positive, because they weight the average.")
    sums, totals = _sum_groups(find_suppressors(*windows, iou), *windows)
    groups = Detections(sums / totals[:, None], totals)
    return groups.select_rows(nms(*groups, 0.5, of_smaller=True))


_EPS = 0.2  # OpenCV's tolerance, as a fraction of a box's size


def group_neighbours(boxes: Array) -> Detections:
    """Average each connected component of nearly equal boxes, as OpenCV's groupRectangles does.

    Parameters
    ----------
    boxes : array of shape (N, 4)

    Returns
    -------
    Detections
        Scored by the number of boxes in the group, in descending order.
    """
    boxes = check_boxes(boxes)
    boxes = boxes[np.argsort(boxes[:, 0])]
    sums, counts = _sum_groups(_label_components(boxes), boxes, np.ones(len(boxes)))
    means = np.rint(sums.astype(np.float32) * (1 / counts.astype(np.float32))[:, None])
    groups = Detections(as_contiguous(means, np.float64), counts)
    return groups.select_rows(~_find_nested(*groups)).sort_by_score()


@inline
def _find_root(parents: Array, i: int) -> int:
    while parents[i] != i:
        parents[i] = parents[parents[i]]
        i = parents[i]
    return i


@kernel
def _label_components(boxes: Array) -> Array:
    """Run union-find on boxes sorted by x, joining two if all four edges are within tolerance."""
    parents = np.arange(len(boxes))
    for i in range(len(boxes)):
        x, y, w, h = boxes[i, 0], boxes[i, 1], boxes[i, 2], boxes[i, 3]
        for j in range(i + 1, len(boxes)):
            dx, dy = boxes[j, 0] - x, boxes[j, 1] - y
            if dx > _EPS * (w + h) / 2:
                break
            gap = max(dx, abs(dy), abs(dx + boxes[j, 2] - w), abs(dy + boxes[j, 3] - h))
            if gap <= _EPS * (min(w, boxes[j, 2]) + min(h, boxes[j, 3])) / 2:
                parents[_find_root(parents, j)] = _find_root(parents, i)
    for i in range(len(boxes)):
        parents[i] = _find_root(parents, i)
    return parents


@kernel
def _find_nested(boxes: Array, counts: Array) -> Array:
    """Flag the groups that lie inside another with more members, and with more than three."""
    is_nested = np.zeros(len(boxes), np.bool_)
    for j in range(len(boxes)):
        if counts[j] > 3:
            x, y, w, h = boxes[j, 0], boxes[j, 1], boxes[j, 2], boxes[j, 3]
            dx, dy = np.rint(w * _EPS), np.rint(h * _EPS)
            for i in range(len(boxes)):
                inside_x = x - dx <= boxes[i, 0] and boxes[i, 0] + boxes[i, 2] <= x + w + dx
                inside_y = y - dy <= boxes[i, 1] and boxes[i, 1] + boxes[i, 3] <= y + h + dy
                is_nested[i] |= inside_x and inside_y and counts[j] > counts[i]
    return is_nested
