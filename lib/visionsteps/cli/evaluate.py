"""Score a detector on a directory that holds images/ and labels.csv."""

import argparse
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np

from ..data.directories import read_images, read_labelled_directory
from ..detection.boxes import Detections
from ..detection.evaluation import FALSE_POSITIVE_COUNTS, VERDICTS, evaluate, verdicts
from ..detection.model_files import load_detector
from ..detection.registry import DETECTOR_KINDS
from ..runtime.arrays import Array
from .output_files import write_standard_output
from .scanning import add_scan_arguments, bind_scan_options, describe_defaults
from .terminal import ErrorReporter, print_message, track_progress

# Formats that give valid pixel boxes when read as x, y, width and height.
_OTHER_BOX_FORMATS: dict[str, Callable[[Array, tuple[int, ...]], Array]] = {
    "width and height hold the second corner. Name the columns xmin,ymin,xmax,ymax": (
        lambda boxes, _: np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]])
    ),
    "x and y are the centre. Name the columns x_center,y_center": (
        lambda boxes, _: np.hstack([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, 2:]])
    ),
    "they are percentages of the image. Convert them to pixels": (
        lambda boxes, size: boxes * np.tile(size, 2) / 100
    ),
    "x and y are swapped. Swap the column names": lambda boxes, _: boxes[:, [1, 0, 3, 2]],
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `visionsteps evaluate`.

    Parameters
    ----------
    parser : ArgumentParser
    """
    add_scan_arguments(parser)
    parser.add_argument("directory", metavar="DIR", type=Path)
    defaults = {kind: entry.detector_class.match_iou for kind, entry in DETECTOR_KINDS.items()}
    parser.add_argument("--iou", type=float, help=f"for a match ({describe_defaults(defaults)})")


def _check_box_format(
    results: list[tuple[Detections, Array]],
    image_sizes: list[tuple[int, ...]],
    min_iou: float,
    aspect: float | None,
) -> None:
    """Reject labels of which at least half match detections under another box format."""
    for description, convert_boxes in _OTHER_BOX_FORMATS.items():
        converted = [
            (detections, convert_boxes(boxes, size))
            for (detections, boxes), size in zip(results, image_sizes, strict=True)
        ]
        if any((boxes[:, 2:] <= 0).any() for _, boxes in converted):
            continue
        # Below 0.3, boxes at the wrong position match too.
        curve = evaluate(converted, max(min_iou, 0.3), aspect)
        match_count, _ = curve.get_counts_at(-np.inf)
        if 2 * match_count >= curve.positives:
            raise ValueError(
                f"The labels miss the detections, but {match_count:,} of {curve.positives:,} "
                f"match if {description}."
            )


def run_command(options: argparse.Namespace) -> int:
    """Run `visionsteps evaluate`.

    Parameters
    ----------
    options : Namespace

    Returns
    -------
    int
        The exit code.
    """
    if options.iou is not None and not 0 < options.iou <= 1:
        raise ValueError(f"--iou must be above 0 and at most 1, not {options.iou:g}.")
    detector, errors = load_detector(options.model), ErrorReporter()
    detect_objects = bind_scan_options(detector, options, keep_weak=True)
    labels = read_labelled_directory(options.directory)
    min_iou, aspect = options.iou or detector.match_iou, detector.label_aspect
    images = track_progress(read_images(labels, errors, color=True), len(labels), "Evaluating")
    results, image_sizes = [], []
    for path, image in images:
        results.append((detect_objects(image), labels[path]))
        image_sizes.append(image.shape[1::-1])
    curve = evaluate(results, min_iou, aspect)
    if not curve.positives:
        raise ValueError(f"{options.directory} has no readable image with a labelled box.")
    reported = [(d.select_rows(d.scores >= detector.threshold), boxes) for d, boxes in results]
    counts = Counter(kind for pair in reported for kind in verdicts(*pair, min_iou, aspect))
    true_count, false_count = curve.get_counts_at(detector.threshold)
    if 4 * true_count < curve.positives:
        _check_box_format(reported, image_sizes, min_iou, aspect)
    if false_count and not true_count:
        print_message(
            "No detection matches a label. Check that the labels are in pixels of the upright "
            "images, at their current size; `visionsteps detect --draw` shows the detections."
        )

    lines = [
        f"{len(results):,} pictures, {curve.positives:,} labelled objects, "
        f"matched at IoU {min_iou}",
        *[f"Left out, with their labels: {errors.count:,} unreadable"] * bool(errors.count),
        f"At its threshold: {true_count:,} found ({true_count / curve.positives:.1%}), "
        f"{false_count:,} false",
        "False ones: " + ", ".join(f"{counts[kind]:,} {kind}" for kind in VERDICTS[1:]),
        f"Average precision: {curve.average_precision:.1%}",
        f"Log-average miss rate: {curve.log_average_miss_rate(len(results)):.1%}",
        "False detections" + "".join(f" {count:6}" for count in FALSE_POSITIVE_COUNTS),
        "Found (%)       "
        + "".join(f" {100 * curve.recall_at(n):6.1f}" for n in FALSE_POSITIVE_COUNTS),
    ]
    write_standard_output("\n".join(lines) + "\n")
    return int(errors.count > 0)
