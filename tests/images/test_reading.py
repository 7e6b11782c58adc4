import io
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
import pytest
import tifffile
from hypothesis import given
from PIL import ExifTags, Image, ImageCms
from skimage import data

from tests.factories import RNGS
from visionsteps.images import check_image, crop, read_image, reduce, resize, to_grey

MAKE_UPLOADS = Path(__file__).resolve().parents[3] / "shared" / "tools" / "make_uploads.py"
RGB = data.astronaut()[20:211:2, 140:291:2]  # 76 wide and 96 high, to expose a wrong rotation
GREY = np.array(Image.fromarray(RGB).convert("L"))
FORMATS = ["JPEG", "PNG", "HEIF", "WEBP", "AVIF", "GIF", "TIFF", "BMP", "PPM", "JPEG2000"]


def encode_image(image, format, **options):
    image = image if isinstance(image, Image.Image) else Image.fromarray(image)
    file = io.BytesIO()
    if format == "HEIF":  # not through Pillow, where it would replace the reader under test
        pillow_heif.encode(image.mode, image.size, image.tobytes(), file, quality=95, **options)
    else:
        image.save(file, format, **{"quality": 95, **options})
    return file.getvalue()


def compute_mean_error(actual, expected):
    assert actual.shape == expected.shape
    assert actual.dtype == np.uint8
    return np.abs(actual.astype(int) - expected).mean()


@pytest.mark.skipif(not MAKE_UPLOADS.exists(), reason="needs ../shared/tools/make_uploads.py")
@pytest.mark.slow
def test_typical_uploads_are_decoded_or_rejected_with_cause(tmp_path):
    Image.fromarray(RGB).save(tmp_path / "image.png")
    subprocess.run([sys.executable, MAKE_UPLOADS, tmp_path / "image.png", tmp_path], check=True)
    clean, equivalent_paths = (
        read_image(tmp_path / "clean.png"),
        list((tmp_path / "same").iterdir()),
    )
    assert len(equivalent_paths) >= 13
    for path in equivalent_paths:
        assert compute_mean_error(read_image(path), clean) < 4, path.name
        assert compute_mean_error(to_grey(read_image(path, color=True)), clean) < 4, path.name
    causes = {
        "empty.png": "empty",
        "saved_page.jpg": "not in a known image format",
        "half_copied.jpg": "partly copied",
        "900_megapixels.png": "120 megapixels",
    }
    for path in (tmp_path / "refused").iterdir():
        with pytest.raises(ValueError, match=f"{path.name} .*{causes.pop(path.name, '')}"):
            read_image(path)
    assert not causes


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_reads_in_grey_and_colour(format):
    file = encode_image(RGB, format)
    assert compute_mean_error(read_image(file), GREY) < 4
    assert compute_mean_error(read_image(file, color=True), RGB) < 6


def test_paths_and_buffers_give_the_same_writable_array(tmp_path):
    file, path = encode_image(GREY, "PNG"), tmp_path / "no suffix"
    path.write_bytes(file)
    for source in (path, str(path), file, bytearray(file), memoryview(file)):
        image = read_image(source)
        assert compute_mean_error(image, GREY) == 0
        assert image.flags.writeable


