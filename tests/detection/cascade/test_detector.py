from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import cv2
import numpy as np
import pytest
from skimage import data

from tests import oracles
from tests.factories import make_random_cascade, make_random_image
from visionsteps import Detections, iou, load_detector
from visionsteps.detection.cascade import detector as detector_module
from visionsteps.detection.cascade.detector import CascadeDetector
from visionsteps.detection.cascade.model import Cascade
from visionsteps.images import to_grey

IMAGE = data.astronaut()[:231, 100:361]
FACE_BOX = [77, 66, 95, 95]
NOISE = make_random_image(np.random.default_rng(0), 83, 61)
CASCADE = make_random_cascade(np.random.default_rng(1), (9, 7), trees=True, tilted=True)
each_mode = pytest.mark.parametrize("like_opencv", [False, True], ids=["native", "opencv"])


@pytest.fixture(scope="module", params=[False, True], ids=["native", "opencv"])
def face_detector(request) -> CascadeDetector:
    """One of OpenCV's cascades, with each value of `like_opencv`."""
    detector = load_detector(cv2.data.haarcascades + "haarcascade_frontalface_default.xml")
    return replace(detector, like_opencv=request.param, threshold=4.0 if request.param else 0.5)


def test_detect_finds_face_within_size_limits(face_detector):
    detections = face_detector.detect(IMAGE)
    assert detections.boxes.dtype == np.int64
    assert iou(detections.boxes[:1], [FACE_BOX]) > 0.7
    assert np.array_equal(face_detector.detect(to_grey(IMAGE)).boxes, detections.boxes)
    for size_limit in ({"min_size": 150}, {"max_size": 50}):
        assert (iou(face_detector.detect(IMAGE, **size_limit).boxes, [FACE_BOX]) < 0.5).all()


def test_detect_returns_nothing_for_constant_or_undersized_image(face_detector):
    for image in (np.full((182, 182), 255, np.uint8), IMAGE[:23], IMAGE[:, :23], IMAGE[:1, :1]):
        detections = face_detector.detect(image, keep_weak=True)
        assert (detections.boxes.shape, detections.scores.shape) == ((0, 4), (0,))


def test_detect_is_thread_safe(face_detector):
    images = [IMAGE[shift:, shift:] for shift in range(4)]
    with ThreadPoolExecutor(4) as pool:
        concurrent_results = list(pool.map(face_detector.detect, images))
    for image, detections in zip(images, concurrent_results, strict=True):
        assert np.array_equal(detections.boxes, face_detector.detect(image).boxes)


@each_mode
def test_window_sized_image_has_one_window(like_opencv):
    detector = CascadeDetector(Cascade.make_empty((9, 7), 0.0), 0.0, like_opencv)
    assert detector.detect(NOISE[-7:, -9:]).boxes.tolist() == [[0, 0, 9, 7]]
    assert [scan.stages_passed.size for scan in detector.survey(NOISE[-7:, -9:])] == [1]
    assert detector.explain(NOISE[-7:, -9:], (0, 0, 9, 7)).accepted


@each_mode
def test_keep_weak_adds_only_lower_scores(like_opencv):
    weak = CascadeDetector(CASCADE, np.inf, like_opencv).detect(NOISE, 1.5, keep_weak=True)
    assert (np.diff(weak.scores) <= 0).all()
    assert (weak.boxes >= 0).all()
    assert (weak.boxes[:, :2] + weak.boxes[:, 2:] <= (61, 83)).all()
    strong = CascadeDetector(CASCADE, weak.scores[0], like_opencv).detect(NOISE, 1.5)
    assert 0 < len(strong.boxes) < len(weak.boxes)
    assert np.array_equal(strong.boxes, weak.boxes[weak.scores >= weak.scores[0]])


@each_mode
@pytest.mark.parametrize("band_size", [1, 2**17], ids=["many bands", "one band"])
def test_windows_and_survey_match_reference_at_every_level(like_opencv, band_size, monkeypatch):
    monkeypatch.setattr(detector_module, "_BAND_PIXELS", band_size)
    detector = CascadeDetector(CASCADE, 0.0, like_opencv)
    boxes, scores = [], []
    for scan in detector.survey(NOISE, 1.6):
        stages_passed, accepted = oracles.scan_image(
            CASCADE, scan.level.sample_pixels(), scan.stride, like_opencv
        )
        assert np.array_equal(scan.stages_passed, stages_passed)
        level_boxes = scan.boxes[stages_passed == 3]
        unscaled = np.reshape([(x, y, 9, 7) for x, y in accepted], (-1, 4))
        assert np.allclose(level_boxes, unscaled * scan.level.scale, rtol=0.04, atol=0.5)
        boxes += level_boxes.tolist()
        scores += accepted.values()
    windows = detector.windows(NOISE, 1.6)
    assert windows.boxes.tolist() == boxes
    assert np.allclose(windows.scores, scores - CASCADE.stage_thresholds[-1], atol=1e-5)


