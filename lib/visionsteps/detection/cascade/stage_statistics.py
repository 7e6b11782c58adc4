"""Statistics of a cascade's stages: how many windows each rejects, and at what cost."""

from typing import NamedTuple

import numpy as np

from ...features.windows import haar_values
from ...runtime.arrays import Array
from .detector import CascadeDetector, LevelScan
from .model import Cascade
from .survey_summary import collect_boxes, collect_stages_passed


class StageStatistics(NamedTuple):
    """Window counts and costs by stage, excluding windows with too little variance to evaluate.

    Attributes
    ----------
    alive : integer array of shape (stages + 1,)
        The number of windows that passed at least 0, 1, 2… stages.
    costs : array of shape (stages + 1,)
        The mean number of features evaluated per window by the first 0, 1, 2… stages.
    """

    alive: Array
    costs: Array


def compute_stage_statistics(cascade: Cascade, stages_passed: Array) -> StageStatistics:
    """Count the windows that survive each stage, and the cumulative cost.

    Parameters
    ----------
    cascade : Cascade
    stages_passed : integer array of shape (N,)
        For each window; -1 if it was not evaluated.

    Returns
    -------
    StageStatistics
    """
    exit_counts = np.bincount(stages_passed[stages_passed >= 0], minlength=cascade.n_stages + 1)
    alive = np.cumsum(exit_counts[::-1])[::-1]
    evaluations = np.cumsum(alive[:-1] * cascade.stage_sizes)
    return StageStatistics(alive, np.append(0, evaluations) / max(alive[0], 1))


class ScanCost(NamedTuple):
    """The cost of scanning a set of windows.

    Attributes
    ----------
    windows : int
        The number of windows.
    tested : int
        The number with enough variance to be evaluated.
    features : int
        The total number of feature evaluations.
    """

    windows: int
    tested: int
    features: int


def compute_scan_costs(cascade: Cascade, scans: list[LevelScan]) -> tuple[ScanCost, ScanCost]:
    """Compute the cost of a detector's `survey`.

    Parameters
    ----------
    cascade : Cascade
    scans : list of LevelScan

    Returns
    -------
    grid, refinement : ScanCost
        For the regular grid, and for the windows added by stride refinement.
    """

    def compute_cost(passed: Array) -> ScanCost:
        alive = compute_stage_statistics(cascade, passed).alive
        return ScanCost(len(passed), int(alive[0]), int(alive[:-1] @ cascade.stage_sizes))

    refined = np.concatenate([np.zeros(0), *(scan.refined_windows.scores for scan in scans)])
    return compute_cost(collect_stages_passed(scans)), compute_cost(refined.astype(int))


class Survivors(NamedTuple):
    """The stage statistics of one image, with a sample of the surviving windows.

    Attributes
    ----------
    funnel : StageStatistics
    boxes : list of arrays of shape (N, 4)
        A random sample of the windows that passed at least 0, 1, 2… stages.
    """

    funnel: StageStatistics
    boxes: list[Array]


def sample_survivors(cascade: Cascade, image: Array, sample_size: int) -> Survivors:
    """Scan an image, and sample the windows that survive each stage.

    Parameters
    ----------
    cascade : Cascade
    image : array of shape (H, W) or (H, W, 3)
    sample_size : int
        The maximum for each stage. A sampled window stays in the samples until it is rejected.

    Returns
    -------
    Survivors
    """
    scans = CascadeDetector(cascade, 0.0).survey(image)
    boxes, passed = collect_boxes(scans), collect_stages_passed(scans)
    order = np.random.default_rng(0).permutation(len(passed))
    samples = [order[passed[order] >= count][:sample_size] for count in range(cascade.n_stages + 1)]
    statistics = compute_stage_statistics(cascade, passed)
    return Survivors(statistics, [boxes[indices].astype(np.float32) for indices in samples])


class WindowTraces(NamedTuple):
    """Windows, with the output of every weak classifier on each.

    Attributes
    ----------
    windows : array of shape (N, height, width)
    votes : array of shape (N, features)
        Includes the stages after the one that rejects the window.
    stages_passed : integer array of shape (N,)
    """

    windows: Array
    votes: Array
    stages_passed: Array


def trace_windows(cascade: Cascade, windows: Array, count: int) -> WindowTraces:
    """Select windows that exit at as many different stages as possible, and trace them.

    Parameters
    ----------
    cascade : Cascade
    windows : array of shape (M, height, width)
    count : int
        The maximum number to select.

    Returns
    -------
    WindowTraces
    """
    passed = cascade.count_stages_passed(windows)
    groups = [np.flatnonzero(passed == stage) for stage in range(cascade.n_stages, -1, -1)]
    ranks = np.concatenate([np.arange(len(group)) for group in groups])
    chosen = np.concatenate(groups)[np.sort(np.argsort(ranks, kind="stable")[:count])]
    votes, _ = cascade.compute_votes(haar_values(windows[chosen], cascade.features))
    return WindowTraces(windows[chosen], votes, passed[chosen])
