"""Two classes in the plane, and their PCA and Fisher projection axes."""

from typing import NamedTuple

import numpy as np

from visionsteps.data.points import Points
from visionsteps.learning.lda import LDA
from visionsteps.learning.pca import PCA
from visionsteps.runtime.arrays import Array


def make_elongated_classes(count: int = 60) -> Points:
    """Simulate two parallel classes, whose axis of maximum variance does not separate them.

    Parameters
    ----------
    count : int
        Total number of points.

    Returns
    -------
    Points
    """
    rng, signs = np.random.default_rng(1), 1 - 2 * (np.arange(count) % 2)
    along, across = rng.uniform(-0.8, 0.8, count), 0.18 * signs + rng.normal(0, 0.06, count)
    rotated = (along + 1j * across) * np.exp(1j * np.radians(30))
    return Points(np.column_stack([rotated.real, rotated.imag]).round(3), signs)


class Axis(NamedTuple):
    """A projection axis with unit direction w.

    Attributes
    ----------
    angle : float
        Degrees from the x axis, from 0 to 180.
    between, within : float
        wᵀ S_B w and wᵀ S_W w.
    """

    angle: float
    between: float
    within: float


def fit_axes(xy: Array, signs: Array) -> tuple[Axis, Axis]:
    """Fit the PCA and Fisher axes, raising ValueError if Fisher's is undefined.

    Parameters
    ----------
    xy : array of shape (N, 2)
    signs : array of shape (N,)
        Class labels, -1 or 1.

    Returns
    -------
    (Axis, Axis)
        PCA's, then Fisher's.
    """
    fisher = LDA().fit(xy, signs)

    def make_axis(w: Array) -> Axis:
        angle = float(np.degrees(np.arctan2(w[1], w[0])) % 180)
        scatter = fisher.scatters_
        return Axis(angle, float(w @ scatter.between @ w), float(w @ scatter.within @ w))

    return make_axis(PCA(1).fit(xy).components_[0]), make_axis(fisher.components_[0])
