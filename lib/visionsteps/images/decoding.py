"""Decode Pillow images within size limits, and report decoder errors as ValueError."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import pillow_heif
from PIL import Image, UnidentifiedImageError

from .pillow_conversion import SampleFormatError, convert_to_displayed

MAX_PIXELS = 120_000_000
MAX_SIDE = 1_000_000  # each row has a fixed overhead, so a 1-pixel-wide image could take gigabytes
# An allowlist, since some of Pillow's other decoders run external programs.
FORMATS = ("JPEG", "PNG", "HEIF", "WEBP", "AVIF", "GIF", "TIFF", "BMP", "PPM", "JPEG2000")

pillow_heif.register_heif_opener()
# Pillow warns of sizes below our limit, and of corrupt metadata that we don't use. These are set
# once, since `catch_warnings` is not thread-safe.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


def decode_image(
    image: Image.Image, mode: str, name: str, max_side: int | None = None
) -> Image.Image:
    """Check the size limits, then decode with `convert_to_displayed`.

    Parameters
    ----------
    image : PIL.Image.Image
    mode : {"L", "RGB"}
    name : str
        The file name for error messages.
    max_side : int, optional
        Lets the decoder reduce the resolution, though not below this size.

    Returns
    -------
    PIL.Image.Image
    """
    if image.width * image.height > MAX_PIXELS:
        raise _make_pixel_limit_error(name)
    if max(image.size) > MAX_SIDE:
        raise ValueError(f"{name} is over the limit of {MAX_SIDE:,} pixels a side.")
    with translate_decoder_errors(name):
        if max_side:
            image.draft(None, fit_size(image.width, image.height, max_side))
        return convert_to_displayed(image, mode)


def fit_size(width: int, height: int, max_side: int) -> tuple[int, int]:
    """Scale a size down to at most `max_side`, keeping its aspect ratio.

    Parameters
    ----------
    width, height, max_side : int

    Returns
    -------
    (width, height)
    """
    scale = min(1.0, max_side / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def _make_pixel_limit_error(name: str) -> ValueError:
    return ValueError(f"{name} is over the limit of {MAX_PIXELS // 10**6} megapixels.")


@contextmanager
def translate_decoder_errors(name: str, is_tiff: bool = False) -> Iterator[None]:
    """Re-raise any decoder exception as a ValueError that gives `name` and the cause.

    Parameters
    ----------
    name : str
    is_tiff : bool
        Whether the file has a TIFF signature.
    """
    try:
        yield
    except Image.DecompressionBombError:
        raise _make_pixel_limit_error(name) from None
    except UnidentifiedImageError:
        if is_tiff:
            raise ValueError(
                f"{name} is damaged, or is a TIFF with an unsupported sample format, such as "
                "packed 10-bit or 14-bit integers or 64-bit floats. Save it with 8 or 16 bits."
            ) from None
        raise ValueError(
            f"{name} is not in a known image format (JPEG, PNG, HEIC, WebP, AVIF, GIF, TIFF, "
            "BMP, PGM or JPEG 2000)."
        ) from None
    except SampleFormatError as error:
        raise ValueError(f"{name} can't be decoded: {error}.") from None
    except MemoryError:
        raise ValueError(f"{name} is too large for the available memory.") from None
    except Exception as error:  # each decoder has its own exceptions for a corrupt file
        raise ValueError(f"{name} is damaged or was only partly copied ({error}).") from error
