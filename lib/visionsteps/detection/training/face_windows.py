"""A small data set of 24 x 24 faces and non-faces, extracted from the embedded images."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ...data.embedded import load_backgrounds, load_lfw, load_yearbook, make_read_only, orl
from ...runtime.arrays import Array
from ..cascade.model import Cascade
from .augmentation import Jitter, augment_patches
from .mining import mine_negatives
from .positives import cut_patch

WINDOW = (24, 24)
_JITTER = Jitter(rotation_degrees=3, zoom=0.03, shift=0.5, relight=0)


class FaceWindows(NamedTuple):
    """Faces first, then twice as many non-faces.

    Attributes
    ----------
    windows : uint8 array of shape (N, 24, 24)
    is_face : bool array of shape (N,)
    """

    windows: Array
    is_face: Array

    @property
    def mean_face(self) -> Array:
        """The mean of the faces, contrast-stretched to run from 0 to 255."""
        mean = self.windows[self.is_face].mean(axis=0)
        stretched: Array = np.rint(255 * (mean - mean.min()) / np.ptp(mean)).astype(np.uint8)
        return stretched


@cache
def face_patches(test: bool = False) -> Array:
    """Return the embedded faces as training patches.

    Parameters
    ----------
    test : bool
        Return the test split: every third person. The unnamed LFW faces are all for training.

    Returns
    -------
    read-only uint8 array of shape (N, 72, 72)
    """
    patches = [
        cut_patch(image, box, WINDOW)
        for portraits in (orl(), load_yearbook())
        for image, person, box in zip(*portraits, strict=True)
        if (person % 3 == 0) == test
    ]
    patches += [] if test else [cut_patch(face, (0, 0, 25, 25), WINDOW) for face in load_lfw()]
    return make_read_only(np.array(patches))


def background_photos(test: bool = False) -> list[Array]:
    """Return the embedded images that contain no face.

    Parameters
    ----------
    test : bool
        Return the test split: every third image.

    Returns
    -------
    list of read-only grey images
    """
    return [image for index, image in enumerate(load_backgrounds()) if (index % 3 == 0) == test]


@cache
def face_windows(test: bool = False) -> FaceWindows:
    """Return two slightly jittered copies of each face, and random background windows.

    Parameters
    ----------
    test : bool
        Return the test split, which has different people and backgrounds.

    Returns
    -------
    FaceWindows
    """
    rng = np.random.default_rng(int(test))
    patches = face_patches(test)
    faces = augment_patches(patches, WINDOW, 2 * len(patches), _JITTER, rng)
    cascade = Cascade.make_empty(WINDOW, 8)
    negatives = mine_negatives(cascade, background_photos(test), 2 * len(faces), 512, rng)
    windows = np.concatenate([faces, negatives.windows])
    is_face = np.arange(len(windows)) < len(faces)
    return FaceWindows(make_read_only(windows), make_read_only(is_face))
