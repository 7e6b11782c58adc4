import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.base import clone
from sklearn.svm import SVC, LinearSVC

import visionsteps as vs
from visionsteps import reference


def make_dataset(seed, count, feature_count):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(count, feature_count)) + 2
    return X, np.where(X[:, 0] + np.sin(2 * X[:, 1]) + rng.normal(0, 0.4, count) > 2.3, "yes", "no")


def compute_peer_objective(peer, X, y):
    sums = peer.decision_function(peer.support_vectors_) - peer.intercept_
    hinge = np.maximum(1 - np.where(y == "yes", 1, -1) * peer.decision_function(X), 0).sum()
    return 0.5 * peer.dual_coef_[0] @ sums + peer.C * hinge


@pytest.mark.parametrize("C", [0.01, 1, 30])
@pytest.mark.parametrize(
    ("kernel", "feature_count"),
    [("linear", 2), ("linear", 40), ("linear", 400), ("rbf", 3), ("poly", 3)],
)
def test_objective_and_scores_match_scikit_learn(kernel, feature_count, C):
    X, y = make_dataset(feature_count, 150, feature_count)
    model, peer = vs.SVM(kernel, C).fit(X, y), SVC(kernel=kernel, C=C, coef0=1, tol=1e-5).fit(X, y)
    assert model.converged_
    assert model.compute_objective(X, y) == pytest.approx(
        compute_peer_objective(peer, X, y), rel=0.01, abs=C * 0.02
    )
    assert np.abs(model.decision_function(X) - peer.decision_function(X)).mean() < 0.02
    assert len(set(model.support_) ^ set(peer.support_)) <= 3


@pytest.mark.parametrize("C", [0.01, 1])
@pytest.mark.parametrize("feature_count", [2, 40])  # these select different solvers
@settings(max_examples=4)
@given(seed=st.integers(0, 2**32 - 1))
def test_linear_objective_and_weights_match_reference(feature_count, C, seed):
    X, y = make_dataset(seed, 50, feature_count)
    signs, model = np.where(y == "yes", 1, -1), vs.SVM(C=C, tol=1e-6).fit(X, y)
    w, b = reference.train_linear_svm(X, signs, C)
    # The optimal w is unique. The optimal b may be an interval, so the objective checks it.
    assert np.allclose(model.coef_[0], w, atol=1e-3)
    expected = reference.compute_svm_objective(w, b, X, signs, C)
    assert model.compute_objective(X, y) == pytest.approx(expected, rel=1e-3)


@pytest.mark.slow
def test_float32_objective_with_large_mean_is_no_higher_than_liblinear():
    X, y = make_dataset(0, 1500, 200)
    model = vs.SVM(C=0.1).fit(X.astype(np.float32), y)
    peer = LinearSVC(loss="hinge", C=0.1, max_iter=100_000).fit(X, y)
    hinge = np.maximum(1 - np.where(y == "yes", 1, -1) * peer.decision_function(X), 0).sum()
    assert model.compute_objective(X, y) <= 1.001 * (0.5 * (peer.coef_**2).sum() + 0.1 * hinge)


@pytest.mark.parametrize("feature_count", [1, 30])
@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_identical_examples_receive_majority_label(kernel, feature_count):
    model = clone(vs.SVM(kernel)).fit(np.ones((5, feature_count)), [0, 1, 1, 1, 0])
    assert model.predict(np.ones((1, feature_count))).tolist() == [1]


@pytest.mark.parametrize(
    "options",
    [{"C": 0}, {"kernel": "tanh"}, {"kernel": "rbf", "gamma": -1}, {"kernel": "poly", "degree": 0}],
)
def test_invalid_parameter_is_named_in_error(options):
    with pytest.raises(ValueError, match=list(options)[-1]):
        vs.SVM(**options).fit([[0], [1]], [0, 1])


@pytest.mark.parametrize(("kernel", "feature_count"), [("poly", 2), ("linear", 30)])
def test_max_iter_stops_each_solver_with_warning(kernel, feature_count):
    X, y = make_dataset(0, 200, feature_count)
    with pytest.warns(RuntimeWarning, match="stopped short"):
        truncated = vs.SVM(kernel, max_iter=1).fit(X, y)
    assert not truncated.converged_
    assert truncated.compute_objective(X, y) > vs.SVM(kernel).fit(X, y).compute_objective(X, y)
    with pytest.raises(ValueError, match="max_iter"):
        vs.SVM(kernel, max_iter=0).fit(X, y)