@pytest.mark.parametrize("band_size", [1, 2**17], ids=["many bands", "one band"])
def test_windows_survey_and_explain_agree_on_padding_and_refinement(band_size, monkeypatch):
    monkeypatch.setattr(detector_module, "_BAND_PIXELS", band_size)
    detector = CascadeDetector(CASCADE, 0.0, pad=1, closer_after=2)
    scans = detector.survey(NOISE, 1.6)
    assert scans[0].boxes[0, 0].tolist() == [-1, -1, 9, 7]
    for scan, unpadded in zip(
        scans, replace(detector, pad=0).build_levels(NOISE, 1.6), strict=True
    ):
        assert np.array_equal(scan.level.sample_pixels()[1:-1, 1:-1], unpadded.sample_pixels())
    assert np.array_equal(scans[0].level.sample_pixels(), np.pad(scans[0].level.source, 1, "edge"))
    refined = Detections.concatenate_all([scan.refined_windows for scan in scans])
    accepted = [
        *(scan.boxes[scan.stages_passed == 3] for scan in scans),
        refined.boxes[refined.scores == 3],
    ]
    assert sorted(detector.windows(NOISE, 1.6).boxes.tolist()) == sorted(
        np.vstack(accepted).tolist()
    )
    for box, expected_stages in zip(*refined.select_rows(slice(None, None, 41)), strict=True):
        trace = detector.explain(NOISE, box, 1.6, within=1)
        assert (trace.box.tolist(), trace.depth) == (box.tolist(), expected_stages)


def test_explain_traces_window_with_most_stages_passed(face_detector):
    scans = face_detector.survey(IMAGE, 1.3)
    boxes = np.concatenate([scan.boxes.reshape(-1, 4) for scan in scans])
    stages_passed = np.concatenate([scan.stages_passed.ravel() for scan in scans])
    rng = np.random.default_rng(0)
    random_boxes = [[*rng.integers(0, 170, 2), side, side] for side in rng.integers(26, 60, 20)]
    for box in [FACE_BOX, *random_boxes]:
        trace = face_detector.explain(IMAGE, box, 1.3)
        assert trace.depth == stages_passed[iou(boxes, [box])[:, 0] >= 0.5].max()
        assert trace.depth == stages_passed[(boxes == trace.box).all(axis=1)].item()
    assert face_detector.explain(IMAGE, FACE_BOX, 1.3).accepted


def test_explain_traces_exact_window(face_detector):
    scan = face_detector.survey(IMAGE, 1.3)[2]
    row, column = np.argwhere(scan.stages_passed == 2)[0]
    trace = face_detector.explain(IMAGE, scan.boxes[row, column], 1.3, within=1)
    y, x = row * scan.stride, column * scan.stride
    assert trace.depth == 2
    assert np.array_equal(trace.window, scan.level.sample_pixels()[y : y + 24, x : x + 24])


def test_explain_handles_constant_region_and_undersized_box(face_detector):
    constant_trace = face_detector.explain(np.zeros((99, 99), np.uint8), (30, 30, 40, 40))
    assert constant_trace.too_flat
    assert iou([constant_trace.box], [(30, 30, 40, 40)]) > 0.8
    assert face_detector.explain(IMAGE, (100, 100, 5, 5)).box[2:].tolist() == [24, 24]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda detector: detector.detect(NOISE, scale_step=1), "scale_step"),
        (lambda detector: detector.detect(NOISE[:2, :2], scale_step=0.9), "scale_step"),
        (lambda detector: detector.detect(NOISE, min_size=-1), "min_size"),
        (lambda detector: detector.detect(NOISE / 255), "float64"),
        (lambda detector: detector.detect("photo.jpg"), "shape"),
        (
            lambda detector: detector.survey(np.zeros((3000, 3000), np.uint8), 1.01),
            "limit for a survey",
        ),
        (lambda detector: detector.explain(NOISE, (500, 500, 9, 9)), "overlaps that box"),
        (lambda detector: detector.explain(NOISE[:3], (0, 0, 9, 9)), "overlaps that box"),
        (lambda detector: detector.explain(NOISE, (0, 0, 9)), "shape"),
        (lambda detector: detector.explain(NOISE, (0, 0, 9, 9), within=np.nan), "within"),
    ],
)
def test_invalid_input_raises_value_error(call, cause):
    with pytest.raises(ValueError, match=cause):
        call(CascadeDetector(CASCADE, 0.0))
