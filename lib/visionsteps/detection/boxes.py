"""Boxes as rows of x, y, width, height: their overlap, and non-maximum suppression."""

from typing import Any, NamedTuple

import numpy as np

from ..images import as_pixel_array
from ..runtime.arrays import Array, as_contiguous
from ..runtime.compilation import inline, kernel
from ..validation import check_fraction


class Detections(NamedTuple):
    """Scored boxes. A detector returns them in descending order of score.

    Attributes
    ----------
    boxes : array of shape (N, 4)
        x, y, width, height.
    scores : array of shape (N,)
    """

    boxes: Array
    scores: Array

    @staticmethod
    def concatenate_all(batches: list[Detections]) -> Detections:
        """Concatenate several sets of detections, in order.

        Parameters
        ----------
        batches : list of Detections
            May be empty.

        Returns
        -------
        Detections
        """
        empty = Detections(np.zeros((0, 4)), np.zeros(0))
        return Detections(*(np.concatenate(column) for column in zip(empty, *batches, strict=True)))

    def select_rows(self, index: Any) -> Detections:
        """Select a subset of the detections.

        Parameters
        ----------
        index : slice, integer array or bool array

        Returns
        -------
        Detections
        """
        return Detections(self.boxes[index], self.scores[index])

    def sort_by_score(self) -> Detections:
        """Sort by descending score, keeping the order of ties.

        Returns
        -------
        Detections
        """
        return self.select_rows(np.argsort(-self.scores, kind="stable"))

    def clip_to_image(self, image: Array) -> Detections:
        """Round the boxes to integer pixels, and clip them to an image's bounds.

        Parameters
        ----------
        image : array of shape (H, W) or (H, W, 3)

        Returns
        -------
        Detections
        """
        corners, sizes = np.rint(self.boxes[:, :2]), np.rint(self.boxes[:, 2:])
        starts, ends = np.clip([corners, corners + sizes], 0, as_pixel_array(image).shape[1::-1])
        return Detections(np.hstack([starts, ends - starts]).astype(np.int64), self.scores)


def check_numbers(values: Any, name: str) -> Array:
    """Raise ValueError unless `values` is a rectangular array of finite numbers.

    Parameters
    ----------
    values : array_like
    name : str
        The parameter's name, for the error message.

    Returns
    -------
    contiguous float64 array
    """
    try:
        array = as_contiguous(values, np.float64)
    except TypeError, ValueError, OverflowError:
        raise ValueError(f"{name} must be numbers, in rows of equal length.") from None
    if not np.isfinite(array).all():
        raise ValueError(f"{name} must not contain NaN or infinity.")
    return array


def check_boxes(boxes: Any) -> Array:
    """Raise ValueError unless `boxes` are finite, with non-negative widths and heights.

    Parameters
    ----------
    boxes : array_like of shape (N, 4)
        An empty list is accepted.

    Returns
    -------
    float64 array of shape (N, 4)
    """
    array = check_numbers(boxes, "boxes")
    if array.shape == (0,):
        return array.reshape(0, 4)
    if array.ndim != 2 or array.shape[1] != 4:
        raise ValueError(f"boxes must have shape (N, 4): x, y, width, height. Got {array.shape}.")
    if (array[:, 2:] < 0).any():
        raise ValueError("A box has a negative width or height.")
    if (np.abs(array) > 1e15).any():  # so that areas stay finite
        raise ValueError("A box has a coordinate beyond 1e15, larger than any image.")
    return array


def check_detections(boxes: Any, scores: Any) -> Detections:
    """Raise ValueError unless the boxes are valid and each has one finite score.

    Parameters
    ----------
    boxes : array_like of shape (N, 4)
    scores : array_like of shape (N,)

    Returns
    -------
    Detections
        With float64 arrays.
    """
    result = Detections(check_boxes(boxes), check_numbers(scores, "scores"))
    if result.scores.shape != (len(result.boxes),):
        raise ValueError(f"Expected {len(result.boxes)} scores, got shape {result.scores.shape}.")
    return result


