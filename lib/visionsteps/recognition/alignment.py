"""Face alignment: detect a face, locate its eyes, and warp it into a canonical frame."""

from typing import NamedTuple

import numpy as np

from ..detection.model_files import load_detector
from ..images import crop, reduce, to_grey
from ..runtime.arrays import Array
from .eyes import load_eye_locator
from .frames import ORL_FRAME, Frame, warp_face

_SEARCH_SIDE = 800


class Face(NamedTuple):
    """A detected face, in the pixels of the source image.

    Attributes
    ----------
    box : array of shape (4,)
        x, y, width, height.
    eyes : array of shape (2, 2)
        x and y of the eye on the image's left, then of the eye on its right.
    """

    box: Array
    eyes: Array


def find_faces(image: Array) -> list[Face]:
    """Detect faces and locate their eyes.

    The image is padded for detection, since a face may fill it.

    Parameters
    ----------
    image : uint8 array of shape (H, W) or (H, W, 3)

    Returns
    -------
    list of Face
        Largest first.
    """
    grey = to_grey(image)
    small = reduce(grey, _SEARCH_SIDE)
    pad = min(small.shape) // 6
    boxes = load_detector("faces").detect(np.pad(small, pad, "edge")).boxes - (pad, pad, 0, 0)
    boxes = boxes[np.argsort(-boxes[:, 2], kind="stable")]
    scale = max(grey.shape) / max(small.shape)
    return [Face(box * scale, load_eye_locator().locate_eyes(small, box) * scale) for box in boxes]


def select_main_face(faces: list[Face]) -> Face:
    """Return the only face, or one much larger than the others. Otherwise raise ValueError.

    Parameters
    ----------
    faces : list of Face
        Largest first.

    Returns
    -------
    Face
    """
    if not faces:
        raise ValueError("No face was found. Use a frontal image with the head upright.")
    if len(faces) > 1 and faces[1].box[2] > 0.6 * faces[0].box[2]:
        raise ValueError(f"The image shows {len(faces)} faces. Crop it to one person.")
    return faces[0]


def crop_face_region(grey: Array, face: Face, min_side: int, max_side: int) -> tuple[Array, Array]:
    """Crop a square around a face, 2.1 times as wide as its box.

    Parameters
    ----------
    grey : uint8 array of shape (H, W)
    face : Face
    min_side, max_side : int
        Bounds on the crop's side in pixels, met by resampling.

    Returns
    -------
    pixels : uint8 array of shape (side, side)
    eyes : array of shape (2, 2)
        In the crop's coordinates.
    """
    x, y, width, _ = face.box
    corner, side = np.array([x, y]) - 0.55 * width, 2.1 * width
    size = min(max(round(side), min_side), max_side)
    return crop(grey, (*corner, side, side), size, size), (face.eyes - corner) * (size / side)


def align_face(image: Array, frame: Frame = ORL_FRAME) -> Array:
    """Detect the main face of an image and warp it into a canonical frame.

    Parameters
    ----------
    image : uint8 array of shape (H, W) or (H, W, 3)
    frame : Frame
        The output size and eye positions.

    Returns
    -------
    uint8 array of shape (height, width)
    """
    return warp_face(image, select_main_face(find_faces(image)).eyes, frame)
