"""The sample images and small data sets that ship with the package. Their arrays are read-only."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..images import read_image
from ..runtime.arrays import Array
from . import APP_ROOT, DATA_DIRECTORY

SAMPLES = {
    "astronaut": "Astronaut",
    "hopper": "Grace Hopper",
    "portraits": "Portraits (composed)",
    "cameraman": "Cameraman",
    "street": "Street",
    "crowd": "Crowd",
    "cat": "Cat",
    "coffee": "Coffee",
}
_SETS = DATA_DIRECTORY / "sets"
# A labelled directory: twelve frames of one road, model-labelled.
SAMPLE_SET_DIRECTORY = _SETS / "walkers"


class Portraits(NamedTuple):
    """Grey images of one face each.

    Attributes
    ----------
    images : list of arrays of shape (H, W)
    people : int array of shape (N,)
        Person identifiers.
    boxes : array of shape (N, 4)
        Face boxes, model-labelled by the shipped detector.
    """

    images: list[Array]
    people: Array
    boxes: Array


def sample_path(name: str) -> Path:
    """Return the path of a sample image.

    Parameters
    ----------
    name : str
        A key of `SAMPLES`.

    Returns
    -------
    Path
    """
    if name not in list(SAMPLES):
        raise ValueError(f"The samples are {', '.join(SAMPLES)}, not {name!r}.")
    return APP_ROOT / "sample_images" / f"{name}.jpg"


def make_read_only(array: Array) -> Array:
    """Make an array read-only in place, so that callers can share it.

    Parameters
    ----------
    array : array

    Returns
    -------
    array
        The same object.
    """
    array.flags.writeable = False
    return array


def _read_directory(name: str) -> list[Array]:
    return [make_read_only(read_image(path)) for path in sorted((_SETS / name).glob("*.jpg"))]


@cache
def _load_arrays(name: str) -> dict[str, Array]:
    with np.load(_SETS / f"{name}.npz") as arrays:
        return {key: make_read_only(array) for key, array in arrays.items()}


@cache
def load_backgrounds() -> list[Array]:
    """Load the background images, which contain no human face.

    Returns
    -------
    list of 51 grey images
    """
    return _read_directory("backgrounds")


@cache
def orl() -> Portraits:
    """Load the ORL faces.

    Returns
    -------
    Portraits
        Ten 92 x 112 images of each of 40 people, ordered by person.
    """
    arrays, people = _load_arrays("orl"), make_read_only(np.arange(400) // 10 + 1)
    return Portraits(list(arrays["images"]), people, arrays["boxes"])


@cache
def load_yearbook() -> Portraits:
    """Load the yearbook portraits.

    Returns
    -------
    Portraits
        173 images of 30 people.
    """
    arrays = _load_arrays("yearbook")
    return Portraits(_read_directory("yearbook"), arrays["people"], arrays["boxes"])


def load_yearbook_eyes() -> Array:
    """Load the published eye positions of the yearbook portraits.

    Returns
    -------
    array of shape (173, 2, 2)
        x and y of the eye on the image's left, then of the one on its right.
    """
    return _load_arrays("yearbook")["eyes"]


def load_lfw() -> Array:
    """Load 100 unnamed faces from Labeled Faces in the Wild.

    Returns
    -------
    array of shape (100, 25, 25)
    """
    return _load_arrays("lfw")["images"]
