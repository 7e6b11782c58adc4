from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import assume, given, settings
from scipy.ndimage import binary_dilation

from tests import oracles
from tests.factories import RNGS, make_random_cascade, make_random_image
from visionsteps import reference
from visionsteps.detection.cascade.model import Cascade
from visionsteps.detection.cascade.scan import Scanner

each_stride = pytest.mark.parametrize("stride", [1, 2])


def check_scan(cascade, grey, stride, skip=False):
    """Assert that a scan equals the reference's, and return each window's stages passed."""
    stages_passed, accepted = oracles.scan_image(cascade, grey, stride, skip)
    scanner = Scanner(cascade, skip)
    for record in (False, True):
        hits = scanner.scan_image(grey, stride, record)
        assert list(map(tuple, hits.positions.tolist())) == list(accepted)
        assert np.allclose(hits.scores, list(accepted.values()), atol=1e-5)
    assert np.array_equal(hits.stages_passed[::stride, ::stride], stages_passed)
    assert (hits.stages_passed >= 0).sum() == (stages_passed >= 0).sum()
    return stages_passed


@each_stride
@pytest.mark.parametrize("skip", [False, True], ids=["exhaustive", "skip"])
@pytest.mark.parametrize("running", [False, True], ids=["per-stage", "running"])
@pytest.mark.parametrize("tilted", [False, True], ids=["upright", "tilted"])
@pytest.mark.parametrize("trees", [False, True], ids=["stumps", "trees"])
@settings(max_examples=2)
@given(rng=RNGS)
def test_scan_matches_reference(trees, tilted, running, skip, stride, rng):
    cascade = make_random_cascade(rng, tuple(rng.integers(6, 11, 2)), trees, tilted, running)
    grey = make_random_image(rng, rng.integers(21, 27), rng.integers(41, 60))
    stages_passed = check_scan(cascade, grey, stride, skip)
    assume({-1, 3} < set(stages_passed.ravel()))  # untested, accepted and rejected windows occur


@each_stride
@settings(max_examples=4)
@given(rng=RNGS)
def test_scan_of_stumps_matches_textbook_cascade_and_sliding_window(stride, rng):
    cascade, grey = make_random_cascade(rng), rng.integers(0, 256, (14, 27), np.uint8)
    # A stump that outputs `below` or `above` equals α s h + their mean, with h = ±1.
    below, above = cascade.votes.T
    alphas, polarities, means = abs(above - below) / 2, np.sign(above - below), (above + below) / 2
    weak = [((f, cascade.thresholds[f], polarities[f]), alphas[f]) for f in range(len(alphas))]
    bounds = zip(pairwise([0, *cascade.stage_ends]), cascade.stage_thresholds, strict=True)
    stages = [(weak[i:j], threshold - means[i:j].sum()) for (i, j), threshold in bounds]

    def evaluate_window(window):
        (values,) = oracles.compute_haar_values([window], cascade.features)
        return reference.evaluate_cascade(stages, values)

    hits = Scanner(cascade).scan_image(grey, stride, record=True)
    expected = reference.slide_window(grey, (9, 7), stride, evaluate_window)
    assert np.array_equal(hits.stages_passed[::stride, ::stride], expected)


@pytest.mark.parametrize("min_stages", [1, 2, 9])
@pytest.mark.parametrize("variant", range(4))  # trees, tilt, and the parities of the image's sides
@settings(max_examples=2)
@given(rng=RNGS)
def test_stride_refinement_tests_only_neighbours_of_qualifying_windows(variant, min_stages, rng):
    cascade = make_random_cascade(rng, trees=variant % 2, tilted=variant > 1)
    grey = make_random_image(rng, 21 + variant, 44 + variant // 2)
    stages_passed, accepted = oracles.scan_image(cascade, grey, 1)
    on_grid = np.zeros(stages_passed.shape, bool)
    on_grid[::2, ::2] = True
    tested = on_grid | binary_dilation(
        on_grid & (stages_passed >= min(min_stages, 3)), np.ones((3, 3))
    )
    hits = Scanner(cascade, closer_after=min_stages).scan_image(grey, 2, record=True)
    assert np.array_equal(hits.stages_passed, np.where(tested, stages_passed, -1))
    scores = dict(zip(map(tuple, hits.positions.tolist()), hits.scores, strict=True))
    assert scores == pytest.approx(
        {(x, y): score for (x, y), score in accepted.items() if tested[y, x]}, abs=1e-5
    )
    assert len(scores) == len(hits.scores)
    assume(on_grid.sum() < tested.sum() < tested.size)


@each_stride
def test_scan_handles_every_width_of_final_simd_block(stride):
    rng = np.random.default_rng(0)
    cascade = make_random_cascade(rng, (9, 7), trees=True, tilted=True)
    for width in range(9, 28):
        check_scan(cascade, rng.integers(0, 256, (10, width), np.uint8), stride, skip=True)


@each_stride
def test_window_sized_image_has_one_window_and_smaller_image_has_none(stride):
    grey = np.random.default_rng(0).integers(0, 256, (7, 9), np.uint8)
    scanner = Scanner(Cascade.make_empty((9, 7), 0.0))
    hits = scanner.scan_image(grey, stride, record=True)
    assert (hits.positions.tolist(), hits.stages_passed.tolist()) == ([[0, 0]], [[0]])
    for smaller in (grey[1:], grey[:, 1:], grey[:1, :1]):
        assert scanner.scan_image(smaller, stride).positions.shape == (0, 2)


@each_stride
def test_white_image_has_zero_variance_despite_overflow(stride):
    hits = Scanner(Cascade.make_empty((24, 24), 0.0)).scan_image(
        np.full((182, 182), 255), stride, True
    )
    assert (hits.stages_passed == -1).all()


@each_stride
def test_integral_image_overflow_does_not_change_scan(stride):
    rng = np.random.default_rng(1)
    cascade, corner = make_random_cascade(rng, tilted=True), make_random_image(rng, 20, 30)
    bright = np.pad(
        corner, ((2920, 0), (2920, 0)), constant_values=255
    )  # even the plain sums exceed 2**31
    stages_passed = Scanner(cascade).scan_image(bright, stride, record=True).stages_passed
    assert np.array_equal(
        stages_passed[2920::stride, 2920::stride], check_scan(cascade, corner, stride)
    )


def test_scan_supports_maximum_window_size():
    rng = np.random.default_rng(2)
    cascade = replace(make_random_cascade(rng, (128, 128), tilted=True), min_sigma=0.0)
    assert check_scan(cascade, rng.integers(250, 256, (131, 139), np.uint8), 1).min() >= 0


def test_score_equal_to_stage_threshold_passes():
    rng = np.random.default_rng(3)
    cascade = make_random_cascade(rng)
    tied = replace(cascade, votes=np.ones((12, 2)), stage_thresholds=np.array([3.0, 4, 5]))
    assert (check_scan(tied, rng.integers(0, 256, (9, 12), np.uint8), 1) == 3).all()


def test_invalid_input_raises_value_error():
    scanner = Scanner(Cascade.make_empty((9, 7), 0.0))
    for stride in (0, 3, 2.0):
        with pytest.raises(ValueError, match="1 or 2"):
            scanner.scan_image(np.zeros((20, 20), np.uint8), stride)
    with pytest.raises(ValueError, match="float64"):
        scanner.scan_image(np.zeros((20, 20)), 1)
