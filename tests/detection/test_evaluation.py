import numpy as np
import pytest
from sklearn import metrics

import visionsteps as vs


@pytest.mark.parametrize("seed", range(5))
def test_curves_agree_with_scikit_learn_on_tied_scores(seed):
    rng = np.random.default_rng(seed)
    y = rng.random(200) < 0.3
    scores = np.round(y + rng.normal(size=200), 1)
    curve = vs.curve(scores, y)
    false_rate, recall, thresholds = metrics.roc_curve(y, scores, drop_intermediate=False)
    assert np.allclose(curve.false_rate, false_rate)
    assert np.allclose(curve.recall, recall)
    assert np.array_equal(curve.thresholds, thresholds)
    assert curve.average_precision == pytest.approx(metrics.average_precision_score(y, scores))


def test_match_assigns_label_to_highest_score_and_rejects_duplicate():
    boxes = [[1, 0, 10, 10], [0, 0, 10, 10], [50, 50, 10, 10], [27, 0, 10, 10]]
    detections = vs.Detections(np.array(boxes), np.array([9, 5, 4, 3]))
    labels = [[0, 0, 10, 10], [20, 0, 10, 10]]
    assert vs.match(detections, labels).tolist() == [0, -1, -1, -1]
    assert vs.match(detections, labels, 0.15).tolist() == [0, -1, -1, 1]


def test_evaluate_counts_missed_labels_and_unlabelled_images():
    true_positive = vs.Detections(np.array([[0, 0, 10, 10]]), np.array([1.0]))
    false_positive = vs.Detections(np.array([[0, 0, 10, 10]]), np.array([2.0]))
    curve = vs.evaluate([(true_positive, [[0, 0, 10, 10], [40, 0, 9, 9]]), (false_positive, [])])
    assert (curve.recall_at(0), curve.recall_at(1)) == (0, 0.5)
    assert [curve.get_counts_at(score) for score in (2, 1, 3)] == [(0, 1), (1, 1), (0, 0)]


def test_tied_scores_share_one_threshold():
    assert vs.curve([1, 1, 1], [True, False, False]).recall_at(1) == 0
