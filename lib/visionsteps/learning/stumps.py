"""The weak learner: find the feature and threshold that best separate the weighted examples.

`SortedSearch` tests every threshold. `BinnedSearch` tests 63 per feature, in a quarter of the
memory, for the tens of thousands of examples that train a cascade.
"""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, override

import numpy as np

from ..runtime.arrays import Array, as_contiguous, make_chunk_slices
from ..runtime.compilation import inline, kernel
from ..runtime.thread_pool import THREAD_COUNT, map_in_parallel
from ..validation import check_fraction
from .sorting import radix_sort

_BLOCK = 8
_UNITS = 2.0**60  # fixed-point units in a weight of 1
_COARSE = 2**30  # fixed-point units in one unit of `_estimate_merit`


class Split(NamedTuple):
    """A threshold on one feature.

    Attributes
    ----------
    feature : int
        Column index.
    threshold : float
    is_below : bool array of shape (examples,)
        Whether each training example's value is under `threshold`.
    """

    feature: int
    threshold: float
    is_below: Array


class Search(Protocol):
    """A split search over a fixed set of training examples."""

    def find_split(self, signed_weights: Array, gentle: bool) -> Split:
        """Find the split with the minimum weighted error.

        Parameters
        ----------
        signed_weights : array of shape (examples,)
            Example weights that sum to 1, times the labels (-1 or +1).
        gentle : bool
            Minimise the weighted squared error instead.

        Returns
        -------
        Split
        """
        ...


@inline
def _compute_merit(
    signed: float, weight: float, signed_sum: float, weight_sum: float, gentle: bool | np.bool_
) -> float:
    """Return a split's merit from the signed and unsigned weight below its threshold.

    The weighted error of a stump that outputs ±1 is (1 - merit) / 2. The squared error of one that
    outputs each side's weighted mean is 1 - merit.
    """
    if gentle:
        above = signed_sum - signed
        return signed**2 / (weight + 1e-12) + above**2 / (weight_sum - weight + 1e-12)
    return abs(signed_sum - 2 * signed)