@inline
def _get_overlap(a: Array, i: int, b: Array, j: int, of_smaller: bool | np.bool_) -> float:
    width = min(a[0, i] + a[2, i], b[0, j] + b[2, j]) - max(a[0, i], b[0, j])
    height = min(a[1, i] + a[3, i], b[1, j] + b[3, j]) - max(a[1, i], b[1, j])
    intersection = max(width, 0.0) * max(height, 0.0)
    area_a, area_b = a[2, i] * a[3, i], b[2, j] * b[3, j]
    denominator = min(area_a, area_b) if of_smaller else area_a + area_b - intersection
    return float(min(intersection / max(denominator, 1e-300), 1.0))


@kernel
def _compute_iou_matrix(a: Array, b: Array) -> Array:
    out = np.empty((a.shape[1], b.shape[1]))
    for i in range(a.shape[1]):
        for j in range(b.shape[1]):
            out[i, j] = _get_overlap(a, i, b, j, np.bool_(False))
    return out


def iou(first: Any, second: Any) -> Array:
    """Compute the intersection over union (IoU) of each pair of boxes.

    Parameters
    ----------
    first : array_like of shape (N, 4)
    second : array_like of shape (M, 4)

    Returns
    -------
    array of shape (N, M)

    Examples
    --------
    >>> iou([[0, 0, 2, 2]], [[1, 0, 2, 2], [5, 5, 1, 1]]).round(2)
    array([[0.33, 0.  ]])
    """
    first, second = check_boxes(first), check_boxes(second)
    return _compute_iou_matrix(as_contiguous(first.T), as_contiguous(second.T))


def find_suppressors(
    boxes: Any, scores: Any, iou: float = 0.5, *, of_smaller: bool = False
) -> Array:
    """Find the kept box that suppresses each box in `nms`.

    Parameters
    ----------
    boxes, scores, iou, of_smaller
        As for `nms`.

    Returns
    -------
    int64 array of shape (N,)
        The index of each box's suppressor. A kept box has its own index.
    """
    valid = check_detections(boxes, scores)
    threshold = check_fraction(iou, "iou")
    order = np.argsort(-valid.scores, kind="stable")
    suppressor = np.empty(len(order), np.int64)
    sorted_boxes = as_contiguous(valid.boxes[order].T)
    suppressor[order] = order[_suppress_sorted(sorted_boxes, threshold, bool(of_smaller))]
    return suppressor


@kernel
def _suppress_sorted(boxes: Array, threshold: float, of_smaller: bool) -> Array:
    """Take boxes by descending score, as (4, N), so that the loop over kept boxes vectorises."""
    count = boxes.shape[1]
    suppressor, kept_indices = np.empty(count, np.int64), np.empty(count, np.int64)
    kept, size = np.empty((4, count)), 0
    for i in range(count):
        first = size
        for k in range(size):
            first = min(
                first, k if _get_overlap(boxes, i, kept, k, of_smaller) > threshold else size
            )
        if first == size:
            for field in range(4):
                kept[field, size] = boxes[field, i]
            kept_indices[size] = i
            size += 1
        suppressor[i] = kept_indices[first]
    return suppressor


def nms(boxes: Any, scores: Any, iou: float = 0.5, *, of_smaller: bool = False) -> Array:
    """Apply greedy non-maximum suppression (NMS).

    In descending order of score, a box is kept unless it overlaps a kept box by more than `iou`.

    Parameters
    ----------
    boxes : array_like of shape (N, 4)
    scores : array_like of shape (N,)
    iou : float
        The overlap threshold, from 0 to 1.
    of_smaller : bool
        Divide the intersection by the smaller box's area instead of by the union. This also
        suppresses nested boxes.

    Returns
    -------
    int64 array
        Indices of the kept boxes, in descending order of score.

    Examples
    --------
    >>> nms([[0, 0, 10, 10], [1, 1, 10, 10], [30, 0, 10, 10]], [0.5, 0.9, 0.7])
    array([1, 2])
    """
    suppressor = find_suppressors(boxes, scores, iou, of_smaller=of_smaller)
    kept = np.flatnonzero(suppressor == np.arange(len(suppressor)))
    return kept[np.argsort(-np.asarray(scores, np.float64)[kept], kind="stable")]
