"""What each of HOG's choices is worth on INRIA, and what each round of bootstrapping gains.

Run: python -m benchmarks.hog_study [rounds | choices]
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from benchmarks.common import publish_result
from benchmarks.people import (
    INRIA,
    PER_IMAGE,
    PER_WINDOW,
    evaluate_per_window,
    evaluate_scenes,
    load_images,
    load_scenes,
    report_per_image,
)
from visionsteps.data.measured import load_measurements
from visionsteps.detection.feature_maps.template import TEMPLATE_HOG, TemplateDetector
from visionsteps.detection.training.bootstrap import RoundPlan, TemplateTrainer
from visionsteps.detection.training.positives import Margin, read_positives
from visionsteps.features.hog_settings import HogSettings
from visionsteps.runtime.arrays import Array

type TestSet = tuple[list[Array], list[Array]]  # the test crops and backgrounds
WINDOW, BOX = (64, 128), (39.4, 96)
# Like the paper's: each crop about twice, a plain SVM, and one round of hard negatives.
SHORT_PLAN = RoundPlan(
    rounds=2, positives=2_416, negatives=4_000, kept=8_000, views=820, C=0.008, whiten=False
)
CHANGES: list[dict[str, Any]] = [
    {},
    {"color": False},
    *({"gamma": gamma} for gamma in ("none", "log")),
    *({"mask": mask} for mask in ("uncentred", "cubic", "diagonal", "sobel")),
    *({"bins": bins} for bins in (4, 6, 12)),
    {"signed": True, "bins": 18},
    *({"cell": cell} for cell in (4, 16)),
    *({"block": block} for block in (1, 3)),
    {"block_step": 2},
    {"share_bins": False},
    {"share_cells": False},
    *({"norm": norm} for norm in ("none", "L1", "L1-sqrt", "L2")),
]


def measure_rounds(
    patches: Array, backgrounds: list[Array], test_set: TestSet
) -> Iterator[dict[str, Any]]:
    test, start = load_scenes(), TemplateDetector.make_untrained(WINDOW, BOX, TEMPLATE_HOG)
    trainer = TemplateTrainer(patches, backgrounds, start, RoundPlan())
    for detector, mined, false_rate, _ in trainer:
        result = report_per_image(
            f"Round {len(trainer.history)}", evaluate_scenes(detector, test), len(test)
        )
        result |= {
            "mined": mined,
            "false_rate": false_rate,
            "per_window": evaluate_per_window(detector, *test_set),
        }
        yield result | {
            "weights": np.round(detector.weights.astype(float), 5),
            "bias": detector.bias,
        }


def measure_choices(
    patches: Array, backgrounds: list[Array], test_set: TestSet
) -> Iterator[dict[str, Any]]:
    starts = [
        TemplateDetector.make_untrained(WINDOW, BOX, HogSettings(**change)) for change in CHANGES
    ]
    samples = [start.compute_descriptors(patches[:100, 128:256, 64:128]) for start in starts]
    for change, start, sample in zip(CHANGES, starts, samples, strict=True):
        # C scaled with the descriptors' size, so that a mere change of scale costs nothing.
        C = SHORT_PLAN.C * float(np.square(samples[0]).sum() / np.square(sample).sum())
        *_, last = TemplateTrainer(patches, backgrounds, start, replace(SHORT_PLAN, C=C))
        misses = evaluate_per_window(last.detector, *test_set)
        print(f"| {change} | {100 * misses[8]:.1f} |", flush=True)
        yield {"change": change, "length": sample.shape[1], "per_window": misses}


def main(*names: str) -> None:
    patches = read_positives(INRIA / "train" / "people", WINDOW, Margin(16), print, color=True)
    backgrounds = load_images("train/backgrounds")
    test_set = load_images("test/people"), load_images("test/backgrounds")
    result = load_measurements("hog_study") | {"per_picture": PER_IMAGE, "per_window": PER_WINDOW}
    for name, experiment in (("rounds", measure_rounds), ("choices", measure_choices)):
        if name in names or not names:
            result[name] = list(experiment(patches, backgrounds, test_set))
            publish_result("hog_study", result)


if __name__ == "__main__":
    main(*sys.argv[1:])
