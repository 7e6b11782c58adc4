"""Summarise a detector's `survey`: how many stages the windows passed, and where.

Only the windows of the regular grid are included, not those added by stride refinement.
"""

from typing import NamedTuple

import numpy as np

from ...runtime.arrays import Array
from ..boxes import Detections
from .detector import LevelScan


class StageMap(NamedTuple):
    """For each cell of a grid over the image, the best window of any size centred there.

    Attributes
    ----------
    stages_passed : int16 array of shape (rows, columns)
        The maximum over the levels, or -1 if no window there was evaluated.
    levels : int16 array of shape (rows, columns)
        Index of the pyramid level with that maximum.
    """

    stages_passed: Array
    levels: Array


def collect_stages_passed(scans: list[LevelScan]) -> Array:
    """Concatenate the number of stages passed by each window of each level.

    Parameters
    ----------
    scans : list of LevelScan

    Returns
    -------
    int16 array of shape (N,)
        -1 for a window that was not evaluated.
    """
    return np.concatenate([np.zeros(0, np.int16), *(scan.stages_passed.ravel() for scan in scans)])


def collect_boxes(scans: list[LevelScan]) -> Array:
    """Concatenate the box of each window of each level.

    Parameters
    ----------
    scans : list of LevelScan

    Returns
    -------
    array of shape (N, 4)
        In the order of `collect_stages_passed`.
    """
    return np.concatenate([np.zeros((0, 4)), *(scan.boxes.reshape(-1, 4) for scan in scans)])


def select_top_windows(scans: list[LevelScan], count: int) -> Detections:
    """Select the evaluated windows that passed the most stages.

    Parameters
    ----------
    scans : list of LevelScan
    count : int
        The maximum number of windows.

    Returns
    -------
    Detections
        Scored by the number of stages passed, in descending order.
    """
    boxes, passed = collect_boxes(scans), collect_stages_passed(scans)
    order = np.argsort(-passed, kind="stable")[:count]
    return Detections(boxes, passed).select_rows(order[passed[order] >= 0])


def compute_stage_map(scans: list[LevelScan], shape: tuple[int, ...], cell: int = 2) -> StageMap:
    """Project all levels onto the image. Each window covers one stride around its centre.

    Parameters
    ----------
    scans : list of LevelScan
    shape : (height, width, ...)
        The image's shape.
    cell : int
        Side of a map cell, in pixels.

    Returns
    -------
    StageMap
    """
    ys, xs = (np.arange(0, side, cell) + cell / 2 for side in shape[:2])
    passed = np.full((len(ys), len(xs)), -1, np.int16)
    levels = np.zeros_like(passed)
    for index, scan in enumerate(scans):
        if scan.stages_passed.size:
            centres = scan.boxes[..., :2] + scan.boxes[..., 2:] / 2
            radius = scan.stride * scan.level.scale / 2
            rows = _find_nearest(ys, centres[:, 0, 1], radius)
            columns = _find_nearest(xs, centres[0, :, 0], radius)
            sampled = np.pad(scan.stages_passed, (0, 1), constant_values=-1)[np.ix_(rows, columns)]
            levels[sampled > passed] = index
            passed = np.maximum(passed, sampled)
    return StageMap(passed, levels)


def _find_nearest(positions: Array, centres: Array, radius: float) -> Array:
    """Return the index of each position's nearest centre (ascending), or -1 if out of range."""
    nearest = np.searchsorted((centres[1:] + centres[:-1]) / 2, positions)
    is_outside = (positions < centres[0] - radius) | (positions > centres[-1] + radius)
    return np.where(is_outside, -1, nearest)
