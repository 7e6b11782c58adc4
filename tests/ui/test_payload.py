import json

import numpy as np

import visionsteps as vs
from visionsteps.ui.payload import JpegStack, pack_payload


def test_sprite_sheet_preserves_image_order_without_bleeding():
    levels = np.array([0, 255, 10, 240, 128], np.uint8)
    blob = pack_payload(JpegStack(np.broadcast_to(levels[:, None, None], (5, 11, 13))))
    length = int.from_bytes(blob[:4], "little")
    boxes, sheet = json.loads(blob[4 : 4 + length])["boxes"], vs.read_image(blob[4 + length :])
    for level, (x, y, width, height) in zip(levels.tolist(), boxes, strict=True):
        assert (width, height) == (13, 11)
        assert np.abs(sheet[y : y + height, x : x + width].astype(int) - level).max() <= 1
