import numpy as np
import pytest

import visionsteps as vs
from visionsteps.detection.nms_trace import trace_nms


@pytest.mark.parametrize("threshold", [0, 0.35, 1])
def test_trace_matches_every_nms_decision(threshold):
    rng = np.random.default_rng(0)
    boxes, scores = rng.uniform((0, 0, 10, 10), (60, 60, 30, 30), (80, 4)), rng.random(80)
    trace = trace_nms(vs.Detections(boxes, scores), threshold)
    is_kept = trace.suppressors == np.arange(80)
    assert np.array_equal(trace.boxes[is_kept], boxes[vs.nms(boxes, scores, threshold)])
    assert np.array_equal(trace.overlaps <= threshold, is_kept)
    for index, overlaps in enumerate(vs.iou(trace.boxes, trace.boxes)):
        neighbour = trace.neighbours[index]
        assert trace.overlaps[index] == pytest.approx(overlaps[neighbour] if neighbour >= 0 else 0)
        if is_kept[index]:
            earlier = overlaps[:index][is_kept[:index]]
            assert trace.overlaps[index] == pytest.approx(earlier.max(initial=0))
        else:
            assert neighbour == trace.suppressors[index]


def test_trace_of_no_windows_is_empty():
    assert not len(trace_nms(vs.Detections(np.zeros((0, 4)), np.zeros(0)), 0.5).neighbours)
