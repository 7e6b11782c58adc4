import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings

from tests import oracles
from tests.factories import RNGS, make_random_features
from visionsteps import haar_feature, haar_features, integral_image, reference, response_map
from visionsteps.features.haar import SHAPES, compute_raw_values, count_features, sample_features

GREY = np.random.default_rng(0).integers(0, 256, (13, 17), np.uint8)
INTEGRAL = integral_image(GREY)
TILTED_FEATURE = make_random_features(np.random.default_rng(0), (9, 7), 1, tilted=True)


@pytest.mark.parametrize(
    ("window", "count"), [((1, 1), 0), ((2, 1), 1), ((4, 4), 136), ((24, 24), 162_336)]
)
def test_pool_has_expected_feature_count(window, count):
    assert len(haar_features(*window)) == count


def test_oversized_pool_is_rejected_before_allocation():
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="over the limit of 10,000,000"):
            haar_features(640, 480)
        assert tracemalloc.get_traced_memory()[1] < 10**6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("window", [(1, 5), (3, 2), (7, 5), (6, 9)])
def test_pool_contains_every_feature_once(window):
    pool, shapes = haar_features(*window), np.repeat(range(5), count_features(*window))
    actual = [
        (SHAPES[i].name, tuple(box)) for i, box in zip(shapes, pool.rectangles[:, 0], strict=True)
    ]
    assert sorted(actual) == sorted(reference.enumerate_haar_features(*window))
    assert not pool.render_patterns().sum(axis=(1, 2)).any()


@pytest.mark.parametrize(
    ("shape", "cells"),
    [
        ("two across", [[1, -1]]),
        ("two down", [[1], [-1]]),
        ("three across", [[1, -2, 1]]),
        ("three down", [[1], [-2], [1]]),
        ("four", [[1, -1], [-1, 1]]),
    ],
)
def test_each_shape_has_expected_pixel_weights(shape, cells):
    weights = np.kron(cells, np.ones((3, 2)))
    height, width = weights.shape
    expected = np.pad(weights, ((2, 10 - height), (1, 8 - width)))
    for flip, sign in ((False, 1), (True, -1)):
        feature = haar_feature(shape, (1, 2, width, height), (9, 12), flip)
        assert np.array_equal(feature.render_patterns()[0], sign * expected)


@given(rng=RNGS)
def test_patterns_match_reference(rng):
    features = make_random_features(rng, (11, 9), 80, tilted=True)
    assert np.array_equal(features.render_patterns(), oracles.rasterise_features(features))


def test_sampling_is_without_replacement():
    def sort_rectangles(features):
        return sorted(features.rectangles.tolist())

    rng = np.random.default_rng(2)
    assert sort_rectangles(sample_features(5, 4, 10**6, rng)) == sort_rectangles(
        haar_features(5, 4)
    )
    sample = sample_features(640, 480, 50, rng)
    assert len(np.unique(sample.rectangles, axis=0)) == 50
    sample.compute_corners()


def test_features_support_indexing_and_concatenation():
    pool = haar_features(4, 4)
    joined = pool[-1] + pool[:2] + pool[np.array([7])]
    assert np.array_equal(joined.render_patterns(), pool.render_patterns()[[135, 0, 1, 7]])


@given(rng=RNGS)
def test_unnormalised_feature_values_match_weighted_pixel_sums(rng):
    grey, pool = rng.integers(0, 256, (13, 17), np.uint8), haar_features(7, 5)
    expected = (oracles.rasterise_features(pool) * grey[:5, :7]).sum(axis=(1, 2))
    assert np.array_equal(compute_raw_values(integral_image(grey), pool), expected)


@pytest.mark.parametrize("shape", [shape.name for shape in SHAPES])
@settings(max_examples=5)
@given(rng=RNGS)
def test_response_map_matches_reference(shape, rng):
    def compute_response(window):
        ii = reference.compute_integral_image(window)
        return reference.compute_haar_feature(ii, shape, (0, 0, 6, 12))

    grey, feature = rng.integers(0, 256, (13, 17), np.uint8), haar_feature(shape, (3, 1, 6, 12))
    expected = reference.slide_window(grey, (6, 12), 1, compute_response)
    assert np.array_equal(response_map(integral_image(grey), feature), expected)
    assert response_map(INTEGRAL[:5], feature).size == 0


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: haar_features(0, 4), "positive integers"),
        (lambda: haar_features(4.0, 4), "positive integers"),
        (lambda: haar_features(24, 24).render_patterns(), "over the limit"),
        (lambda: haar_features(4, 4) + haar_features(4, 5), "can't be joined"),
        (lambda: sample_features(4, 4, 2.5, np.random.default_rng(0)), "count"),
        (lambda: haar_feature("five", (0, 0, 2, 2)), "shape must be one of"),
        (lambda: haar_feature("three down", (0, 0, 2, 4)), "1 x 3 equal cells"),
        (lambda: haar_feature("four", (0, 0, 0, 2)), "equal cells"),
        (lambda: haar_feature("four", (0.5, 0, 2, 2)), "integers"),
        (lambda: haar_feature("four", None), "integers"),
        (lambda: haar_feature("four", (23, 0, 2, 2)), "outside the 24 x 24"),
        (lambda: haar_feature("four", (2**32, 0, 2, 2)), "outside"),
        (lambda: haar_feature("four", (0, 0, 2, 2), 24), "window must be"),
        (lambda: response_map(INTEGRAL, haar_features(4, 4)), "one upright"),
        (lambda: response_map(INTEGRAL, TILTED_FEATURE), "one upright"),
        (lambda: response_map(INTEGRAL, "four"), "one upright"),
        (lambda: response_map(GREY, haar_features(2, 1)), "Expected a summed-area"),
        (lambda: compute_raw_values(INTEGRAL, TILTED_FEATURE), "Tilted"),
        (lambda: compute_raw_values(INTEGRAL[:3], haar_features(4, 4)), "inside"),
    ],
)
def test_invalid_input_raises_value_error(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
