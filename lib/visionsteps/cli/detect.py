"""Find objects in images, and list their boxes as CSV."""

import argparse
import re
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from ..data.directories import list_images, read_images
from ..data.files import write_atomically
from ..data.labels import COLUMNS
from ..data.tables import write_table
from ..detection.model_files import load_detector
from ..images import encode_jpeg
from ..runtime.arrays import Array
from .output_files import find_unused_path, is_edited, replace_output, write_standard_output
from .scanning import add_scan_arguments, bind_scan_options
from .terminal import ErrorReporter, check_writable, print_message, track_progress

_HEADER = (*COLUMNS, "score")
_RESULT_ROW = re.compile(r".+(,\d+){4},-?\d[\d.e+-]*\n")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `visionsteps detect`.

    Parameters
    ----------
    parser : ArgumentParser
    """
    add_scan_arguments(parser)
    parser.add_argument("sources", metavar="IMAGE_OR_DIR", type=Path, nargs="+")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="default: standard output")
    parser.add_argument("--draw", type=Path, metavar="DIR", help="for copies with the boxes")
    parser.add_argument("--keep-weak", action="store_true", help="keep low scores too, for curves")


def _list_image_names(sources: list[Path]) -> dict[Path, str]:
    """Map each image to its name in the CSV file, which is relative to a sole directory."""
    if len(sources) == 1 and sources[0].is_dir():
        return {path: path.relative_to(sources[0]).as_posix() for path in list_images(sources[0])}
    paths = (path for s in sources for path in (list_images(s) if s.is_dir() else [s]))
    return {path: path.as_posix() for path in paths}


def _check_csv_path(path: Path) -> None:
    """Reject a `--csv` file that is not an earlier result, or that has been edited since."""
    check_writable(path)
    if not (path.is_file() and path.stat().st_size):
        return
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        if file.readline(100).strip() != ",".join(_HEADER):
            raise ValueError(f"{path} exists and is no earlier result. Choose another name.")
        has_foreign_row = not all(map(_RESULT_ROW.fullmatch, file))
    edited = is_edited(path)
    if edited or (edited is None and has_foreign_row):
        raise ValueError(
            f"{path} has been edited since it was written. Choose another name, or delete it."
        )


def _save_annotated_image(image: Array, boxes: Array, source: Path, directory: Path) -> None:
    canvas = Image.fromarray(image)
    line_width = max(2, min(canvas.size) // 250)
    for x, y, width, height in boxes.tolist():
        corners = (x, y, x + width - 1, y + height - 1)
        ImageDraw.Draw(canvas).rectangle(corners, outline="#2fd0a0", width=line_width)
    jpeg = encode_jpeg(np.asarray(canvas))
    # No file is overwritten: two directories may each contain a 1.jpg.
    write_atomically(find_unused_path(directory / f"{source.stem}.jpg"), jpeg)


def run_command(options: argparse.Namespace) -> int:
    """Run `visionsteps detect`.

    Parameters
    ----------
    options : Namespace

    Returns
    -------
    int
        The exit code.
    """
    detect_objects = bind_scan_options(load_detector(options.model), options, options.keep_weak)
    names, errors = _list_image_names(options.sources), ErrorReporter()
    if not names:
        raise ValueError(f"There are no images in {', '.join(map(str, options.sources))}.")
    if options.csv:
        _check_csv_path(options.csv)
    if options.draw:
        if options.draw.is_file():
            raise ValueError(f"{options.draw} is a file; --draw needs the name of a directory.")
        options.draw.mkdir(parents=True, exist_ok=True)
    rows: list[tuple[object, ...]] = []
    images, scanned_count = read_images(names, errors, color=True), 0
    for path, image in track_progress(images, len(names), "Detecting"):
        detections, scanned_count = detect_objects(image), scanned_count + 1
        for box, score in zip(detections.boxes.tolist(), detections.scores, strict=True):
            rows.append((names[path], *box, float(f"{score:.6g}")))
        if options.draw:
            try:
                _save_annotated_image(image, detections.boxes, path, options.draw)
            except (ValueError, OSError) as error:
                errors(f"{path} was scanned, but can't be drawn: {error}")
    text = write_table([_HEADER, *rows])
    if options.csv and not scanned_count:  # a mistyped name must not erase an earlier result
        print_message(f"No image could be read, so {options.csv} was not written.")
    elif options.csv:  # the byte order mark identifies UTF-8 to spreadsheets
        replace_output(options.csv, text.encode("utf-8-sig", "backslashreplace"))
    else:
        write_standard_output(text)
    print_message(f"Boxes: {len(rows):,}. Images: {len(names):,}. Failed: {errors.count:,}.")
    return int(errors.count > 0)
