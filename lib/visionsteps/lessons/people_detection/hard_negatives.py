"""Replay bootstrapping: run each round's template on images without pedestrians."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from visionsteps.data.measured import load_measurements
from visionsteps.detection.boxes import Detections
from visionsteps.detection.feature_maps.detector import PlaneLevel
from visionsteps.detection.feature_maps.template import TemplateDetector
from visionsteps.detection.model_files import load_detector_of_kind
from visionsteps.detection.training.face_windows import background_photos
from visionsteps.runtime.arrays import Array

from .response_maps import select_best_windows

DISPLAY_COUNT = 12  # hard negatives displayed for each round


class HardNegatives(NamedTuple):
    """A template's highest-scoring background windows.

    Attributes
    ----------
    windows, scores : arrays of length N
        Pixels and score of the best window in each of the N highest-scoring images, highest first.
    hard_count : int
        Number of windows that score above the detector's floor, where the SVM's margin ends.
    window_count : int
        Number of windows scanned.
    """

    windows: Array
    scores: Array
    hard_count: int
    window_count: int


def mine_hard_negatives(
    detector: TemplateDetector, images: Sequence[Array], count: int, scale_step: float = 1.3
) -> HardNegatives:
    """Find the windows that the next training round would add as negatives.

    Parameters
    ----------
    detector : TemplateDetector
    images : sequence of arrays
        Images without the object.
    count : int
        Number of windows to return, at most one per image.
    scale_step : float
        Size ratio of consecutive pyramid levels.

    Returns
    -------
    HardNegatives

    References
    ----------
    Dalal and Triggs, "Histograms of Oriented Gradients for Human Detection", CVPR 2005.
    """
    scans = [detector.responses(image, scale_step) for image in images]
    scores = np.concatenate([level.scores.ravel() for scan in scans for level in scan])
    worst = [select_best_windows(scan, 1) for scan in scans]
    order = np.argsort([-window.scores[0] for window in worst], kind="stable")[:count]
    return HardNegatives(
        np.array([detector.explain(images[i], worst[i].boxes[0]).window for i in order]),
        np.array([worst[i].scores[0] for i in order]),
        int(np.count_nonzero(scores > detector.floor)),
        len(scores),
    )


@dataclass(frozen=True, eq=False, kw_only=True)
class _TemplateBank(TemplateDetector):
    """Templates that differ only in their weights, and so can use one feature pyramid."""

    members: Sequence[TemplateDetector]

    def score_windows(self, features: Array) -> Array:
        return np.array([member.score_windows(features) for member in self.members])

    def scan_members(self, image: Array) -> list[Detections]:
        def threshold_maps(level: PlaneLevel, maps: Array) -> list[Detections]:
            detections = []
            for member, scores in zip(self.members, maps, strict=True):
                is_accepted = scores >= member.threshold
                boxes = self.compute_boxes(image.shape, level, np.argwhere(is_accepted)[:, ::-1])
                detections.append(Detections(boxes, scores[is_accepted]))
            return detections

        levels = self._map_levels(threshold_maps, self.build_levels(image))
        indices = range(len(self.members))
        return [Detections.concatenate_all([level[i] for level in levels]) for i in indices]


def detect_by_round(image: Array) -> list[Detections]:
    """Detect people with each template from `load_round_templates`.

    Parameters
    ----------
    image : array of shape (H, W, 3)

    Returns
    -------
    list of Detections
    """
    members = load_round_templates()
    settings = {field.name: getattr(members[0], field.name) for field in fields(members[0])}
    bank = _TemplateBank(**settings, members=members)
    return [bank.merge(windows).clip_to_image(image) for windows in bank.scan_members(image)]


@cache
def load_round_templates() -> list[TemplateDetector]:
    """Load the template after each round of the measured training on INRIA.

    Returns
    -------
    list of TemplateDetector
        Each has a threshold of 0.
    """
    base = load_detector_of_kind(TemplateDetector, "people-hog")
    return [
        replace(base, weights=np.array(r["weights"], np.float32), bias=r["bias"], threshold=0)
        for r in load_measurements("hog_study")["rounds"]
    ]


@cache
def mine_round_negatives(count: int) -> list[HardNegatives]:
    """Mine each round's hard negatives in the embedded background images.

    Parameters
    ----------
    count : int
        Number of windows per round.

    Returns
    -------
    list of HardNegatives
    """
    templates = load_round_templates()
    return [mine_hard_negatives(template, background_photos(), count) for template in templates]
