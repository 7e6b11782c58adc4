import numpy as np
import pytest

import visionsteps as vs
from visionsteps.images import crop
from visionsteps.lessons.people_detection.deformation import bend_image, fit_parts
from visionsteps.lessons.people_detection.hard_negatives import (
    detect_by_round,
    load_round_templates,
    mine_hard_negatives,
)
from visionsteps.lessons.people_detection.response_maps import (
    find_false_positives,
    find_peaks,
    select_best_windows,
)
from visionsteps.lessons.people_detection.sample_labels import PERSON_BOXES

DETECTOR = vs.load_detector("people-hog")


def read_sample(name):
    return vs.read_image(vs.sample_path(name), color=True)


def test_plateau_has_no_peak():
    assert find_peaks(np.ones((4, 5))).shape == (0, 2)


def test_best_windows_match_scan():
    street = read_sample("street")
    scanned = DETECTOR.windows(street).sort_by_score()
    best = select_best_windows(DETECTOR.responses(street), len(scanned.scores))
    np.testing.assert_allclose(best.boxes, scanned.boxes)


def test_false_positives_exclude_matches_and_count_true_positives():
    labels = [(0, 0, 40, 96), (500, 0, 40, 96)]
    boxes = np.array([labels[0], (0, 60, 40, 96), (200, 0, 40, 96), labels[1], (300, 0, 40, 96)])
    windows = vs.Detections(boxes, np.array([5.0, 4, 3, 2, 1]))
    false_positives = find_false_positives(DETECTOR, windows, labels, 2)
    assert (false_positives.verdicts, false_positives.true_positive_count) == (
        ["localisation", "background"],
        1,
    )
    assert false_positives.overlaps == pytest.approx([36 / 156, 0])
    assert find_false_positives(DETECTOR, windows, (), 9).verdicts == ["background"] * 5


@pytest.mark.parametrize("name", PERSON_BOXES)
def test_most_labels_match_detections(name):
    result = DETECTOR.detect(read_sample(name), keep_weak=True)
    assert (vs.iou(PERSON_BOXES[name], result.boxes).max(axis=1) > 0.5).mean() > 0.7


def test_bend_rotates_only_upper_half_clockwise():
    pole = np.zeros((101, 101, 3), np.uint8)
    pole[:, 49:52] = 255
    bent = bend_image(pole, 45)
    assert (bent[20, 80, 0], bent[20, 50, 0]) == (255, 0)
    np.testing.assert_array_equal(bent[60:], pole[60:])
    np.testing.assert_array_equal(bend_image(pole, 0), pole)


def test_fixed_parts_sum_to_window_score_and_free_parts_follow_shift():
    person = crop(read_sample("street"), (507, 71, 236, 236), 160, 160)
    rigid = DETECTOR.explain(person, (60, 32, 40, 96)).cells.sum()
    fixed = fit_parts(DETECTOR, person, penalty=99)
    assert sum(part.score for part in fixed) == pytest.approx(rigid, abs=0.01)
    moved = fit_parts(DETECTOR, np.roll(person, 16, axis=1))
    assert [part.box[0] - part.anchor[0] for part in moved] == [16] * 3


def test_hard_negatives_are_highest_scoring_window_per_image():
    images = vs.background_photos()[:4]
    scans = [DETECTOR.responses(image, 1.3) for image in images]
    worst = sorted((max(r.scores.max() for r in scan) for scan in scans), reverse=True)
    result = mine_hard_negatives(DETECTOR, images, 3)
    assert result.scores == pytest.approx(worst[:3])
    assert result.windows.shape == (3, 128, 64)
    assert result.hard_count == sum(len(DETECTOR.windows(image, 1.3).scores) for image in images)


def test_detect_by_round_matches_each_template():
    street = vs.read_image(vs.sample_path("street"), color=True, max_side=500)
    results = detect_by_round(street)
    assert any(len(result.boxes) for result in results)
    for result, template in zip(results, load_round_templates(), strict=True):
        assert np.array_equal(result.boxes, template.detect(street).boxes)
