"""Eye localisation in a face box by cascaded regression.

Each step aligns the face by the current eye estimates, computes its HOG descriptor, and predicts
the remaining offset. A step is a least-squares fit on the descriptors' principal components.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ..data import DATA_DIRECTORY
from ..detection.boxes import check_boxes
from ..features.hog import hog_map
from ..features.hog_settings import HogSettings
from ..images import crop, to_grey
from ..learning.pca import compute_pca
from ..runtime.arrays import Array
from .frames import Frame, warp_face

EYE_LOCATOR_PATH = DATA_DIRECTORY / "models" / "eye_locator.npz"
_SIDE = 96  # of the patch around a face, whose margin is half the box's side
_HOG_FRAME = Frame((48, 36), (14, 15), (34, 15))
_HOG = HogSettings(cell=6, bins=12, signed=True, norm="L2")
_STEP_COUNT = 4


class EyeLocator(NamedTuple):
    """A regression cascade. Points are complex, x + iy, so rotation and scaling is one product.

    Attributes
    ----------
    start : complex array of shape (2,)
        The mean eye positions in the patch.
    weights : complex array of shape (steps, features + 1, 2)
        Each step's regression. Its corrections are in units of the vector between the eyes.

    References
    ----------
    Xiong and De la Torre (2013).
    """

    start: Array
    weights: Array

    def locate_eyes(self, image: Array, box: Any) -> Array:
        """Locate the eyes of a detected face.

        Parameters
        ----------
        image : uint8 array of shape (H, W) or (H, W, 3)
        box : (x, y, width, height)

        Returns
        -------
        array of shape (2, 2)
            x and y of the eye on the image's left, then of the eye on its right.
        """
        x, y, width, height = box = check_boxes([box])[0]
        face, eyes = _crop_patch(to_grey(image), box), self.start
        for step in self.weights:
            eyes = _apply_correction(eyes, _compute_descriptor(face, eyes) @ step)
        fractions = np.stack([eyes.real, eyes.imag], axis=1) * (2 / _SIDE) - 0.5
        return np.asarray((x, y) + fractions * (width, height))


def _crop_patch(grey: Array, box: Array) -> Array:
    x, y, width, height = box
    return crop(grey, (x - width / 2, y - height / 2, 2 * width, 2 * height), _SIDE, _SIDE)


def _compute_descriptor(face: Array, eyes: Array) -> Array:
    aligned = warp_face(face, np.stack([eyes.real, eyes.imag], axis=1), _HOG_FRAME)
    return np.append(hog_map(aligned, _HOG), np.float32(1))


def _apply_correction(eyes: Array, correction: Array) -> Array:
    """Move each eye by at most a third of the eye distance, so that the two never coincide."""
    limited = correction / np.maximum(3 * np.abs(correction), 1)
    return np.asarray(eyes + limited * (eyes[..., 1:] - eyes[..., :1]))


def train_eye_locator(
    images: Sequence[Array], boxes: Array, eyes: Array, copy_count: int = 40
) -> EyeLocator:
    """Train the regression cascade on augmented copies of annotated faces.

    Parameters
    ----------
    images : sequence of N uint8 arrays of shape (H, W)
    boxes : array of shape (N, 4)
        The detected face of each image.
    eyes : array of shape (N, 2, 2)
    copy_count : int
        Augmented copies per image.

    Returns
    -------
    EyeLocator
    """
    rng, faces, targets = np.random.default_rng(0), [], []
    for image, box, pair in zip(images, boxes, eyes, strict=True):
        patch = _crop_patch(image, box)
        positions = ((pair - box[:2]) / box[2:] + 0.5) @ (1, 1j) * (_SIDE / 2)
        for _ in range(copy_count):
            face, target = _jitter_patch(patch, positions, rng)
            faces.append(face)
            targets.append(target)
    truth = np.array(targets)
    start, steps = truth.mean(axis=0), []
    estimates = np.tile(start, (len(faces), 1))
    for _ in range(_STEP_COUNT):
        X = np.array([_compute_descriptor(*pair) for pair in zip(faces, estimates, strict=True)])
        offsets = (truth - estimates) / (estimates[:, 1:] - estimates[:, :1])
        # Principal components are uncorrelated, so each weight is solved separately. A ridge term
        # damps the low-variance ones, since the training set has few people.
        axes = compute_pca(X[:, :-1].astype(np.float64), 400)
        scatter = len(X) * (axes.variances + axes.variances[60])
        gains = axes.coordinates.T @ offsets / scatter[:, None]
        slopes = axes.compute_axes().T @ gains
        steps.append(np.vstack([slopes, offsets.mean(axis=0) - axes.mean @ slopes]))
        # Unseen faces have larger residuals, so noise is added to the next step's input.
        noise = rng.normal(0, 0.04, (len(X), 2, 2)) @ (1, 1j)
        estimates = _apply_correction(estimates, X @ steps[-1] + noise)
    return EyeLocator(start, np.array(steps, np.complex64))


def _jitter_patch(face: Array, eyes: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """Return a mirrored, rotated, shifted, downsampled and relit copy of `face`, and its eyes."""
    if rng.random() < 0.5:
        face, eyes = face[:, ::-1], _SIDE - eyes[::-1].conj()
    centre = eyes.mean()
    moved = centre + (eyes - centre) * np.exp(rng.normal(0, 0.07) + 1j * rng.normal(0, 0.13))
    moved += rng.normal(0, 2, 2) @ (1, 1j)
    frame = Frame((_SIDE, _SIDE), *((eye.real, eye.imag) for eye in moved))
    copy = warp_face(face, np.stack([eyes.real, eyes.imag], axis=1), frame)
    side = int(rng.integers(40, _SIDE + 1))
    gain = np.exp(rng.normal(0, 0.4) * np.linspace(-2, 2, side) + rng.uniform(-1, 0))
    noise = rng.normal(0, rng.uniform(0, 4), (side, side))
    small = crop(copy, (0, 0, _SIDE, _SIDE), side, side) * gain + noise
    return crop(small.clip(0, 255).astype(np.uint8), (0, 0, side, side), _SIDE, _SIDE), moved


@cache
def load_eye_locator() -> EyeLocator:
    """Load the bundled locator, which `python -m benchmarks.eyes --train` rebuilds.

    Returns
    -------
    EyeLocator
    """
    with np.load(EYE_LOCATOR_PATH) as arrays:
        return EyeLocator(**arrays)
