"""The people detectors and OpenCV's on INRIA. Run: python -m benchmarks.people [MODEL...]"""

import sys
from typing import Any

import cv2
import numpy as np

import visionsteps as vs
from benchmarks.common import DATA_DIRECTORY, publish_result
from visionsteps.data.directories import list_images, read_images, read_labelled_directory
from visionsteps.detection.evaluation import Curve, curve
from visionsteps.detection.feature_maps.detector import FeatureMapDetector
from visionsteps.detection.model_files import load_detector_of_kind
from visionsteps.runtime.arrays import Array

INRIA = DATA_DIRECTORY / "pedestrians"
ASPECT = 0.41
PADDING = 48  # pixels of repeated edge, with which OpenCV does best
PER_IMAGE, PER_WINDOW = np.logspace(-2, 0.5, 21), np.logspace(-6, -1, 21)
type Scenes = list[tuple[Array, Array]]


def load_images(directory: str) -> list[Array]:
    return [image for _, image in read_images(list_images(INRIA / directory), print, color=True)]


def load_scenes() -> Scenes:
    labels = read_labelled_directory(INRIA / "test" / "scenes")
    return [(image, labels[path]) for path, image in read_images(labels, print, color=True)]


def make_opencv_detector() -> Any:
    peer = cv2.HOGDescriptor()
    peer.setSVMDetector(np.asarray(cv2.HOGDescriptor.getDefaultPeopleDetector()))
    return peer


def detect_with_opencv(peer: Any, image: Array) -> vs.Detections:
    """Its windows, ungrouped and cut down to the person, then the same suppression as ours."""
    options = {"hitThreshold": -0.5, "winStride": (8, 8), "groupThreshold": 0}
    padded = np.pad(image, ((PADDING, PADDING), (PADDING, PADDING), (0, 0)), "edge")
    windows, scores = peer.detectMultiScale(padded, scale=1.05, **options)
    x, y, w, h = (np.reshape(windows, (-1, 4)) - (PADDING, PADDING, 0, 0)).T
    boxes = np.stack([x + w / 2 - ASPECT * 0.375 * h, y + h / 8, ASPECT * 0.75 * h, 0.75 * h], 1)
    found = vs.Detections(boxes, np.ravel(scores))
    return found.select_rows(vs.nms(*found, 0.65, of_smaller=True))


def report_per_image(name: str, result: Curve, count: int) -> dict[str, Any]:
    average = result.log_average_miss_rate(count)
    print(f"{name}: log-average miss rate {average:.1%}, {result.false[-1]:,} weak or false")
    return {
        "log_average": average,
        "per_picture": [result.get_miss_rate(r, count) for r in PER_IMAGE],
    }


def evaluate_scenes(detector: FeatureMapDetector, test: Scenes) -> Curve:
    return vs.evaluate(
        ((detector.detect(image, keep_weak=True), b) for image, b in test), 0.5, ASPECT
    )


def evaluate_per_window(
    detector: FeatureMapDetector, crops: list[Array], backgrounds: list[Array]
) -> list[float]:
    """The paper's test: crops and their mirrors, against all background windows at step 1.2."""
    rows, columns = detector.feature_shape
    described = detector.compute_descriptors(np.array(crops + [crop[:, ::-1] for crop in crops]))
    people = [detector.score_windows(row.reshape(-1, rows, columns))[0, 0] for row in described]
    border = detector.pad // detector.stride  # windows that reach into the padding are not counted
    maps = (r.scores for image in backgrounds for r in detector.responses(image, 1.2))
    negatives = np.concatenate([scores[border:-border, border:-border].ravel() for scores in maps])
    result = curve(
        np.maximum(np.append(people, negatives), -1e9),
        np.arange(len(people) + len(negatives)) < len(people),
    )
    return [result.get_miss_rate(rate, len(negatives)) for rate in PER_WINDOW]


def main(*models: str) -> None:
    test, crops, backgrounds = (
        load_scenes(),
        load_images("test/people"),
        load_images("test/backgrounds"),
    )
    results: dict[str, Any] = {"per_picture": PER_IMAGE, "per_window": PER_WINDOW, "models": {}}
    for model in models or ("people-hog", "people"):
        detector = load_detector_of_kind(FeatureMapDetector, model)
        found = evaluate_scenes(detector, test)
        result = results["models"][model] = report_per_image(model, found, len(test))
        result["per_window"] = evaluate_per_window(detector, crops, backgrounds)
        print(f"  found and false at its threshold: {found.get_counts_at(detector.threshold)}")
        print(f"  missed at 1e-4 false a window: {result['per_window'][8]:.2%}", flush=True)
    if not models:
        peer = make_opencv_detector()
        found = vs.evaluate(
            ((detect_with_opencv(peer, image), b) for image, b in test), 0.5, ASPECT
        )
        results["models"]["opencv"] = report_per_image("OpenCV", found, len(test))
        publish_result("people", results)


if __name__ == "__main__":
    main(*sys.argv[1:])
