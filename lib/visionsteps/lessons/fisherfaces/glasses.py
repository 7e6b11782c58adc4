"""A two-class Fisherface that separates faces with glasses from faces without."""

from functools import cache
from typing import NamedTuple

import numpy as np

from visionsteps.data.embedded import make_read_only, orl
from visionsteps.learning.lda import compute_scatters, solve_discriminants
from visionsteps.learning.pca import compute_pca
from visionsteps.recognition.eyes import load_eye_locator
from visionsteps.recognition.frames import Frame, warp_face
from visionsteps.runtime.arrays import Array

EYES_FRAME = Frame((56, 36), (15, 15), (41, 15))
FOLDS = 5
SHRINKAGES = (0.01, 0.1, 1, 10, 100)
_IMAGE_NUMBERS = range(1, 11)
# Model-labelled: each ORL person who ever wears glasses, and the images in which they do.
_WEARERS = dict.fromkeys((2, 6, 14, 27, 28, 31, 34, 37), tuple(_IMAGE_NUMBERS)) | {
    4: (1, 2, 3, 8, 9),
    7: (4, 5, 10),
    13: (1, 2, 5, 6, 7, 8, 9, 10),
    17: (1, 2, 5, 6, 7, 8, 9, 10),
    19: (1, 2, 3, 6, 10),
    20: (1, 2, 3, 5, 7, 8, 9, 10),
    36: (9, 10),
}


def get_glasses_labels() -> Array:
    """Return whether each ORL face wears glasses. The labels are model-labelled.

    Returns
    -------
    bool array of shape (400,)
    """
    return np.array([n in _WEARERS.get(p, ()) for p in range(1, 41) for n in _IMAGE_NUMBERS])


@cache
def crop_eye_regions() -> Array:
    """Warp the ORL faces to `EYES_FRAME`, using automatically located eyes.

    Returns
    -------
    read-only array of shape (400, 36, 56)
    """
    locator, pairs = load_eye_locator(), zip(orl().images, orl().boxes, strict=True)
    regions = [warp_face(face, locator.locate_eyes(face, box), EYES_FRAME) for face, box in pairs]
    return make_read_only(np.array(regions))


class GlassesClassifiers(NamedTuple):
    """A linear classifier w·x + b for each of the `SHRINKAGES`.

    The mean training face scores -1 without glasses and +1 with glasses.

    Attributes
    ----------
    directions : array of shape (shrinkages, H, W)
        The Fisherfaces w.
    offsets : array of shape (shrinkages,)
        The offsets b.
    """

    directions: Array
    offsets: Array

    def compute_scores(self, regions: Array) -> Array:
        """Compute w·x + b, which is positive for glasses.

        Parameters
        ----------
        regions : array of shape (N, H, W)

        Returns
        -------
        array of shape (shrinkages, N)
        """
        products = np.tensordot(self.directions, regions, ((1, 2), (1, 2)))
        return np.asarray(products + self.offsets[:, None])


def train_classifiers(regions: Array, labels: Array) -> GlassesClassifiers:
    """Train on the regions and, since glasses are symmetrical, on their mirror images.

    Parameters
    ----------
    regions : array of shape (N, H, W)
    labels : bool array of shape (N,)

    Returns
    -------
    GlassesClassifiers
    """
    all_labels = np.tile(labels, 2)
    rows = np.concatenate([regions, regions[:, :, ::-1]]).reshape(len(all_labels), -1)
    axes = compute_pca(rows)
    scatter = compute_scatters(axes.coordinates, all_labels)
    weights = np.hstack([solve_discriminants(scatter, s)[1] for s in SHRINKAGES])
    directions = axes.compute_axes(weights)
    without, wearing = (directions @ rows[mask].mean(axis=0) for mask in (~all_labels, all_labels))
    directions = directions * (2 / (wearing - without))[:, None]
    offsets = (wearing + without) / (without - wearing)
    return GlassesClassifiers(directions.reshape(-1, *regions.shape[1:]), offsets)


@cache
def train_orl_classifiers() -> GlassesClassifiers:
    """Train the classifiers on all 400 ORL faces.

    Returns
    -------
    GlassesClassifiers
    """
    return train_classifiers(crop_eye_regions(), get_glasses_labels())


@cache
def cross_validate_scores() -> Array:
    """Score each face with classifiers trained without any image of that person.

    Returns
    -------
    read-only array of shape (shrinkages, 400)
    """
    regions = crop_eye_regions()
    labels = get_glasses_labels()
    scores = np.empty((len(SHRINKAGES), 400))
    for fold in range(FOLDS):
        held_out = orl().people % FOLDS == fold
        classifiers = train_classifiers(regions[~held_out], labels[~held_out])
        scores[:, held_out] = classifiers.compute_scores(regions[held_out])
    return make_read_only(scores)