STORED_PIXELS = {  # the stored pixels of an upright image for each EXIF orientation
    1: GREY,
    2: GREY[:, ::-1],
    3: GREY[::-1, ::-1],
    4: GREY[::-1],
    5: GREY.T,
    6: np.rot90(GREY),
    7: GREY[::-1, ::-1].T,
    8: np.rot90(GREY, -1),
}


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF", "HEIF"])
@pytest.mark.parametrize("orientation", STORED_PIXELS)
def test_exif_orientation_is_applied(format, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    file = encode_image(STORED_PIXELS[orientation], format, exif=exif.tobytes())
    assert compute_mean_error(read_image(file), GREY) < 4
    assert read_image(file, max_side=24).shape == (24, 19)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_corrupt_exif_is_ignored(format):
    assert (
        compute_mean_error(read_image(encode_image(GREY, format, exif=b"Exif\0\0nonsense")), GREY)
        < 4
    )


def test_orientation_survives_another_tag_of_the_wrong_type():
    orientation = b"\x01\x12\0\x03\0\0\0\x01\0\x06\0\0"
    resolution_as_text = b"\x01\x1a\0\x02\0\0\0\x04abc\0"
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x02" + orientation + resolution_as_text + bytes(4)
    assert (
        compute_mean_error(read_image(encode_image(STORED_PIXELS[6], "JPEG", exif=exif)), GREY) < 4
    )


@pytest.mark.parametrize(
    ("format", "dtype", "white"),
    [
        ("PNG", np.uint16, 65535),
        ("TIFF", np.uint16, 65535),
        ("TIFF", ">u2", 65535),
        ("PPM", np.uint16, 65535),
        ("JPEG2000", np.uint16, 65535),
        ("TIFF", np.int32, 65535),
        ("TIFF", np.int32, 255),
        ("TIFF", np.float32, 1),
        ("TIFF", np.float32, 255),
    ],
)
def test_high_bit_depth_is_scaled_not_clipped(format, dtype, white):
    samples = (GREY * (white / 255)).astype(dtype)
    assert compute_mean_error(read_image(encode_image(samples, format)), GREY) == 0


def encode_tiff(samples, **options):
    tifffile.imwrite(file := io.BytesIO(), samples, **options)
    return file.getvalue()


def encode_packed_tiff(bit_depth):
    samples = np.rint(GREY * ((2**bit_depth - 1) / 255)).astype(">u2")
    bits = np.unpackbits(samples[..., None].view(np.uint8), axis=2)[..., -bit_depth:]
    packed = np.packbits(bits.reshape(len(GREY), -1), axis=1)
    file = io.BytesIO(encode_tiff(packed, metadata=None))
    with tifffile.TiffFile(file) as tiff:
        tiff.pages[0].tags["ImageWidth"].overwrite(GREY.shape[1])
        tiff.pages[0].tags["BitsPerSample"].overwrite(bit_depth)
    return file.getvalue()


@pytest.mark.parametrize("compression", [None, "zlib"])
@pytest.mark.parametrize("byteorder", "<>")
@pytest.mark.parametrize(
    ("dtype", "black", "white", "max_sample_value"),
    [
        ("u1", 255, 0, None),
        ("u2", 65535, 0, None),
        ("f4", 1, 0, None),
        ("u2", 0, 1023, 1023),
        ("u2", 0, 4095, 4095),
        ("u2", 16383, 0, 16383),
        ("u2", 0, 65535, 255),  # the tag contradicts the samples
        ("i1", -128, 127, None),
        ("i2", -32768, 32767, None),
        ("i2", 0, 32767, None),
        ("i2", 0, 4095, None),
        ("u4", 0, 2**32 - 1, None),
        ("f4", 0, 4095, None),
    ],
)
def test_tiff_sample_range_is_scaled_to_8_bits(
    dtype, black, white, max_sample_value, byteorder, compression
):
    expected = np.arange(256).reshape(16, 16)
    file = encode_tiff(
        (black + expected * (white - black) / 255).astype(dtype),
        photometric="miniswhite" if black > white else "minisblack",
        byteorder=byteorder,
        compression=compression,
        extratags=[(281, "H", 1, max_sample_value)] if max_sample_value else [],
    )
    assert compute_mean_error(read_image(file), expected) == 0


def test_packed_12_bit_tiff_is_decoded():
    assert compute_mean_error(read_image(encode_packed_tiff(12)), GREY) == 0


def test_unsupported_tiff_sample_formats_are_rejected():
    for bit_depth in (10, 14):
        with pytest.raises(ValueError, match="unsupported sample format"):
            read_image(encode_packed_tiff(bit_depth))
    with pytest.raises(ValueError, match="12-bit colour in 16-bit samples"):
        read_image(encode_tiff(RGB.astype("u2") * 16, extratags=[(281, "H", 1, 4095)]))


@pytest.mark.parametrize(("mode", "image"), [("I;16", GREY), ("RGB;16", RGB)])
def test_10_bit_heic_is_decoded(mode, image):
    samples = (image.astype("<u2") * 257).tobytes()
    pillow_heif.encode(mode, GREY.shape[::-1], samples, file := io.BytesIO(), quality=95)
    assert compute_mean_error(read_image(file.getvalue()), GREY) < 4


def test_dark_16_bit_image_is_not_stretched():
    for format in ("PNG", "PPM"):
        assert (read_image(encode_image(np.full((3, 3), 257, np.uint16), format)) == 1).all()


def test_16_bit_colour_is_decoded():
    file = cv2.imencode(".png", RGB[..., ::-1].astype(np.uint16) * 257)[1].tobytes()
    assert compute_mean_error(read_image(file, color=True), RGB) == 0


def test_non_finite_samples_read_as_black():
    values = np.array([[np.nan, np.inf, -1, 0.2, 1]], np.float32)
    assert read_image(encode_image(values, "TIFF")).tolist() == [[0, 0, 0, 51, 255]]


def test_transparency_is_composited_on_white():
    alpha = np.array([[0, 128, 255]], np.uint8)
    for channels in (1, 3):
        black = np.dstack([np.zeros((1, 3, channels), np.uint8), alpha])
        for format in ("PNG", "TIFF"):
            assert read_image(encode_image(black, format)).tolist() == [[255, 127, 0]]
    pixels = np.array([[0, 100]], np.uint8)
    for image, format in [
        (Image.fromarray(pixels), "PNG"),
        (Image.fromarray(pixels).convert("P"), "PNG"),
        (Image.fromarray(pixels).convert("P"), "GIF"),
        (pixels.astype(np.uint16) * 257, "PNG"),
    ]:
        assert read_image(encode_image(image, format, transparency=0)).tolist() == [[255, 100]]


@pytest.mark.parametrize(
    "profile",
    [None, b"damaged", ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()],
    ids=["no profile", "damaged profile", "profile for screens"],
)
def test_cmyk_is_converted_to_rgb(profile):
    file = encode_image(Image.fromarray(RGB).convert("CMYK"), "JPEG", icc_profile=profile)
    assert compute_mean_error(read_image(file, color=True), RGB) < 4


def test_lab_and_one_bit_modes_are_decoded():
    assert (
        compute_mean_error(
            read_image(encode_image(Image.fromarray(RGB).convert("LAB"), "TIFF")), GREY
        )
        < 2
    )
    assert compute_mean_error(read_image(encode_image(GREY > 128, "PNG")), (GREY > 128) * 255) == 0


@pytest.mark.parametrize("format", ["GIF", "PNG", "WEBP", "TIFF", "MPO"])
def test_multi_frame_file_gives_first_frame(format):
    file = encode_image(GREY, format, save_all=True, append_images=[Image.fromarray(255 - GREY)])
    assert compute_mean_error(read_image(file), GREY) < 4


@pytest.mark.parametrize("format", ["JPEG", "PNG", "HEIF"])
def test_max_side_reduces_and_never_enlarges(format):
    file = encode_image(RGB, format)
    assert compute_mean_error(read_image(file, max_side=48), resize(GREY, 38, 48)) < 4
    assert read_image(file, max_side=500).shape == GREY.shape


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("fraction", [0.02, 0.5, 0.9])
def test_truncated_file_is_rejected_with_its_name(format, fraction):
    file = encode_image(RGB, format)
    with pytest.raises(ValueError, match=r"^mine\.pic is (damaged|not in a known image format)"):
        read_image(file[: int(len(file) * fraction)], name="mine.pic")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "not in a known image format"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "not in a known image format"),
        (b"P5 11000 11000 255 ", "120 megapixels"),  # over the limit, under Pillow's
        (b"P5 99000 99000 255 ", "120 megapixels"),
        (b"P5 10000 10000 255 ", "partly copied"),  # within the limit, so it is decoded
        ("no such file.png", "no such file.png can't be opened"),
        (Path(__file__).parent, "can't be opened"),
        (None, "path or as bytes"),
    ],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_unreadable_source_is_rejected_with_cause(source, cause):
    with pytest.raises(ValueError, match=cause):
        read_image(source)


