import math

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.ndimage import correlate

from tests.factories import RNGS
from visionsteps import reference
from visionsteps.detection.pyramid import build_pyramid, compute_pyramid_scales
from visionsteps.detection.pyramid_kernels import sample_rows


def interpolate_bilinear(grey, width, height):
    """Resize without rounding: each output pixel blends the four input pixels around its centre."""
    source_height, source_width = grey.shape
    resized = np.empty((height, width))
    for y, x in np.ndindex(resized.shape):
        v = min(max((y + 0.5) * source_height / height - 0.5, 0), source_height - 1)
        u = min(max((x + 0.5) * source_width / width - 0.5, 0), source_width - 1)
        resized[y, x] = sum(
            float(grey[row, column]) * (1 - abs(v - row)) * (1 - abs(u - column))
            for row in {math.floor(v), math.ceil(v)}
            for column in {math.floor(u), math.ceil(u)}
        )
    return resized


@settings(max_examples=50)
@given(
    shape=st.tuples(st.integers(1, 500), st.integers(1, 500)),
    window=st.tuples(st.integers(3, 60), st.integers(3, 60)),
    step=st.sampled_from([1.1, 1.25, 2]),
)
def test_scales_match_reference(shape, window, step):
    """`compute_pyramid_scales` rounds the window, so it may exceed the image by half a pixel."""
    scales = compute_pyramid_scales(shape, window, step)
    required = reference.compute_pyramid_scales(shape, window, step)
    allowed = reference.compute_pyramid_scales(np.add(shape, 0.5001), window, step)
    assert len(required) <= len(scales)
    assert scales == pytest.approx(allowed[: len(scales)])


def test_scales_grow_while_the_window_fits():
    assert compute_pyramid_scales((96, 200), (24, 24), 2) == [1, 2, 4]
    assert compute_pyramid_scales((95, 200), (24, 24), 2) == [1, 2]
    assert compute_pyramid_scales((40, 10), (10, 40), 1.1) == [1]
    assert compute_pyramid_scales((10, 40), (10, 40), 1.1) == []


def test_sizes_bound_the_shorter_side():
    assert compute_pyramid_scales((999, 999), (10, 40), 2, min_size=20, max_size=40) == [2, 4]


@pytest.mark.parametrize("window", [(24, 24), (10, 40), (36, 18)])
@pytest.mark.parametrize("step", [1.1, 1.3, 4])
def test_every_size_that_fits_in_the_image_has_a_level(window, step):
    largest_size = int(min(window) * min(200 / window[0], 160 / window[1]))
    for size in range(min(window), largest_size + 1):
        for max_size in (size, size + 2.5, None):
            scales = compute_pyramid_scales((160, 200), window, step, size, max_size)
            assert scales
            for level in build_pyramid(np.zeros((160, 200), np.uint8), scales):
                assert size <= round(min(window) * level.scale) <= (max_size or np.inf) + 0.5
                assert level.width >= window[0]
                assert level.height >= window[1]
    assert compute_pyramid_scales((160, 200), window, step, largest_size + 1) == []


@pytest.mark.parametrize("smooth", [False, True])
def test_every_level_covers_the_image_without_offset(smooth):
    ramp = np.add.outer(np.arange(101), np.arange(147)).astype(np.uint8)
    for level in build_pyramid(ramp, [1, 1.3, 2, 4.7, 9], smooth):
        assert (level.width, level.height) == (round(147 / level.scale), round(101 / level.scale))
        ys = (np.arange(level.height) + 0.5) * 101 / level.height - 0.5
        xs = (np.arange(level.width) + 0.5) * 147 / level.width - 0.5
        assert np.abs(level.sample_pixels() - np.add.outer(ys, xs))[1:-1, 1:-1].max() < 2
        assert np.array_equal(level.sample_rows(3, 999), level.sample_pixels()[3:])


def test_smoothing_prevents_aliasing():
    noise = np.random.default_rng(0).integers(0, 256, (200, 200), np.uint8)
    smoothed, aliased = (
        build_pyramid(noise, [9], smooth)[0].sample_pixels() for smooth in (True, False)
    )
    assert smoothed.std() < aliased.std() / 3


@pytest.mark.parametrize("step", [1, 0.5, 0, -2, 1.000001, np.nan, np.inf, "1.1", None])
def test_invalid_scale_step_is_rejected(step):
    with pytest.raises(ValueError, match="scale_step must be more than 1"):
        compute_pyramid_scales((50, 50), (24, 24), step)


@pytest.mark.parametrize("sizes", [(0, None), (None, -3), (np.nan, None), ((24, 24), None), (9, 8)])
def test_invalid_size_limits_are_rejected(sizes):
    with pytest.raises(ValueError, match="_size"):
        compute_pyramid_scales((50, 50), (24, 24), 1.1, *sizes)


@pytest.mark.parametrize("scales", [[0], [np.inf], [np.nan], [51], [4, 2]])
def test_invalid_scales_are_rejected(scales):
    with pytest.raises(ValueError, match="scales must be ascending"):
        build_pyramid(np.zeros((50, 50), np.uint8), scales)


@pytest.mark.parametrize("shape", [(1, 1), (2, 37), (19, 1), (33, 70)])
@given(rng=RNGS)
def test_smoothing_matches_rounded_3_10_3_filter(shape, rng):
    grey, kernel = rng.integers(0, 256, shape, np.uint8), np.outer([3, 10, 3], [3, 10, 3])
    expected = (correlate(grey.astype(int), kernel, mode="nearest") + 128) // 256
    assert np.array_equal(build_pyramid(grey, [1])[0].sample_pixels(), expected)


@pytest.mark.parametrize("max_side", [3, 39])
@settings(max_examples=15)
@given(rng=RNGS)
def test_sample_rows_is_bilinear(max_side, rng):
    source_height, source_width, height, width = rng.integers(1, max_side + 1, 4).tolist()
    grey = rng.integers(0, 256, (source_height, source_width), np.uint8)
    resized = sample_rows(grey, width, height, 0, height, 0)
    # Rounding costs 0.5 grey levels, and 8-bit interpolation weights up to 0.5 on each axis.
    assert np.abs(resized - interpolate_bilinear(grey, width, height)).max() <= 1.5
    exact = cv2.resize(grey, (width, height), interpolation=cv2.INTER_LINEAR_EXACT)
    assert np.array_equal(resized, exact)
    assert np.array_equal(
        sample_rows(grey, width, height, height // 2, height, 0), resized[height // 2 :]
    )
    stack = sample_rows(np.stack([~grey, grey]), width, height, -2, height + 2, 2)
    assert np.array_equal(stack[1, 2:-2, 2:-2], resized)
    assert np.array_equal(stack[0], sample_rows(~grey, width, height, -2, height + 2, 2))
