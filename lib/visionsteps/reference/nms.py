"""Non-maximum suppression (NMS): one box for each object."""

from collections.abc import Callable

import numpy as np

from .array_types import Array


def compute_intersection_area(a: Array, b: Array) -> float:
    """Compute the area that two boxes have in common.

    Parameters
    ----------
    a, b : (x, y, width, height)

    Returns
    -------
    float

    References
    ----------
    Everingham and others, "The PASCAL Visual Object Classes (VOC) challenge", IJCV 2010.
    """
    left, right = max(a[0], b[0]), min(a[0] + a[2], b[0] + b[2])
    top, bottom = max(a[1], b[1]), min(a[1] + a[3], b[1] + b[3])
    return float(max(right - left, 0) * max(bottom - top, 0))


def compute_iou(a: Array, b: Array) -> float:
    """Compute the intersection over union (IoU, the Jaccard index) of two boxes.

    Parameters
    ----------
    a, b : (x, y, width, height)

    Returns
    -------
    float
        From 0 for disjoint or empty boxes to 1 for identical ones.

    References
    ----------
    Everingham and others, "The PASCAL Visual Object Classes (VOC) challenge", IJCV 2010.

    Examples
    --------
    >>> compute_iou((0, 0, 3, 1), (1, 0, 3, 1))  # 2 / 4
    0.5
    """
    intersection = compute_intersection_area(a, b)
    union = a[2] * a[3] + b[2] * b[3] - intersection
    return float(intersection / union) if union > 0 else 0.0


def suppress_non_maxima(
    boxes: Array,
    scores: Array,
    max_overlap: float,
    compute_overlap: Callable[[Array, Array], float] = compute_iou,
) -> list[int]:
    """Keep each box, in order of decreasing score, unless it overlaps a box already kept.

    Parameters
    ----------
    boxes : array of shape (N, 4)
        Rows of x, y, width, height.
    scores : array of shape (N,)
        Equal scores are taken in index order.
    max_overlap : float
        The largest overlap allowed between two kept boxes.
    compute_overlap : callable
        The overlap measure.

    Returns
    -------
    list of int
        The indices of the kept boxes, highest score first.

    References
    ----------
    Felzenszwalb, Girshick, McAllester and Ramanan, "Object detection with discriminatively
    trained part-based models", PAMI 2010.

    Examples
    --------
    >>> boxes = np.array([[0, 0, 10, 10], [1, 0, 10, 10], [50, 0, 10, 10]])
    >>> suppress_non_maxima(boxes, np.array([0.8, 0.9, 0.3]), max_overlap=0.5)
    [1, 2]
    """
    kept: list[int] = []
    for i in np.argsort(-scores.astype(float), stable=True).tolist():
        if all(compute_overlap(boxes[i], boxes[k]) <= max_overlap for k in kept):
            kept.append(i)
    return kept
