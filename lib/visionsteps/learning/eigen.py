"""Eigenvalue and singular value solvers, selected for speed and accuracy."""

import numpy as np
lazy from scipy.linalg import eigh, lapack

from ..runtime.arrays import Array

_TOLERANCE = 1e-12  # of |A v - λ v|, as a fraction of the largest λ


def compute_top_eigenpairs(matrix: Array, count: int | None) -> tuple[Array, Array]:
    """Compute the largest eigenvalues and their eigenvectors by the fastest exact method.

    Parameters
    ----------
    matrix : symmetric array of shape (N, N)
    count : int or None
        Minimum number of eigenpairs. None requests all.

    Returns
    -------
    values : array of shape (K,)
        In ascending order.
    vectors : array of shape (N, K)
    """
    size = len(matrix)
    if count is None or size <= max(1_000, 6 * count):
        # NumPy's solver: SciPy's BLAS threads would compete with NumPy's, which are still spinning.
        return np.linalg.eigh(matrix)
    if size > 60 * count and (eigenpairs := solve_block_lanczos(matrix, count)):
        return eigenpairs
    return eigh(matrix, subset_by_index=(size - count, size - 1))


def solve_block_lanczos(matrix: Array, count: int) -> tuple[Array, Array] | None:
    """Compute the largest eigenpairs within the Krylov subspace of a random block of vectors.

    SciPy's Lanczos method iterates a single vector, and so can miss a repeated eigenvalue.

    Parameters
    ----------
    matrix : symmetric array of shape (N, N)
    count : int
        Number of eigenpairs.

    Returns
    -------
    (values, vectors) or None
        Ascending eigenvalues and (N, count) eigenvectors, or None if convergence is too slow.

    References
    ----------
    Golub and Underwood (1977).
    """
    size = len(matrix)
    basis = products = np.empty((0, size))
    block = np.random.default_rng(0).standard_normal((count, size))
    while len(basis) < min(size // 3, 60 * count):
        for _ in range(2):  # the second orthogonalisation removes the first's rounding error
            block = np.linalg.qr((block - block @ basis.T @ basis).T)[0].T
        basis, block = np.vstack([basis, block]), block @ matrix
        products = np.vstack([products, block])
        values, ritz = np.linalg.eigh(products @ basis.T)
        values, ritz = values[-count:], ritz[:, -count:]
        vectors = basis.T @ ritz
        errors = np.linalg.norm((products.T @ ritz - vectors * values) / (values[-1] or 1), axis=0)
        if errors.max() <= _TOLERANCE and np.allclose(vectors.T @ vectors, np.eye(count)):
            return values, vectors
    return None


def compute_jacobi_svd(matrix: Array) -> tuple[Array, Array, Array]:
    """Compute the singular value decomposition `matrix` = U diag(σ) Vᵀ.

    The Jacobi method (LAPACK's dgejsv) keeps the small singular values accurate however the rows
    and columns are scaled. Other methods are accurate only relative to the largest.

    Parameters
    ----------
    matrix : array of shape (M, N)

    Returns
    -------
    U, σ, V : arrays of shape (M, K), (K,) and (N, K)
        K is min(M, N), and σ is in descending order.
    """
    if len(matrix) < matrix.shape[1]:
        return compute_jacobi_svd(matrix.T)[::-1]
    values, left, right, scaling, _, status = lapack.dgejsv(matrix, joba=2, jobp=0)
    if status:
        raise np.linalg.LinAlgError(f"The Jacobi SVD did not converge (status {status}).")
    return left, values * (scaling[0] / scaling[1]), right
