"""A cascade as validated data: stages of weak classifiers over Haar features."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ...features.haar import HaarFeatures
from ...features.windows import MAX_SIDE, WindowStack
from ...runtime.arrays import Array, make_chunk_slices
from ...validation import check_count
lazy from ...learning.boosting import Stump

MAX_NODES = 100_000
MAX_STAGES = 1_000
MAX_TREE_NODES = 32  # nodes in one weak classifier
_MAX_MAGNITUDE = 1e15  # of any weight, vote or threshold: their sums must stay finite in float32
_BATCH_WINDOWS = 2_048  # scored at once, which bounds the memory for their feature values


@dataclass(frozen=True, eq=False)
class Cascade:
    """Stages that a window must pass one after another.

    Node `n` compares feature `n`, as (white - black) / σ, with `thresholds[n]`, and takes branch 0
    if it is below, else branch 1. A stump is a node with no children.

    Attributes
    ----------
    features : HaarFeatures
        One for each node.
    thresholds : array of shape (nodes,)
    votes : array of shape (nodes, 2)
        What each branch adds to the score, if it is a leaf.
    children : array of shape (nodes, 2)
        The later node that each branch leads to; -1 for a leaf.
    stage_ends : array of shape (stages,)
        Number of nodes up to the end of each stage.
    stage_thresholds : array of shape (stages,)
        Minimum score that passes each stage.
    running_score : bool
        Whether a stage's score includes all earlier votes. In the paper it does not.
    min_sigma : float
        A window whose standard deviation is at most this is rejected untested.

    References
    ----------
    Viola and Jones, "Rapid Object Detection using a Boosted Cascade of Simple Features", 2001.
    """

    features: HaarFeatures
    thresholds: Array
    votes: Array
    children: Array
    stage_ends: Array
    stage_thresholds: Array
    running_score: bool
    min_sigma: float

    def __post_init__(self) -> None:
        """Validate every index and rectangle: the scan kernel has no bounds checks."""
        nodes, stages = len(self.features), len(self.stage_ends)
        if not all(isinstance(s, int | np.integer) and 3 <= s <= MAX_SIDE for s in self.window):
            raise ValueError(f"The window's sides must be 3 to {MAX_SIDE}, not {self.window}.")
        if nodes > MAX_NODES or stages > MAX_STAGES:
            raise ValueError(f"The limit is {MAX_NODES:,} features in {MAX_STAGES:,} stages.")
        arrays = self.thresholds, self.votes, self.children, self.stage_ends, self.stage_thresholds
        if [a.shape for a in arrays] != [(nodes,), (nodes, 2), (nodes, 2), (stages,), (stages,)]:
            raise ValueError("The lists of features, thresholds and votes differ in length.")
        indices = (self.features.rectangles, self.children, self.stage_ends)
        if any(a.dtype.kind != "i" for a in indices) or self.features.tilted.dtype != bool:
            raise ValueError("rectangles, children and stage_ends must be integers; tilted, bools.")
        numbers = (self.features.weights, self.thresholds, self.votes, self.stage_thresholds)
        if not all((np.abs(array) < _MAX_MAGNITUDE).all() for array in numbers):
            raise ValueError("A weight, vote or threshold is not a finite number under 1e15.")
        if not 0 <= self.min_sigma < 128:
            raise ValueError(f"min_sigma must be a contrast from 0 to 128, got {self.min_sigma}.")
        self.features.compute_corners()
        ends = np.append(0, self.stage_ends)  # compared, not subtracted, which could overflow
        if (ends[1:] <= ends[:-1]).any() or ends[-1] != nodes:
            raise ValueError(f"stage_ends must partition the {nodes} nodes into non-empty stages.")
        self._check_trees()

    def _check_trees(self) -> None:
        parents, branches = np.nonzero(self.children != -1)
        children = self.children[parents, branches]
        if (children <= parents).any() or (children >= len(self.features)).any():
            raise ValueError("A tree points to a node that is not one of its later ones.")
        roots = self.is_root
        tree = np.cumsum(roots)
        if (tree[parents] != tree[children]).any() or not roots[self.stage_starts].all():
            raise ValueError("A tree points to a node outside itself.")
        if np.bincount(tree).max(initial=0) > MAX_TREE_NODES:
            raise ValueError(f"The limit for one tree is {MAX_TREE_NODES} nodes.")

    @classmethod
    def make_empty(cls, window: tuple[int, int], min_sigma: float) -> Self:
        """Make a cascade with no stage, which accepts every window over `min_sigma`.

        Parameters
        ----------
        window : (width, height)
        min_sigma : float

        Returns
        -------
        Cascade
        """
        rectangles, weights = np.zeros((0, 3, 4), np.int32), np.zeros((0, 3), np.float32)
        features = HaarFeatures(window, rectangles, weights, np.zeros(0, bool))
        ends, pairs = np.zeros(0, np.int64), np.zeros((0, 2), np.int64)
        return cls(features, ends * 1.0, pairs * 1.0, pairs, ends, ends * 1.0, True, min_sigma)

    @property
    def window(self) -> tuple[int, int]:
        """The window's width and height."""
        return self.features.window

    @property
    def n_stages(self) -> int:
        """The number of stages."""
        return len(self.stage_ends)

    @property
    def stage_sizes(self) -> Array:
        """The number of nodes in each stage."""
        return np.diff(self.stage_ends, prepend=0)

    @property
    def stage_starts(self) -> Array:
        """The index of each stage's first node."""
        return np.asarray(self.stage_ends - self.stage_sizes)

    @property
    def is_root(self) -> Array:
        """For each node, whether it is the root of a weak classifier."""
        roots = np.ones(len(self.features), bool)
        roots[self.children[self.children >= 0]] = False
        return roots

    def append_stage(self, pool: HaarFeatures, stumps: list[Stump], threshold: float) -> Self:
        """Append a stage of stumps to a copy of the cascade.

        Parameters
        ----------
        pool : HaarFeatures
        stumps : list of Stump
            Their features are indices into `pool`.
        threshold : float
            The new stage's threshold.

        Returns
        -------
        Cascade
        """
        if not stumps or not all(0 <= stump.feature < len(pool) for stump in stumps):
            raise ValueError("A stage needs at least one stump, each on a feature of the pool.")
        # A stump that gives every example the same output has its threshold at minus infinity.
        thresholds = np.maximum([stump.threshold for stump in stumps], -_MAX_MAGNITUDE / 2)
        return replace(
            self,
            features=self.features + pool[[stump.feature for stump in stumps]],
            thresholds=np.append(self.thresholds, thresholds),
            votes=np.vstack([self.votes, [(stump.below, stump.above) for stump in stumps]]),
            children=np.vstack([self.children, np.full((len(stumps), 2), -1)]),
            stage_ends=np.append(self.stage_ends, len(self.features) + len(stumps)),
            stage_thresholds=np.append(self.stage_thresholds, threshold),
        )

    def truncate_stages(self, count: int) -> Self:
        """Truncate a copy of the cascade.

        Parameters
        ----------
        count : int
            Number of stages to keep.

        Returns
        -------
        Cascade
        """
        count = check_count(count, "The number of stages", 0)
        nodes = int(self.stage_sizes[:count].sum())
        return replace(
            self,
            features=self.features[:nodes],
            thresholds=self.thresholds[:nodes],
            votes=self.votes[:nodes],
            children=self.children[:nodes],
            stage_ends=self.stage_ends[:count],
            stage_thresholds=self.stage_thresholds[:count],
        )

    def _traverse_trees(self, values: Array, dtype: type) -> tuple[Array, Array, Array]:
        """Return (windows, nodes) masks of branch 1 and of visits, and the (2, nodes) leaves."""
        is_above = values >= self.thresholds.astype(dtype)
        is_visited = np.full_like(is_above, self.is_root)
        for parent, branch in np.argwhere(self.children >= 0):
            is_taken = is_visited[:, parent] & (is_above[:, parent] == branch)
            is_visited[:, self.children[parent, branch]] |= is_taken
        is_above &= is_visited
        return is_above, is_visited, np.where(self.children < 0, self.votes, 0).T.astype(dtype)

    def compute_votes(self, values: Array) -> tuple[Array, Array]:
        """Compute each node's contribution to the score, for display.

        Parameters
        ----------
        values : array of shape (windows, nodes)
            Feature values.

        Returns
        -------
        votes, is_visited : arrays of shape (windows, nodes)
        """
        is_above, is_visited, (below, above) = self._traverse_trees(values, np.float64)
        return np.where(is_above, above, below) * is_visited, is_visited

    def score_values(
        self, values: Array, stage_ends: Array | None = None, dtype: type = np.float64
    ) -> Array:
        """Compute every stage's score from feature values, with no early exit.

        Parameters
        ----------
        values : array of shape (windows, nodes)
        stage_ends : array of int, optional
            The nodes at which to take a score, if not at the end of every stage.
        dtype : type
            Precision of the comparisons and of each stage's sum.

        Returns
        -------
        array of shape (windows, stages)
        """
        ends = self.stage_ends if stage_ends is None else stage_ends
        is_above, is_visited, (below, above) = self._traverse_trees(values, dtype)
        scores, is_child = np.empty((len(values), len(ends))), ~self.is_root
        # A stage of stumps is one matrix product. A tree's unvisited nodes are subtracted.
        for stage, nodes in enumerate(map(slice, [0, *ends], ends, strict=False)):
            gains = np.einsum("nf,f->n", is_above[:, nodes], above[nodes] - below[nodes])
            children = nodes.start + np.flatnonzero(is_child[nodes])
            unvisited = np.einsum("nf,f->n", ~is_visited[:, children], below[children])
            scores[:, stage] = gains + below[nodes].sum() - unvisited
        return np.cumsum(scores, axis=1) if self.running_score else scores

    def compute_stage_scores(
        self, windows: Array, stage_ends: Array | None = None, dtype: type = np.float64
    ) -> Array:
        """Compute every stage's score for a stack of windows, with no early exit.

        Parameters
        ----------
        windows : array of shape (N, height, width)
        stage_ends, dtype
            As for `score_values`.

        Returns
        -------
        array of shape (N, stages)
        """
        scores = np.empty((len(windows), self.n_stages if stage_ends is None else len(stage_ends)))
        for batch in make_chunk_slices(len(windows) if scores.size else 0, _BATCH_WINDOWS):
            values = WindowStack(windows[batch]).compute_values(self.features)
            scores[batch] = self.score_values(values, stage_ends, dtype)
        return scores

    def count_stages_passed(self, windows: Array) -> Array:
        """Count the stages that each window passes.

        Parameters
        ----------
        windows : array of shape (N, height, width)

        Returns
        -------
        array of shape (N,)
            -1 where the standard deviation is at most `min_sigma`.
        """
        is_passed = self.compute_stage_scores(windows) >= self.stage_thresholds
        passed = np.cumprod(is_passed, axis=1).sum(axis=1)
        return np.where(WindowStack(windows).sigma > self.min_sigma, passed, -1)
