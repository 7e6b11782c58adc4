"""Convert a Pillow image of any mode and bit depth to the 8-bit pixels that a viewer displays."""

import io
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from PIL import ExifTags, Image
lazy from PIL import ImageCms

from ..runtime.arrays import Array, make_chunk_slices

_BAND_PIXELS = 4_000_000
_SENSOR_MAXIMA = (1023, 4095, 16383)  # 10, 12 and 14 bits
_WHITE_IS_ZERO, _UNSIGNED, _SIGNED = 0, 1, 2  # values of TIFF tags
_TAG = ExifTags.Base

# The transpose that makes an image upright, for each EXIF orientation except 1.
_TRANSPOSES = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

type _Band = tuple[int, int, int, int]


class SampleFormatError(ValueError):
    """The file is intact, but Pillow cannot decode its samples correctly."""


class _SampleRange(NamedTuple):
    """The sample values that display as black and as white, and the dtype that holds them."""

    black: float
    white: float
    dtype: str | None = None  # set if Pillow's mode has the wrong signedness


def convert_to_displayed(image: Image.Image, mode: str) -> Image.Image:
    """Decode `image` and return it upright, opaque and with 8 bits per sample.

    Parameters
    ----------
    image : PIL.Image.Image
        Not modified. It is returned itself if it needs no conversion.
    mode : {"L", "RGB"}
        The mode of the result.

    Returns
    -------
    PIL.Image.Image
    """
    image.load()  # Pillow applies a TIFF's orientation here, and removes the tag
    transpose = _get_transpose(image)
    image = _convert_mode(image, mode)
    return image if transpose is None else image.transpose(transpose)


def _get_transpose(image: Image.Image) -> Image.Transpose | None:
    """Return the transpose for the EXIF orientation. Corrupt EXIF data is ignored."""
    try:
        return _TRANSPOSES.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:
        return None


