import sys
from dataclasses import asdict, replace
from typing import NamedTuple

import hypothesis
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.ndimage import map_coordinates

import visionsteps as vs
from tests.factories import RNGS
from visionsteps import reference
from visionsteps.features.hog import (
    Gradients,
    cell_histograms,
    compute_cell_planes,
    gradients,
    normalised_blocks,
)
from visionsteps.features.hog_settings import GAMMAS, MASKS, NORMS
from visionsteps.features.resampling import resample_cells


class Parameters(NamedTuple):
    """The expected defaults of `HogSettings`, stated independently of it."""

    gamma: str = "sqrt"
    mask: str = "centred"
    bins: int = 9
    signed: bool = False
    cell: int = 8
    block: int = 2
    block_step: int = 1
    share_bins: bool = True
    share_cells: bool = True
    gaussian: bool = False
    norm: str = "L2-Hys"
    noise: float = 0.5
    clip: float = 0.2
    damping: float = 0.001


def compute_expected_gradients(image, parameters):
    compressed = reference.compress_gamma(image, parameters.gamma)
    return reference.compute_gradients(compressed, parameters.mask)


def compute_expected_cells(dx, dy, parameters):
    """Return the cell histograms or, with `gaussian`, those of quarter cells."""
    cell_size = parameters.cell // 2 if parameters.gaussian else parameters.cell
    angle_range = 360 if parameters.signed else 180
    interpolation = parameters.share_bins, parameters.share_cells
    return reference.compute_cell_histograms(
        dx, dy, cell_size, parameters.bins, angle_range, *interpolation
    )


def pool_quarter_cells(vector, block):
    """Reduce a vector of (2 block)² quarter cells to block² Gaussian-weighted cells."""
    centres = np.arange(2 * block) / 2 + 0.25
    gaussian = np.exp(-((centres - block / 2) ** 2) / (2 * (block / 2) ** 2))
    weights = [
        1.2 * gaussian * np.maximum(1 - abs(centres - cell - 0.5) / 0.85, 0)
        for cell in range(block)
    ]
    quarter_cells = vector.reshape(2 * block, 2 * block, -1)
    return np.einsum("ry,cx,yxb->rcb", weights, weights, quarter_cells).ravel()


def compute_expected_blocks(cells, parameters):
    block, per_cell = parameters.block, 2 if parameters.gaussian else 1
    blocks = reference.group_cells(cells, per_cell * block, per_cell * parameters.block_step)
    if parameters.gaussian:
        blocks = np.apply_along_axis(pool_quarter_cells, 2, blocks, block)
    epsilon = parameters.noise * parameters.cell**2 * block / 2
    options = epsilon, parameters.norm, parameters.clip, parameters.damping
    return np.apply_along_axis(reference.normalise_block, 2, blocks, *options)


def avoid_bin_boundaries(field, parameters):
    """Shift the gradients, and zero those whose bin would still depend on rounding."""
    dx, dy = field.dx + 0.3713, field.dy + 0.1931
    bin_width = (360 if parameters.signed else 180) / parameters.bins
    remainder = np.degrees(np.arctan2(dy, dx)) % bin_width
    is_unambiguous = parameters.share_bins | (np.minimum(remainder, bin_width - remainder) > 0.01)
    return Gradients(dx * is_unambiguous, dy * is_unambiguous)


def make_random_case(variant, rng):
    """Return an image and settings. The 25 variants cover every pair of mask and norm."""
    flags = {name: bool(rng.integers(2)) for name in ("signed", "share_bins", "share_cells")}
    sizes = {"bins": (2, 19), "cell": (2, 9), "block": (1, 4), "block_step": (1, 3)}
    settings = vs.HogSettings(
        gamma=GAMMAS[variant % 3],
        mask=list(MASKS)[variant % 5],
        norm=NORMS[variant // 5],
        **flags,
        **{name: int(rng.integers(*limits)) for name, limits in sizes.items()},
    )
    shape = (*rng.integers(24, 37, 2), 3)[: 2 + variant % 2]
    return rng.integers(0, 256, shape, np.uint8), settings


def copy_parameters(settings):
    """Return the reference's parameters, from the stored fields of `settings` only."""
    return Parameters(**{k: v for k, v in asdict(settings).items() if k != "color"})


@pytest.mark.parametrize("variant", range(25))
@hypothesis.settings(max_examples=2)
@given(rng=RNGS)
def test_each_stage_matches_reference_and_fast_path_matches_stages(variant, rng):
    image, settings = make_random_case(variant, rng)
    field, parameters = gradients(image, settings), copy_parameters(settings)
    expected = compute_expected_gradients(image, parameters)
    assert np.allclose(field.magnitude, np.hypot(*expected), atol=1e-2)
    assert np.isclose(field, expected, atol=1e-2).mean() > 0.99  # channels may tie
    shifted = avoid_bin_boundaries(field, parameters)
    cells = cell_histograms(shifted, settings)
    expected = compute_expected_cells(*shifted, parameters)
    assert np.allclose(cells, expected, rtol=1e-3, atol=0.3)
    expected = compute_expected_blocks(cells, parameters)
    assert np.allclose(normalised_blocks(cells, settings), expected, rtol=1e-4, atol=1e-5)
    staged = normalised_blocks(cell_histograms(field, settings), settings)
    assert np.array_equal(vs.hog_map(image, settings), staged)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"signed": True, "bins": 18},
        {"gamma": "log", "mask": "sobel", "norm": "L2", "block_step": 2},
        {"gaussian": True, "block": 1},
        {"gaussian": True, "block": 3},
        {"gaussian": True, "noise": 2, "clip": 0.27, "damping": 0.2},
    ],
    ids=str,
)
@pytest.mark.parametrize("max_value", [3, 255])  # epsilon matters at low contrast
@hypothesis.settings(max_examples=2)
@given(rng=RNGS)
def test_hog_map_matches_reference_from_pixels_to_blocks(options, max_value, rng):
    """Each side applies its own defaults, and receives no intermediate result of the other."""
    image = rng.integers(0, max_value + 1, (37, 45), np.uint8)
    parameters = Parameters(**options)
    cells = compute_expected_cells(*compute_expected_gradients(image, parameters), parameters)
    expected = compute_expected_blocks(cells, parameters)
    np.testing.assert_allclose(vs.hog_map(image, vs.HogSettings(**options)), expected, atol=1e-4)


