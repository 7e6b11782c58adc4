import numpy as np
import pytest
from hypothesis import given, settings

from tests import oracles
from tests.factories import RNGS, make_random_boxes
from visionsteps import iou, nms, reference
from visionsteps.detection.boxes import find_suppressors

BOX = [[0, 0, 10, 10]]


@given(rng=RNGS)
def test_iou_matches_reference(rng):
    boxes = make_random_boxes(rng, 40) * 1.37
    expected = [[reference.compute_iou(a, b) for b in boxes[17:]] for a in boxes[:17]]
    assert np.allclose(iou(boxes[:17], boxes[17:]), expected)


def test_iou_is_zero_for_disjoint_adjacent_or_empty_boxes():
    assert not iou(BOX, [[20, 20, 10, 10], [10, 0, 10, 10], [5, 5, 0, 0]]).any()
    assert iou([[1, 1, 0, 0]], [[1, 1, 0, 0]]) == 0


def test_small_integer_types_do_not_overflow():
    boxes = np.array([[200, 200, 100, 100], [250, 200, 100, 100]], np.uint8)
    assert iou(boxes, boxes)[0, 1] == pytest.approx(1 / 3)
    assert nms(boxes, np.array([0, 5], np.uint8)).tolist() == [1, 0]


@pytest.mark.parametrize("of_smaller", [False, True])
@pytest.mark.parametrize("max_overlap", [0, 0.3, 0.5, 0.8, 1])
@settings(max_examples=3)
@given(rng=RNGS)
def test_nms_matches_reference(max_overlap, of_smaller, rng):
    boxes, scores = make_random_boxes(rng, 101), rng.integers(-9, 9, 101)  # with many ties
    groups = oracles.compute_nms_groups(boxes, scores, max_overlap, of_smaller)
    assert nms(boxes, scores, max_overlap, of_smaller=of_smaller).tolist() == list(groups)
    indices = find_suppressors(boxes, scores, max_overlap, of_smaller=of_smaller)
    assert dict(enumerate(indices)) == {i: kept for kept, group in groups.items() for i in group}


def test_empty_input_gives_empty_result():
    assert nms([], []).tolist() == []
    assert iou([], BOX).shape == (0, 1)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: iou(BOX[0], BOX), "shape"),
        (lambda: iou(BOX, [[0, 0, -1, 1]]), "negative"),
        (lambda: iou(BOX, [[0, 0, np.nan, 1]]), "NaN"),
        (lambda: iou(BOX, [[0, 0, 1e200, 1e200]]), "beyond"),
        (lambda: iou(BOX, [[0, 0, 10**400, 1]]), "numbers"),
        (lambda: iou(BOX, [[0, 0, 1, 1], [0]]), "equal length"),
        (lambda: nms(BOX, [1, 2]), "Expected 1 scores"),
        (lambda: nms(BOX, [np.nan]), "NaN"),
        (lambda: nms(BOX, [1], 1.5), "0 to 1"),
        (lambda: nms(BOX, [1], np.nan), "0 to 1"),
        (lambda: nms(BOX, [1], "half"), "0 to 1"),
    ],
)
def test_invalid_input_raises_value_error(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
