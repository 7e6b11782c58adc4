"""Compare eigenfaces and Fisherfaces on ORL: images 1 to 5 train, and 6 to 10 are held out."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from visionsteps.data.embedded import make_read_only, orl
from visionsteps.learning.lda import compute_scatters
from visionsteps.recognition.eigenfaces import Eigenfaces
from visionsteps.recognition.fisherfaces import Fisherfaces
from visionsteps.recognition.recogniser import Recogniser
from visionsteps.runtime.arrays import Array

from .illumination import relight_faces

PER_PERSON = 5  # images per person, in each half of the split
GROUP_SIZE = 5  # people per group
ANGLES = np.arange(-75, 76, 5)
# The angles from which each person's five images are lit.
LIGHTINGS = {
    "front": (0,) * PER_PERSON,
    "left": (0, -15, -30, -45, -60),
    "both": (-60, -30, 0, 30, 60),
}


class Split(NamedTuple):
    """Five training faces and five test faces of each person.

    Attributes
    ----------
    train, test : arrays of shape (N, 112, 92)
    people : array of shape (N,)
        The labels of both arrays.
    """

    train: Array
    test: Array
    people: Array

    def apply_lighting(self, lighting: str) -> Split:
        """Relight both halves, shifting the order of the angles for each person.

        Parameters
        ----------
        lighting : str
            A key of `LIGHTINGS`.

        Returns
        -------
        Split
        """
        people = self.people[::PER_PERSON]
        angles = np.ravel([np.roll(LIGHTINGS[lighting], person) for person in people])
        train, test = (relight_faces(faces, angles) for faces in (self.train, self.test))
        return Split(train, test, self.people)

    def select_group(self, number: int) -> Split:
        """Select `GROUP_SIZE` consecutive people.

        Parameters
        ----------
        number : int
            1-based.

        Returns
        -------
        Split
        """
        mask = (self.people - 1) // GROUP_SIZE == number - 1
        return Split(*(array[mask] for array in self))


@cache
def load_orl_split() -> Split:
    """Load the split of all 40 ORL people.

    Returns
    -------
    Split
    """
    faces, held_out = np.array(orl().images), np.arange(400) % 10 >= PER_PERSON
    return Split(*map(make_read_only, (faces[~held_out], faces[held_out], orl().people[held_out])))


def fit_recognisers(split: Split, count: int) -> Sequence[Recogniser]:
    """Fit eigenfaces and Fisherfaces to the training faces.

    Parameters
    ----------
    split : Split
    count : int
        Number of directions.

    Returns
    -------
    sequence of Recogniser
        Eigenfaces, then Fisherfaces.
    """
    return [method(count).fit(split.train, split.people) for method in (Eigenfaces, Fisherfaces)]


@cache
def fit_orl_models(lighting: str) -> Sequence[Recogniser]:
    """Fit both methods with 39 directions, the maximum for Fisherfaces with 40 people.

    Parameters
    ----------
    lighting : str
        A key of `LIGHTINGS`.

    Returns
    -------
    sequence of Recogniser
        Eigenfaces, then Fisherfaces.
    """
    return fit_recognisers(load_orl_split().apply_lighting(lighting), 39)


class Projection(NamedTuple):
    """N faces in a recogniser's K-dimensional subspace.

    Attributes
    ----------
    coordinates : array of shape (N, K)
    between, within : arrays of shape (K,)
        Between-class and within-class scatter along each axis.
    """

    coordinates: Array
    between: Array
    within: Array


def project_faces(model: Recogniser, faces: Array, people: Array) -> Projection:
    """Project faces, and compute their scatter along each axis.

    Parameters
    ----------
    model : Recogniser
    faces : array of shape (N, H, W)
    people : array of shape (N,)

    Returns
    -------
    Projection
    """
    coordinates = model.transform(faces)
    scatter = compute_scatters(coordinates, people)
    return Projection(coordinates, np.diag(scatter.between), np.diag(scatter.within))


class LampSweep(NamedTuple):
    """Each method's results with the test faces lit from each of the `ANGLES`.

    Attributes
    ----------
    nearest : array of shape (methods, angles, faces)
        Index of the nearest training face.
    errors : array of shape (methods, angles)
        Error rates.
    """

    nearest: Array
    errors: Array


@cache
def sweep_lamp(lighting: str) -> LampSweep:
    """Train under one lighting, and test with the lamp at each of the `ANGLES`.

    Parameters
    ----------
    lighting : str
        A key of `LIGHTINGS`.

    Returns
    -------
    LampSweep
    """
    _, test, people = load_orl_split()
    relit = (relight_faces(test, angle) for angle in ANGLES)
    indices = [
        [model.compute_distances(faces).argmin(1) for model in fit_orl_models(lighting)]
        for faces in relit
    ]
    nearest = np.swapaxes(indices, 0, 1)
    errors = (people[nearest] != people).mean(axis=2)
    return LampSweep(make_read_only(nearest), make_read_only(errors))