@hypothesis.settings(max_examples=5)
@given(rng=RNGS, max_value=st.sampled_from([3, 255]))
def test_default_descriptor_matches_reference(rng, max_value):
    image = rng.integers(0, max_value + 1, (33, 26), np.uint8)
    np.testing.assert_allclose(vs.hog(image), reference.compute_hog(image), atol=1e-4)


def test_resampled_cells_agree_with_scipy():
    cells = np.random.default_rng(0).random((2, 13, 17), np.float32)
    coordinates = (np.mgrid[:12, :16] + 0.5 - 2) * np.reshape([1.15, 1.1], (2, 1, 1)) + 1.5
    expected = [map_coordinates(plane, coordinates, order=1, mode="nearest") for plane in cells]
    assert np.allclose(resample_cells(cells, 12, 16, 1.15, 1.1, 2.0), expected, atol=1e-5)


def test_padding_repeats_the_edge():
    planes, settings = (
        np.random.default_rng(0).integers(0, 256, (3, 21, 30), np.uint8),
        vs.HogSettings(),
    )
    padded = np.pad(planes, ((0, 0), (8, 8), (8, 8)), "edge")
    assert np.allclose(
        compute_cell_planes(planes, settings, 8), compute_cell_planes(padded, settings), atol=0.05
    )


def test_histograms_are_non_negative():
    """The square root in L1-sqrt would map a negative value to NaN."""
    for cell in range(2, 65):
        impulses = (np.random.default_rng(cell).random((5 * cell, 9 * cell)) < 1 / cell**2) * 255
        settings = vs.HogSettings(cell=cell)
        assert cell_histograms(gradients(impulses, settings), settings).min() >= 0
        assert np.isfinite(vs.hog(impulses, cell=cell, norm="L1-sqrt")).all()


def test_decreasing_intensity_gives_negative_gradient():
    assert gradients(np.array([[2, 0, 1]], np.uint8), vs.HogSettings(gamma="none")).dx[0, 1] == -1


def test_orientation_interpolation_wraps_from_last_bin_to_first():
    dx, dy = np.zeros((2, 8, 8))
    dx[4, 4], dy[4, 4] = np.cos(np.radians(178)), np.sin(np.radians(178))
    bins = cell_histograms(Gradients(dx, dy), vs.HogSettings(bins=8, share_cells=False))[0, 0]
    first_weight = (178 - 168.75) / 22.5
    assert bins == pytest.approx([first_weight, 0, 0, 0, 0, 0, 0, 1 - first_weight], abs=1e-4)


def test_hog_handles_constant_odd_sized_and_undersized_images():
    assert vs.hog(np.full((128, 64, 3), 200, np.uint8)).tolist() == [0] * 3780
    assert vs.hog(np.zeros((135, 71), np.uint8)).shape == (3780,)
    assert vs.hog_map(np.zeros((1, 1), np.uint8)).shape == (0, 0, 36)
    with pytest.raises(ValueError, match="smaller than one block"):
        vs.hog(np.zeros((15, 99), np.uint8))


def test_three_equal_channels_match_greyscale():
    grey = vs.read_image(vs.sample_path("cat"))
    assert np.allclose(vs.hog(grey), vs.hog(np.dstack([grey] * 3)), atol=1e-5)


@pytest.mark.parametrize(
    "options", [{"bins": 1}, {"cell": 2.5}, {"norm": "l3"}, {"mask": None}, {"size": 3}]
)
def test_invalid_option_is_named_in_error(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        vs.hog(np.zeros((32, 32), np.uint8), **options)


@pytest.mark.parametrize("seed", range(12))
def test_banded_computation_matches_whole_image(seed, monkeypatch):
    monkeypatch.setattr(sys.modules[gradients.__module__], "_BAND_PIXELS", (1, 1))
    image, settings = make_random_case(seed, np.random.default_rng(seed))
    image = np.vstack([image] * 12)
    settings = replace(settings, gaussian=settings.cell in (4, 6, 8))
    staged = normalised_blocks(cell_histograms(gradients(image, settings), settings), settings)
    assert np.allclose(vs.hog_map(image, settings), staged, rtol=1e-5, atol=0)
