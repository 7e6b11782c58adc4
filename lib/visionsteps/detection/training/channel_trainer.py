"""Train boosted trees over channels, with the same bootstrapping rounds as a template."""

from dataclasses import replace
from itertools import islice
from typing import override

import numpy as np

from ...learning.boosting import compute_initial_weights
from ...learning.stumps import BinnedSearch
from ...learning.trees import Trees, boost_trees
from ...runtime.arrays import Array, make_chunk_slices
from ..feature_maps.channels import ChannelDetector
from .augmentation import Jitter
from .bootstrap import BootstrapTrainer, RoundPlan

CHANNEL_PLAN = RoundPlan(
    rounds=4,
    positives=9_700,
    negatives=8_000,
    kept=23_000,
    views=3_000,
    trees=3_072,
    parts=3_500,
    grey=0.15,
    jitter=Jitter(rotation_degrees=1.5, zoom=0.035, shift=1.5, relight=0.3),
)
_SCAN_FLOOR = -1.3  # above mining's: it halves the trees evaluated, at almost no loss of recall


class ChannelTrainer(BootstrapTrainer[ChannelDetector]):
    """Train boosted trees from scratch in each round, four times as many as in the previous one.

    The parameters are those of `BootstrapTrainer`.

    References
    ----------
    Dollár, Appel, Belongie and Perona, "Fast Feature Pyramids for Object Detection", 2014.
    """

    @override
    def fit(self, X: Array, is_object: Array) -> tuple[ChannelDetector, Array]:
        count = max(self.plan.trees // 4 ** (self.plan.rounds - 1 - len(self.history)), 16)
        batches = (X[:, batch] for batch in make_chunk_slices(X.shape[1], 512))
        search = BinnedSearch(batches, 0.15, self._rng)
        signs, scores, trees = np.where(is_object, 1.0, -1.0), np.zeros(len(X)), []
        weights = compute_initial_weights(signs)
        for tree, votes in islice(boost_trees(search, signs, weights), count):
            trees.append(tree)
            scores += votes
        nodes, thresholds, leaves = Trees(*map(np.array, zip(*trees, strict=True)))
        return replace(self.model, nodes=nodes, thresholds=thresholds, leaves=leaves), scores

    @override
    def detector(self) -> ChannelDetector:
        trained = super().detector()
        floor = max(trained.floor, _SCAN_FLOOR)
        return replace(trained, floor=floor, threshold=max(trained.threshold, floor))
