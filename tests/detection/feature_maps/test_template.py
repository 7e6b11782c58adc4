import json
from dataclasses import replace

import numpy as np
import pytest
from scipy.signal import correlate

import visionsteps as vs
from visionsteps.detection.evaluation import verdicts
from visionsteps.detection.feature_maps.template import TemplateDetector
from visionsteps.detection.training.bootstrap import RoundPlan, TemplateTrainer

STREET = vs.read_image(vs.sample_path("street"), color=True)
# Model-labelled. The last stands at the image's edge.
PEOPLE = [
    [590, 120, 64, 140],
    [726, 124, 56, 134],
    [700, 278, 52, 168],
    [362, 278, 74, 184],
    [0, 28, 34, 108],
]


@pytest.fixture(scope="module")
def people():
    return vs.load_detector("people-hog")


@pytest.mark.parametrize("shape", [(15, 7), (16, 41), (23, 8), (9, 30), (20, 3)])
def test_scores_equal_correlation_with_the_template(people, shape):
    features = np.random.default_rng(0).random((len(people.weights), *shape), np.float32)
    scores = people.score_windows(features)
    assert scores.shape == (max(shape[0] - 14, 0), max(shape[1] - 6, 0))
    if scores.size:
        assert np.allclose(
            scores, correlate(features, people.weights, "valid")[0] - people.bias, atol=1e-3
        )


def test_people_are_detected_at_the_edge_and_in_grey(people):
    for image in (STREET, vs.to_grey(STREET)):
        detections = people.detect(image, keep_weak=True).select_rows(slice(7))
        assert set(vs.match(detections, PEOPLE, 0.5)) >= set(range(5))
        assert detections.boxes.min() >= 0


def test_cell_contributions_sum_to_the_scan_score(people):
    level = people.responses(STREET)[0]
    breakdown = people.explain(STREET, level.boxes[20, 70])
    assert breakdown.cells.shape == (16, 8)
    assert breakdown.score == pytest.approx(level.scores[20, 70], abs=1e-3)


@pytest.mark.parametrize("shape", [(1, 1), (95, 500), (500, 20), (129, 65, 3), (333, 217)])
def test_small_flat_and_odd_sized_images_give_no_detections(people, shape):
    assert people.detect(np.full(shape, 90, np.uint8)).boxes.shape == (0, 4)


def test_size_range_bounds_the_boxes(people):
    widths = people.detect(STREET, min_size=60, max_size=80, keep_weak=True).boxes[:, 2]
    assert 58 <= np.median(widths) <= widths.max() <= 81


def test_template_trained_on_another_window_survives_saving(tmp_path):
    start = TemplateDetector.make_untrained((24, 24), (24, 24), vs.HogSettings(cell=4))
    plan = RoundPlan(3, 1000, 1500, views=64, C=0.05, jitter=vs.Jitter(relight=0))
    trainer = TemplateTrainer(vs.face_patches(), vs.background_photos(), start, plan)
    rates = [result.false_rate for result in trainer]
    assert rates[0] == 1 > rates[1] > rates[2]
    trainer.detector().save(tmp_path / "faces.json")
    image = vs.read_image(vs.sample_path("astronaut"))
    best = vs.load_detector(tmp_path / "faces.json").detect(image, keep_weak=True).boxes[:1]
    assert vs.iou(best, vs.load_detector("faces").detect(image).boxes)[0, 0] > 0.5
    with pytest.raises(ValueError, match="Only a cascade"):
        trainer.detector().save(tmp_path / "faces.xml")


@pytest.mark.parametrize("mirror", [False, True])
def test_template_minimises_the_svm_objective(mirror):
    """With mirroring, of the examples averaged with their mirror images."""
    start = TemplateDetector.make_untrained((16, 16), (16, 16), vs.HogSettings())
    plan = RoundPlan(C=0.05, whiten=False, jitter=vs.Jitter(mirror))
    trainer = TemplateTrainer(vs.face_patches(), vs.background_photos(), start, plan)
    X = np.random.default_rng(0).random((200, start.weights.size), np.float32)
    is_object = X[:, :9].sum(axis=1) > 4.5
    inputs = (X + X[:, start.mirror_indices]) / 2 if mirror else X
    template, _ = trainer.fit(X, is_object)
    w = template.weights.ravel()
    hinge = np.maximum(1 - (2 * is_object - 1) * (inputs @ w - template.bias), 0).sum()
    optimum = vs.SVM(C=0.05).fit(inputs, is_object).compute_objective(inputs, is_object)
    assert w @ w / 2 + 0.05 * hinge == pytest.approx(optimum, rel=0.03)  # twice the C gives 8% more


@pytest.mark.parametrize(
    "corruption",
    [
        {"window": [64, 120]},
        {"window": [2**40, 8]},
        {"box": [0, 96]},
        {"bias": "1"},
        {"weights": [[[1]]]},
        {"settings": {}},
    ],
)
def test_corrupted_file_is_rejected(people, corruption):
    model = json.loads(replace(people, about={}).to_json())
    with pytest.raises(ValueError, match="can't be used as a detector"):
        vs.load_detector(json.dumps(model | corruption).encode())


def test_false_positives_are_classified():
    boxes = np.array([[0, 0, 40, 100], [2, 0, 40, 100], [0, 60, 40, 100], [300, 0, 40, 100]])
    kinds = verdicts(vs.Detections(boxes, np.array([4, 3, 2, 1])), [[-30, 0, 100, 100]], 0.5, 0.41)
    assert kinds.tolist() == ["true", "duplicate", "localisation", "background"]


def test_log_average_miss_rate():
    curve = vs.curve([9, 8, 7, 6], [True, False, True, False], positives=4)
    # With 10 images, the first false positive is allowed from the fifth of the nine rates on.
    assert curve.log_average_miss_rate(10) == pytest.approx((0.75**4 * 0.5**5) ** (1 / 9))


def test_mirror_indices_mirror_a_descriptor_and_have_tied_weights(people):
    window = STREET[100:244, 200:280]
    values, mirrored = people.compute_descriptors([window, window[:, ::-1]])
    assert (
        np.abs(values[people.mirror_indices] - mirrored).mean()
        < 1e-3
        < np.abs(values - mirrored).mean()
    )
    assert np.array_equal(people.weights.ravel()[people.mirror_indices], people.weights.ravel())
