"""The public calls that take an image: reading, tables, features and detectors."""

import io
from functools import partial
from typing import Any

import cv2
import numpy as np
from PIL import Image
from skimage.feature import haar_like_feature, haar_like_feature_coord
from skimage.transform import integral_image

import visionsteps as vs
from benchmarks.faces import get_opencv_cascade_path
from benchmarks.people import make_opencv_detector

from .inputs import IMAGE_SIZES, Size, make_boxes, make_grey, make_image, make_jpeg
from .timing import Case, Work

type Pair = tuple[Work, Work]
_SHAPES = ["type-2-x", "type-2-y", "type-3-x", "type-3-y", "type-4"]


def _prepare_read(size: Size) -> Pair:
    data = make_jpeg(size)
    peer = partial(cv2.imdecode, np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR_RGB)
    return partial(vs.read_image, data, True), peer


def _prepare_reduced_read(size: Size) -> Pair:
    data = make_jpeg(size)
    return (
        partial(vs.read_image, data, True, max_side=200),
        lambda: Image.open(io.BytesIO(data)).thumbnail((200, 200)),
    )


def _prepare_grey(size: Size) -> Pair:
    image = make_image(size)
    return partial(vs.to_grey, image), partial(cv2.cvtColor, image, cv2.COLOR_RGB2GRAY)


