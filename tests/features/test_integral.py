import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from visionsteps import integral_image, rectangle_sum, reference, window_variance
from visionsteps.features.integral import fill_tilted_integral
from visionsteps.images import to_grey

INTEGRAL = integral_image(np.ones((5, 7), np.uint8))


def compute_tilted_integral_image(grey):
    """Sum the pixels in the upward 90° cone from each position, as OpenCV defines it."""
    sums = np.zeros((grey.shape[0] + 1, grey.shape[1] + 1), np.int64)
    for y, x in np.ndindex(sums.shape):
        for row, column in np.ndindex(y, grey.shape[1]):
            if abs(column - (x - 1)) <= (y - 1) - row:
                sums[y, x] += int(grey[row, column])
    return sums


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (2, 3), (13, 7), (11, 19)])
@given(data=st.data())
def test_integral_images_match_reference(shape, data):
    grey = data.draw(arrays(np.uint8, shape, fill=st.nothing()))
    assert np.array_equal(integral_image(grey), reference.compute_integral_image(grey))
    expected = reference.compute_integral_image(grey.astype(int) ** 2)
    assert np.array_equal(integral_image(grey, squared=True), expected)
    tilted = np.full((shape[0] + 1, shape[1] + 1), -1)
    fill_tilted_integral(grey, tilted)
    assert np.array_equal(tilted, compute_tilted_integral_image(grey))


def test_integral_image_accepts_strided_views_and_colour():
    rgb = np.random.default_rng(0).integers(0, 256, (9, 11, 3), np.uint8)
    assert np.array_equal(integral_image(rgb), reference.compute_integral_image(to_grey(rgb)))
    view = rgb[::-2, :, 1].T
    assert np.array_equal(integral_image(view), reference.compute_integral_image(view))


@given(grey=arrays(np.uint8, (5, 7), fill=st.nothing()))
def test_sum_and_variance_of_every_box_match_pixels_and_reference(grey):
    ii, ii_squared = integral_image(grey), integral_image(grey, squared=True)
    boxes = [(x, y, w + 1, h + 1) for y, x in np.ndindex(5, 7) for h, w in np.ndindex(5 - y, 7 - x)]
    patches = [grey[y : y + h, x : x + w] for x, y, w, h in boxes]
    sums, variances = rectangle_sum(ii, boxes).tolist(), window_variance(ii, ii_squared, boxes)
    assert sums == [patch.sum() for patch in patches]
    assert sums == [reference.compute_rectangle_sum(ii, box) for box in boxes]
    assert np.allclose(variances, [patch.var() for patch in patches])
    assert np.allclose(
        variances, [reference.compute_window_variance(ii, ii_squared, box) for box in boxes]
    )
    assert rectangle_sum(ii, (7, 5, 0, 0)) == 0


def test_squared_sums_beyond_31_bits_do_not_overflow():
    white = np.full((182, 182), 255, np.uint8)
    ii, ii_squared = integral_image(white), integral_image(white, squared=True)
    assert ii_squared[-1, -1] == 2_153_888_100
    windows = [(x, y, 24, 24) for x, y in np.ndindex(159, 159)]
    assert not window_variance(ii, ii_squared, windows).any()
    assert window_variance(ii, ii_squared, np.array([0, 0, 182, 182], np.uint8)) == 0


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: integral_image(np.ones((3, 3))), "float64"),
        (lambda: integral_image([1, 2]), "shape"),
        (lambda: rectangle_sum(INTEGRAL, (0, 0, 8, 1)), "inside the 7 x 5"),
        (lambda: rectangle_sum(INTEGRAL, (0, 5, 1, 1)), "inside"),
        (lambda: rectangle_sum(INTEGRAL, (-1, 0, 2, 2)), "inside"),
        (lambda: rectangle_sum(INTEGRAL, np.array([2**64 - 1, 0, 2, 2], np.uint64)), "inside"),
        (lambda: rectangle_sum(INTEGRAL, (0.5, 0, 2, 2)), "integers"),
        (lambda: rectangle_sum(INTEGRAL, (0, 0, 2)), "four"),
        (lambda: rectangle_sum(np.ones((5, 7), np.uint8), (0, 0, 2, 2)), "Expected a summed-area"),
        (lambda: rectangle_sum(None, (0, 0, 2, 2)), "Expected a summed-area"),
        (lambda: window_variance(INTEGRAL, INTEGRAL, (0, 0, 0, 2)), "no pixels"),
        (lambda: window_variance(INTEGRAL, INTEGRAL[:4], (0, 0, 2, 2)), "same image"),
    ],
)
def test_invalid_input_raises_value_error(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
