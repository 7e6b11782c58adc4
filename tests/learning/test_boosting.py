import numpy as np
import pytest
from hypothesis import assume, given, settings

from tests.factories import RNGS
from visionsteps import AdaBoost, reference
from visionsteps.learning.boosting import Stump, compute_initial_weights, compute_stump_errors

each_kind = pytest.mark.parametrize("kind", ["discrete", "gentle"])


def make_ring_dataset(rng, count=47):
    """Return imbalanced classes that no single stump separates."""
    X = rng.normal(size=(count, 3))
    return X, np.where(np.hypot(X[:, 0], X[:, 1]) < 1, 1, -1)


@settings(max_examples=6)
@given(rng=RNGS)
def test_discrete_rounds_match_reference(rng):
    X, y = make_ring_dataset(rng)
    model, weights = AdaBoost(8).fit(X, y), reference.initialise_weights(y)
    assert len(model.rounds_) == 8
    positive_alpha = total_alpha = 0
    for actual, predicted in zip(model.rounds_, model.staged_predict(X), strict=True):
        assert np.allclose(actual.weights, weights)
        stump, alpha, next_weights = reference.run_adaboost_round(X, y, weights)
        h, outputs = reference.apply_stump(stump, X), actual.stump.compute_scores(X)
        error = weights[h != y].sum()
        expected = (error, error / (1 - error), alpha)
        assert (actual.error, actual.beta, actual.alpha) == pytest.approx(expected)
        assert weights[np.sign(outputs) != y].sum() == pytest.approx(error)
        assume(np.array_equal(np.sign(outputs), h))  # otherwise two optimal stumps tie
        weights = next_weights
        assert np.allclose(actual.next_weights, weights)
        assert np.allclose(outputs, alpha * h / 2)
        positive_alpha, total_alpha = positive_alpha + alpha * (h > 0), total_alpha + alpha
        assert np.array_equal(predicted == 1, positive_alpha >= total_alpha / 2)
    scores = reference.apply_strong_classifier(reference.train_adaboost(X, y, 8), X)
    assert np.allclose(model.decision_function(X), scores / 2)


@settings(max_examples=6)
@given(rng=RNGS)
def test_gentle_rounds_match_reference(rng):
    X, y = make_ring_dataset(rng)
    model, weights, scores = AdaBoost(8, "gentle").fit(X, y), reference.initialise_weights(y), 0
    for actual, staged in zip(model.rounds_, model.staged_decision_function(X), strict=True):
        stump, next_weights = reference.run_gentle_boost_round(X, y, weights)
        h, outputs = reference.apply_regression_stump(stump, X), actual.stump.compute_scores(X)
        assert weights @ (y - outputs) ** 2 == pytest.approx(weights @ (y - h) ** 2, rel=1e-12)
        assume(np.allclose(outputs, h))  # otherwise two optimal stumps tie
        scores, weights = scores + h, next_weights
        assert np.allclose(staged, scores)
        assert np.allclose(actual.next_weights, weights)
    assert np.allclose(model.decision_function(X), scores)


@each_kind
def test_zero_error_stump_has_finite_alpha_and_stops_training(kind):
    model = AdaBoost(50, kind).fit([[1], [2], [3]], [1, 0, 0])
    (only_round,) = model.rounds_
    assert (only_round.error, only_round.stump.polarity) == (0, -1)
    assert np.isfinite([only_round.alpha, *only_round.stump, *only_round.next_weights]).all()
    assert model.predict([[0], [9]]).tolist() == [1, 0]


@each_kind
@pytest.mark.parametrize(
    "X", [[[0, 0], [1, 1], [0, 1], [1, 0]], [[5]] * 4], ids=["xor", "constant"]
)
def test_training_stops_when_minimum_error_is_one_half(kind, X):
    model = AdaBoost(50, kind).fit(X, [0, 0, 1, 1])
    assert [boosting_round.error for boosting_round in model.rounds_] == [0.5]
    assert np.allclose(model.decision_function(X), 0)


@each_kind
def test_thousands_of_rounds_stay_finite(kind):
    X, y = make_ring_dataset(np.random.default_rng(0))
    model = AdaBoost(3000, kind).fit(X, y)
    assert np.isfinite(model.decision_function(X)).all()
    assert model.rounds_[-1].next_weights.sum() == pytest.approx(1)
    assert model.score(X, y) == 1


def test_adjacent_float32_values_are_separated():
    X = np.array([[1], [np.nextafter(np.float32(1), np.float32(2))]], np.float32)
    assert AdaBoost().fit(X, [0, 1]).predict(X).tolist() == [0, 1]


def test_value_equal_to_threshold_counts_as_above():
    assert Stump(0, 2.0, -1.0, 1.0).compute_scores(np.array([[1.9], [2.0]])).tolist() == [-1, 1]


def test_initial_weights_use_previous_scores_without_overflow():
    signs, scores = np.array([1, 1, -1, -1]), np.array([0, np.log(3), 2000, 0])
    assert np.allclose(compute_initial_weights(signs, scores), [0.375, 0.125, 0.5, 0])
    with pytest.raises(ValueError, match="two classes"):
        compute_initial_weights(np.ones(3))


@given(rng=RNGS)
def test_stump_errors_match_reference(rng):
    X, y = make_ring_dataset(rng)
    weights = reference.initialise_weights(y)
    expected = [reference.find_best_stump(X[:, [f]], y, weights)[1] for f in range(3)]
    assert np.allclose(compute_stump_errors(X, y), expected)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"n_rounds": 0}, "n_rounds"),
        ({"n_rounds": 2.5}, "n_rounds"),
        ({"n_rounds": 10**9}, "over the limit"),
        ({"kind": "real"}, "'discrete' or 'gentle'"),
    ],
)
def test_fit_rejects_invalid_parameters(options, cause):
    model = AdaBoost(**options)
    with pytest.raises(ValueError, match=cause):
        model.fit(*make_ring_dataset(np.random.default_rng(0)))
