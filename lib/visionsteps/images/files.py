"""Read image files into arrays, and encode arrays as JPEG."""

import io
import os
from pathlib import Path

import numpy as np
from PIL import Image

from ..runtime.arrays import Array
from ..validation import check_count
from .decoding import FORMATS, decode_image, fit_size, translate_decoder_errors
from .resizing import resize_pillow_image

MAX_BYTES = 50_000_000
_TIFF_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")

type Source = str | os.PathLike[str] | bytes | bytearray | memoryview


def read_source(source: Source, name: str | None, description: str) -> tuple[bytes, str]:
    """Read a file or buffer of at most 50 MB.

    Parameters
    ----------
    source : path or bytes
    name : str or None
        The file name for error messages. Defaults to the path.
    description : str
        The kind of file, for error messages, such as "image".

    Returns
    -------
    data : bytes
    name : str
    """
    if isinstance(source, bytes | bytearray | memoryview):
        data, name = bytes(source), name or f"The {description}"
    elif isinstance(source, str | os.PathLike):
        name = name or os.fspath(source)
        try:
            with Path(source).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise ValueError(f"{name} can't be opened: {error.strerror}.") from error
    else:
        raise ValueError(
            f"Give the {description} as a path or as bytes, not {type(source).__name__}."
        )
    if not data:
        raise ValueError(f"{name} is an empty file.")
    if len(data) > MAX_BYTES:
        raise ValueError(f"{name} is over the limit of {MAX_BYTES // 10**6} MB per {description}.")
    return data, name


def read_image(
    source: Source, color: bool = False, *, max_side: int | None = None, name: str | None = None
) -> Array:
    """Decode an image file to upright 8-bit pixels.

    The format is detected from the content, not the file name. Transparency is composited on white,
    and an animation gives its first frame.

    Parameters
    ----------
    source : path or bytes
    color : bool
        Return RGB instead of grey.
    max_side : int, optional
        Downscale a larger image to this size. For a JPEG this is faster than a full decode.
    name : str, optional
        The file name for error messages.

    Returns
    -------
    uint8 array of shape (H, W), or (H, W, 3) with `color`
    """
    if max_side is not None:
        max_side = check_count(max_side, "max_side")
    data, name = read_source(source, name, "image")
    with translate_decoder_errors(name, is_tiff=data.startswith(_TIFF_SIGNATURES)):
        image: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
    image = decode_image(image, "RGB" if color else "L", name, max_side)
    if max_side and max(image.size) > max_side:
        image = resize_pillow_image(image, fit_size(*image.size, max_side))
    return np.array(image)


def encode_jpeg(image: Array, quality: int = 90) -> bytes:
    """Encode an image as a JPEG file.

    Parameters
    ----------
    image : uint8 array of shape (H, W) or (H, W, 3)
    quality : int

    Returns
    -------
    bytes
    """
    file = io.BytesIO()
    Image.fromarray(image).save(file, "JPEG", quality=quality)
    return file.getvalue()
