from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

from tests import oracles
from tests.factories import RNGS, make_random_cascade, make_random_image
from visionsteps import AdaBoost, haar_features, haar_values
from visionsteps.detection.cascade.model import Cascade
from visionsteps.detection.cascade.scan import Scanner
from visionsteps.learning.boosting import Stump

STUMP_CASCADE = make_random_cascade(np.random.default_rng(0))


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("trees", [False, True])
@settings(max_examples=3)
@given(rng=RNGS)
def test_scores_and_stages_passed_match_reference(trees, running, rng):
    cascade = make_random_cascade(rng, (9, 7), trees, tilted=True, running_score=running)
    grey = make_random_image(rng, 19, 23)
    windows = np.lib.stride_tricks.sliding_window_view(grey, (7, 9)).reshape(-1, 7, 9)
    values = oracles.compute_haar_values(windows, cascade.features)
    expected = np.array([oracles.compute_stage_scores(cascade, row) for row in values])
    assert np.allclose(cascade.compute_stage_scores(windows), expected)
    stages_passed = oracles.scan_image(cascade, grey, 1)[0].ravel()
    for count in range(5):
        truncated = cascade.truncate_stages(count)
        assert np.array_equal(truncated.count_stages_passed(windows), stages_passed.clip(max=count))


def test_boosted_stumps_become_stages_with_a_running_score():
    rng, pool = np.random.default_rng(2), haar_features(5, 4)
    windows = rng.integers(0, 256, (60, 4, 5), np.uint8)
    values = haar_values(windows, pool)
    model = AdaBoost(5, "gentle").fit(values, rng.integers(0, 2, 60))
    stumps = [boosting_round.stump for boosting_round in model.rounds_]
    cascade = (
        Cascade.make_empty((5, 4), 0)
        .append_stage(pool, stumps[:2], -1)
        .append_stage(pool, stumps[2:], 0)
    )
    assert cascade.stage_sizes.tolist() == [2, 3]
    staged = np.array(list(model.staged_decision_function(values)))
    assert np.allclose(cascade.compute_stage_scores(windows), staged[[1, 4]].T)


def test_constant_stump_accepts_every_window():
    cascade = Cascade.make_empty((5, 4), 0).append_stage(
        haar_features(5, 4), [Stump(0, -np.inf, -1, 1)], 0
    )
    grey = np.random.default_rng(3).integers(0, 256, (4, 25), np.uint8)
    assert Scanner(cascade).scan_image(grey, 1).scores.tolist() == [1] * 21


def make_child_links(*links):
    children = STUMP_CASCADE.children.copy()
    for node, side, child in links:
        children[node, side] = child
    return {"children": children}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"features": replace(STUMP_CASCADE.features, window=(129, 7))}, "3 to 128"),
        ({"features": replace(STUMP_CASCADE.features, window=(9.5, 7))}, "3 to 128"),
        ({"features": replace(STUMP_CASCADE.features, window=(3, 3))}, "outside"),
        ({"features": replace(STUMP_CASCADE.features, tilted=np.full(12, 2))}, "bools"),
        ({"thresholds": np.zeros(11)}, "differ in length"),
        ({"votes": np.full((12, 2), np.nan)}, "finite"),
        ({"min_sigma": -1}, "contrast"),
        ({"stage_ends": np.array([3, 3, 12])}, "must partition"),
        ({"stage_ends": np.array([3, 7, 13])}, "must partition"),
        ({"stage_ends": np.array([3 * 2**61, -(2**62), 12])}, "must partition"),
        ({"stage_ends": np.array([3.0, 7, 12])}, "integers"),
        (make_child_links((1, 0, 1)), "later"),
        (make_child_links((1, 0, -2)), "later"),
        (make_child_links((11, 0, 12)), "later"),
        (make_child_links((0, 0, 2)), "outside itself"),
        (make_child_links((2, 0, 3)), "outside itself"),
    ],
)
def test_constructor_validates_kernel_preconditions(changes, cause):
    with pytest.raises(ValueError, match=cause):
        replace(STUMP_CASCADE, **changes)


def test_cascade_rejects_too_many_features_or_tree_nodes():
    pool, stump = haar_features(5, 4), Stump(0, 0, -1, 1)
    with pytest.raises(ValueError, match="100,000 features"):
        Cascade.make_empty((5, 4), 0).append_stage(pool, [stump] * 100_001, 0)
    chain = np.array([(node + 1, -1) for node in range(32)] + [(-1, -1)])
    with pytest.raises(ValueError, match="32 nodes"):
        replace(Cascade.make_empty((5, 4), 0).append_stage(pool, [stump] * 33, 0), children=chain)


def test_invalid_input_raises_value_error():
    with pytest.raises(ValueError, match="number of stages"):
        STUMP_CASCADE.truncate_stages(-1)
    for stumps in ([], [Stump(12, 0, -1, 1)]):
        with pytest.raises(ValueError, match="at least one stump"):
            STUMP_CASCADE.append_stage(STUMP_CASCADE.features, stumps, 0)
    with pytest.raises(ValueError, match="can't be joined"):
        STUMP_CASCADE.append_stage(haar_features(4, 4), [Stump(0, 0, -1, 1)], 0)
