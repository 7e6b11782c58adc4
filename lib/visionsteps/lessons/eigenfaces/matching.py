"""Recognise held-out ORL faces, for every K and under simulated perturbations.

Each person's first five images form the gallery, and the other five are the queries.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from visionsteps.data.embedded import make_read_only, orl
from visionsteps.recognition.eigenfaces import Eigenfaces
from visionsteps.recognition.frames import Frame, warp_face
from visionsteps.runtime.arrays import Array

from .face_space import SIZE, load_faces

GALLERY, QUERIES = (
    make_read_only(half.ravel()) for half in np.hsplit(np.arange(400).reshape(40, 10), 2)
)
COMPONENTS = 40  # of the recognisers that are tested on perturbed faces
NEIGHBOURS = 5
# The amounts evaluated: pixels to the right, degrees clockwise, and the percentage by which
# the right edge brightens and the left edge darkens.
CHANGES = {"shift": range(-8, 9), "turn": range(-40, 41, 5), "light": range(-96, 97, 12)}


class Rankings(NamedTuple):
    """Each query's nearest gallery faces, from K = 1 upwards.

    Attributes
    ----------
    faces : array of shape (queries, eigenfaces, NEIGHBOURS)
        Indices into all 400 faces.
    distances : array of the same shape
        Rounded to integers.
    """

    faces: Array
    distances: Array


class PerturbedMatches(NamedTuple):
    """The results for one query under N amounts of a perturbation.

    Attributes
    ----------
    images, reconstructed : arrays of shape (N, 56, 46)
        The queries after the recogniser's preprocessing, and their reconstructions.
    nearest : array of shape (N,)
        Index of the nearest gallery face among all 400.
    distances : array of shape (N,)
    """

    images: Array
    reconstructed: Array
    nearest: Array
    distances: Array


@cache
def fit_recogniser(count: int | None = None, remedy: str = "none") -> Eigenfaces:
    """Fit eigenfaces to the gallery.

    Parameters
    ----------
    count : int or None
        Number of eigenfaces, or None for all.
    remedy : {"none", "drop", "normalise"}
        For lighting changes: drop the first three eigenfaces, or normalise the illumination.

    Returns
    -------
    Eigenfaces
    """
    model = Eigenfaces(count, 3 * (remedy == "drop"), normalize_light=remedy == "normalise")
    return model.fit(load_faces()[GALLERY], orl().people[GALLERY])


def rank_neighbours(queries: Array) -> Rankings:
    """Rank the gallery faces for each query and every K.

    Each eigenface adds one term to a squared distance, so a cumulative sum gives all K.

    Parameters
    ----------
    queries : array of shape (N, 56, 46)

    Returns
    -------
    Rankings
    """
    model, faces, distances = fit_recogniser(), [], []
    for coordinates in model.transform(queries):
        squared = np.cumsum((model.projections_ - coordinates) ** 2, axis=1).T
        nearest = np.argsort(squared, axis=1)[:, :NEIGHBOURS]
        faces.append(GALLERY[nearest])
        distances.append(np.sqrt(np.take_along_axis(squared, nearest, 1)))
    return Rankings(np.array(faces, np.uint16), np.rint(distances).astype(np.uint16))


@cache
def rank_queries() -> Rankings:
    """Rank the gallery faces for the 200 ORL queries.

    Returns
    -------
    Rankings
    """
    return Rankings(*map(make_read_only, rank_neighbours(load_faces()[QUERIES])))


@cache
def compute_accuracy_by_count() -> Array:
    """Compute the fraction of the queries recognised correctly, from K = 1 upwards.

    Returns
    -------
    array of shape (199,)
    """
    people = orl().people
    return make_read_only(np.mean(people[rank_queries().faces[..., 0]] == people[QUERIES, None], 0))


def perturb_face(face: Array, change: str, amount: float) -> Array:
    """Shift, rotate or relight a face.

    Parameters
    ----------
    face : array of shape (56, 46)
    change : str
        A key of `CHANGES`.
    amount : float
        In the unit that `CHANGES` uses.

    Returns
    -------
    array of shape (56, 46)
    """
    if change == "light":
        gain = 1 + amount / 100 * np.linspace(-1, 1, SIZE[0])
        return np.asarray(np.rint(face * gain).clip(0, 255), np.uint8)
    # Transform two landmarks, one on each side of the centre, and warp the face to match them.
    centre, offsets = complex(*SIZE) / 2, np.array([-10, 10])
    moved = centre + (offsets + amount if change == "shift" else offsets * 1j ** (amount / 90))
    landmarks = [(point.real, point.imag) for point in (*(centre + offsets), *moved)]
    return warp_face(face, landmarks[:2], Frame(SIZE, *landmarks[2:]))


@cache
def _perturb_queries(change: str, amount: int) -> Array:
    faces = [perturb_face(face, change, amount) for face in load_faces()[QUERIES]]
    return make_read_only(np.array(faces))


@cache
def compute_accuracy_by_amount(change: str, remedy: str) -> Array:
    """Compute the accuracy when all queries are perturbed by the same amount.

    Parameters
    ----------
    change : str
        A key of `CHANGES`.
    remedy : {"none", "drop", "normalise"}

    Returns
    -------
    array
        One accuracy for each amount in `CHANGES[change]`.
    """
    model, names = fit_recogniser(COMPONENTS, remedy), orl().people[QUERIES]
    scores = [model.score(_perturb_queries(change, amount), names) for amount in CHANGES[change]]
    return make_read_only(np.array(scores))


def match_perturbed(face: Array, change: str, remedy: str) -> PerturbedMatches:
    """Match one face to the gallery under each amount in `CHANGES[change]`.

    Parameters
    ----------
    face : array of shape (56, 46)
    change : str
        A key of `CHANGES`.
    remedy : {"none", "drop", "normalise"}

    Returns
    -------
    PerturbedMatches
    """
    model = fit_recogniser(COMPONENTS, remedy)
    images = np.array([perturb_face(face, change, amount) for amount in CHANGES[change]])
    reconstructed = model.inverse_transform(model.transform(images)).astype(np.float32)
    nearest, distances, _ = model.neighbours(images)
    return PerturbedMatches(
        model.preprocess_faces(images), reconstructed, GALLERY[nearest[:, 0]], distances[:, 0]
    )
