import numpy as np
import pytest

import visionsteps as vs
from visionsteps.lessons.boosting.face_boosting import find_hard_examples, train_face_classifier


@pytest.mark.slow
def test_boosting_halves_test_error_of_first_stump():
    errors = train_face_classifier().test_errors
    assert errors[-1] < errors[0] / 2


def test_hard_examples_have_the_lowest_margins():
    classifier, (windows, is_face) = train_face_classifier(), vs.face_windows()
    scores = classifier.model.decision_function(vs.haar_values(windows, classifier.pool))
    hard = find_hard_examples(classifier.model, 3)
    faces, non_faces = (
        [classifier.evaluate_stumps(window)[1].sum() for window in hard.windows[row]]
        for row in hard.indices[-1]
    )
    assert faces == pytest.approx(np.sort(scores[is_face])[:3])
    assert non_faces == pytest.approx(np.sort(scores[~is_face])[::-1][:3])
