"""Two remedies for a singular S_W, dimension reduction and shrinkage, evaluated on ORL."""

from functools import cache
from typing import NamedTuple

import numpy as np
import scipy

from visionsteps.learning.lda import compute_scatters, solve_discriminants
from visionsteps.learning.pca import compute_pca
from visionsteps.runtime.arrays import Array

from .comparison import load_orl_split

DIMENSIONS = tuple(range(40, 200, 5))
SHRINKAGES = tuple(10 ** (half / 2) for half in range(-8, 7))


class Trial(NamedTuple):
    """One regularisation setting. The last three attributes are None if S_W is still singular.

    Attributes
    ----------
    dimensions : int
        Number of principal components retained.
    shrinkage : float
    spectrum : array of shape (dimensions,)
        Eigenvalues of S_W divided by their mean, in descending order, before shrinkage.
    fisherface : array of shape (H, W) or None
        The first direction.
    by_distance : float or None
        Test error with unit directions and Euclidean distance, as in the textbook.
    by_angle : float or None
        Test error with wᵀ S_W w = 1 and cosine distance, the library's default.
    """

    dimensions: int
    shrinkage: float
    spectrum: Array
    fisherface: Array | None = None
    by_distance: float | None = None
    by_angle: float | None = None


@cache
def run_trials() -> dict[str, list[Trial]]:
    """Evaluate both remedies at every strength.

    Returns
    -------
    dict of lists of Trial
        "drop" for each of the `DIMENSIONS`, and "shrink" for each of the `SHRINKAGES`.
    """
    train, test, people = load_orl_split()
    axes = compute_pca(train.reshape(len(train), -1))
    held_out = (test.reshape(len(test), -1) - axes.mean) @ axes.compute_axes().T

    def compute_error(weights: Array, metric: str) -> float:
        queries, gallery = held_out @ weights, axes.coordinates @ weights
        distances = scipy.spatial.distance.cdist(queries, gallery, metric)  # type: ignore[call-overload]
        return float(np.mean(people[distances.argmin(axis=1)] != people))

    def run_trial(dimensions: int, shrinkage: float) -> Trial:
        scatter = compute_scatters(axes.coordinates[:, :dimensions], people)
        values = np.linalg.eigvalsh(scatter.within)[::-1]
        spectrum = np.where(values > 1e-12 * values[0], values / values.mean(), 0)
        if not (shrinkage or spectrum.all()):
            return Trial(dimensions, shrinkage, spectrum)
        padding = (0, held_out.shape[1] - dimensions), (0, 0)
        weights = np.pad(solve_discriminants(scatter, shrinkage)[1], padding)
        first = axes.compute_axes(weights[:, :1]).reshape(train.shape[1:])
        by_distance = compute_error(weights / np.linalg.norm(weights, axis=0), "euclidean")
        by_angle = compute_error(weights, "cosine")
        return Trial(dimensions, shrinkage, spectrum, first, by_distance, by_angle)

    return {
        "drop": [run_trial(dimensions, 0) for dimensions in DIMENSIONS],
        "shrink": [run_trial(held_out.shape[1], shrinkage) for shrinkage in SHRINKAGES],
    }
