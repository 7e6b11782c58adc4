"""Boosted trees over aggregated channels, as a soft cascade: any tree may reject a window."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self, override

import numpy as np

from ...features.channels import CELL_SIZE, CHANNEL_NAMES, compute_channels, compute_ycbcr_planes
from ...runtime.arrays import Array, as_contiguous
from ...runtime.compilation import inline, kernel
from ...runtime.simd import (
    LANES,
    WIDE,
    any_lane,
    get_four_starts,
    load,
    load_runs,
    load_wide,
    store,
    where,
)
from ..serialization.schemas import ChannelSchema, to_array
from .detector import FeatureMapDetector

MAX_TREES = 20_000
_COMPACTION_INTERVAL = 8  # trees evaluated between compactions of the list of active runs
_BAND_RUNS = 1_024  # runs that finish all trees before the next start, so features stay in cache


@dataclass(frozen=True, eq=False, kw_only=True)
class ChannelDetector(FeatureMapDetector):
    """A soft cascade of depth-2 trees over aggregated channel features.

    A window is rejected, with the score `floor`, as soon as its running score falls that low.

    Attributes
    ----------
    nodes : array of shape (trees, 3)
        Each node's feature, as a flat index into the window's (channels, rows, columns).
    thresholds : array of shape (trees, 3)
    leaves : array of shape (trees, 4)

    References
    ----------
    Dollár, Appel, Belongie and Perona, "Fast Feature Pyramids for Object Detection", 2014.
    """

    nodes: Array
    thresholds: Array
    leaves: Array

    kind: ClassVar[str] = "channels"
    schema = ChannelSchema
    max_anchor_ratio = 1.0
    scale_step: ClassVar[float] = 2 ** (1 / 8)

    def __post_init__(self) -> None:
        super().__post_init__()
        count = len(self.nodes)
        shapes = [self.nodes.shape, self.thresholds.shape, self.leaves.shape]
        if shapes != [(count, 3), (count, 3), (count, 4)] or count > MAX_TREES:
            raise ValueError(f"Up to {MAX_TREES:,} trees need three nodes and four leaves each.")
        feature_count = len(CHANNEL_NAMES) * np.prod(self.feature_shape)
        if ((self.nodes < 0) | (self.nodes >= feature_count)).any():
            raise ValueError("nodes has a feature index outside the window.")
        if not all((np.abs(array) < 1e15).all() for array in (self.thresholds, self.leaves)):
            raise ValueError("thresholds and leaves must be finite numbers under 1e15.")

    @classmethod
    def make_untrained(cls, window: tuple[int, int], box: tuple[float, float]) -> ChannelDetector:
        """Make a detector with no tree, which scores every window 0, for training to start from.

        Parameters
        ----------
        window, box : (width, height)

        Returns
        -------
        ChannelDetector
        """
        return cls(
            window=window, box=box, threshold=0, floor=-2.0, about={},
            nodes=np.zeros((0, 3), int), thresholds=np.zeros((0, 3)), leaves=np.zeros((0, 4)),
        )  # fmt: skip

    @classmethod
    @override
    def from_record(cls, record: ChannelSchema) -> Self:
        return cls(
            window=record.window, box=record.box, threshold=record.threshold, floor=record.floor,
            about=record.about, nodes=to_array(record.nodes),
            thresholds=to_array(record.thresholds), leaves=to_array(record.leaves),
        )  # fmt: skip

    @override
    def to_record(self) -> ChannelSchema:
        return ChannelSchema(
            window=self.window, box=self.box, threshold=self.threshold, floor=self.floor,
            about=self.about, nodes=self.nodes.tolist(), thresholds=self.thresholds.tolist(),
            leaves=self.leaves.tolist(),
        )  # fmt: skip

    @property
    @override
    def weak_classifier_count(self) -> int:
        return len(self.nodes)

    @property
    @override
    def stride(self) -> int:
        return CELL_SIZE

    @property
    @override
    def feature_shape(self) -> tuple[int, int]:
        return self.window[1] // CELL_SIZE, self.window[0] // CELL_SIZE

    @property
    @override
    def cell_size(self) -> int:
        return CELL_SIZE

    @override
    def extract_planes(self, image: Array) -> Array:
        return compute_ycbcr_planes(image)

    @override
    def compute_cells(self, planes: Array, pad: int) -> Array:
        return compute_channels(planes, pad)

    @cached_property
    def node_coordinates(self) -> Array:
        """The channel, row and column of each node's feature, with shape (trees, 3, 3)."""
        shape = len(CHANNEL_NAMES), *self.feature_shape
        return np.stack(np.unravel_index(self.nodes, shape), axis=-1)

    @cached_property
    def _kernel_arrays(self) -> tuple[Array, Array, Array]:
        thresholds = as_contiguous(self.thresholds, np.float32)
        leaves = as_contiguous(self.leaves, np.float32)
        return as_contiguous(self.node_coordinates), thresholds, leaves

    @override
    def score_windows(self, features: Array) -> Array:
        return np.asarray(self._run_kernel(features)[0])

    def scan_features(self, features: Array) -> tuple[Array, Array]:
        """Score every window, and count the trees evaluated for it.

        Parameters
        ----------
        features : array of shape (channels, rows, columns)

        Returns
        -------
        scores, tree_counts : arrays of shape (window rows, window columns)
        """
        scores, tree_counts = self._run_kernel(features)
        return scores, tree_counts.astype(np.int32)

    def _run_kernel(self, features: Array) -> Array:
        sides = zip(features.shape[1:], self.feature_shape, strict=True)
        rows, columns = (max(side - size + 1, 0) for side, size in sides)
        features = as_contiguous(features, np.float32)
        return _scan_soft_cascade(features, rows, columns, *self._kernel_arrays, float(self.floor))


