import numpy as np
import pytest

import visionsteps as vs
from visionsteps.learning import whitening


def make_examples():
    """Two correlated features, whose small difference separates the classes."""
    rng = np.random.default_rng(0)
    is_positive = np.arange(600) < 200
    X = 10 * rng.normal(size=(600, 1)) + rng.normal(0, 0.1, (600, 2))
    X[:, 0] += 0.6 * is_positive
    return X.astype(np.float32), is_positive


def test_fit_equals_standard_svm_on_whitened_features():
    X, y = make_examples()
    weights, intercept, scores = whitening.fit_whitened_svm(X.copy(), y, 0.5)
    assert np.allclose(X @ weights + intercept, scores, atol=1e-3)
    covariance = np.cov(X[~y].T)
    values, vectors = np.linalg.eigh(np.eye(2) + covariance / (0.1 * covariance.diagonal().mean()))
    whitened = X @ vectors / np.sqrt(values)
    assert np.allclose(vs.SVM(C=0.5).fit(whitened, y).decision_function(whitened), scores, atol=0.1)


@pytest.mark.parametrize(("limit", "row_count"), [(1, 600), (2, 205)])
def test_excess_features_or_few_negatives_disable_whitening(limit, row_count, monkeypatch):
    monkeypatch.setattr(whitening, "MAX_WHITENED_FEATURES", limit)
    X, y = (array[:row_count] for array in make_examples())
    weights, _, _ = whitening.fit_whitened_svm(X.copy(), y, 0.5)
    assert weights == pytest.approx(vs.SVM(C=0.5, tol=0.02).fit(X, y).coef_.ravel())
