import numpy as np
import pytest
from hypothesis import given, settings

from tests import oracles
from tests.factories import RNGS, make_random_features
from visionsteps import haar_feature, haar_features, haar_values
from visionsteps.features.windows import WindowStack


@pytest.mark.parametrize("tilted", [False, True])
@pytest.mark.parametrize(("window", "count"), [((5, 5), 1), ((9, 7), 64), ((7, 13), 131)])
@settings(max_examples=3)
@given(rng=RNGS)
def test_feature_values_match_reference(window, count, tilted, rng):
    features = make_random_features(rng, window, 300, tilted)
    windows = rng.integers(0, 256, (count, *window[::-1]), np.uint8)
    assert np.allclose(
        haar_values(windows, features), oracles.compute_haar_values(windows, features)
    )
    assert np.allclose(
        WindowStack(windows).sigma, [oracles.compute_sigma(pixels) for pixels in windows]
    )


def test_sigma_includes_border_of_window_without_interior():
    assert haar_values([[[30, 10]]], haar_features(2, 1)).tolist() == [[2]]


def test_maximum_window_size_does_not_overflow():
    window = np.full((1, 128, 128), 255, np.uint8)
    window[0, 5, 5] = 254
    feature = haar_feature("four", (0, 0, 128, 128), (128, 128))
    assert np.allclose(haar_values(window, feature), oracles.compute_haar_values(window, feature))


def test_values_are_invariant_to_brightness_and_contrast():
    windows, pool = np.random.default_rng(0).integers(0, 100, (5, 9, 9)), haar_features(9, 9)
    values = haar_values(windows, pool)
    assert np.array_equal(haar_values(windows + 155, pool), values)
    assert np.allclose(haar_values(windows * 2, pool), values)


def test_constant_windows_give_zero_and_empty_input_gives_empty_result():
    pool = haar_features(4, 4)
    assert not haar_values(np.full((2, 4, 4), 255), pool).any()
    assert haar_values(np.zeros((0, 4, 4), np.uint8), pool).shape == (0, 136)
    assert haar_values(np.zeros((2, 4, 4), np.uint8), pool[:0]).shape == (2, 0)


@pytest.mark.parametrize(
    ("shape", "dtype", "features", "cause"),
    [
        ((4, 4), np.uint8, haar_features(4, 4), "shape"),
        ((1, 129, 4), np.uint8, haar_features(4, 4), "1 to 128"),
        ((1, 4, 4), float, haar_features(4, 4), "float64"),
        ((1, 5, 4), np.uint8, haar_features(5, 4), "for 5 x 4 windows, not 4 x 5"),
        ((1, 4, 4), np.uint8, None, "haar_features"),
        ((4000, 24, 24), np.uint8, haar_features(24, 24), "over the limit"),
    ],
)
def test_invalid_input_raises_value_error(shape, dtype, features, cause):
    with pytest.raises(ValueError, match=cause):
        haar_values(np.zeros(shape, dtype), features)