class SortedSearch(Search):
    """Exact search: sort each feature once, then accumulate the weights in that order each round.

    Parameters
    ----------
    X : array of shape (examples, features)
    """

    def __init__(self, X: Array) -> None:
        self._values = X
        count, features = X.shape
        self._order = np.empty((features, count), np.uint16 if count <= 2**16 else np.uint32)
        self._can_cut = np.ones((features, count), bool)  # before each sorted position
        self._has_ties = np.empty(features, bool)
        map_in_parallel(self._sort_columns, make_chunk_slices(features, max(16, 2**17 // count)))
        self._chunks = make_chunk_slices(
            features, max(-(-features // THREAD_COUNT), 2**18 // count)
        )

    def _sort_columns(self, chunk: slice) -> None:
        columns = self._values[:, chunk].copy().T.copy()  # two copies, for cache locality
        if columns.dtype == np.float32 and columns.shape[1] >= 1_000:
            radix_sort(columns, self._order[chunk])
        else:
            self._order[chunk] = np.argsort(columns, axis=1)
            columns.sort(axis=1)
        self._can_cut[chunk, 1:] = columns[:, 1:] != columns[:, :-1]
        self._has_ties[chunk] = ~self._can_cut[chunk].all(axis=1)

    def compute_merits(
        self, signed_weights: Array, gentle: bool = False, only_best: bool = False
    ) -> Array:
        """Compute the merit of each feature's best split.

        Parameters
        ----------
        signed_weights : array of shape (examples,)
            Example weights that sum to 1, times the labels (-1 or +1).
        gentle : bool
            The merit is 1 - squared error if true, and 1 - 2 × error otherwise.
        only_best : bool
            Allow underestimates for all features but the best, which is faster.

        Returns
        -------
        array of shape (features,)
        """
        out = np.empty(len(self._order))
        order, can_cut, ties = self._order, self._can_cut, self._has_ties
        if gentle:
            map_in_parallel(
                lambda p: _scan_gentle(order[p], can_cut[p], signed_weights, out[p]), self._chunks
            )
            return out
        bound = 2.0  # on the running sum's distance from its value at the nearer end of a block
        if only_best and len(signed_weights) >= 64 * _BLOCK:
            bound = np.partition(np.abs(signed_weights), -_BLOCK // 2)[-_BLOCK // 2 :].sum()
        map_in_parallel(
            lambda p: _scan_discrete(order[p], can_cut[p], ties[p], signed_weights, bound, out[p]),
            self._chunks,
        )
        return out

    @override
    def find_split(self, signed_weights: Array, gentle: bool) -> Split:
        feature = int(self.compute_merits(signed_weights, gentle, only_best=True).argmax())
        order, column = self._order[feature], self._values[:, feature].astype(np.float64)
        threshold = _find_threshold(column, order, self._can_cut[feature], signed_weights, gentle)
        return Split(feature, threshold, column < threshold)


@kernel
def _find_cut(
    order: Array, can_cut: Array, signed_weights: Array, total: float, gentle: bool | np.bool_
) -> tuple[int, float]:
    """Return the number of examples below a sorted feature's best split, and its merit."""
    best, best_position = -1.0, 0
    signed = weight = 0.0
    for position in range(len(order)):
        merit = _compute_merit(signed, weight, total, 1.0, gentle)
        if merit > best and can_cut[position]:
            best, best_position = merit, position
        signed += signed_weights[order[position]]
        weight += abs(signed_weights[order[position]])
    return best_position, best


@kernel
def _find_threshold(
    values: Array, order: Array, can_cut: Array, signed_weights: Array, gentle: bool
) -> float:
    position, _ = _find_cut(order, can_cut, signed_weights, signed_weights.sum(), gentle)
    if position == 0:
        return -np.inf  # below every value: the stump's output is constant
    lower, upper = values[order[position - 1]], values[order[position]]
    middle = lower / 2 + upper / 2
    return float(middle if middle > lower else upper)


@kernel
def _scan_gentle(orders: Array, can_cut: Array, signed_weights: Array, out: Array) -> None:
    total = signed_weights.sum()
    for f in range(len(orders)):
        out[f] = _find_cut(orders[f], can_cut[f], signed_weights, total, np.bool_(True))[1]


@inline
def _estimate_merit(order: Array, coarse: Array, total: int) -> int:
    """Return the best merit among cuts at block boundaries, at one addition per example.

    The `coarse` weights have 32 bits, so that twice as many fit in the L1 cache.
    """
    running = highest = lowest = 0
    for block in range(len(order) // _BLOCK):
        for i in range(_BLOCK):
            running += coarse[order[np.uint64(block * _BLOCK + i)]]
        highest, lowest = max(highest, running), min(lowest, running)
    return max(abs(total - 2 * _COARSE * highest), abs(total - 2 * _COARSE * lowest))


@kernel
def _scan_discrete(
    orders: Array, can_cut: Array, has_ties: Array, signed_weights: Array, bound: float, out: Array
) -> None:
    """Compute `_find_cut`'s merit faster, from the extrema of the running sum.

    Merit 0 marks a feature whose estimate, even with `bound` added, is below an earlier feature's.
    """
    # Integer addition is exact and takes one clock cycle, where floats take three or four.
    count = len(signed_weights)
    fixed_point, coarse = np.empty(count, np.int64), np.empty(count, np.int32)
    for i in range(count):
        fixed_point[i] = np.rint(signed_weights[i] * _UNITS)
        coarse[i] = fixed_point[i] // _COARSE
    margin = int(bound * _UNITS) + (count + 1) * _COARSE  # plus the maximum rounding error
    total, best = int(fixed_point.sum()), 0
    for f in range(len(orders)):
        order, allowed = orders[f], can_cut[f]
        if best // 2 > margin and _estimate_merit(order, coarse, total) < best - 2 * margin:
            out[f] = 0
            continue
        running = highest = lowest = 0
        if has_ties[f]:
            for position in range(len(order)):
                candidate = running * allowed[position]  # 0 is the always valid first cut
                highest, lowest = max(highest, candidate), min(lowest, candidate)
                running += fixed_point[order[position]]
        else:
            for position in range(len(order)):
                highest, lowest = max(highest, running), min(lowest, running)
                running += fixed_point[order[position]]
        merit = max(abs(total - 2 * highest), abs(total - 2 * lowest))
        out[f], best = merit / _UNITS, max(best, merit)


BIN_COUNT = 64
GROUP_SIZE = 64  # features whose histograms are accumulated together, within the L1 cache


class BinnedSearch(Search):
    """Approximate search: quantise each feature to 64 bins, and split weighted histograms.

    Each round skips the lowest-weight examples that total 0.5% of the weight (weight trimming).

    Parameters
    ----------
    blocks : iterable of arrays of shape (examples, columns)
        The feature matrix in column blocks, so that it is never in memory whole. A multiple of
        `GROUP_SIZE` columns is fastest.
    fraction : float
        Fraction of the features that each round samples.
    rng : numpy.random.Generator
    """

    def __init__(self, blocks: Iterable[Array], fraction: float, rng: np.random.Generator) -> None:
        self._fraction, self._rng = check_fraction(fraction, "fraction"), rng
        self._groups: list[tuple[Array, Array, Array]] = []
        for block in blocks:
            groups = [block[:, chunk] for chunk in make_chunk_slices(block.shape[1], GROUP_SIZE)]
            self._groups += map_in_parallel(self._bin_group, groups)
        if not self._groups:
            raise ValueError("There are no features to search.")
        self._starts = np.cumsum([0] + [len(low) for _, low, _ in self._groups])

    @staticmethod
    def _bin_group(values: Array) -> tuple[Array, Array, Array]:
        columns = as_contiguous(values.T, np.float32 if values.dtype == np.float32 else np.float64)
        sample = np.sort(columns[:, :: max(1, len(values) // 1000)], axis=1)
        tail = sample.shape[1] // 200
        low = as_contiguous(sample[:, tail])
        extent = sample[:, -1 - tail] - low
        # In a nearly constant column, the bins only separate `low` from the values above it.
        is_flat = extent == 0
        extent[is_flat] = 1e-6 * (columns[is_flat].max(axis=1) - low[is_flat])
        width = np.maximum(extent / BIN_COUNT, np.finfo(columns.dtype).tiny)
        return _quantise_columns(columns, low, width), low, width

    @override
    def find_split(self, signed_weights: Array, gentle: bool) -> Split:
        weights = np.abs(signed_weights)
        ascending = np.sort(weights)
        kept = np.flatnonzero(weights >= ascending[np.searchsorted(np.cumsum(ascending), 0.005)])
        kept_weights = signed_weights[kept].astype(np.float32)
        count = len(self._groups)
        sampled = self._rng.choice(count, max(1, round(count * self._fraction)), replace=False)

        def search_groups(groups: Array) -> list[tuple[float, int, int]]:
            return [_find_bin(self._groups[g][0], kept, kept_weights, gentle) for g in groups]

        results = [
            best
            for chunk in map_in_parallel(search_groups, np.array_split(sampled, THREAD_COUNT))
            for best in chunk
        ]
        (_, index, cut), group = max(zip(results, sampled, strict=True))
        codes, low, width = self._groups[group]
        threshold = low[index] + cut * width[index]
        if threshold - low[index] < cut * width[index]:  # rounded down, into the bin below
            threshold = np.nextafter(threshold, np.inf)
        return Split(int(self._starts[group] + index), float(threshold), codes[:, index] < cut)


@kernel
def _quantise_columns(columns: Array, low: Array, width: Array) -> Array:
    features, count = columns.shape
    codes = np.empty((count, features), np.uint8)
    for start in range(0, count, 256):  # tiled, since the loop also transposes
        tile = codes[start : start + 256]
        for f in range(features):
            values, scale = columns[f, start : start + 256], 1 / width[f]
            for n in range(len(values)):
                tile[n, f] = int(min(max((values[n] - low[f]) * scale, 0), BIN_COUNT - 1))
    return codes


@kernel
def _find_bin(
    codes: Array, examples: Array, signed_weights: Array, gentle: bool
) -> tuple[float, int, int]:
    """Return the merit, feature and first upper bin of the best split in one feature group."""
    features = codes.shape[1]
    histograms = np.zeros((2, features, BIN_COUNT), np.float32)
    signed_sum = weight_sum = 0.0
    for k in range(len(examples)):
        row, weight = codes[examples[k]], abs(signed_weights[k])
        histogram = histograms[int(signed_weights[k] > 0)]
        for f in range(features):
            histogram[f, row[f]] += weight
        signed_sum += signed_weights[k]
        weight_sum += weight
    best = (-1.0, 0, 1)
    for f in range(features):
        neg = pos = 0.0
        for cut in range(1, BIN_COUNT):
            neg += histograms[0, f, cut - 1]
            pos += histograms[1, f, cut - 1]
            if 1e-5 < pos + neg < weight_sum - 1e-5:  # else one side is only rounding error
                merit = _compute_merit(pos - neg, pos + neg, signed_sum, weight_sum, gentle)
                if merit > best[0]:
                    best = (merit, f, cut)
    return best
