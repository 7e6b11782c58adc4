"""Twenty boxes to a detector: the time that it takes, and how it does on images it never saw.

python -m benchmarks.own_detector [NAME...]

The twenty boxes are what a student draws, so the lesson holds about a quarter of them out. Recall
and false positives are then counted on further images, of other people where the objects are parts
of people, at the trained threshold. The recipe was tuned on the walkers and on ORL faces.
"""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

import visionsteps as vs
from benchmarks.common import DATA_DIRECTORY
from visionsteps.data.directories import list_images
from visionsteps.data.embedded import load_yearbook, load_yearbook_eyes
from visionsteps.detection.custom.image_set_files import sample_set
from visionsteps.detection.custom.image_sets import ImageSet
from visionsteps.detection.custom.quick_trainer import MATCH_IOU, QuickTrainer
from visionsteps.detection.custom.recipe import QUICK_KINDS, Recipe
from visionsteps.images import resize
from visionsteps.runtime.arrays import Array

type Examples = list[tuple[Array, Any]]
type Split = tuple[Examples, Examples]  # to label, and to test on
BACKGROUNDS = DATA_DIRECTORY / "pedestrians" / "train" / "backgrounds"


def load_walkers() -> Split:
    """Five frames with twenty boxes between them, and the other seven."""
    frames: Examples = [image.decode_example() for image in sample_set()]
    chosen = (0, 1, 3, 7, 9)
    return [frames[i] for i in chosen], [f for i, f in enumerate(frames) if i not in chosen]


def split_by_person(make_boxes: Callable[[Array, Array], Any], image_count: int) -> Split:
    """One portrait each of the first people, and all portraits of the last ten."""
    (images, people, _), eyes = load_yearbook(), load_yearbook_eyes()
    firsts = np.unique(people, return_index=True)[1]
    examples: Examples = [
        (image, make_boxes(*pair)) for image, pair in zip(images, eyes, strict=True)
    ]
    tested = np.flatnonzero(people >= people[firsts[-10]])
    return [examples[i] for i in firsts[:image_count]], [examples[i] for i in tested]


def make_centred_box(centre: Array, size: Array) -> list[float]:
    return [*(centre - size / 2), *size]


def load_eyes() -> Split:
    def make_boxes(left: Array, right: Array) -> Any:
        return [
            make_centred_box(eye, np.hypot(*(right - left)) * np.array([0.8, 0.6]))
            for eye in (left, right)
        ]

    return split_by_person(make_boxes, 10)


def load_mouths() -> Split:
    """Each box is placed from the published eye positions, so it is only roughly right."""

    def make_boxes(left: Array, right: Array) -> Any:
        across = right - left
        centre = (left + right) / 2 + 1.1 * np.array([-across[1], across[0]])
        return [make_centred_box(centre, np.hypot(*across) * np.array([1.2, 0.7]))]

    return split_by_person(make_boxes, 20)


def load_pedestrians() -> Split:
    """INRIA's training crops, each a small image with one labelled person."""
    paths = list_images(DATA_DIRECTORY / "pedestrians" / "train" / "people")[::10]
    examples: Examples = [(vs.read_image(path), [(28, 30, 40, 100)]) for path in paths]
    return examples[::6][:20], [example for i, example in enumerate(examples) if i % 6]


def load_face_crops() -> Split:
    """Crops alone, from Viola and Jones's training faces, tested on yearbook portraits."""
    crops = np.load(DATA_DIRECTORY / "faces" / "train" / "viola_jones_24.npz")["images"][::245][:20]
    images, _, boxes = load_yearbook()
    tested: Examples = [(image, [box]) for image, box in zip(images, boxes, strict=True)]
    return [(crop, None) for crop in crops], tested[::3]


def load_small_in_large() -> Split:
    """Composed, as the slowest case: small portraits, pasted on images of the largest size."""
    (images, people, boxes), rng = load_yearbook(), np.random.default_rng(0)
    examples: Examples = []
    for i, path in zip(np.unique(people, return_index=True)[1], list_images(BACKGROUNDS)[5::30]):  # noqa: B905
        scene, zoom = resize(vs.read_image(path), 800, 600), rng.uniform(30, 45) / boxes[i, 2]
        small = vs.reduce(images[i], round(zoom * max(images[i].shape)))
        x, y = rng.integers(0, 450, 2)
        scene[y : y + small.shape[0], x : x + small.shape[1]] = small
        examples.append((scene, [boxes[i] * zoom + (x, y, 0, 0)]))
    return examples[:20], examples[20:]


_LOADERS = (
    load_walkers,
    load_eyes,
    load_mouths,
    load_pedestrians,
    load_face_crops,
    load_small_in_large,
)
CASES = {loader.__name__.removeprefix("load_"): loader for loader in _LOADERS}


def main(names: list[str]) -> None:
    empty = [vs.read_image(path, max_side=640) for path in list_images(BACKGROUNDS)[::45]]
    for kind in QUICK_KINDS:  # so that no time below is the compiler's
        next(iter(QuickTrainer(sample_set(), replace(Recipe(), kind=kind))))
    print("| Object | Kind | Boxes | CPU s | Wall s | Found | False | False in empty photos |")
    print("| --- " * 8 + "|")
    for name in names or CASES:
        labelled, tested = CASES[name]()
        image_set = ImageSet.from_examples(labelled)
        held_out_count = image_set.count_boxes("held out")
        for kind in QUICK_KINDS:
            wall, cpu = time.perf_counter(), time.process_time()
            trainer = QuickTrainer(image_set, Recipe(kind))
            list(trainer)
            detector = trainer.detector()
            wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
            curve = vs.evaluate(
                ((detector.detect(image), boxes) for image, boxes in tested), MATCH_IOU
            )
            false_positives = sum(len(detector.detect(image).boxes) for image in empty)
            cells = [
                name.replace("_", " "),
                kind,
                f"{image_set.count_boxes('training')} + {held_out_count} held out",
                f"{cpu:.1f}",
                f"{wall:.1f}",
                f"{curve.found[-1]} of {curve.positives}",
                f"{curve.false[-1]} in {len(tested)} photos",
                f"{false_positives} in {len(empty)}",
            ]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
