"""Evaluate single Haar features as classifiers of the embedded faces and non-faces.

Every error rate gives each class half the weight, so random guessing has an error of 50%.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from visionsteps.detection.training.face_windows import WINDOW, face_windows
from visionsteps.features.haar import (
    SHAPES,
    HaarFeatures,
    count_features,
    haar_feature,
    haar_features,
)
from visionsteps.features.windows import WindowStack
from visionsteps.learning.boosting import AdaBoost, compute_initial_weights, compute_stump_errors
from visionsteps.runtime.arrays import Array, make_chunk_slices

_BIN_COUNT = 48


@cache
def _get_stack(test: bool) -> WindowStack:
    return WindowStack(face_windows(test=test).windows)


class FeatureEvaluation(NamedTuple):
    """One feature's values on the training windows, and its best decision stump.

    Attributes
    ----------
    values : array of shape (N,)
    threshold : float
    polarity : int
        +1 if the stump predicts "face" above the threshold, -1 if below.
    error : float
        Training error.
    test_error : float
        The same stump's error on other people and other background images.
    """

    values: Array
    threshold: float
    polarity: int
    error: float
    test_error: float


def evaluate_feature(feature: HaarFeatures) -> FeatureEvaluation:
    """Fit a decision stump to one feature, and measure its errors.

    Parameters
    ----------
    feature : HaarFeatures
        Of length 1.

    Returns
    -------
    FeatureEvaluation
    """
    values = _get_stack(False).compute_values(feature)
    model = AdaBoost(1).fit(values, face_windows().is_face)
    stump, error = model.rounds_[0].stump, model.rounds_[0].error
    is_face = face_windows(test=True).is_face
    is_misclassified = model.predict(_get_stack(True).compute_values(feature)) != is_face
    test_error = float(compute_initial_weights(np.where(is_face, 1, -1))[is_misclassified].sum())
    return FeatureEvaluation(values[:, 0], stump.threshold, stump.polarity, error, test_error)


def select_quantile_examples(values: Array, count: int) -> Array:
    """Select training windows of each class at evenly spaced quantiles of `values`.

    Parameters
    ----------
    values : array of shape (N,)
        One for each training window.
    count : int
        Examples per class.

    Returns
    -------
    array of shape (2, count)
        Indices of faces, then of non-faces, by ascending value.
    """
    order, quantiles = np.argsort(values), (np.arange(count) + 0.5) / count
    is_face = face_windows().is_face[order]
    classes = order[is_face], order[~is_face]
    return np.array([ranked[(quantiles * len(ranked)).astype(int)] for ranked in classes])


class PositionEvaluations(NamedTuple):
    """One shape of one size, evaluated at every top-left position where it fits the window.

    Attributes
    ----------
    errors : array of shape (rows, columns)
        Training error of the best stump.
    histograms : array of shape (rows, columns, 2, bins)
        Fraction of the faces, and of the non-faces, in each bin.
    value_limit : float
        The bins span ±`value_limit`. The outermost ones include the values beyond.
    """

    errors: Array
    histograms: Array
    value_limit: float


@lru_cache(maxsize=64)
def evaluate_positions(shape: str, width: int, height: int) -> PositionEvaluations:
    """Evaluate a feature at every position in the window.

    Parameters
    ----------
    shape : str
        A name in `SHAPES`.
    width, height : int
        The feature's size in pixels.

    Returns
    -------
    PositionEvaluations
    """
    first = haar_feature(shape, (0, 0, width, height), WINDOW)
    rows, columns = WINDOW[1] - height + 1, WINDOW[0] - width + 1
    features = first[np.zeros(rows * columns, int)]
    y, x = np.divmod(np.arange(len(features)), columns)
    features.rectangles[..., :2] += np.stack([x, y], 1)[:, None] * (first.weights[..., None] != 0)

    values, is_face = _get_stack(False).compute_values(features), face_windows().is_face
    limit = float(np.quantile(np.abs(values), 0.998))
    bins = np.clip((values / limit + 1) * _BIN_COUNT / 2, 0, _BIN_COUNT - 1).astype(int)
    histograms = [
        [np.bincount(column[members], minlength=_BIN_COUNT) / members.sum() for column in bins.T]
        for members in (is_face, ~is_face)
    ]
    return PositionEvaluations(
        compute_stump_errors(values, is_face).reshape(rows, columns),
        np.stack(histograms, axis=1).astype(np.float32).reshape(rows, columns, 2, _BIN_COUNT),
        limit,
    )


class FeatureRanking(NamedTuple):
    """Features sampled uniformly from the pool, by ascending training error.

    Attributes
    ----------
    shapes : array of shape (N,)
        Indices into `SHAPES`.
    boxes : array of shape (N, 4)
    errors : array of shape (N,)
    test_errors : array
        Of the best few features only.
    """

    shapes: Array
    boxes: Array
    errors: Array
    test_errors: Array


@cache
def rank_random_features(
    shuffled: bool = False, count: int = 4000, test_count: int = 6
) -> FeatureRanking:
    """Rank a random sample of features by the training error of each one's best stump.

    Parameters
    ----------
    shuffled : bool
        Permute the labels, to show chance performance. Such stumps get no test errors.
    count : int
        Features to sample.
    test_count : int
        How many of the best features get a test error.

    Returns
    -------
    FeatureRanking
    """
    rng, pool = np.random.default_rng(0), haar_features(*WINDOW)
    sampled = rng.choice(len(pool), count, replace=False)
    labels = rng.permutation(face_windows().is_face) if shuffled else face_windows().is_face
    chunks = (
        _get_stack(False).compute_values(pool[sampled[chunk]])
        for chunk in make_chunk_slices(count, 1000)
    )
    errors = np.concatenate([compute_stump_errors(values, labels) for values in chunks])
    ranked = sampled[np.argsort(errors)]
    best = ranked[: 0 if shuffled else test_count]
    test_errors = np.array([evaluate_feature(pool[index]).test_error for index in best])
    shapes = np.repeat(np.arange(len(SHAPES)), count_features(*WINDOW))
    return FeatureRanking(shapes[ranked], pool.rectangles[ranked, 0], np.sort(errors), test_errors)
