"""Pack a view's data into one blob: a length, a JSON header, then raw arrays and JPEGs."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..images import encode_jpeg
from ..runtime.arrays import Array

MAX_BYTES = 2_000_000  # a class shares one Wi-Fi
_JAVASCRIPT_DTYPES = ("uint8", "int8", "uint16", "int16", "uint32", "int32", "float32", "float64")


@dataclass(frozen=True)
class JpegImage:
    """Pixels that are only displayed, and so are sent as a JPEG. Send an array to compute with.

    Attributes
    ----------
    pixels : array of shape (H, W) or (H, W, 3)
    """

    pixels: Array


@dataclass(frozen=True)
class JpegStack:
    """Grey images that arrive as a list. They are sent as one JPEG, since decoding each costs 1 ms.

    Attributes
    ----------
    stack : array of shape (N, H, W)
    """

    stack: Array

    def make_sprite_sheet(self) -> tuple[Array, list[tuple[int, int, int, int]]]:
        """Tile the images so that no two share one of JPEG's 8 × 8 blocks.

        Returns
        -------
        sheet : array of shape (rows, columns)
        boxes : list of (x, y, width, height)
        """
        count, height, width = self.stack.shape
        side = math.ceil(math.sqrt(count))
        padding = (0, -count % side), (0, -height % 8), (0, -width % 8)
        tiles = np.pad(self.stack, padding, "edge")
        _, tile_height, tile_width = tiles.shape
        grid = tiles.reshape(-1, side, tile_height, tile_width).swapaxes(1, 2)
        corners = [(i % side * tile_width, i // side * tile_height) for i in range(count)]
        return grid.reshape(-1, side * tile_width), [(x, y, width, height) for x, y in corners]


def _convert_dtype(array: Array) -> Array:
    """Convert to a JavaScript array type. A float64 holds integers exactly up to 2⁵³."""
    if array.dtype.name in _JAVASCRIPT_DTYPES:
        return array
    if array.dtype == bool:
        return array.astype(np.uint8)
    fits = array.dtype.kind in "iu" and np.abs(array).max(initial=0) < 2**31
    return array.astype(np.int32 if fits else np.float64)


def pack_payload(value: Any) -> bytes:
    """Serialise a view's message. ui/static/base/arrays.js unpacks it.

    Parameters
    ----------
    value : object
        Numbers, text, arrays and `JpegImage`s, in any nesting of dicts, named tuples and lists.

    Returns
    -------
    bytes
        At most `MAX_BYTES`.
    """
    body = bytearray()

    def append_buffer(data: bytes, **metadata: object) -> dict[str, object]:
        body.extend(bytes(-len(body) % 8))
        start = len(body)
        body.extend(data)
        return {"$": [start, len(data)], **metadata}

    def encode_node(node: Any) -> Any:
        if isinstance(node, JpegImage):
            return append_buffer(encode_jpeg(node.pixels, 88), type="jpeg")
        if isinstance(node, JpegStack):
            sheet, boxes = node.make_sprite_sheet()
            return encode_node(JpegImage(sheet)) | {"boxes": boxes}
        if isinstance(node, np.ndarray) and node.ndim and node.dtype.kind in "biuf":
            array = _convert_dtype(node)
            return append_buffer(array.tobytes(), type=array.dtype.name, shape=array.shape)
        if isinstance(node, np.ndarray | np.generic):
            return encode_node(node.tolist())
        if isinstance(node, float) and not math.isfinite(node):
            return {"$": json.dumps(node), "type": "number"}
        node = node._asdict() if hasattr(node, "_asdict") else node
        if isinstance(node, Mapping):
            return {str(key): encode_node(item) for key, item in node.items()}
        return [encode_node(item) for item in node] if isinstance(node, list | tuple) else node

    header = json.dumps(encode_node(value), separators=(",", ":")).encode()
    header += b" " * (-(len(header) + 4) % 8)
    blob = len(header).to_bytes(4, "little") + header + body
    if len(blob) > MAX_BYTES:
        raise RuntimeError(f"A payload may have {MAX_BYTES:,} bytes, got {len(blob):,}.")
    return blob