@kernel
def _scan_soft_cascade(
    features: Array,
    rows: int,
    columns: int,
    coordinates: Array,
    thresholds: Array,
    leaves: Array,
    floor: float,
) -> Array:
    """Return the scores and the tree counts, with shape (2, rows, columns).

    A run is one SIMD vector of adjacent windows. As in the Haar cascade's scan, the loop goes over
    a packed list of the runs that still have an active window.
    """
    _, height, width = features.shape
    flat, runs_per_row = features.ravel(), -(-columns // LANES)
    if columns < LANES:  # a run extends past its row, and in the last row past the array
        flat = np.zeros(features.size + LANES, np.float32)
        for i, value in enumerate(features.ravel()):
            flat[i] = value
    offsets = np.empty((len(coordinates), 3), np.int64)
    for t in range(len(coordinates)):
        for n in range(3):
            plane_row = coordinates[t, n, 0] * height + coordinates[t, n, 1]
            offsets[t, n] = plane_row * width + coordinates[t, n, 2]
    trees, cutoff = (offsets, thresholds, leaves), np.float32(floor)
    out = np.empty((2, rows + LANES, width), np.float32)
    for band in range(0, rows * runs_per_row, _BAND_RUNS):
        count = min(_BAND_RUNS, rows * runs_per_row - band)
        active, state = np.empty(count, np.int64), np.zeros((2, count * LANES + WIDE), np.float32)
        for run in range(count):
            # A row's last run is shifted to end with the row, and so repeats a few windows.
            row, column = divmod(band + run, runs_per_row)
            active[run] = row * width + max(min(column * LANES, columns - LANES), 0)
        for first in range(0, max(len(coordinates), 1), _COMPACTION_INTERVAL):
            _evaluate_trees(flat, trees, first, cutoff, active[:count], state[0], state[1])
            count = _compact_runs(active[:count], state[0], state[1], cutoff, out)
            if not count:
                break
    return out[:, :rows, :columns]


@inline
def _evaluate_trees(
    features: Array,
    trees: tuple[Array, Array, Array],
    first: int,
    floor: np.float32,
    active: Array,
    scores: Array,
    counts: Array,
) -> None:
    """Add the next few trees' votes to the scores of the active windows, four runs at a time."""
    offsets, thresholds, leaves = trees
    end = min(first + _COMPACTION_INTERVAL, len(offsets))
    for run in range(0, len(active), 4):
        runs, index = get_four_starts(active, run, len(active)), run * LANES
        score, count = load_wide(scores, index), load_wide(counts, index)
        for t in range(np.uint64(first), np.uint64(end)):
            root = load_runs(features, runs, offsets[t, 0]) < thresholds[t, 0]
            left = load_runs(features, runs, offsets[t, 1]) < thresholds[t, 1]
            right = load_runs(features, runs, offsets[t, 2]) < thresholds[t, 2]
            lower = where(left, leaves[t, 0], leaves[t, 1])
            vote = where(root, lower, where(right, leaves[t, 2], leaves[t, 3]))
            is_active = score > floor
            score, count = where(is_active, score + vote, score), where(is_active, count + 1, count)
        store(scores, index, where(score > floor, score, floor))
        store(counts, index, count)


@inline
def _compact_runs(
    active: Array, scores: Array, counts: Array, floor: np.float32, out: Array
) -> int:
    """Write every run to `out`, move those with an active window to the front, and count them."""
    kept = 0
    for run in range(len(active)):
        start, score, count = active[run], load(scores, run * LANES), load(counts, run * LANES)
        store(out[0], start, score)
        store(out[1], start, count)
        active[kept] = start
        store(scores, kept * LANES, score)
        store(counts, kept * LANES, count)
        kept += any_lane(score > floor)
    return kept
