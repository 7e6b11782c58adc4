"""A Pillow image gives the same result as the pixels that `read_image` returns for its file."""

import io
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PIL import ExifTags, Image

import visionsteps as vs
from visionsteps.images import as_pixel_array

BOX = (30, 20, 64, 128)


@cache
def encode_variant(variant, size=(220, 160)):
    image = Image.open(vs.sample_path("hopper")).crop((-200, 0, 600, 580)).resize(size)
    file = io.BytesIO()
    if variant == "palette":
        image.save(file, "GIF")
    else:
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = 6
        image.convert("L").transpose(Image.Transpose.ROTATE_90).save(file, "PNG", exif=exif)
    return file.getvalue()


def train_stage(patch, background):
    plan = vs.Plan(stages=1, positives=100, negatives=100, pool=64, views=10)
    trainer = vs.CascadeTrainer([patch] * 30, [background] * 4, (24, 24), plan)
    return next(iter(trainer)).false_rate, trainer.cascade.thresholds


CALLS = {
    "to_grey": vs.to_grey,
    "reduce": lambda image: (vs.reduce(image, 50), vs.reduce(image, 500)),
    "crop": lambda image: vs.crop(image, BOX, 16, 32),
    "integral_image": vs.integral_image,
    "hog": vs.hog,
    "hog_map": vs.hog_map,
    "cut_patches": lambda image: vs.cut_patches([(image, [BOX]), (image, None)], (24, 24)),
    "find_faces": vs.find_faces,
    "align_face": vs.align_face,
    "vote": lambda image: vs.vote([vs.load_detector("faces")], image),
    "cascade detect": lambda image: vs.load_detector("faces").detect(image),
    "cascade size range": lambda image: vs.load_detector("faces").detect(
        image, min_size=30, max_size=99
    ),
    "cascade windows": lambda image: vs.load_detector("faces").windows(image),
    "cascade survey": lambda image: [
        scan.stages_passed for scan in vs.load_detector("faces").survey(image)
    ],
    "cascade explain": lambda image: (
        vs.load_detector("faces").explain(image, (90, 30, 60, 60)).window
    ),
    "channels detect": lambda image: vs.load_detector("people").detect(image, keep_weak=True),
    "template windows": lambda image: replace(vs.load_detector("people-hog"), floor=-9).windows(
        image
    ),
    "template responses": lambda image: [
        level[1:] for level in vs.load_detector("people-hog").responses(image)
    ],
    "template explain": lambda image: vs.load_detector("people-hog").explain(image, BOX).cells,
    "within": lambda image: vs.Detections(np.array([[0, 0, 999, 999]]), np.ones(1)).clip_to_image(
        image
    ),
}


@pytest.mark.parametrize("variant", ["palette", "rotated"])
@pytest.mark.parametrize("call_name", CALLS)
def test_public_calls_read_pillow_images_as_displayed(call_name, variant):
    file, call = encode_variant(variant), CALLS[call_name]
    expected = call(vs.read_image(file, color=variant == "palette"))
    np.testing.assert_equal(call(Image.open(io.BytesIO(file))), expected)


def test_lists_of_pillow_images_are_read_as_displayed():
    files = encode_variant("rotated", (48, 40)), encode_variant("rotated")
    images, arrays = [Image.open(io.BytesIO(file)) for file in files], [*map(vs.read_image, files)]
    np.testing.assert_equal(train_stage(*images), train_stage(*arrays))
    features = vs.haar_features(48, 40)[::50_000]
    assert np.array_equal(
        vs.haar_values(images[:1], features), vs.haar_values(arrays[:1], features)
    )
    with pytest.raises(ValueError, match="one shape"):
        vs.haar_values(images, features)


@pytest.mark.parametrize(
    "mode", ["L", "LA", "La", "I", "F", "PA", "RGBA", "RGBa", "RGBX", "CMYK", "YCbCr", "HSV", "LAB"]
)
def test_every_mode_is_converted_without_modifying_the_image(mode):
    is_grey = mode in ("L", "LA", "La", "I", "F")
    expected = vs.read_image(encode_variant("palette"), color=not is_grey)
    source = Image.fromarray(expected)
    source = source.quantize() if mode == "PA" else source
    image = (source.convert(mode.upper()) if mode.endswith("a") else source).convert(mode)
    original_bytes = image.tobytes()
    pixels = as_pixel_array(image)
    assert (pixels.shape, pixels.dtype) == (expected.shape, np.uint8)
    assert np.abs(pixels.astype(int) - expected).mean() < 2
    assert (image.mode, image.tobytes()) == (mode, original_bytes)


@pytest.mark.parametrize(
    ("header", "cause"),
    [(b"P5 11000 11000 255 ", "120 megapixels"), (b"P5 9 9 255 ", "partly copied")],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_oversized_and_truncated_images_are_rejected(header, cause):
    with pytest.raises(ValueError, match=cause):
        as_pixel_array(Image.open(io.BytesIO(header)))
