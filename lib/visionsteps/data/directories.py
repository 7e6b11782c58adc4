"""Find the images in a directory, and the boxes that its labels.csv assigns to them."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from ..images import FORMATS, read_image
from ..runtime.arrays import Array, make_chunk_slices
from ..runtime.thread_pool import THREAD_COUNT, map_in_parallel
from .labels import make_name_resolver, normalise_name, read_labels

MAX_LABELS = 1_000_000
SUFFIXES = {
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".heic", ".heif", ".hif", ".webp"),
    *(".avif", ".gif", ".tif", ".tiff", ".bmp", ".pgm", ".ppm", ".pbm", ".pnm", ".jp2"),
}
# The file names that Roboflow, VoTT, makesense.ai and VIA give to their exports.
_EXPORT_PATTERNS = ("_annotations.csv", "*-export.csv", "labels_*.csv", "via_*.csv")

type ErrorCallback = Callable[[str], None]


def list_files(directory: Path) -> Iterator[Path]:
    """Walk a directory recursively, following links but visiting no directory twice.

    Parameters
    ----------
    directory : Path

    Yields
    ------
    Path
        Each file.
    """
    root = directory.resolve()
    visited = {root, *root.parents}
    for parent, subdirectories, files in os.walk(directory, followlinks=True):
        yield from (Path(parent, name) for name in files)
        for name in sorted(subdirectories):
            path = Path(parent, name)
            resolved = path.resolve()
            if resolved in visited or (path.is_symlink() and resolved.is_relative_to(root)):
                subdirectories.remove(name)
            else:
                visited.add(resolved)
        subdirectories.sort()


def list_images(directory: str | os.PathLike[str]) -> list[Path]:
    """List the image files under a directory, recursively. Hidden files are excluded.

    Parameters
    ----------
    directory : path

    Returns
    -------
    sorted list of Path
    """
    if not (isinstance(directory, str | os.PathLike) and (root := Path(directory)).is_dir()):
        raise ValueError(f"{directory} is not a directory.")
    return sorted(
        path
        for path in list_files(root)
        if path.suffix.lower() in SUFFIXES
        and not any(part.startswith((".", "__MACOSX")) for part in path.relative_to(root).parts)
    )


def read_images(
    paths: Iterable[Path],
    report_error: ErrorCallback,
    color: bool = False,
    max_side: int | None = None,
) -> Iterator[tuple[Path, Array]]:
    """Decode images in small parallel batches, skipping unreadable files.

    Parameters
    ----------
    paths : iterable of Path
    report_error : callable
        Receives the error message of each unreadable file.
    color, max_side
        As for `read_image`.

    Yields
    ------
    path : Path
    image : array
    """

    def try_read(path: Path) -> Array | str:
        try:
            return read_image(path, color, max_side=max_side)
        except ValueError as error:
            return str(error)

    paths = list(paths)
    for batch in make_chunk_slices(len(paths), min(2 * THREAD_COUNT, 8)):
        for path, result in zip(paths[batch], map_in_parallel(try_read, paths[batch]), strict=True):
            if isinstance(result, str):
                report_error(result)
            else:
                yield path, result


def find_labels_file(directory: Path) -> Path | None:
    """Find the labels.csv in `directory`, or else a labelling tool's export.

    Parameters
    ----------
    directory : Path

    Returns
    -------
    Path or None
    """
    if (path := directory / "labels.csv").exists():
        return path
    paths = {path for pattern in _EXPORT_PATTERNS for path in directory.glob(pattern)}
    names = sorted(path.name for path in paths if not path.name.startswith("."))
    if len(names) > 1:
        raise ValueError(f"{directory} has both {names[0]} and {names[1]}. Rename one labels.csv.")
    return directory / names[0] if names else None


def _read_upright_size(path: Path) -> tuple[int, int] | None:
    """Return the width and height that `read_image` gives, without decoding the pixels."""
    size = None
    # Each decoder has its own exceptions. `read_image` reports a damaged file later.
    with suppress(Exception), Image.open(path, formats=FORMATS) as image:
        size = image.size
        # A PNG's own getexif decodes the pixels, in case an eXIf chunk follows them.
        needs_decoding = image.format == "PNG" and b"eXIf" in path.read_bytes()
        exif = image.getexif() if needs_decoding else Image.Image.getexif(image)
        # Pillow reports a TIFF's size upright already.
        if exif.get(ExifTags.Base.Orientation) in (5, 6, 7, 8) and image.format != "TIFF":
            size = size[1], size[0]
    return size


def read_labelled_directory(directory: str | os.PathLike[str]) -> dict[Path, Array]:
    """Read the boxes of every image in a labelled directory.

    Parameters
    ----------
    directory : path
        Holds labels.csv, in a format of docs/formats.md. The images are in images/ if that exists,
        otherwise beside labels.csv.

    Returns
    -------
    dict
        Maps each image path to (N, 4) boxes. N is 0 for an image without rows.
    """
    root = Path(directory)
    image_root = root / "images" if (root / "images").is_dir() else root
    paths = list_images(image_root)
    paths_by_name = {normalise_name(str(p.relative_to(image_root))): p for p in paths}
    resolve_name = make_name_resolver(paths_by_name)

    def find_image(name: str) -> Path:
        if not (path := paths_by_name.get(resolve_name(name))):
            raise ValueError(f"{image_root} has no image {name[:80]!r}, or several.")
        return path

    labels_path = find_labels_file(root) or root / "labels.csv"
    boxes = read_labels(labels_path, MAX_LABELS, find_image, _read_upright_size)
    return {path: boxes.get(path, np.empty((0, 4))) for path in paths}
