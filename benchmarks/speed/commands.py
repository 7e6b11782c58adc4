"""Each subcommand, as a whole process. Its memory is measured by GNU time."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from benchmarks.common import DATA_DIRECTORY

from .inputs import IMAGE_SIZES, make_jpeg
from .timing import (
    SIZE_HEADINGS,
    format_duration,
    format_header,
    format_megabytes,
    format_row,
    measure_medians,
)

_OPENCV = (
    "import cv2, sys; model = cv2.data.haarcascades + 'haarcascade_frontalface_alt2.xml';"
    "print(cv2.CascadeClassifier(model).detectMultiScale(cv2.imread(sys.argv[1])))"
)
_OURS = ("-m", "visionsteps")


def _time_commands(name: str, commands: Sequence[Sequence[object]], *goal: str) -> str:
    peaks = []

    def run_command(arguments: Sequence[object]) -> None:
        command = ["time", "-f", "%M", sys.executable, *map(str, arguments)]
        process = subprocess.run(command, capture_output=True, check=True)
        peaks.append(1024 * int(process.stderr.split()[-1]))

    cells = [
        format_duration(measure_medians([partial(run_command, command)])[0]) for command in commands
    ]
    return format_row(name, *cells, format_megabytes(peaks[-1]), *goal)


def _copy_files(source: Path, count: int, directory: Path) -> Path:
    directory.mkdir()
    for path in sorted(source.iterdir())[:count]:
        shutil.copy(path, directory)
    return directory


def measure_commands() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        paths = [directory / f"{width}.jpg" for width, _ in IMAGE_SIZES]
        for path, size in zip(paths, IMAGE_SIZES, strict=True):
            path.write_bytes(make_jpeg(size))
        yield format_header("Whole process", *SIZE_HEADINGS, "Peak memory", "Goal")
        for model in ("faces", "people"):
            commands = [(*_OURS, "detect", model, path) for path in paths]
            yield _time_commands(f"`visionsteps detect {model}`", commands, "1.5 s")
        yield _time_commands(
            "A script that runs OpenCV's `alt2`", [("-c", _OPENCV, path) for path in paths], ""
        )
        yield format_header("Whole process", "Time", "Peak memory")
        scoring = (*_OURS, "evaluate", "faces", DATA_DIRECTORY / "faces/mit_cmu")
        yield _time_commands("`visionsteps evaluate faces` (130 images)", [scoring])
        people = _copy_files(DATA_DIRECTORY / "pedestrians/train/people", 20, directory / "people")
        backgrounds = _copy_files(
            DATA_DIRECTORY / "pedestrians/train/backgrounds", 10, directory / "others"
        )
        sources = (
            "--positives",
            people,
            "--backgrounds",
            backgrounds,
            "--out",
            directory / "model.json",
        )
        for kind, length in {
            "cascade": "--stages=6",
            "hog": "--rounds=2",
            "channels": "--trees=128",
        }.items():
            training = (*_OURS, "train", kind, length, "--window=32x64", *sources)
            yield _time_commands(f"`visionsteps train {kind} {length}` (20 crops)", [training])
