import numpy as np
import pytest

import visionsteps as vs
from visionsteps.features.haar import SHAPES
from visionsteps.lessons.haar_features.shapes import snap_box
from visionsteps.lessons.haar_features.single_features import (
    evaluate_feature,
    evaluate_positions,
    rank_random_features,
    select_quantile_examples,
)


def test_evaluate_feature_weights_classes_equally():
    feature = vs.haar_feature("two down", (3, 6, 18, 6))
    evaluation = evaluate_feature(feature)
    for test, error in ((False, evaluation.error), (True, evaluation.test_error)):
        windows, is_face = vs.face_windows(test=test)
        predictions = (vs.haar_values(windows, feature)[:, 0] >= evaluation.threshold) == (
            evaluation.polarity > 0
        )
        assert error == pytest.approx(
            ((~predictions[is_face]).mean() + predictions[~is_face].mean()) / 2
        )


@pytest.mark.parametrize("shape", [shape.name for shape in SHAPES])
def test_evaluate_positions_matches_evaluate_feature(shape):
    _, _, width, height = snap_box(shape, (0, 0, 17, 11), (24, 24))
    positions = evaluate_positions(shape, width, height)
    evaluation = evaluate_feature(vs.haar_feature(shape, (2, 9, width, height)))
    assert positions.errors.shape == (25 - height, 25 - width)
    assert positions.errors[9, 2] == pytest.approx(evaluation.error)
    faces = np.clip(
        evaluation.values[vs.face_windows().is_face], -positions.value_limit, positions.value_limit
    )
    counts, _ = np.histogram(
        faces, positions.histograms.shape[-1], (-positions.value_limit, positions.value_limit)
    )
    assert positions.histograms[9, 2, 0] == pytest.approx(counts / len(faces), abs=0.005)


def test_ranking_identifies_features_and_shuffled_labels_give_high_errors():
    ranking = rank_random_features(count=300)
    for rank in (0, 150, 299):
        feature = vs.haar_feature(SHAPES[ranking.shapes[rank]].name, tuple(ranking.boxes[rank]))
        assert evaluate_feature(feature).error == pytest.approx(ranking.errors[rank])
    assert ranking.errors[0] < 0.25 < 0.43 < rank_random_features(True, count=300).errors[0]


def test_quantile_examples_ascend_within_each_class():
    is_face = vs.face_windows().is_face
    values = np.random.default_rng(0).normal(size=len(is_face))
    indices = select_quantile_examples(values, 12)
    assert is_face[indices].mean(axis=1).tolist() == [1, 0]
    assert (np.diff(values[indices]) > 0).all()
