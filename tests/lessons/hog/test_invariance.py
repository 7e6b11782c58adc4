import numpy as np
import pytest

import visionsteps as vs
from visionsteps.lessons.hog.invariance import find_person_window, perturb_window

BASIC_HOG = vs.HogSettings(color=False, gamma="none")


@pytest.fixture(scope="module")
def street():
    return vs.read_image(vs.sample_path("street"), color=True)


def get_distances(image, change, amount):
    sweep = perturb_window(image, (580, 95, 94, 188), change, np.array([amount]), BASIC_HOG)
    return {stage: values[0] for stage, values in sweep.distances.items()}


def test_each_stage_reduces_sensitivity_to_its_perturbation(street):
    assert get_distances(street, "brightness", 0.25) == {
        "gradients": 0,
        "plain": 0,
        "normalised": 0,
    }
    contrast, shift = get_distances(street, "contrast", 0.5), get_distances(street, "shift", 0.1)
    assert contrast["plain"] == pytest.approx(1, abs=0.01)
    assert contrast["normalised"] < 0.2
    assert shift["plain"] < shift["gradients"] / 2
    assert get_distances(street, "turn", 1)["normalised"] > 0.5


def test_perturb_window_rejects_unknown_change(street):
    with pytest.raises(ValueError, match="'turn'"):
        get_distances(street, "blur", 1)


@pytest.mark.parametrize("shape", [(32, 32), (32, 700), (700, 32)])
def test_blank_image_has_valid_window_and_zero_distance(shape):
    blank = np.full(shape, 255, np.uint8)
    x, y, width, height = box = find_person_window(blank)
    assert min(x, y) >= 0 < height == 2 * width
    assert np.all([y + height <= shape[0], x + width <= shape[1]])
    assert perturb_window(blank, box, "turn", np.ones(1), BASIC_HOG).distances["normalised"] == 0
