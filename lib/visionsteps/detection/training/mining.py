"""Hard-negative mining: every window accepted in a background image is a false positive."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import scipy

from ...runtime.arrays import Array, as_contiguous, make_chunk_slices
from ...runtime.thread_pool import map_in_parallel
from ..cascade.model import Cascade
from ..cascade.scan import Scanner
from ..feature_maps.detector import FeatureMapDetector, build_plane_pyramid
from ..pyramid import build_pyramid, compute_pyramid_scales

_SCALE_STEP = 1.3  # large, since adjacent pyramid levels give the same false positives
_BATCH_SIZE = 64  # the maximum number of views scanned between checks of the count


class MiningResult(NamedTuple):
    """A sample of a model's false positives.

    Attributes
    ----------
    windows : array
        Pixels of shape (N, height, width) for a cascade, otherwise feature vectors.
    scanned_count : int
        The number of windows scanned.
    accepted_count : int
        How many of those the model accepted. `windows` is a sample of them.
    """

    windows: Array
    scanned_count: int
    accepted_count: int

    @property
    def false_positive_rate(self) -> float:
        """The fraction of scanned windows that the model accepted."""
        return self.accepted_count / max(self.scanned_count, 1)


def mine_negatives(
    model: Cascade | FeatureMapDetector,
    backgrounds: Sequence[Array],
    count: int,
    views: int,
    rng: np.random.Generator,
    levels: int | None = None,
) -> MiningResult:
    """Collect false positives from random views of background images.

    A view is an image randomly flipped and rescaled, and for a cascade also rotated or dimmed, so a
    few images supply many distinct windows. Each view contributes at most a small quota.

    Parameters
    ----------
    model : Cascade or FeatureMapDetector
    backgrounds : sequence of arrays
        Images without the object.
    count : int
        The maximum number of windows to return.
    views : int
        The maximum number of views to scan.
    rng : numpy.random.Generator
    levels : int, optional
        Restricts a feature-map detector to this many of the largest pyramid levels.

    Returns
    -------
    MiningResult
    """
    mine_view: Callable[[Array, int, int], MiningResult] = (
        partial(_mine_cascade, Scanner(model))
        if isinstance(model, Cascade)
        else partial(_mine_feature_maps, model, levels)
    )
    quota = -(-count // max(min(len(backgrounds) * 4, views // 8), 1))
    sources = np.resize(rng.permutation(len(backgrounds)), views)
    seeds = rng.integers(2**63, size=views)
    results: list[MiningResult] = []
    for batch in make_chunk_slices(views, min(_BATCH_SIZE, -(-views // 4))):
        results += map_in_parallel(
            lambda view: mine_view(backgrounds[sources[view]], quota, seeds[view]),
            range(views)[batch],
        )
        if sum(len(result.windows) for result in results) >= count:
            break
    windows, scanned, accepted = zip(*results, strict=True)
    sample = rng.permutation(np.concatenate(windows))[:count]
    return MiningResult(sample, sum(scanned), sum(accepted))


def _sample_scales(
    shape: tuple[int, ...], window: tuple[int, int], rng: np.random.Generator
) -> list[float]:
    first = _SCALE_STEP ** rng.random()
    first_shape = (int(shape[0] / first), int(shape[1] / first))
    scales = compute_pyramid_scales(first_shape, window, _SCALE_STEP)
    return [first * scale for scale in scales] or [1.0]


def _mine_feature_maps(
    model: FeatureMapDetector, max_levels: int | None, image: Array, count: int, seed: int
) -> MiningResult:
    """Return the highest local maxima of the score maps. Ties are broken at random."""
    rng, (rows, columns) = np.random.default_rng(seed), model.feature_shape
    y_step, x_step = rng.choice((1, 1, -1)), rng.choice((1, -1))
    planes = as_contiguous(model.extract_planes(image)[:, ::y_step, ::x_step])
    scales = _sample_scales(planes.shape[1:], model.window, rng)[:max_levels]
    levels = build_plane_pyramid(planes, scales)
    features = [model.compute_level_features(level) for level in levels]
    maps = [model.score_windows(feature_map) for feature_map in features]
    peaks = []
    for level_index, scores in enumerate(maps):
        is_peak = (scores > model.floor) & (scores == scipy.ndimage.maximum_filter(scores, 3))
        for y, x in rng.permutation(np.argwhere(is_peak))[: 20 * count]:
            peaks.append((-scores[y, x], rng.random(), level_index, y, x))
    highest = sorted(peaks)[:count]
    selected = [features[i][:, y : y + rows, x : x + columns] for *_, i, y, x in highest]
    length = len(features[0]) * rows * columns
    examples = np.array(selected, np.float32).reshape(len(selected), length)
    accepted_count = sum(int((scores > model.floor).sum()) for scores in maps)
    return MiningResult(examples, sum(scores.size for scores in maps), accepted_count)


def _mine_cascade(scanner: Scanner, grey: Array, count: int, seed: int) -> MiningResult:
    rng = np.random.default_rng(seed)
    width, height = window = scanner.cascade.window
    view = np.rot90(grey[:, :: rng.choice((1, -1))], int(rng.integers(4)))
    # Dim positives would otherwise teach the cascade that low contrast indicates the object.
    view = as_contiguous(view // np.uint8(rng.integers(2, 5)) if rng.random() < 0.2 else view)
    scales = _sample_scales(view.shape, window, rng)
    levels = [level.sample_pixels() for level in build_pyramid(view, scales)]
    hits = [scanner.scan_image(pixels, 2).positions for pixels in levels]
    level_indices = np.repeat(np.arange(len(levels)), [len(positions) for positions in hits])
    positions = np.concatenate(hits)
    chosen = rng.choice(len(positions), min(count, len(positions)), replace=False)
    windows = [
        levels[level][y : y + height, x : x + width]
        for level, (x, y) in zip(level_indices[chosen], positions[chosen], strict=True)
    ]
    grids = (scanner.get_grid_shape(len(pixels), pixels.shape[1], 2) for pixels in levels)
    examples = np.array(windows, np.uint8).reshape(-1, height, width)
    return MiningResult(examples, sum(rows * columns for rows, columns in grids), len(positions))
