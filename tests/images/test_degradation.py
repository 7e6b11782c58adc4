import numpy as np
import pytest
from scipy.ndimage import gaussian_filter

from visionsteps.images.degradation import Degradation, degrade_image


@pytest.fixture(params=[(40, 40), (40, 40, 3)], ids=["grey", "colour"])
def image(request):
    return np.random.default_rng(0).integers(0, 256, request.param, np.uint8)


def test_default_degradation_returns_copy(image):
    copy = degrade_image(image, Degradation())
    assert np.array_equal(copy, image)
    assert not np.shares_memory(copy, image)


def test_rotation_is_anticlockwise_with_grey_corners(image):
    assert np.array_equal(degrade_image(image, Degradation(rotation_degrees=90)), np.rot90(image))
    assert (degrade_image(image, Degradation(rotation_degrees=45))[0, 0] == 128).all()


def test_blur_is_gaussian_and_accepts_numpy_scalar(image):
    expected = gaussian_filter(image.astype(float), 2, axes=(0, 1))
    assert (
        np.abs(degrade_image(image, Degradation(blur=np.float64(2))) - expected)[8:-8, 8:-8].max()
        < 4
    )


def test_occlusion_is_fractional_and_precedes_darkening(image):
    expected = image[:20] / 4
    expected[10:15, 10:30] = 32
    degraded = degrade_image(image[:20], Degradation(darken=0.75, occlusion=(0.25, 0.5, 0.5, 0.25)))
    assert np.abs(degraded - expected).max() < 1


@pytest.mark.parametrize(
    "degradation",
    [Degradation(blur=-1), Degradation(darken=2), Degradation(rotation_degrees=np.nan)],
)
def test_invalid_degradation_is_rejected(image, degradation):
    with pytest.raises(ValueError, match="Amounts must be"):
        degrade_image(image, degradation)
