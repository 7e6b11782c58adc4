"""Decide whether images of one size are uniform face crops, and whether they are aligned."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..features.hog import hog
from ..images import resize
from ..runtime.arrays import Array
from .alignment import Face, find_faces
from .eyes import load_eye_locator
from .frames import CLOSE_FRAME, warp_face

CROP_SIDE = 128  # the longer side of a crop after `scale_crop`
_MIN_FACE_FRACTION = 0.55  # the face box's width over CROP_SIDE
_MAX_EYE_DEVIATION = 0.3  # in eye distances; the median is 0.2 in ORL
# Alignment multiplies the HOG variance of ORL by 0.8, and that of aligned sets by 0.98 or more.
_MAX_VARIANCE_RATIO = 0.95
_SAMPLE_COUNT, _DETECTION_COUNT = 48, 8


class CropLayout(NamedTuple):
    """The position of the face in a set of crops, in the pixels of `scale_crop`.

    Attributes
    ----------
    mean_face : Face
        The face detected in the mean image.
    is_aligned : bool
        Whether all crops have the same eye positions.
    """

    mean_face: Face
    is_aligned: bool

    def locate_eyes(self, crop: Array) -> Array:
        """Locate the eyes of one crop, without running the face detector.

        Parameters
        ----------
        crop : uint8 array of shape (H, W)
            The output of `scale_crop`.

        Returns
        -------
        array of shape (2, 2)
        """
        if self.is_aligned:
            return self.mean_face.eyes
        # The locator expects a centred box, so the first estimate centres it for the second.
        box, mean_eyes = self.mean_face
        offset = (load_eye_locator().locate_eyes(crop, box) - mean_eyes).mean(axis=0)
        return load_eye_locator().locate_eyes(crop, box + np.pad(offset, (0, 2)))


def scale_crop(image: Array) -> Array:
    """Resize a crop so that its longer side is `CROP_SIDE`.

    Parameters
    ----------
    image : uint8 array of shape (H, W)

    Returns
    -------
    uint8 array
    """
    height, width = (max(1, round(size * CROP_SIDE / max(image.shape))) for size in image.shape)
    return resize(image, width, height)


def find_crop_layout(images: Sequence[Array]) -> CropLayout | None:
    """Find the layout common to a set of face crops.

    The face is detected in the mean image, where the lighting of single images averages out. The
    crops count as aligned unless aligning each by its own eyes makes them more similar.

    Parameters
    ----------
    images : sequence of uint8 arrays of one shape (H, W)

    Returns
    -------
    CropLayout or None
        None if `images` are not uniform face crops.
    """
    total = sum(images, np.zeros(images[0].shape))
    mean_image = np.rint(total * (255 / max(total.max(), 1))).astype(np.uint8)
    faces = find_faces(scale_crop(mean_image))
    if not faces or faces[0].box[2] < _MIN_FACE_FRACTION * CROP_SIDE:
        return None
    indices = np.random.default_rng(0).permutation(len(images))[:_SAMPLE_COUNT]
    sample = [scale_crop(images[index]) for index in indices]
    if _are_faces_displaced(sample[:_DETECTION_COUNT], faces[0].eyes):
        return None
    aligned, unaligned = CropLayout(faces[0], True), CropLayout(faces[0], False)
    limit = _MAX_VARIANCE_RATIO * _compute_hog_variance(sample, aligned)
    return unaligned if _compute_hog_variance(sample, unaligned) < limit else aligned


def _are_faces_displaced(crops: Sequence[Array], mean_eyes: Array) -> bool:
    """Return whether most `crops` have a face whose eyes are far from `mean_eyes`."""
    limit = _MAX_EYE_DEVIATION * np.linalg.norm(mean_eyes[1] - mean_eyes[0])
    displaced_count = sum(
        bool(np.linalg.norm(face.eyes - mean_eyes, axis=1).mean() > limit)
        for crop in crops
        for face in find_faces(crop)[:1]
    )
    return 2 * displaced_count > len(crops)


def _compute_hog_variance(crops: Sequence[Array], layout: CropLayout) -> float:
    faces = [warp_face(crop, layout.locate_eyes(crop), CLOSE_FRAME) for crop in crops]
    return float(np.var([hog(face, cell=4, bins=6) for face in faces], axis=0).sum())
