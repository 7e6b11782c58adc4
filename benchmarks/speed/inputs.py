"""Inputs that no kernel was tuned on: odd sizes, in colour, and the larger ones strided."""

from functools import cache

import numpy as np

import visionsteps as vs
from benchmarks.common import DATA_DIRECTORY
from visionsteps.data.directories import list_images
from visionsteps.data.embedded import orl
from visionsteps.images import encode_jpeg
from visionsteps.runtime.arrays import Array

type Size = tuple[int, int]
IMAGE_SIZES: list[Size] = [(213, 157), (641, 479), (2027, 1515), (4032, 3024)]
USUAL, PHONE = IMAGE_SIZES[1], IMAGE_SIZES[3]


@cache
def _make_mosaic() -> Array:
    """Street scenes side by side, unresized, so that a larger image holds more detail."""
    scenes = (
        vs.read_image(path, True)
        for path in list_images(DATA_DIRECTORY / "pedestrians/test/scenes")
    )
    tiles = [
        scene[:480, :640] for scene in scenes if np.greater_equal(scene.shape[:2], (480, 640)).all()
    ]
    return np.vstack([np.hstack(tiles[first : first + 7]) for first in range(20, 69, 7)])


def make_image(size: Size) -> Array:
    """RGB. At ten times the usual size it is a view with gaps between its rows."""
    view = _make_mosaic()[: size[1], : size[0]]
    return view if size == IMAGE_SIZES[2] else view.copy()


def make_grey(size: Size) -> Array:
    return vs.to_grey(make_image(size))


def make_jpeg(size: Size) -> bytes:
    return encode_jpeg(make_image(size))


def make_boxes(count: int) -> tuple[Array, Array]:
    """Boxes and scores as a scan gives them: about twenty around each of many objects."""
    rng = np.random.default_rng(count)
    objects = rng.uniform((0, 0, 24, 24), (4000, 3000, 150, 150), (count // 20 + 1, 4))
    near = objects[rng.integers(len(objects), size=count)]
    return near + rng.normal(0, 0.1, (count, 4)) * np.tile(near[:, 2:], 2), 1 - rng.random(count)


def make_examples(shape: Size) -> tuple[Array, Array]:
    """Simulated features, twenty of which decide a noisy label."""
    rng = np.random.default_rng(shape)
    X = rng.standard_normal(shape, np.float32)
    return X, X[:, :20].sum(axis=1) + rng.normal(size=len(X)) > 0


def make_descriptors(count: int) -> tuple[Array, Array]:
    """HOG of up to 1,208 people, and of windows from the mosaic."""
    paths = list_images(DATA_DIRECTORY / "pedestrians/train/people")[: count // 10]
    windows = [vs.read_image(path, True)[16:144, 16:80] for path in paths]
    corners = np.random.default_rng(0).integers(3000, size=(count - len(paths), 2))
    windows += [_make_mosaic()[y : y + 128, x : x + 64] for x, y in corners]
    return np.array([vs.hog(window) for window in windows]), np.arange(count) < len(paths)


def make_labelled_faces(count: int) -> tuple[Array, Array]:
    """The ORL faces; beyond 400, shifted copies of them."""
    copies = [np.roll(orl().images, divmod(i, 3), (1, 2)) for i in range(-(-count // 400))]
    return np.concatenate(copies)[:count], np.resize(orl().people, count)
