"""Evaluate a classifier or a detector: ground-truth matching, ROC and precision-recall curves."""

import math
from collections.abc import Iterable
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from ..runtime.arrays import Array
from ..validation import check_count, check_fraction, check_pairs
from .boxes import Detections, check_boxes, check_detections, check_numbers, iou

# Those at which Viola and Jones report their MIT+CMU results.
FALSE_POSITIVE_COUNTS = (10, 31, 50, 65, 78, 95, 167)
VERDICTS = ("true", "duplicate", "localisation", "background")


class Curve(NamedTuple):
    """True and false positive counts at each score threshold.

    Attributes
    ----------
    thresholds : array of shape (T,)
        Descending. The first is infinite and accepts nothing.
    found, false : integer arrays of shape (T,)
        The true positives and the false positives that score `thresholds[i]` or more.
    positives : int
        The number of ground-truth positives.
    """

    thresholds: Array
    found: Array
    false: Array
    positives: int

    @property
    def recall(self) -> Array:
        """The detection rate (true positive rate) at each threshold."""
        return self.found / max(self.positives, 1)

    @property
    def false_rate(self) -> Array:
        """The false positive rate at each threshold. With `recall`, it forms the ROC curve."""
        rate: Array = self.false / max(self.false[-1], 1)
        return rate

    @property
    def precision(self) -> Array:
        """The fraction of accepted candidates that are true positives; 1 if none is accepted."""
        accepted = self.found + self.false
        return np.where(accepted > 0, self.found / np.maximum(accepted, 1), 1.0)

    @property
    def average_precision(self) -> float:
        """The area under the precision-recall curve, without interpolation."""
        return float(np.diff(self.recall) @ self.precision[1:])

    def recall_at(self, false_count: float) -> float:
        """Return the highest detection rate within a budget of false positives.

        Parameters
        ----------
        false_count : float
            The maximum number of false positives.

        Returns
        -------
        float
        """
        return float(self.recall[self.false <= false_count].max(initial=0))

    def get_miss_rate(self, false_rate: float, trial_count: int) -> float:
        """Return the miss rate, 1 - recall, at a false positive rate.

        Parameters
        ----------
        false_rate : float
            False positives per image, or per window.
        trial_count : int
            The number of images, or of windows.

        Returns
        -------
        float
        """
        return 1 - self.recall_at(false_rate * trial_count + 1e-9)

    def log_average_miss_rate(self, pictures: int) -> float:
        """Return the geometric mean miss rate from 0.01 to 1 false positives per image.

        Parameters
        ----------
        pictures : int
            The number of images evaluated.

        Returns
        -------
        float
            The mean over nine rates, evenly spaced on a log scale.
        """
        pictures = check_count(pictures, "pictures")
        miss_rates = [self.get_miss_rate(rate, pictures) for rate in np.logspace(-2, 0, 9)]
        return float(np.exp(np.mean(np.log(np.maximum(miss_rates, 1e-10)))))

    def get_counts_at(self, threshold: float) -> tuple[int, int]:
        """Count the candidates that score `threshold` or more.

        Parameters
        ----------
        threshold : float

        Returns
        -------
        true_positives, false_positives : int
        """
        if math.isnan(threshold):
            raise ValueError("threshold must be a number, not NaN.")
        last = np.count_nonzero(self.thresholds >= threshold) - 1
        return int(self.found[last]), int(self.false[last])


def _check_binary_labels(values: Any) -> Array:
    """Convert labels to bool. A direct cast would make -1, "no" and NaN all true."""
    labels = np.asarray(values)
    distinct = {0, 1} if labels.dtype == bool else set(labels.ravel().tolist())
    if not (distinct <= {0, 1} or distinct <= {-1, 1}):
        raise ValueError(
            "is_true must be True and False, 1 and 0, or 1 and -1. For other labels, "
            "pass labels == positive_label."
        )
    return np.asarray(labels == 1)


def curve(scores: Any, is_true: Any, positives: int | None = None) -> Curve:
    """Compute the ROC and precision-recall curve of scored candidates.

    Parameters
    ----------
    scores : array_like of shape (N,)
    is_true : array_like of shape (N,)
        The ground truth: True and False, 1 and 0, or 1 and -1.
    positives : int, optional
        The number of ground-truth positives, including any that are not among the candidates.

    Returns
    -------
    Curve

    Examples
    --------
    >>> curve([0.9, 0.8, 0.3], [True, False, True]).recall
    array([0. , 0.5, 0.5, 1. ])
    """
    scores, is_true = check_numbers(scores, "scores"), _check_binary_labels(is_true)
    if scores.ndim != 1 or scores.shape != is_true.shape:
        raise ValueError("scores and is_true must be 1-D, with one value for each candidate.")
    if positives is not None and check_count(positives, "positives", 0) < is_true.sum():
        raise ValueError(f"{is_true.sum()} candidates are true, but positives is {positives}.")
    # Tied scores share one point of the curve: no threshold separates them.
    thresholds = np.append(np.inf, np.unique(scores)[::-1])
    tp, fp = (
        mask.sum() - np.searchsorted(np.sort(scores[mask]), thresholds)
        for mask in (is_true, ~is_true)
    )
    return Curve(thresholds, tp, fp, int(tp[-1]) if positives is None else positives)


