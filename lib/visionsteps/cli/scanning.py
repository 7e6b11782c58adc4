"""The options that several subcommands have in common."""

import argparse
from collections.abc import Callable, Mapping
from functools import partial
from statistics import mode

from ..data import MODELS
from ..detection.base import Detector
from ..detection.boxes import Detections
from ..runtime.arrays import Array


def add_scan_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the model and the options of its scan.

    Parameters
    ----------
    parser : ArgumentParser
    """
    parser.add_argument("model", metavar="MODEL", help=f"{', '.join(MODELS)}, or a model file")
    parser.add_argument("--scale-step", type=float, metavar="S", help="between pyramid levels")
    parser.add_argument("--min-size", type=float, metavar="PIXELS", help="of a box's shorter side")
    parser.add_argument("--max-size", type=float, metavar="PIXELS", help="of a box's shorter side")


def bind_scan_options(
    detector: Detector, options: argparse.Namespace, keep_weak: bool
) -> Callable[[Array], Detections]:
    """Bind the options of `add_scan_arguments` to `detector.detect`.

    Parameters
    ----------
    detector : Detector
    options : Namespace
    keep_weak : bool

    Returns
    -------
    callable
        From an image to its detections.
    """
    settings = {name: getattr(options, name) for name in ("scale_step", "min_size", "max_size")}
    return partial(detector.detect, keep_weak=keep_weak, **settings)


def describe_defaults(defaults: Mapping[str, object]) -> str:
    """Format the help text of a default that depends on the detector kind.

    Parameters
    ----------
    defaults : dict
        The default of each kind.

    Returns
    -------
    str
        Such as "default: 0.3 for a cascade, else 0.5".
    """
    common = mode(defaults.values())
    exceptions = (f"{value} for a {kind}, " for kind, value in defaults.items() if value != common)
    return f"default: {''.join(exceptions)}else {common}"
