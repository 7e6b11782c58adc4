import numpy as np
import pytest

from visionsteps.learning.eigen import compute_top_eigenpairs, solve_block_lanczos

SIZE, COUNT = 1_001, 6
DECAYING = 1 / np.arange(1, SIZE + 1)
SPECTRA = {
    "decaying": DECAYING,
    "huge": DECAYING * 1e200,
    "in pairs": np.repeat(DECAYING, 2)[:SIZE],
    "all equal": np.ones(SIZE),
    "of low rank": DECAYING * (np.arange(SIZE) < 3),
    "of a rank just over the count": DECAYING * (np.arange(SIZE) < COUNT + 2),
    "zero": np.zeros(SIZE),
    "clustered": np.linspace(2, 1, SIZE),  # too close together for the Lanczos method
}


@pytest.fixture(scope="module")
def rotation():
    return np.linalg.qr(np.random.default_rng(1).standard_normal((SIZE, SIZE)))[0]


@pytest.mark.parametrize("name", SPECTRA)
def test_top_eigenpairs_are_exact(name, rotation):
    spectrum = SPECTRA[name]
    matrix, tolerance = rotation * spectrum @ rotation.T, 1e-11 * spectrum[0]
    values, vectors = compute_top_eigenpairs(matrix, COUNT)
    assert np.allclose(values[::-1], spectrum[:COUNT], 0, tolerance)
    assert np.allclose(matrix @ vectors, vectors * values, 0, tolerance)
    assert np.allclose(vectors.T @ vectors, np.eye(COUNT))
    assert (solve_block_lanczos(matrix, COUNT) is None) == (name == "clustered")
