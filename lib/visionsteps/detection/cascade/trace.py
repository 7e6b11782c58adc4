"""Trace one window through a cascade, recording every value that decides the result."""

from typing import NamedTuple

import numpy as np

from ...features.haar import HaarFeatures
from ...features.windows import WindowStack
from ...runtime.arrays import Array
from .model import Cascade


class StageTrace(NamedTuple):
    """One stage of a trace. Its arrays have an entry for each visited node.

    Attributes
    ----------
    features : HaarFeatures
    values : array
        (white - black) / σ.
    feature_thresholds : array
    votes : array
        What each node added to the score.
    losses : array
        How much more each node could have added on its better branch.
    score : float
        Includes the earlier stages' votes if the cascade has a running score.
    threshold : float
    """

    features: HaarFeatures
    values: Array
    feature_thresholds: Array
    votes: Array
    losses: Array
    score: float
    threshold: float

    @property
    def margin(self) -> float:
        """The score minus the threshold."""
        return self.score - self.threshold

    @property
    def passed(self) -> bool:
        """Whether the score reaches the threshold."""
        return self.margin >= 0


class Trace(NamedTuple):
    """A window's result at every stage, including those after the one that rejected it.

    Attributes
    ----------
    box : array of shape (4,)
        The window's position in the image.
    window : array
        Its pixels, at the cascade's window size.
    sigma : float
        Their standard deviation.
    too_flat : bool
        Whether `sigma` is at most `min_sigma`, so that a scan evaluates no stage.
    stages : list of StageTrace
    """

    box: Array
    window: Array
    sigma: float
    too_flat: bool
    stages: list[StageTrace]

    @property
    def depth(self) -> int:
        """The number of stages passed, and so the index of the rejecting one; -1 if `too_flat`."""
        failed = (index for index, stage in enumerate(self.stages) if not stage.passed)
        return -1 if self.too_flat else next(failed, len(self.stages))

    @property
    def accepted(self) -> bool:
        """Whether the window passed every stage."""
        return self.depth == len(self.stages)


def trace_window(cascade: Cascade, window: Array, box: Array | None = None) -> Trace:
    """Evaluate every stage of a cascade on one window.

    Parameters
    ----------
    cascade : Cascade
    window : array of shape (height, width)
        Grey pixels, at exactly the cascade's window size.
    box : array of shape (4,), optional
        The window's position in its image.

    Returns
    -------
    Trace
    """
    stack = WindowStack(np.asarray(window)[None])
    values = stack.compute_values(cascade.features)
    votes, is_visited = cascade.compute_votes(values)
    scores = cascade.score_values(values)[0]

    # The maximum vote that each branch can lead to, and so the loss from taking the other.
    best = np.array(cascade.votes, np.float64)
    for parent, branch in np.argwhere(cascade.children >= 0)[::-1]:
        best[parent, branch] = best[cascade.children[parent, branch]].max()
    losses = best.max(axis=1) - np.where(values[0] < cascade.thresholds, best[:, 0], best[:, 1])

    stages = []
    for stage, start in enumerate(cascade.stage_starts):
        nodes = start + np.flatnonzero(is_visited[0, start : cascade.stage_ends[stage]])
        stages.append(
            StageTrace(
                cascade.features[nodes],
                values[0, nodes],
                cascade.thresholds[nodes],
                votes[0, nodes],
                losses[nodes],
                float(scores[stage]),
                float(cascade.stage_thresholds[stage]),
            )
        )
    sigma = float(stack.sigma[0])
    box = np.array([0, 0, *cascade.window]) if box is None else box
    return Trace(box, stack.windows[0], sigma, sigma <= cascade.min_sigma, stages)
