"""Read, validate, convert and resize images."""

from .decoding import FORMATS
from .files import MAX_BYTES, Source, encode_jpeg, read_image, read_source
from .pixels import (
    apply_gamma,
    as_pixel_array,
    as_pixel_stack,
    check_image,
    check_pixels,
    to_color,
    to_grey,
)
from .resizing import crop, reduce, resize

__all__ = [
    "FORMATS",
    "MAX_BYTES",
    "Source",
    "apply_gamma",
    "as_pixel_array",
    "as_pixel_stack",
    "check_image",
    "check_pixels",
    "crop",
    "encode_jpeg",
    "read_image",
    "read_source",
    "reduce",
    "resize",
    "to_color",
    "to_grey",
]
