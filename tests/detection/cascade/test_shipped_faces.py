from dataclasses import replace

import numpy as np
import pytest

import visionsteps as vs
from benchmarks.faces import measure_rotated_recall
from visionsteps.data.directories import read_labelled_directory
from visionsteps.data.measured import load_measurements


@pytest.mark.parametrize(
    ("name", "count"), [("astronaut", 1), ("hopper", 1), ("portraits", 12), ("coffee", 0)]
)
def test_face_count_in_sample_images(name, count):
    assert len(vs.load_detector("faces").detect(vs.read_image(vs.sample_path(name))).boxes) == count


@pytest.mark.slow
def test_recorded_curve_matches_shipped_model(shared):
    detector, labels = (
        vs.load_detector("faces"),
        read_labelled_directory(shared / "data/faces/mit_cmu"),
    )
    curve = vs.evaluate(
        (detector.detect(vs.read_image(p), keep_weak=True), b) for p, b in labels.items()
    )
    assert curve.positives == 507
    for false_count, percent in {10: 94, 31: 95, 50: 96, 65: 96.5, 95: 96.5, 167: 97}.items():
        assert curve.recall_at(false_count) >= percent / 100 - 1 / 507  # one face may be borderline
    assert curve.false[-1] >= 167
    recorded = load_measurements("faces")
    assert (
        np.abs(np.subtract(curve.get_counts_at(detector.threshold), recorded["at_default"])).max()
        <= 1
    )


@pytest.mark.parametrize(("side", "degrees"), [(24, 0), (64, 0), (64, 15), (64, -15)])
def test_detection_rate_on_small_or_rotated_portraits(side, degrees):
    assert measure_rotated_recall(vs.load_detector("faces"), degrees, side) > 0.85


def test_detects_face_filling_image():
    detector, image = vs.load_detector("faces"), vs.read_image(vs.sample_path("astronaut"), True)
    assert (
        len(detector.detect(vs.crop(image, detector.detect(image).boxes[0], 400, 400)).boxes) == 1
    )


def test_detects_face_truncated_by_image_edge():
    detector, image = vs.load_detector("faces"), vs.read_image(vs.sample_path("astronaut"))
    x, y, size, _ = detector.detect(image).boxes[0]
    cropped = image[y + size // 6 : y + 2 * size, x + size // 8 : x + 2 * size]
    assert len(detector.detect(cropped).boxes) == 1
    assert len(replace(detector, pad=0).detect(cropped).boxes) == 0
