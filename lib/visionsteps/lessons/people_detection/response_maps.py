"""Analyse response maps: local maxima, highest-scoring windows and false positives."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import scipy

from visionsteps.detection.boxes import Detections, iou
from visionsteps.detection.evaluation import standardise_aspect, verdicts
from visionsteps.detection.feature_maps.detector import FeatureMapDetector, Response
from visionsteps.runtime.arrays import Array


class FalsePositives(NamedTuple):
    """The highest-scoring boxes that match no label, highest first.

    Attributes
    ----------
    boxes : array of shape (N, 4)
    scores : array of shape (N,)
    verdicts : list of str
        From `evaluation.verdicts`.
    overlaps : array of shape (N,)
        Each box's maximum IoU with a label.
    true_positive_count : int
        Number of true positives that score at least as high as the last box.
    """

    boxes: Array
    scores: Array
    verdicts: list[str]
    overlaps: Array
    true_positive_count: int


def find_peaks(scores: Array, max_count: int = 200) -> Array:
    """Find the scores that exceed all eight neighbours.

    Parameters
    ----------
    scores : array of shape (rows, columns)
    max_count : int

    Returns
    -------
    array of shape (N, 2)
        Rows and columns, highest score first.

    Examples
    --------
    >>> find_peaks(np.array([[1.0, 0, 0, 3], [0, 0, 0, 2]])).tolist()
    [[0, 3], [0, 0]]
    """
    neighbourhood = np.arange(9).reshape(3, 3) != 4
    is_peak = scores > scipy.ndimage.maximum_filter(
        scores, footprint=neighbourhood, mode="constant", cval=-np.inf
    )
    return np.argwhere(is_peak)[np.argsort(-scores[is_peak], kind="stable")[:max_count]]


def select_best_windows(responses: Sequence[Response], count: int) -> Detections:
    """Select the highest-scoring windows of all levels, regardless of the threshold.

    Parameters
    ----------
    responses : sequence of Response
    count : int

    Returns
    -------
    Detections
    """
    levels = [Detections(r.boxes.reshape(-1, 4), r.scores.ravel()) for r in responses]
    return Detections.concatenate_all(levels).sort_by_score().select_rows(slice(count))


def find_false_positives(
    detector: FeatureMapDetector, windows: Detections, labels: Any, count: int
) -> FalsePositives:
    """Merge the windows, and lower the threshold until there are `count` false positives.

    Parameters
    ----------
    detector : FeatureMapDetector
    windows : Detections
    labels : array-like of shape (M, 4)
    count : int

    Returns
    -------
    FalsePositives
    """
    groups, aspect = detector.merge(windows), detector.box[0] / detector.box[1]
    kinds = verdicts(groups, labels, aspect=aspect)
    indices = np.flatnonzero(kinds != "true")[:count]
    boxes, scores = groups.select_rows(indices)
    ious = iou(standardise_aspect(boxes, aspect), standardise_aspect(labels, aspect))
    overlaps = ious.max(axis=1, initial=0)
    is_counted = (kinds == "true") & (groups.scores >= min(scores, default=-np.inf))
    return FalsePositives(boxes, scores, kinds[indices].tolist(), overlaps, int(is_counted.sum()))
