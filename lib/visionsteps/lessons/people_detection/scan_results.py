"""Scans of the selected image, in the form that the lesson's views draw."""

from typing import Any

import numpy as np

from visionsteps.detection.boxes import Detections
from visionsteps.detection.feature_maps.channels import ChannelDetector
from visionsteps.detection.feature_maps.detector import FeatureMapDetector, Response
from visionsteps.detection.feature_maps.template import TemplateDetector
from visionsteps.detection.model_files import load_detector_of_kind
from visionsteps.runtime.arrays import Array
from visionsteps.ui import LessonImage, cache_result
from visionsteps.ui.cache import mark_public

from .hard_negatives import detect_by_round
from .response_maps import find_peaks, select_best_windows
from .soft_cascade import ChannelScan, scale_to_uint8, scan_levels

TEMPLATE = mark_public(load_detector_of_kind(TemplateDetector, "people-hog"))
CHANNEL_DETECTOR = load_detector_of_kind(ChannelDetector, "people")


def get_geometry(detector: FeatureMapDetector) -> dict[str, Any]:
    """Return the sizes that a view needs to locate a detector's windows.

    Parameters
    ----------
    detector : FeatureMapDetector

    Returns
    -------
    dict
        "window", "box", "stride" and "pad", in pixels.
    """
    return {name: getattr(detector, name) for name in ("window", "box", "stride", "pad")}


def describe_template(detector: TemplateDetector) -> dict[str, Any]:
    """Return a template's geometry, bias and threshold.

    Parameters
    ----------
    detector : TemplateDetector

    Returns
    -------
    dict
    """
    return get_geometry(detector) | {"bias": detector.bias, "threshold": detector.threshold}


@cache_result
def compute_responses(image: LessonImage, detector: TemplateDetector) -> list[Response]:
    """Compute the response map of each pyramid level that contains a window.

    Parameters
    ----------
    image : LessonImage
    detector : TemplateDetector

    Returns
    -------
    list of Response
    """
    return [response for response in detector.responses(image.color) if response.scores.size]


@cache_result
def find_top_windows(image: LessonImage, detector: TemplateDetector) -> Detections:
    """Find the 5,000 highest-scoring windows, regardless of the threshold.

    Parameters
    ----------
    image : LessonImage
    detector : TemplateDetector

    Returns
    -------
    Detections
    """
    return select_best_windows(compute_responses(image, detector), 5000)


def find_best_box(image: LessonImage, detector: TemplateDetector) -> Array:
    """Find the object box of the highest-scoring window.

    Parameters
    ----------
    image : LessonImage
    detector : TemplateDetector

    Returns
    -------
    array of shape (4,)
        The whole image if it is smaller than the window.
    """
    boxes = find_top_windows(image, detector).boxes
    return np.array(boxes[0] if len(boxes) else (0, 0, *image.size))


def find_best_level(image: LessonImage, detector: TemplateDetector) -> int:
    """Find the index of the level with the highest-scoring window.

    Parameters
    ----------
    image : LessonImage
    detector : TemplateDetector

    Returns
    -------
    int
    """
    responses = compute_responses(image, detector)
    return int(np.argmax([response.scores.max() for response in responses]))


@cache_result
def quantise_blocks(image: LessonImage, detector: TemplateDetector, level: int) -> dict[str, Any]:
    """Quantise one level's HOG blocks to 16 bits, which halves the payload.

    Parameters
    ----------
    image : LessonImage
    detector : TemplateDetector
    level : int

    Returns
    -------
    dict
        The "blocks", the "unit" that restores their values, and the level's "size".
    """
    plane_level = compute_responses(image, detector)[level].level
    features = detector.compute_level_features(plane_level)
    unit = max(float(features.max()), 1e-9) / 65_535
    blocks = np.rint(features / unit).astype(np.uint16)
    return {"blocks": blocks, "unit": unit, "size": plane_level.size}


@cache_result
def describe_responses(image: LessonImage, detector: TemplateDetector) -> list[dict[str, Any]]:
    """Return each level's response map with its local maxima.

    Parameters
    ----------
    image : LessonImage
    detector : TemplateDetector

    Returns
    -------
    list of dict
        "scores", "size" and "peaks".
    """
    return [
        {"scores": r.scores, "size": r.level.size, "peaks": find_peaks(r.scores)}
        for r in compute_responses(image, detector)
    ]


@cache_result
def find_round_boxes(image: LessonImage) -> list[Array]:
    """Find the boxes that the template of each bootstrapping round detects.

    Parameters
    ----------
    image : LessonImage

    Returns
    -------
    list of arrays of shape (N, 4)
    """
    return [found.boxes for found in detect_by_round(image.color)]


@cache_result
def scan_channels(image: LessonImage) -> list[ChannelScan]:
    """Scan every level with `CHANNEL_DETECTOR`.

    Parameters
    ----------
    image : LessonImage

    Returns
    -------
    list of ChannelScan
    """
    return scan_levels(CHANNEL_DETECTOR, image.color)


@cache_result
def compare_detectors(image: LessonImage) -> dict[str, Array]:
    """Detect people with the channel detector and with the HOG template.

    Parameters
    ----------
    image : LessonImage

    Returns
    -------
    dict of arrays of shape (N, 4)
        "boosted" and "template".
    """
    return {
        "boosted": CHANNEL_DETECTOR.detect(image.color).boxes,
        "template": TEMPLATE.detect(image.color).boxes,
    }


@cache_result
def describe_channels(image: LessonImage, level: int) -> dict[str, Any]:
    """Return one level's channels and scan results.

    Parameters
    ----------
    image : LessonImage
    level : int

    Returns
    -------
    dict
        The 8-bit "channels", each window's "scores" and "trees", and the level's "size".
    """
    scan = scan_channels(image)[level]
    channels = scale_to_uint8(CHANNEL_DETECTOR.compute_level_features(scan.level))
    return {
        "channels": channels,
        "scores": scan.scores,
        "trees": scan.trees,
        "size": scan.level.size,
    }