def _prepare_reduce(size: Size) -> Pair:
    image, smaller = make_image(size), (size[0] * 3 // 10, size[1] * 3 // 10)
    peer = partial(cv2.resize, image, smaller, interpolation=cv2.INTER_AREA)
    return partial(vs.reduce, image, smaller[0]), peer


def _prepare_integral(size: Size) -> Pair:
    image = make_grey(size)
    return partial(vs.integral_image, image), partial(cv2.integral, image, sdepth=cv2.CV_64F)


def _prepare_sums(count: int) -> Work:
    tables = [
        vs.integral_image(make_grey(IMAGE_SIZES[1]), squared=squared) for squared in (False, True)
    ]
    boxes = np.random.default_rng(0).integers(1, 200, (count, 4))
    return lambda: (vs.rectangle_sum(tables[0], boxes), vs.window_variance(*tables, boxes))  # type: ignore[call-arg]


def _prepare_response(size: Size) -> Work:
    table = vs.integral_image(make_grey(size))
    return lambda: vs.response_map(table, vs.haar_feature("two down", (4, 7, 16, 8)))


def _prepare_haar(count: int) -> Pair:
    """The whole pool of a 12 x 12 window. Listing it is not timed."""
    windows = make_grey(IMAGE_SIZES[2])[:1512, :2016].reshape(-1, 12, 168, 12).swapaxes(1, 2)
    windows, pool = windows.reshape(-1, 12, 12)[:count], vs.haar_features(12, 12)
    corners, kinds = haar_like_feature_coord(12, 12, _SHAPES)
    return (
        partial(vs.haar_values, windows, pool),
        lambda: [
            haar_like_feature(integral_image(w), 0, 0, 12, 12, kinds, corners) for w in windows
        ],
    )


def _prepare_hog(call: Any, size: Size) -> Pair:
    image = make_image(size)
    geometry = (size[0] // 8 * 8, size[1] // 8 * 8), (16, 16), (8, 8), (8, 8)
    peer = cv2.HOGDescriptor(*geometry, 9, 1, -1, cv2.HOGDESCRIPTOR_L2HYS, 0.2, True)
    return partial(call, image), partial(peer.compute, image)


def _prepare_cascade(model: str, peer_model: str, size: Size) -> Pair:
    image, peer = make_image(size), cv2.CascadeClassifier(get_opencv_cascade_path(peer_model))
    return partial(vs.load_detector(model).detect, image), partial(peer.detectMultiScale, image)


def _prepare_people(model: str, size: Size) -> Pair:
    image, options = make_image(size), {"winStride": (8, 8), "padding": (16, 16), "scale": 1.05}
    peer = partial(make_opencv_detector().detectMultiScale, image, **options)
    return partial(vs.load_detector(model).detect, image), peer


def _prepare_load(name: str) -> Pair:
    path = get_opencv_cascade_path(name)
    return partial(vs.load_detector, path), partial(cv2.CascadeClassifier, path)


def _prepare_nms(count: int) -> Pair:
    boxes, scores = make_boxes(count)
    peer: Any = cv2.dnn.NMSBoxes
    return partial(vs.nms, boxes, scores), partial(peer, boxes, scores.astype("f"), 0, 0.5)


def _prepare_evaluate(count: int) -> Work:
    found = vs.Detections(*make_boxes(count))
    return partial(vs.evaluate, [(found, found.boxes[:: count // 20])])


def _prepare_method(model: str, name: str, *arguments: object) -> Any:
    return lambda size: partial(
        getattr(vs.load_detector(model), name), make_image(size), *arguments
    )


_BOXES, _BOX = (200, 2_000, 20_000), (40, 30, 50, 110)
CASES = [
    Case("`read_image`", IMAGE_SIZES, _prepare_read, "OpenCV"),
    Case("`read_image`, to 200 pixels", IMAGE_SIZES, _prepare_reduced_read, "Pillow"),
    Case("`to_grey`", IMAGE_SIZES, _prepare_grey, "OpenCV"),
    Case("`reduce`, to 0.3", IMAGE_SIZES, _prepare_reduce, "OpenCV"),
    Case(
        "`crop`",
        IMAGE_SIZES,
        lambda s: partial(vs.crop, make_image(s), (9, 9, s[0] / 2, s[1] / 2), 64, 64),
    ),
    Case("`integral_image`", IMAGE_SIZES, _prepare_integral, "OpenCV, 64-bit", "1×"),
    Case("`rectangle_sum` and `window_variance` (200 to 20,000)", _BOXES, _prepare_sums),
    Case("`haar_feature` and `response_map`", IMAGE_SIZES, _prepare_response),
    Case(
        "`haar_features` (sides 12, 24, 43)",
        (12, 24, 43),
        lambda n: partial(vs.haar_features, n, n),
    ),
    Case(
        "`haar_values` (20 to 2,000 windows)",
        (20, 200, 2_000),
        _prepare_haar,
        "scikit-image",
        "200×",
    ),
    Case("`hog_map`", IMAGE_SIZES, partial(_prepare_hog, vs.hog_map), "OpenCV", "4×"),
    Case("`hog`", [(64, 128), *IMAGE_SIZES[1:3]], partial(_prepare_hog, vs.hog), "OpenCV"),
    *(
        Case(
            f"`detect`, `{name}`",
            IMAGE_SIZES,
            partial(_prepare_cascade, get_opencv_cascade_path(name), name),
            "OpenCV",
            "6×",
        )
        for name in ("frontalface_default", "frontalface_alt2")
    ),
    Case(
        "`detect`, `faces`",
        IMAGE_SIZES,
        partial(_prepare_cascade, "faces", "frontalface_alt2"),
        "OpenCV `alt2`",
        "8×",
    ),
    Case(
        "`detect`, `people-hog`",
        IMAGE_SIZES,
        partial(_prepare_people, "people-hog"),
        "OpenCV HOG",
        "6×",
    ),
    Case("`detect`, `people`", IMAGE_SIZES, partial(_prepare_people, "people"), "OpenCV HOG", "8×"),
    Case(
        "`vote`",
        IMAGE_SIZES[:3],
        lambda s: partial(vs.vote, [vs.load_detector("faces")] * 3, make_image(s)),
    ),
    Case("`survey`", IMAGE_SIZES[:3], _prepare_method("faces", "survey")),
    Case("`explain`, `faces`", IMAGE_SIZES[:3], _prepare_method("faces", "explain", _BOX)),
    Case("`responses`", IMAGE_SIZES[:3], _prepare_method("people-hog", "responses")),
    Case(
        "`explain`, `people-hog`", IMAGE_SIZES[:3], _prepare_method("people-hog", "explain", _BOX)
    ),
    Case("`find_faces`", IMAGE_SIZES, lambda size: partial(vs.find_faces, make_image(size))),
    Case(
        "`load_detector` (three XML files)",
        ("eye", "frontalface_default", "frontalface_alt_tree"),
        _prepare_load,
        "OpenCV",
    ),
    Case("`nms` (200 to 20,000 boxes)", _BOXES, _prepare_nms, "OpenCV", "2×"),
    Case("`average_boxes`", _BOXES, lambda count: partial(vs.average_boxes, *make_boxes(count))),
    Case(
        "`iou`, with 200 others",
        _BOXES,
        lambda n: partial(vs.iou, make_boxes(n)[0], make_boxes(200)[0]),
    ),
    Case("`evaluate`, `match` and `curve`", _BOXES, _prepare_evaluate),
]