def _convert_mode(image: Image.Image, mode: str) -> Image.Image:
    """Convert one band of rows at a time, since conversion makes several copies."""
    rows = make_chunk_slices(image.height, _BAND_PIXELS // image.width)
    bands = [(0, span.start, image.width, span.stop) for span in rows]
    sample_range = _find_sample_range(image, bands)
    if image.mode == mode and not (sample_range or image.has_transparency_data):
        return image
    converted = Image.new(mode, image.size)
    for band in bands:
        converted.paste(_convert_to_8_bit(image.crop(band), sample_range).convert(mode), band)
    return converted


def _read_samples(image: Image.Image, dtype: str | None) -> Array:
    samples = np.asarray(image, dtype and dtype.replace("u", "i"))
    samples = samples.view(dtype or samples.dtype)
    return np.nan_to_num(samples.astype(np.float32, copy=False), posinf=0, neginf=0)


def _get_tiff_tag(image: Image.Image, tag: int, default: int) -> Any:
    """Return the first value of `tag`, or `default` if it is absent or `image` is not a TIFF."""
    value = getattr(image, "tag_v2", {}).get(tag, default)
    return value[0] if isinstance(value, tuple) else value


def _find_sample_range(image: Image.Image, bands: list[_Band]) -> _SampleRange | None:
    """Return the range to scale from, or None if Pillow has scaled the samples to 8 bits."""
    bit_depth = _get_tiff_tag(image, _TAG.BitsPerSample, 0)
    sample_format = _get_tiff_tag(image, _TAG.SampleFormat, _UNSIGNED)
    # MaxSampleValue may be a mere statistic, so only a sensor's full scale counts as white.
    declared_maximum = _get_tiff_tag(image, _TAG.MaxSampleValue, 0)
    has_sensor_scale = declared_maximum in (255, *_SENSOR_MAXIMA)
    dtype: str | None
    if image.mode == "L" and sample_format == _SIGNED:
        dtype = "i1"
    elif image.mode.startswith(("I", "F")):
        dtype = "u4" if (image.mode, bit_depth, sample_format) == ("I", 32, _UNSIGNED) else None
    elif (
        bit_depth == 16 and has_sensor_scale and _get_color_maximum(image) <= declared_maximum >> 8
    ):
        raise SampleFormatError(
            f"it has {declared_maximum.bit_length()}-bit colour in 16-bit samples (MaxSampleValue "
            f"is {declared_maximum}). Save it with 8-bit or full-range 16-bit samples"
        )
    else:
        return None

    def find_extrema() -> tuple[float, float]:
        samples = (_read_samples(image.crop(band), dtype) for band in bands)
        extrema = np.array([(values.min(), values.max()) for values in samples])
        return float(extrema.min()), float(extrema.max())

    if has_sensor_scale and dtype != "i1" and 1 < find_extrema()[1] <= declared_maximum:
        black, white = 0.0, float(declared_maximum)
    elif image.mode.startswith("I;16") or (image.format, image.mode) == ("PPM", "I"):
        black, white = 0.0, 2.0 ** (bit_depth or 16) - 1
    else:
        black, white = _infer_range(*find_extrema(), image.mode == "F", bit_depth or 32)
    # Pillow inverts WhiteIsZero samples only up to 8 bits.
    if _get_tiff_tag(image, _TAG.PhotometricInterpretation, 1) == _WHITE_IS_ZERO:
        black, white = white, black
    return _SampleRange(black, white, dtype)


def _get_color_maximum(image: Image.Image) -> int:
    """Return the largest sample of the colour channels, of which Pillow keeps the high byte."""
    return int(np.asarray(image)[..., :3].max())


def _infer_range(
    minimum: float, maximum: float, is_float: bool, bit_depth: int
) -> tuple[float, float]:
    """Return black and white for signed or 32-bit samples, whose files declare neither.

    White is the smallest usual full scale that holds the data. Integers that are substantially
    negative have a range that is symmetric about zero; other negative samples are clipped.
    """
    if is_float:
        for white in (1.0, 255.0, 65535.0):  # filtering can overshoot the full scale
            if white / 4 <= maximum < 1.5 * white:
                return 0.0, white
        if maximum < 16:  # underexposed, or linear HDR
            return 0.0, max(maximum, 1.0)
    signed_maximum = 2 ** (min(bit_depth, 16) - 1) - 1
    if not is_float and minimum < -maximum / 8:
        magnitude = max(maximum, -minimum - 1)
        scales = (127, 255, 511, 2047, 8191, 32767)
        white = next((scale for scale in scales if magnitude <= scale), magnitude)
        return -white - 1, white
    whites = (1, 255, *_SENSOR_MAXIMA, 65535)
    white = next((scale for scale in whites if maximum <= scale), maximum)
    return 0.0, min(white, signed_maximum) if bit_depth < 32 else white


def _convert_to_8_bit(image: Image.Image, sample_range: _SampleRange | None) -> Image.Image:
    """Convert high-bit-depth, transparent and CMYK images as a viewer would."""
    if sample_range:
        black, white, dtype = sample_range
        values = _read_samples(image, dtype)
        scaled = (values - black) * (255 / (white - black))
        levels = np.clip(scaled + 0.5, 0, 255).astype(np.uint8)
        if "transparency" in image.info:
            levels[values == image.info["transparency"]] = 255
        return Image.fromarray(levels)
    if image.has_transparency_data:
        background = Image.new("RGBA", image.size, "white")
        straight_alpha = image.convert("LA") if image.mode == "La" else image
        return Image.alpha_composite(background, straight_alpha.convert("RGBA"))
    if image.mode == "CMYK" and (icc_data := image.info.get("icc_profile")):
        with suppress(OSError, ImageCms.PyCMSError):  # a corrupt or non-CMYK profile
            profile = ImageCms.ImageCmsProfile(io.BytesIO(icc_data))
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, profile, srgb, outputMode="RGB") or image
    return image.convert("RGB") if image.mode == "LAB" else image
