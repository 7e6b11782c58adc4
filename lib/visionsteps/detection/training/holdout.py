"""The validation split that every trainer makes, and the threshold that it sets on it."""

from collections.abc import Sequence

import numpy as np

from ...runtime.arrays import Array
from ..base import Detector

MIN_POSITIVES = 10
MAX_COPIES = 40  # augmented copies of one example


def get_validation_count(count: int) -> int:
    """Return the size of a validation split.

    Parameters
    ----------
    count : int
        Number of examples.

    Returns
    -------
    int
        A tenth of `count`, and at least 1.
    """
    return max(1, round(count / 10))


def check_positives(patches: Array) -> None:
    """Raise ValueError unless there is a stack of at least `MIN_POSITIVES` patches.

    Parameters
    ----------
    patches : array
    """
    if np.ndim(patches) not in (3, 4):
        raise ValueError("The positives must be a stack of patches, as cut_patches returns.")
    if len(patches) < MIN_POSITIVES:
        raise ValueError(f"At least {MIN_POSITIVES} positives are needed, not {len(patches)}.")


def split_backgrounds(
    images: Sequence[Array], min_side: int, rng: np.random.Generator
) -> tuple[list[Array], list[Array]]:
    """Split background images at random.

    Parameters
    ----------
    images : sequence of arrays
    min_side : int
        Images with a shorter side are dropped.
    rng : Generator

    Returns
    -------
    training, validation : lists of arrays
    """
    usable = [image for image in images if min(image.shape[:2]) >= min_side]
    if len(usable) < 2:
        raise ValueError(
            f"At least 2 backgrounds of {min_side} pixels a side are needed, one of them for "
            f"validation; there are {len(usable)}."
        )
    shuffled = [usable[i] for i in rng.permutation(len(usable))]
    validation_count = get_validation_count(len(usable))
    return shuffled[validation_count:], shuffled[:validation_count]


def calibrate_threshold(detector: Detector, backgrounds: Sequence[Array], rate: float) -> float:
    """Find the threshold that gives a target rate of false positives.

    Parameters
    ----------
    detector : Detector
    backgrounds : sequence of arrays
        Images without the object.
    rate : float
        False positives per megapixel.

    Returns
    -------
    float
        At least the detector's `floor`.
    """
    scores = [detector.detect(image, keep_weak=True).scores for image in backgrounds]
    megapixels = sum(image.shape[0] * image.shape[1] for image in backgrounds) / 1e6
    descending = np.sort(np.concatenate([*scores, [detector.floor]]))[::-1]
    score = descending[min(int(megapixels * rate), len(descending) - 1)]
    return float(score + abs(score) / 1000)