def _check_detection_pair(detections: Detections) -> Detections:
    if not (isinstance(detections, tuple | list) and len(detections) == 2):
        raise ValueError("detections must be a pair of boxes and scores, as detect returns.")
    return check_detections(*detections)


def match(detections: Detections, labels: Any, min_iou: float = 0.3) -> Array:
    """Match detections to ground-truth boxes greedily.

    In descending order of score, each detection takes the unmatched label with the highest IoU. A
    second detection of one object is therefore a false positive.

    Parameters
    ----------
    detections : Detections
    labels : array_like of shape (M, 4)
        The ground-truth boxes.
    min_iou : float
        The minimum IoU of a match.

    Returns
    -------
    integer array of shape (N,)
        The index of each detection's label, or -1 for a false positive.
    """
    if not check_fraction(min_iou, "min_iou") > 0:
        raise ValueError(f"min_iou must be above 0 and at most 1, got {min_iou!r}.")
    detections = _check_detection_pair(detections)
    overlaps = iou(detections.boxes, labels)
    matches = np.full(len(overlaps), -1)
    for i in np.argsort(-detections.scores, kind="stable"):
        if overlaps[i].max(initial=0) >= min_iou:
            matches[i] = overlaps[i].argmax()
            overlaps[:, matches[i]] = 0
    return matches


def standardise_aspect(boxes: Any, aspect: float | None) -> Array:
    """Standardise the boxes' aspect ratio, keeping their centres and heights.

    A person's labelled width depends on their pose, which a fixed window can't follow.

    Parameters
    ----------
    boxes : array_like of shape (N, 4)
    aspect : float or None
        Width divided by height. None leaves the boxes unchanged.

    Returns
    -------
    float64 array of shape (N, 4)
    """
    result = check_boxes(boxes).copy()
    if aspect is not None:
        if not (isinstance(aspect, Real) and 0 < aspect < math.inf):
            raise ValueError(f"aspect must be a positive number, got {aspect!r}.")
        result[:, 0] += (result[:, 2] - aspect * result[:, 3]) / 2
        result[:, 2] = aspect * result[:, 3]
    return result


def verdicts(
    detections: Detections, labels: Any, min_iou: float = 0.5, aspect: float | None = None
) -> Array:
    """Classify each detection as a true positive or as one of three types of false positive.

    Parameters
    ----------
    detections, labels, min_iou
        As for `match`.
    aspect : float, optional
        As for `evaluate`.

    Returns
    -------
    str array of shape (N,)
        "true", "duplicate" (of an object already matched), "localisation" (an IoU from 0.1 to below
        `min_iou`) or "background".
    """
    detections = _check_detection_pair(detections)
    detections = detections._replace(boxes=standardise_aspect(detections.boxes, aspect))
    labels = standardise_aspect(labels, aspect)
    max_iou = iou(detections.boxes, labels).max(axis=1, initial=0)
    conditions = [match(detections, labels, min_iou) >= 0, max_iou >= min_iou, max_iou >= 0.1]
    return np.select(conditions, VERDICTS[:3], VERDICTS[3])


def evaluate(
    results: Iterable[tuple[Detections, Any]], min_iou: float = 0.3, aspect: float | None = None
) -> Curve:
    """Compute a detector's curve over a set of images.

    Parameters
    ----------
    results : iterable of (Detections, array_like of shape (M, 4))
        Each image's detections and ground-truth boxes.
    min_iou : float
        The minimum IoU of a true positive.
    aspect : float, optional
        Before matching, set every box's width to this multiple of its height.

    Returns
    -------
    Curve
    """
    scores, is_true, positives = [np.zeros(0)], [np.zeros(0, bool)], 0
    for detections, labels in check_pairs(results, "detections and labels"):
        is_true.append(verdicts(detections, labels, min_iou, aspect) == "true")
        scores.append(detections[1])
        positives += len(check_boxes(labels))
    return curve(np.concatenate(scores), np.concatenate(is_true), positives)
