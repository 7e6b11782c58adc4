"""Combine detectors by majority vote.

Independently trained detectors agree more on objects than on false positives.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..images import as_pixel_array
from ..runtime.arrays import Array
from .base import Detector
from .boxes import Detections, find_suppressors


class EnsembleVotes(NamedTuple):
    """The scores that several detectors give to each group of overlapping detections.

    Attributes
    ----------
    boxes : array of shape (groups, 4)
        Each group's highest-scoring box.
    scores : array of shape (groups, detectors)
        Each detector's highest score in the group, or -inf if it has no detection there.
    """

    boxes: Array
    scores: Array

    def select_majority(self) -> Detections:
        """Select the groups that a majority of the detectors found.

        Returns
        -------
        Detections
            In descending order of the lower median score. At any threshold, a group therefore
            passes exactly if it would for a majority of the detectors.
        """
        median = np.sort(self.scores, axis=1)[:, (self.scores.shape[1] - 1) // 2]
        return Detections(self.boxes, median).select_rows(np.isfinite(median)).sort_by_score()


def collect_votes(results: Sequence[Detections], iou: float = 0.35) -> EnsembleVotes:
    """Group the detections of several detectors by NMS.

    Parameters
    ----------
    results : sequence of Detections
        One for each detector.
    iou : float
        Boxes that overlap by more than this form one group.

    Returns
    -------
    EnsembleVotes
    """
    if not len(results):
        raise ValueError("Voting requires at least one detector.")
    pooled = Detections.concatenate_all(list(results))
    detector_ids = np.repeat(np.arange(len(results)), [len(result.scores) for result in results])
    kept, group_ids = np.unique(find_suppressors(*pooled, iou), return_inverse=True)
    scores = np.full((len(kept), len(results)), -np.inf)
    np.maximum.at(scores, (group_ids, detector_ids), pooled.scores)
    return EnsembleVotes(pooled.boxes[kept], scores)


def vote(detectors: Sequence[Detector], image: Array, **settings: Any) -> Detections:
    """Detect the objects that a majority of the detectors find.

    Parameters
    ----------
    detectors : sequence of Detector
    image : array of shape (H, W) or (H, W, 3)
    **settings
        Passed to `detect`. With `keep_weak`, the detectors' scores should be on one scale, as those
        of cascades trained with one `Plan` are.

    Returns
    -------
    Detections
    """
    if not (isinstance(detectors, Collection) and all(hasattr(d, "detect") for d in detectors)):
        raise ValueError("detectors must be a list of detectors, such as load_detector returns.")
    image = as_pixel_array(image)
    results = [detector.detect(image, **settings) for detector in detectors]
    return collect_votes(results).select_majority()
