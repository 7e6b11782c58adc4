"""Compare a cascade with a monolithic classifier, on embedded images held out from both."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from visionsteps.data.embedded import make_read_only
from visionsteps.detection.cascade.detector import CascadeDetector
from visionsteps.detection.cascade.model import Cascade
from visionsteps.detection.cascade.scan import Scanner
from visionsteps.detection.cascade.stage_statistics import (
    StageStatistics,
    WindowTraces,
    compute_stage_statistics,
    trace_windows,
)
from visionsteps.detection.evaluation import Curve, curve
from visionsteps.detection.training.augmentation import Jitter, augment_patches
from visionsteps.detection.training.cascade_trainer import Plan, Stage
from visionsteps.detection.training.face_windows import WINDOW, background_photos, face_patches
from visionsteps.detection.training.mining import mine_negatives
from visionsteps.features.haar import sample_features
from visionsteps.features.windows import WindowStack
from visionsteps.learning.boosting import boost_stumps, compute_initial_weights
from visionsteps.learning.stumps import BinnedSearch
from visionsteps.runtime.arrays import Array, make_chunk_slices
from visionsteps.runtime.thread_pool import map_in_parallel

_ACCEPT_ALL_THRESHOLD = -1e4  # below any score
_ROC_POINT_COUNT = 80


@lru_cache(4)
def _augment_faces(test: bool, count: int, jitter: Jitter, seed: int) -> Array:
    rng = np.random.default_rng(seed)
    return make_read_only(augment_patches(face_patches(test), WINDOW, count, jitter, rng))


def _get_faces(plan: Plan, test: bool) -> Array:
    """Plans that differ only in their target rates use the same cache entry."""
    return _augment_faces(test, plan.positives, plan.jitter, plan.seed)


@cache
def _build_test_levels() -> list[Array]:
    """Return the pyramid levels of all test backgrounds, at a scale factor of 2."""
    detector = CascadeDetector(Cascade.make_empty(WINDOW, 0), 0.0)
    pyramids = (detector.build_levels(image, 2.0) for image in background_photos(True))
    return [make_read_only(level.sample_pixels()) for levels in pyramids for level in levels]


def train_monolithic_classifier(stages: Sequence[Stage], plan: Plan) -> Cascade:
    """Train one stage with as many gentle stumps as all the `stages` together.

    Parameters
    ----------
    stages : sequence of Stage
        All the negatives mined for them are used, so both classifiers have the same training set.
    plan : Plan
        The plan of those stages.

    Returns
    -------
    Cascade
        A single stage whose threshold accepts every window.
    """
    cascade, rng = stages[-1].cascade, np.random.default_rng(plan.seed)
    faces = _get_faces(plan, test=False)
    negatives = np.concatenate([stage.mined.windows for stage in stages])
    stack = WindowStack(np.concatenate([faces, negatives]))
    signs = np.repeat([1.0, -1.0], [len(faces), len(negatives)])
    # Each stage sampled a separate pool, so this pool is larger and each round searches a subset.
    pool = sample_features(*WINDOW, 4 * plan.pool, rng)
    chunks = (stack.compute_values(pool[chunk]) for chunk in make_chunk_slices(len(pool), 256))
    search = BinnedSearch(chunks, 0.15, rng)
    rounds = boost_stumps(search, signs, compute_initial_weights(signs), gentle=True)
    stumps = [round_.stump for round_ in islice(rounds, len(cascade.features))]
    return cascade.truncate_stages(0).append_stage(pool, stumps, _ACCEPT_ALL_THRESHOLD)


def compute_test_roc(cascade: Cascade, plan: Plan) -> tuple[Curve, StageStatistics]:
    """Compute the ROC curve on the test faces and the windows of the test backgrounds.

    A window's rank is the number of stages passed, plus its last margin if it passed all. So the
    curve lowers the last threshold to its trained value, and then removes one stage at a time.

    Parameters
    ----------
    cascade : Cascade
    plan : Plan
        Determines the number and augmentation of the faces.

    Returns
    -------
    roc : Curve
    statistics : StageStatistics
        The background windows remaining after each stage, and their cost.
    """
    scanner, threshold = Scanner(cascade), cascade.stage_thresholds[-1]
    levels = _build_test_levels()
    scans = map_in_parallel(lambda level: scanner.scan_image(level, 2, record=True), levels)
    stages_passed = np.concatenate([scan.stages_passed[::2, ::2].ravel() for scan in scans])
    margins = np.concatenate([scan.scores for scan in scans]).astype(np.float64) - threshold
    rejected = stages_passed[(stages_passed >= 0) & (stages_passed < cascade.n_stages)]
    negative_ranks = np.append(rejected, cascade.n_stages + np.maximum(margins, 0))

    faces = _get_faces(plan, test=True)
    passed = cascade.count_stages_passed(faces)
    margins = cascade.compute_stage_scores(faces)[:, -1] - threshold
    face_ranks = (passed + np.where(passed == cascade.n_stages, margins, 0))[passed >= 0]
    ranks = np.append(face_ranks, negative_ranks)
    roc = curve(ranks, np.arange(len(ranks)) < len(face_ranks))
    return roc, compute_stage_statistics(cascade, stages_passed)


class RocComparison(NamedTuple):
    """The recall of a cascade and of a monolithic classifier at equal false positive counts.

    Attributes
    ----------
    face_count : int
    funnel : StageStatistics
        The non-faces remaining after each stage, and their cost.
    false_positives : array of shape (N,)
        Ascending.
    stages : array of shape (N,)
        The number of stages that the cascade uses at each operating point.
    cascade_recall : array of shape (N,)
    monolithic_recall : array of shape (N,) or None
        None until the monolithic classifier is trained.
    feature_count : int
        The size of the monolithic classifier.
    """

    face_count: int
    funnel: StageStatistics
    false_positives: Array
    stages: Array
    cascade_recall: Array
    monolithic_recall: Array | None
    feature_count: int


def evaluate_cascade(cascade: Cascade, plan: Plan) -> RocComparison:
    """Compute the cascade's half of the comparison, for display while training continues.

    Parameters
    ----------
    cascade : Cascade
    plan : Plan

    Returns
    -------
    RocComparison
        With `monolithic_recall` set to None.
    """
    roc, statistics = compute_test_roc(cascade, plan)
    remaining = statistics.alive
    counts = np.append(np.geomspace(1, max(remaining[-1], 1), _ROC_POINT_COUNT), remaining[1:])
    indices = np.unique(np.searchsorted(roc.false, counts, side="right") - 1)
    return RocComparison(
        roc.positives,
        statistics,
        roc.false[indices],
        np.minimum(roc.thresholds[indices], cascade.n_stages).astype(int),
        roc.recall[indices],
        None,
        len(cascade.features),
    )


def compare_classifiers(stages: Sequence[Stage], plan: Plan) -> RocComparison:
    """Train the monolithic classifier, and evaluate it and the cascade.

    Parameters
    ----------
    stages : sequence of Stage
        The cascade's trained stages.
    plan : Plan

    Returns
    -------
    RocComparison
    """
    result = evaluate_cascade(stages[-1].cascade, plan)
    monolithic = train_monolithic_classifier(stages, plan)
    roc, _ = compute_test_roc(monolithic, plan)
    recall = np.array([roc.recall_at(count) for count in result.false_positives])
    return result._replace(monolithic_recall=recall, feature_count=len(monolithic.features))


def trace_test_windows(cascade: Cascade, plan: Plan, count: int) -> list[WindowTraces]:
    """Trace test faces and test non-faces, including non-faces that reach the late stages.

    Parameters
    ----------
    cascade : Cascade
    plan : Plan
    count : int
        Windows per class.

    Returns
    -------
    list of WindowTraces
        The faces' traces, then the non-faces'.
    """
    rng, images = np.random.default_rng(plan.seed), background_photos(test=True)
    lengths = np.unique(np.linspace(0, cascade.n_stages, 4).astype(int))
    negatives = [
        mine_negatives(cascade.truncate_stages(n), images, 200, 16, rng).windows for n in lengths
    ]
    faces = _get_faces(plan, test=True)[:100]
    classes = faces, np.concatenate(negatives)
    return [trace_windows(cascade, windows, count) for windows in classes]
