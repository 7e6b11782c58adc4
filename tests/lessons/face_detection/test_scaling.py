import numpy as np
import pytest

import visionsteps as vs
from visionsteps.lessons.face_detection.scaling import evaluate_enlarged, evaluate_shrunk

CASCADE = vs.load_detector("faces").cascade
WIDTH, HEIGHT = CASCADE.window


def test_enlarged_features_match_cascade_on_upsampled_window():
    grey = vs.read_image(vs.sample_path("hopper"))
    window = vs.load_detector("faces").explain(grey, (155, 116, 228, 228)).window
    shrunk = evaluate_shrunk(CASCADE, window, (0, 0, WIDTH, HEIGHT))
    large = np.pad(window.repeat(3, 0).repeat(3, 1), ((7, 0), (5, 0)))
    enlarged = evaluate_enlarged(CASCADE, large, (5, 7, 3 * WIDTH, 3 * HEIGHT))
    assert enlarged.values == pytest.approx(shrunk.values, abs=1e-3)
    assert (
        enlarged.stages_passed
        == shrunk.stages_passed
        == CASCADE.count_stages_passed(window[None])[0]
        > 0
    )


@pytest.mark.parametrize("corrected", [True, False])
def test_brightness_invariance_requires_area_correction(corrected):
    grey = np.random.default_rng(0).integers(0, 100, (80, 80), np.uint8)
    box = (3, 4, WIDTH + 7, HEIGHT + 7)
    dim, bright = (
        evaluate_enlarged(CASCADE, image, box, corrected).values for image in (grey, grey + 100)
    )
    assert np.allclose(dim, bright, atol=1e-3) == corrected


def test_evaluate_enlarged_skips_flat_box_and_rejects_small_box():
    flat = np.full((80, 80), 9, np.uint8)
    evaluation = evaluate_enlarged(CASCADE, flat, (0, 0, 70, 70))
    assert (evaluation.stages_passed, evaluation.values.any()) == (-1, False)
    with pytest.raises(ValueError, match="no smaller"):
        evaluate_enlarged(CASCADE, flat, (0, 0, 5, 5))
