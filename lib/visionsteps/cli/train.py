"""Train a detector from examples of an object and images without it."""

import argparse
import math
import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ..data.directories import list_images, read_images
from ..data.files import write_atomically
from ..detection.base import OPENCV_EXPORT_ERROR, Detector
from ..detection.model_files import load_detector
from ..detection.registry import DETECTOR_KINDS
from ..runtime.arrays import Array
from ..validation import check_count
from .output_files import find_unused_path, replace_output
from .scanning import describe_defaults
from .terminal import ErrorReporter, check_writable, print_message, track_progress
lazy from ..detection.training.checkpoints import Checkpoint
lazy from ..detection.training.positives import Margin, read_positives
lazy from ..detection.training.protocol import TrainingConfig

MAX_BACKGROUND_SIDE = 1024
MAX_BACKGROUND_PIXELS = 1_000_000_000


def _parse_size(number_type: type, text: str) -> tuple[Any, Any]:
    width, height = map(number_type, re.split("[xX×]", text))
    return width, height


def _collect_plan_options() -> dict[str, tuple[str, dict[str, Any]]]:
    """Return each plan option's help text, and its default for each kind that has it."""
    configs = {kind: entry.get_training() for kind, entry in DETECTOR_KINDS.items()}
    options: dict[str, tuple[str, dict[str, Any]]] = {}
    for kind, config in configs.items():
        for name, help_text in config.options.items():
            options.setdefault(name, (help_text, {}))[1][kind] = getattr(config.plan, name)
    seeds = {kind: config.plan.seed for kind, config in configs.items()}
    return options | {"seed": ("the same seed gives the same model", seeds)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `visionsteps train`.

    Parameters
    ----------
    parser : ArgumentParser
    """
    add = parser.add_argument
    parser.register("type", "size", partial(_parse_size, int))
    parser.register("type", "box", partial(_parse_size, float))
    parser.register("type", "margin", Margin.from_text)
    add("kind", metavar="KIND", choices=DETECTOR_KINDS, help="%(choices)s")
    sources = "directories of crops, directories with labels.csv, or .npz stacks"
    add("--positives", metavar="PATH", type=Path, nargs="+", required=True, help=sources)
    add("--backgrounds", metavar="DIR", type=Path, nargs="+", required=True, help="no objects")
    add("--out", metavar="FILE", type=Path, required=True, help="ours; with .xml, OpenCV's too")
    windows = {kind: "{}x{}".format(*e.get_training().window) for kind, e in DETECTOR_KINDS.items()}
    add("--window", metavar="WxH", type="size", help=describe_defaults(windows))
    box_help = "the middle of the window, which is what gets reported"
    add("--box", metavar="WxH", type="box", help=box_help)
    margins = "what lies outside the window on each side, for each source: pixels, or as 10%%"
    add("--margins", metavar="M", type="margin", nargs="+", default=[Margin()], help=margins)
    add("--no-mirror", action="store_true", help="for objects that have a left and a right")
    for name, (help_text, defaults) in _collect_plan_options().items():
        values = list(dict.fromkeys(defaults.values()))
        help_text = f"{', '.join(defaults)}: {help_text} (default: {', '.join(map(str, values))})"
        add(f"--{name.replace('_', '-')}", type=type(values[0]), help=help_text)


def _check_output_path(path: Path) -> None:
    check_writable(path)
    if path.is_file() and path.stat().st_size:
        try:
            load_detector(path)
        except ValueError:
            raise ValueError(f"{path} exists and is not a model. Choose another name.") from None


def _read_patches(options: argparse.Namespace, errors: ErrorReporter, color: bool) -> Array:
    sources, margins = options.positives, options.margins
    if len(margins) not in (1, len(sources)):
        raise ValueError(f"Give one margin, or one for each of the {len(sources)} sources.")
    pairs = zip(sources, margins * len(sources), strict=False)
    tracked = track_progress(pairs, len(sources), "Positives")
    return np.concatenate([read_positives(s, options.window, m, errors, color) for s, m in tracked])


def _read_backgrounds(directories: list[Path], errors: ErrorReporter, color: bool) -> list[Array]:
    paths = [path for directory in directories for path in list_images(directory)]
    images, pixel_count = [], 0
    reader = read_images(paths, errors, color, max_side=MAX_BACKGROUND_SIDE)
    for _, image in track_progress(reader, len(paths), "Backgrounds"):
        images.append(image)
        if (pixel_count := pixel_count + image.shape[0] * image.shape[1]) > MAX_BACKGROUND_PIXELS:
            raise ValueError("The backgrounds are over the limit of 1,000 megapixels. Use fewer.")
    return images


def _make_plan(config: TrainingConfig, options: argparse.Namespace) -> Any:
    names = _collect_plan_options()
    overrides = {name: value for name in names if (value := getattr(options, name)) is not None}
    if unknown := overrides.keys() - {*config.options, "seed"}:
        raise ValueError(f"--{min(unknown).replace('_', '-')} does not apply to {options.kind}.")
    check_count(overrides.get("seed", 0), "--seed", 0)
    if not 0 < overrides.get("C", 1) < math.inf:
        raise ValueError(f"--C must be a positive number, not {options.C:g}.")
    jitter = config.plan.jitter._replace(mirror=not options.no_mirror)
    return replace(config.plan, **overrides, jitter=jitter)


def _save_model(detector: Detector, path: Path, is_xml: bool) -> None:
    """Write the model. OpenCV's format is lossy, so the native one is written beside it."""
    if is_xml:
        exact_path = find_unused_path(path.with_suffix(".json"))
        write_atomically(exact_path, detector.to_json())
        print_message(
            f"Wrote {exact_path}, the exact model, which OpenCV's format only approximates."
        )
    replace_output(path, detector.to_opencv_xml() if is_xml else detector.to_json())


def run_command(options: argparse.Namespace) -> int:
    """Run `visionsteps train`. The options are validated before any image is read.

    Parameters
    ----------
    options : Namespace

    Returns
    -------
    int
        The exit code.
    """
    _check_output_path(options.out)
    detector_class, get_training = DETECTOR_KINDS[options.kind]
    config, errors, is_xml = get_training(), ErrorReporter(), options.out.suffix.lower() == ".xml"
    if is_xml and not detector_class.supports_opencv:
        raise ValueError(OPENCV_EXPORT_ERROR)
    options.window = options.window or config.window
    start, plan = config.make_start(options.window, options.box), _make_plan(config, options)
    patches = _read_patches(options, errors, config.uses_colour)
    backgrounds = _read_backgrounds(options.backgrounds, errors, config.uses_colour)
    print_message(f"{len(patches):,} positives, {len(backgrounds):,} backgrounds")
    trainer = config.make_trainer(patches, backgrounds, start, plan)
    settings = options.kind, options.window, options.box, plan
    checkpoint = Checkpoint(Path(f"{options.out}.checkpoint"), settings, [patches, *backgrounds])
    if state := checkpoint.load_state(detector_class):
        trainer.restore_state(state)
        print_message(f"Resuming after step {len(state.history)}, from {checkpoint.path}")
    for step in track_progress(trainer, plan.max_steps - len(trainer.history), "Training"):
        checkpoint.save_state(trainer.get_state())
        print_message(f"{config.step_name.capitalize()} {len(trainer.history)}: {step.summary}")
    _save_model(trainer.detector(), options.out, is_xml)
    checkpoint.path.unlink(missing_ok=True)
    print_message(f"Wrote {options.out}. Training ended because {trainer.stop_reason}.")
    return int(errors.count > 0)
