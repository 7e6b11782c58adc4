"""How this lesson presents each kind of detector. No other module of it depends on the kind."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from visionsteps.detection.cascade.detector import CascadeDetector
from visionsteps.detection.feature_maps.template import TemplateDetector

type ViewData = dict[str, Any]

_MAX_FEATURES = 100  # displayed


def _make_cascade_data(detector: CascadeDetector) -> ViewData:
    cascade = detector.cascade
    return {
        "patterns": np.sign(cascade.features[:_MAX_FEATURES].render_patterns()).astype(np.int8),
        "thresholds": cascade.thresholds[:_MAX_FEATURES],
        "votes": cascade.votes[:_MAX_FEATURES],
        "stageEnds": cascade.stage_ends,
    }


def _make_template_data(detector: TemplateDetector) -> ViewData:
    return {
        "positive": detector.sum_by_cell(np.maximum(detector.weights, 0)).astype(np.float32),
        "negative": detector.sum_by_cell(np.maximum(-detector.weights, 0)).astype(np.float32),
        "weights": detector.weights.size,
        "signed": detector.settings.signed,
    }


class Presentation(NamedTuple):
    """The wording and drawing of one kind of detector.

    Attributes
    ----------
    label : str
        Its option in the Detector control.
    lesson_path : str
        The URL path of the lesson that explains it.
    make_model_data : callable
        Takes a detector, and returns the data for views/model.js.
    """

    label: str
    lesson_path: str
    make_model_data: Callable[[Any], ViewData]


PRESENTATIONS = {
    "hog": Presentation("HOG template", "people-detection", _make_template_data),
    "cascade": Presentation("Haar cascade", "face-detection", _make_cascade_data),
}
