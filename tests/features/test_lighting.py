import numpy as np
import pytest

import visionsteps as vs
from visionsteps.features.lighting import relight_window

WINDOW = np.random.default_rng(0).integers(0, 100, (24, 24), np.uint8)
WINDOW[12:] += 155
FEATURE = vs.haar_feature("two down", (0, 0, 24, 24))


def compute_feature_values(change, amounts):
    return vs.haar_values(relight_window(WINDOW, change, np.array(amounts)).windows, FEATURE)[:, 0]


def test_contrast_scales_sigma_and_preserves_feature_value():
    result = relight_window(WINDOW, "contrast", np.array([0, 0.5]))
    assert result.sigma[1] == pytest.approx(2 * result.sigma[0])
    assert not result.clipped.any()
    assert compute_feature_values("contrast", [0.5]) == pytest.approx(
        compute_feature_values("contrast", [0])
    )


def test_brightness_preserves_feature_value_until_pixels_clip():
    result = relight_window(WINDOW, "brightness", np.array([0.5, 1]))
    assert result.clipped.any(axis=(1, 2)).tolist() == [False, True]
    assert (result.windows[1][result.clipped[1]] == 255).all()
    before, brighter = compute_feature_values("brightness", [0, 0.5])
    assert before == brighter


def test_uneven_illumination_is_a_diagonal_ramp():
    result = relight_window(np.full((24, 24), 128, np.uint8), "uneven", np.array([0.5]))
    assert result.windows[0, [0, 0, -1], [0, -1, -1]].tolist() == [192, 128, 64]


def test_unknown_illumination_change_is_rejected():
    with pytest.raises(ValueError, match="not 'fog'"):
        relight_window(WINDOW, "fog", np.zeros(1))