def test_file_size_limit_is_50_mb(tmp_path):
    path = tmp_path / "padded.png"
    with path.open("wb") as file:
        file.write(encode_image(GREY, "PNG"))
        file.truncate(50_000_000)
    assert compute_mean_error(read_image(path), GREY) == 0
    with path.open("ab") as file:
        file.write(b"\0")
    with pytest.raises(ValueError, match="50 MB"):
        read_image(path)


@given(rng=RNGS)
def test_grey_is_rounded_luma(rng):
    rgb = rng.integers(0, 256, (37, 53, 3), np.uint8)
    rgb[0, :2] = [[255] * 3, [0] * 3]
    assert np.abs(to_grey(rgb) - rgb @ [0.299, 0.587, 0.114]).max() < 0.505
    assert np.array_equal(to_grey(rgb[::-1, ::2].astype(np.int64)), to_grey(rgb)[::-1, ::2])


def test_downsampling_averages_fine_texture():
    stripes = np.tile(np.array([0, 255], np.uint8), (90, 45))
    assert np.abs(resize(stripes, 10, 7) - 127.5).max() < 12


def test_reduce_preserves_aspect_ratio():
    assert reduce(RGB, 48).shape == (48, 38, 3)
    assert reduce(RGB, 96) is RGB
    assert reduce(np.zeros((1, 1000), np.uint8), 10).shape == (1, 10)


