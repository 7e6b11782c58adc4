import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.linalg import eigh
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import visionsteps as vs
from tests.factories import RNGS
from visionsteps import reference


@pytest.mark.parametrize("dtype", [np.uint8, np.float64])
@pytest.mark.parametrize(
    ("shape", "count"), [((30, 1500), None), ((90, 200), 5), ((200, 12), None)]
)
def test_pca_agrees_with_scikit_learn(shape, count, dtype):
    X = np.random.default_rng(0).integers(0, 256, shape).astype(dtype)
    model = vs.PCA(count).fit(X)
    component_count = count or min(shape[0] - 1, shape[1])
    peer = PCA(component_count, svd_solver="full").fit(X.astype(float))
    assert np.allclose(model.explained_variance_, peer.explained_variance_)
    assert np.allclose(model.explained_variance_ratio_, peer.explained_variance_ratio_)
    assert np.allclose(
        np.abs(model.components_ @ peer.components_.T), np.eye(component_count), atol=1e-4
    )
    assert count or np.allclose(model.inverse_transform(model.transform(X)), X, atol=1e-2)


@pytest.mark.parametrize("dtype", [np.uint8, np.float64])
@given(rng=RNGS, example_count=st.integers(5, 30), feature_count=st.integers(4, 60))
def test_pca_matches_reference(dtype, rng, example_count, feature_count):
    X = rng.integers(0, 256, (example_count, feature_count)).astype(dtype)
    model, (u, V, eigenvalues) = vs.PCA(3).fit(X), reference.fit_pca(X, 3)
    assert np.allclose(model.mean_, u)
    assert np.allclose(model.explained_variance_ * (example_count - 1), eigenvalues)
    V *= np.sign(np.diag(model.components_ @ V))  # an eigenvector's sign is arbitrary
    assert np.allclose(model.components_, V.T, atol=1e-5)
    coefficients = reference.project_onto_subspace(X, u, V)
    assert np.allclose(model.transform(X), coefficients, atol=1e-2)
    expected = reference.reconstruct_from_subspace(coefficients, u, V)
    assert np.allclose(model.inverse_transform(coefficients), expected, atol=1e-2)


@given(rng=RNGS, class_count=st.integers(2, 5), feature_count=st.integers(1, 8))
def test_lda_matches_reference(rng, class_count, feature_count):
    y = np.repeat(range(class_count), rng.integers(8, 20, class_count))
    X = rng.normal(size=(len(y), feature_count)) + rng.normal(size=(class_count, feature_count))[y]
    model, (W, eigenvalues) = vs.LDA().fit(X, y), reference.fit_lda(X, y)
    S_W, S_B = reference.compute_scatter_matrices(X, y)
    assert np.allclose(model.scatters_.within, S_W)
    assert np.allclose(model.scatters_.between, S_B)
    assert np.allclose(model.ratios_, eigenvalues)
    assert np.allclose(model.components_.T, W * np.sign(np.diag(model.components_ @ W)))


@pytest.mark.parametrize("scale", [1e-9, 1, 1e9])
def test_duplicate_examples_add_no_component(scale):
    X = (np.random.default_rng(0).normal(size=(5, 40)) + 100) * scale
    assert len(vs.PCA().fit(np.tile(X, (3, 1))).components_) == 4
    with pytest.raises(ValueError, match="two different"):
        vs.PCA().fit(np.tile(X[:1], (7, 1)))


def test_lda_solves_the_generalised_eigenproblem():
    rng = np.random.default_rng(0)
    y = rng.integers(4, size=90)
    X = rng.normal(size=(90, 6)) @ rng.normal(size=(6, 6)) + rng.normal(size=(4, 6))[y]
    model = vs.LDA().fit(X, y)
    assert np.allclose(model.scatters_.total, np.cov(X.T) * 89)
    assert np.allclose(
        model.ratios_, eigh(model.scatters_.between, model.scatters_.within)[0][:-4:-1]
    )
    peer = LinearDiscriminantAnalysis().fit(X, y).scalings_
    assert np.allclose(np.abs(np.diag(model.components_ @ peer)), np.linalg.norm(peer, axis=0))


def test_singular_scatter_is_rejected_unless_shrinkage_is_set():
    X, y = np.random.default_rng(0).normal(size=(6, 9)), [0, 0, 0, 1, 1, 1]
    with pytest.raises(ValueError, match="S_W is singular"):
        vs.LDA().fit(X, y)
    assert vs.LDA(0.1).fit(X, y).components_.shape == (1, 9)
