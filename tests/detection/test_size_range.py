from dataclasses import replace

import cv2
import numpy as np
import pytest

import visionsteps as vs

PORTRAIT = vs.read_image(vs.sample_path("astronaut"), color=True)[:240, 100:360]
STREET = vs.read_image(vs.sample_path("street"), color=True)[60:500, 320:]
CASES = {
    "faces": ("faces", PORTRAIT),
    "opencv": (cv2.data.haarcascades + "haarcascade_frontalface_default.xml", PORTRAIT),
    "hog": ("people-hog", STREET),
    "channels": ("people", STREET),
}


@pytest.fixture(scope="module", params=CASES)
def case(request):
    model, image = CASES[request.param]
    return vs.load_detector(model), image


@pytest.mark.parametrize("scale_step", [None, 1.3, 3])
def test_single_size_between_levels_detects_the_object(case, scale_step):
    detector, image = case
    expected = detector.detect(image).boxes[:1]
    grid_scales = [level.scale for level in detector.build_levels(image, scale_step)]
    grid_sizes = {round(min(detector.base_size) * scale) for scale in grid_scales}
    object_size = int(expected[0, 2:].min())
    for size in set(range(object_size - 3, object_size + 4)) - grid_sizes:
        boxes = detector.detect(image, scale_step, size, size).boxes[:1]
        assert vs.iou(boxes, expected).max(initial=0) > 0.6
        assert boxes[0, 2:].min() == size
        windows = detector.windows(image, scale_step, size, size).boxes
        assert windows[:, 2:].min(axis=1).mean() == pytest.approx(size, rel=0.02)


def test_range_that_excludes_the_object_does_not_report_it(case):
    detector, image = case
    expected = detector.detect(image).boxes[:1]
    size = expected[0, 2:].min()
    for bounds in (
        {"min_size": 1.6 * size},
        {"max_size": max(size / 1.6, min(detector.base_size))},
    ):
        assert (vs.iou(detector.detect(image, **bounds).boxes, expected) < 0.6).all()


def test_face_that_needs_adjacent_levels_is_detected():
    detector = vs.load_detector("faces")
    (box, *_), (score, *_) = detector.detect(PORTRAIT)
    strict, size = replace(detector, threshold=0.9 * score), box[2:].min()
    for bounds in ((size, size), (size, None), (None, size)):
        assert vs.iou(strict.detect(PORTRAIT, None, *bounds).boxes, [box]).max(initial=0) > 0.9


@pytest.mark.parametrize("model", ["people-hog", "people"])
def test_range_does_not_change_level_scores(model):
    detector = vs.load_detector(model)
    for expected in detector.responses(STREET)[:6]:
        size = round(min(detector.base_size) * expected.level.scale)
        (response,) = detector.responses(STREET, None, size, size)
        assert np.array_equal(response.scores, expected.scores)


def test_max_size_under_the_window_is_rejected_for_any_image(case):
    detector, image = case
    side = min(detector.base_size)
    for search in (detector.detect, detector.windows, detector.build_levels):
        for pixels in (image, image[:5, :5]):
            with pytest.raises(ValueError, match=rf"max_size \({side - 1}\).* {side} pixels"):
                search(pixels, max_size=side - 1)


@pytest.mark.parametrize("min_size", [241, np.inf, 10**400], ids=["241", "inf", "10**400"])
def test_range_larger_than_the_image_gives_no_detections(case, min_size):
    detector, image = case
    assert detector.detect(image, min_size=min_size, keep_weak=True).boxes.shape == (0, 4)
    assert detector.detect(image[:5, :5], min_size=1, max_size=min_size).boxes.shape == (0, 4)