def test_crop_extracts_box_and_replicates_border():
    assert np.array_equal(crop(RGB, (5, 7, 20, 30), 20, 30), RGB[7:37, 5:25])
    assert np.array_equal(crop(GREY, (-4, -4, 84, 104), 84, 104), np.pad(GREY, 4, "edge"))
    ramp = np.tile(np.arange(0, 200, 10, np.uint8), (9, 1))
    assert crop(ramp, (4.5, 2, 5, 2), 5, 2)[0, 1:4].tolist() == [55, 65, 75]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: check_image(np.zeros((4, 4))), "float64"),
        (lambda: check_image(np.full((4, 4), 256)), "0 to 255"),
        (lambda: check_image(np.full((4, 4), -1)), "0 to 255"),
        (lambda: check_image(np.zeros((4, 4, 4), np.uint8)), "shape"),
        (lambda: check_image(np.zeros((0, 4), np.uint8)), "empty"),
        (lambda: check_image(np.broadcast_to(np.uint8(0), (11_000, 11_000))), "megapixels"),
        (lambda: to_grey("photo.jpg"), "shape"),
        (lambda: read_image(encode_image(GREY, "PNG"), max_side=-1), "max_side"),
        (lambda: resize(GREY, 2.5, 3), "width"),
        (lambda: resize(GREY, 3, 0), "height"),
        (lambda: resize(GREY, 10**5, 10**5), "megapixels"),
        (lambda: reduce(GREY, 0), "max_side"),
        (lambda: reduce(None, 9), "shape"),
        (lambda: crop(GREY, (0, 0, 0, 5), 4, 4), "empty"),
        (lambda: crop(GREY, (0, 0, 1e6, 1e6), 4, 4), "beyond"),
        (lambda: crop(GREY, (np.inf, 0, 5, 5), 4, 4), "beyond"),
        (lambda: crop(GREY, None, 4, 4), "four numbers"),
        (lambda: crop(GREY / 255, (0, 0, 5, 5), 4, 4), "float64"),
    ],
)
def test_invalid_input_raises_value_error(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
