"""Read and write labels.csv, which has one row per box. See docs/formats.md."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import PurePosixPath

import numpy as np

from ..images import Source
from ..runtime.arrays import Array
from .csv_rows import has_comment_prefix, read_csv_file
from .label_formats import (
    BOX_COLUMNS,
    CLASS_COLUMN,
    IMAGE_COLUMN,
    SIZE_COLUMNS,
    select_label_columns,
)
from .label_geometry import convert_to_pixel_boxes
from .tables import Table, write_table

COLUMNS = ("image", "x", "y", "width", "height")
_LABEL_STUDIO_PREFIX = re.compile(r"^.*/upload/(\d+/)?[0-9a-f]{8}-")


def normalise_name(name: str) -> str:
    """Normalise a file name as a labels file stores it.

    Parameters
    ----------
    name : str

    Returns
    -------
    str
        Stripped, in Unicode NFC, with forward slashes and with undecodable bytes escaped.
    """
    text = name.strip().encode("utf-8", "backslashreplace").decode()
    return unicodedata.normalize("NFC", text).replace("\\", "/").removeprefix("./")


def make_space_matcher(names: Iterable[str]) -> Callable[[str], str]:
    """Return a function that matches a name to one of `names`, treating all spaces as equal.

    macOS puts a no-break space in the names of screenshots, where a user types an ordinary one.

    Parameters
    ----------
    names : iterable of str

    Returns
    -------
    callable
        Returns its argument unchanged if that matches no name, or several.

    Examples
    --------
    >>> make_space_matcher(["9\\u202fAM.png"])("9 AM.png")
    '9\\u202fAM.png'
    """

    def normalise_spaces(name: str) -> str:
        return re.sub(r"\s", " ", name)

    groups: dict[str, list[str]] = {}
    for name in set(names):
        groups.setdefault(normalise_spaces(name), []).append(name)
    unique = {key: group[0] for key, group in groups.items() if len(group) == 1}
    return lambda name: unique.get(normalise_spaces(name), name)


def make_name_resolver(names: Iterable[str]) -> Callable[[str], str]:
    """Return a function that maps a tool's image reference to one of `names`.

    A reference may have extra leading directories, Label Studio's upload prefix, no directory or
    no extension. One that matches no name, or several, is returned unchanged.

    Parameters
    ----------
    names : iterable of str
        Relative paths, as `normalise_name` returns them.

    Returns
    -------
    callable

    Examples
    --------
    >>> resolve_name = make_name_resolver(["a.png", "day/b.png"])
    >>> resolve_name("C:/data/a.png"), resolve_name("b"), resolve_name("night/b.png")
    ('a.png', 'day/b.png', 'night/b.png')
    """
    known_names = set(names)
    known_directories = {name.rpartition("/")[0] for name in known_names} - {""}
    match_spaces = make_space_matcher(known_names)
    abbreviations: dict[str, set[str]] = {}
    for name in known_names:
        path = PurePosixPath(name)
        for abbreviation in (path.name, path.stem):
            abbreviations.setdefault(abbreviation, set()).add(name)

    def resolve_name(reference: str) -> str:
        parts = reference.split("/")
        suffixes = ["/".join(parts[index:]) for index in range(len(parts))[-50:]]
        for suffix in [*suffixes, _LABEL_STUDIO_PREFIX.sub("", reference, count=1)]:
            if (name := match_spaces(suffix)) in known_names:
                return name
            if suffix.rpartition("/")[0] in known_directories:
                return reference  # not a file of the same name in a parent directory
        matches = abbreviations.get(reference, set())
        return next(iter(matches)) if len(matches) == 1 else reference

    return resolve_name


def read_labels[Key](
    source: Source,
    max_rows: int,
    find_image: Callable[[str], Key],
    get_image_size: Callable[[Key], tuple[float, float] | None],
    name: str | None = None,
) -> dict[Key, Array]:
    """Read a labels file in any format of docs/formats.md.

    Parameters
    ----------
    source : path or bytes
    max_rows : int
    find_image : callable
        Maps a row's image name to the caller's key for that image, or raises ValueError.
    get_image_size : callable
        Maps a key to the upright image's width and height, or to None if it is unreadable.
    name : str, optional
        The file name for error messages.

    Returns
    -------
    dict
        For each image that has a row, (N, 4) boxes: x, y, width and height in its pixels. N is 0
        if the row has no coordinates.
    """
    table, box_format = select_label_columns(read_csv_file(source, len(COLUMNS), max_rows, name))
    keys = _find_images(table, find_image)
    table = table.select_rows([image in keys for image in table.get_texts(IMAGE_COLUMN)])
    box_table = table.select_rows([any(row[BOX_COLUMNS]) for row in table.rows])
    if box_format != "unspecified":  # our own format ignores every other column
        _check_single_class(box_table)
    images = box_table.get_texts(IMAGE_COLUMN)
    row_indices: dict[Key, list[int]] = {key: [] for key in keys.values()}
    for index, image in enumerate(images):
        row_indices[keys[image]].append(index)
    row_images = table.get_texts(IMAGE_COLUMN)
    for line, image, row in zip(table.lines, row_images, table.rows, strict=True):
        if not any(row[BOX_COLUMNS]) and row_indices[keys[image]]:
            raise ValueError(
                f"{table.name}, line {line}: the row has no coordinates, which means no object, "
                f"but another row has a box for {image[:80]!r}."
            )
    image_sizes = np.full((len(images), 2), np.nan)
    for key, indices in row_indices.items():
        if indices and (size := get_image_size(key)):
            image_sizes[indices] = size
    boxes = convert_to_pixel_boxes(
        box_table.parse_numbers(BOX_COLUMNS),
        box_format,
        _parse_stated_sizes(box_table),
        image_sizes,
        lambda i: f"{table.name}, line {box_table.lines[i]}, on {normalise_name(images[i])[-80:]}",
    )
    return {key: boxes[indices] for key, indices in row_indices.items()}


def _find_images[Key](table: Table, find_image: Callable[[str], Key]) -> dict[str, Key]:
    """Map each image cell to its key. Cells of commented-out rows are omitted."""
    keys: dict[str, Key] = {}
    first_names: dict[Key, str] = {}
    for line, cell in zip(table.lines, table.get_texts(IMAGE_COLUMN), strict=True):
        if cell in keys:
            continue
        if not (name := normalise_name(cell)):
            raise ValueError(f"{table.name}, line {line}: the image name is missing.")
        try:
            keys[cell] = key = find_image(name)
        except ValueError as error:
            if has_comment_prefix(name):
                with suppress(ValueError):
                    find_image(normalise_name(name[1:]))
                    continue
            raise ValueError(f"{table.name}, line {line}: {error}") from None
        # train/1.png and test/1.png must not both resolve to 1.png.
        first_name = first_names.setdefault(key, name)
        if len({n.removeprefix("images/").rpartition("/")[0] for n in (name, first_name)}) > 1:
            raise ValueError(
                f"{table.name}, line {line}: {name[-80:]!r} and {first_name[-80:]!r} match the "
                "same image. Use paths relative to the labels file."
            )
    return keys


def _check_single_class(table: Table) -> None:
    first_class = ""
    for line, class_name in zip(table.lines, table.get_texts(CLASS_COLUMN), strict=True):
        first_class = first_class or class_name
        if class_name and class_name.casefold() != first_class.casefold():
            raise ValueError(
                f"{table.name}, line {line}: {class_name[:30]!r} is a second class, after "
                f"{first_class[:30]!r}, and a detector has one. Keep the rows of one class, or "
                "delete the class column to merge them."
            )


def _parse_stated_sizes(table: Table) -> Array:
    """Return (N, 2) image sizes. Empty cells and 0, which tools write for unknown, give NaN."""
    is_stated = [all(row[SIZE_COLUMNS]) for row in table.rows]
    sizes = np.zeros((len(is_stated), 2))
    sizes[np.flatnonzero(is_stated)] = table.select_rows(is_stated).parse_numbers(SIZE_COLUMNS)
    return np.where(sizes > 0, sizes, np.nan)


def write_labels(named_boxes: Iterable[tuple[str, Array]]) -> bytes:
    """Serialise boxes as labels.csv.

    Parameters
    ----------
    named_boxes : iterable of (image name, array of shape (N, 4))

    Returns
    -------
    bytes
        UTF-8 with a byte-order mark.
    """
    rows = [
        (name, *(int(n) if n.is_integer() else n for n in box))
        for name, boxes in named_boxes
        for box in boxes.round(2).tolist()
    ]
    return write_table([COLUMNS, *rows]).encode("utf-8-sig")
