import numpy as np
import pytest
from hypothesis import assume, given, settings

from tests import oracles
from tests.factories import RNGS, make_random_cascade, make_random_image
from visionsteps.detection.cascade.scan import Scanner
from visionsteps.detection.cascade.trace import trace_window


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("trees", [False, True])
@settings(max_examples=2)
@given(rng=RNGS)
def test_trace_matches_scan_and_reference(trees, running, rng):
    cascade = make_random_cascade(rng, (9, 7), trees, tilted=True, running_score=running)
    grey = make_random_image(rng, 19, 31)
    stages_passed = Scanner(cascade).scan_image(grey, 2, record=True).stages_passed[::2, ::2]
    max_scores = []
    for (row, column), count in np.ndenumerate(stages_passed):
        window = grey[2 * row : 2 * row + 7, 2 * column : 2 * column + 9]
        trace = trace_window(cascade, window)
        assert (trace.depth, trace.too_flat, trace.accepted) == (count, count < 0, count == 3)
        assert trace.sigma == pytest.approx(oracles.compute_sigma(window))
        sums = [stage.votes.sum() for stage in trace.stages]
        scores = [stage.score for stage in trace.stages]
        assert np.allclose(scores, np.cumsum(sums) if running else sums)
        for stage in trace.stages:
            assert np.allclose(
                stage.values, oracles.compute_haar_values([window], stage.features)[0]
            )
            assert (stage.losses >= 0).all()
        max_scores.append([stage.votes.sum() + stage.losses.sum() for stage in trace.stages])
    # A stage's votes plus its losses equal its maximum score, which is the same for all windows.
    assert np.allclose(max_scores, max_scores[0])
    assume({-1, 0, 3} <= set(stages_passed.ravel()))


def test_trace_rejects_wrong_window_size():
    cascade = make_random_cascade(np.random.default_rng(0), (9, 7))
    with pytest.raises(ValueError, match="9 x 7 windows, not 7 x 9"):
        trace_window(cascade, np.zeros((9, 7), np.uint8))
