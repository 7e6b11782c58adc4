import cv2
import numpy as np
import pytest
from hypothesis import given
from scipy.sparse.csgraph import connected_components

from tests import oracles
from tests.factories import RNGS, make_random_boxes
from visionsteps import average_boxes
from visionsteps.detection.merging import group_neighbours


def compute_expected_groups(boxes):
    """Return (x, y, width, height, count) for each group, as OpenCV's groupRectangles forms it."""

    def is_similar(a, b):
        distances = [*abs(a[:2] - b[:2]), *abs(a[:2] + a[2:] - b[:2] - b[2:])]
        return max(distances) <= 0.2 * np.minimum(a[2:], b[2:]).sum() / 2

    def is_inside(a, b):
        margin = np.rint(0.2 * b[2:])
        return all(a[:2] >= b[:2] - margin) and all(a[:2] + a[2:] <= b[:2] + b[2:] + margin)

    _, labels = connected_components(np.array([[is_similar(a, b) for b in boxes] for a in boxes]))
    groups = [  # ties round as in OpenCV's float32 arithmetic
        (np.rint(np.float32(boxes[labels == label].sum(axis=0)) * np.float32(1 / count)), count)
        for label, count in enumerate(np.bincount(labels))
    ]
    return [
        (*box, count)
        for box, count in groups
        if not any(size > max(3, count) and is_inside(box, other) for other, size in groups)
    ]


@pytest.mark.parametrize("max_overlap", [0.35, 0.6])
@given(rng=RNGS)
def test_average_boxes_matches_reference(max_overlap, rng):
    boxes, scores = make_random_boxes(rng, 61), rng.uniform(0.1, 3, 61)
    groups = oracles.compute_nms_groups(boxes, scores, max_overlap).values()
    means = np.array([np.average(boxes[group], axis=0, weights=scores[group]) for group in groups])
    totals = np.array([scores[group].sum() for group in groups])
    kept = list(oracles.compute_nms_groups(means, totals, 0.5, of_smaller=True))
    detections = average_boxes(boxes, scores, max_overlap)
    assert np.allclose(detections.boxes, means[kept])
    assert np.allclose(detections.scores, totals[kept])


@given(rng=RNGS)
def test_grouping_matches_reference_and_opencv(rng):
    boxes = make_random_boxes(rng, 71)
    detections = group_neighbours(boxes)
    assert (np.diff(detections.scores) <= 0).all()
    rows = sorted(map(tuple, np.column_stack(detections)))
    assert rows == sorted(compute_expected_groups(boxes))
    opencv_rows = np.column_stack(cv2.groupRectangles(boxes.tolist(), 3, 0.2))
    assert [row for row in rows if row[4] > 3] == sorted(map(tuple, opencv_rows))


def test_empty_input_gives_empty_result():
    for detections in (average_boxes([], []), group_neighbours([])):
        assert (detections.boxes.shape, detections.scores.shape) == ((0, 4), (0,))


def test_invalid_input_raises_value_error():
    with pytest.raises(ValueError, match="positive"):
        average_boxes([[0, 0, 5, 5]], [0])
    with pytest.raises(ValueError, match="0 to 1"):
        average_boxes([[0, 0, 5, 5]], [1], -1)
    with pytest.raises(ValueError, match="shape"):
        group_neighbours(np.zeros((3, 2)))
