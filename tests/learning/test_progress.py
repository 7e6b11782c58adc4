import numpy as np
import pytest

from visionsteps import AdaBoost
from visionsteps.data.points import make_points
from visionsteps.learning import progress
from visionsteps.learning.lines import project_points

RING = make_points("ring")


@pytest.fixture(scope="module")
def model():
    return AdaBoost(60).fit(RING.xy, RING.signs)


def test_weights_are_proportional_to_exponential_loss(model):
    expected = np.exp(-RING.signs * model.decision_function(RING.xy))
    history = progress.get_weight_history(model)
    assert history.shape == (61, 80)
    assert history[0] == pytest.approx(1 / 80)
    assert history[-1] == pytest.approx(expected / expected.sum())


def test_reweighting_gives_each_stump_error_of_one_half(model):
    assert progress.compute_reweighted_errors(model, RING.xy, RING.signs) == pytest.approx(0.5)


def test_fraction_of_negative_margins_equals_error_rate(model):
    margins = progress.compute_staged_margins(model, RING.xy, RING.signs)
    errors = progress.compute_staged_errors(model, RING.xy, RING.signs)
    assert set(margins[0]) == {-1, 1}
    assert (margins < 0).mean(axis=1) == pytest.approx(errors)
    assert errors[0] == pytest.approx(model.rounds_[0].error)


def test_slant_is_separable_by_oriented_but_not_axis_aligned_stump():
    slant = make_points("slant")
    lines, stumps = (AdaBoost(1).fit(project_points(slant.xy, n), slant.signs) for n in (24, 2))
    assert lines.rounds_[0].error == 0
    assert stumps.rounds_[0].error > 0.1


def test_points_on_one_diagonal_have_equal_projections():
    x = np.linspace(0, 0.7, 50)
    assert len(set(project_points(np.column_stack([x, 0.7 - x]), 4)[:, 1])) == 1
