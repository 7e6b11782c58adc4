"""Read positive training examples as patches that include surrounding context."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...data.directories import (
    ErrorCallback,
    find_labels_file,
    list_images,
    read_images,
    read_labelled_directory,
)
from ...data.files import read_arrays
from ...data.label_geometry import describe_outside_box, find_outside_boxes
from ...images import crop, to_color, to_grey
from ...runtime.arrays import Array
from ...validation import check_count, check_pairs
from ..boxes import check_boxes

MAX_STACK_BYTES = 1_000_000_000
OVERSAMPLING = 2  # patch pixels per window pixel, so that rotation blurs little
CONTEXT_RATIO = 1.5  # patch side over window side, so that rotation leaves no empty corner


class Margin(NamedTuple):
    """How much of a crop or box lies outside the window, on each side.

    Attributes
    ----------
    amount : float
        If negative, the window is larger than the crop or box.
    percent : bool
        Whether `amount` is a percentage of the width and height, rather than pixels.
    """

    amount: float = 0.0
    percent: bool = False

    @classmethod
    def from_text(cls, text: str) -> Margin:
        """Parse a margin.

        Parameters
        ----------
        text : str
            Pixels, as "4", or a percentage, as "10%".

        Returns
        -------
        Margin
        """
        margin = cls(float(text.removesuffix("%")), text.endswith("%"))
        if not abs(margin.amount) < (50 if margin.percent else 10_000):
            raise ValueError(f"The margin {text} is out of range.")
        return margin


def check_boxes_in_image(boxes: Array, shape: tuple[int, ...]) -> None:
    """Raise ValueError if a box is entirely outside the image. It may cross the edge.

    Parameters
    ----------
    boxes : array of shape (N, 4)
    shape : tuple of int
        The image's shape, height first.
    """
    boxes, image_size = check_boxes(boxes), (shape[1], shape[0])
    for box in boxes[find_outside_boxes(boxes, image_size)]:
        raise ValueError(describe_outside_box(box, image_size))


def cut_patch(image: Array, box: Array | tuple[float, ...], window: tuple[int, int]) -> Array:
    """Extract one training patch, with context around the window.

    Parameters
    ----------
    image : array
    box : (x, y, width, height)
        The window gets this box's centre and area.
    window : (width, height)

    Returns
    -------
    uint8 array
        Each side is `OVERSAMPLING` * `CONTEXT_RATIO` times the window's.
    """
    x, y, width, height = box
    zoom = np.sqrt(width * height / (window[0] * window[1]))
    w, h = (round(side * OVERSAMPLING * CONTEXT_RATIO) for side in window)
    patch_width, patch_height = w * zoom / OVERSAMPLING, h * zoom / OVERSAMPLING
    left, top = x + (width - patch_width) / 2, y + (height - patch_height) / 2
    return crop(image, (left, top, patch_width, patch_height), w, h)


def cut_patches(
    examples: Iterable[tuple[Array, Array | None]],
    window: tuple[int, int],
    margin: Margin = Margin(),  # noqa: B008 (a tuple)
    color: bool = False,
) -> Array:
    """Extract a training patch for every box.

    Parameters
    ----------
    examples : iterable of (image, boxes)
        `boxes` has shape (N, 4), or is None if the whole image is the object.
    window : (width, height)
    margin : Margin
    color : bool
        Return RGB instead of grey.

    Returns
    -------
    uint8 array of shape (N, 3 * height, 3 * width), with a last axis of 3 if `color`
    """
    if np.shape(window) != (2,):
        raise ValueError(f"window must be (width, height), got {window!r}.")
    window = check_count(window[0], "window width"), check_count(window[1], "window height")
    if not isinstance(margin, Margin):
        raise ValueError(
            f"margin must be like Margin(4) or Margin.from_text('10%'), got {margin!r}."
        )
    patches = []
    for image, boxes in check_pairs(examples, "an image and its boxes"):
        pixels = to_color(image) if color else to_grey(image)
        if boxes is not None:
            check_boxes_in_image(boxes, pixels.shape)
        for x, y, w, h in [(0, 0, *pixels.shape[1::-1])] if boxes is None else boxes:
            dx, dy = margin.amount * (np.array([w, h]) / 100 if margin.percent else np.ones(2))
            if min(w - 2 * dx, h - 2 * dy) <= 0:
                raise ValueError(f"A margin of {dx:g} pixels leaves nothing of {w:g} x {h:g}.")
            if max(w, h) > 4 * max(pixels.shape):
                raise ValueError(f"A box of {w:g} x {h:g} is far larger than its image.")
            patches.append(cut_patch(pixels, (x + dx, y + dy, w - 2 * dx, h - 2 * dy), window))
            if len(patches) * patches[0].size > MAX_STACK_BYTES:
                raise ValueError(
                    f"The limit at this window size is {len(patches) - 1:,} positives."
                )
    if not patches:
        raise ValueError("There are no positives in it.")
    return np.array(patches)


def read_positives(
    source: str | os.PathLike[str],
    window: tuple[int, int],
    margin: Margin,
    report_error: ErrorCallback,
    color: bool = False,
) -> Array:
    """Read training patches from disk.

    Parameters
    ----------
    source : path
        A directory of crops, a directory with labels.csv, or an .npz stack.
    window, margin, color
        As for `cut_patches`.
    report_error : callable
        Receives the error message of each unreadable image.

    Returns
    -------
    array
        As for `cut_patches`.
    """
    try:
        return cut_patches(_read_examples(Path(source), report_error), window, margin, color)
    except ValueError as error:
        raise ValueError(f"{source} can't be used as positives. {error}") from None


def _read_examples(path: Path, on_error: ErrorCallback) -> Iterator[tuple[Array, Array | None]]:
    if find_labels_file(path):
        labels = read_labelled_directory(path)
        files = [file for file, boxes in labels.items() if len(boxes)]
        return ((image, labels[file]) for file, image in read_images(files, on_error, True))
    if path.is_dir():
        # Given the parent or child of a labelled directory, scenes would be mistaken for crops.
        parents = [path.absolute().parent] if path.name == "images" else []
        directories = sorted({labels_path.parent for labels_path in path.rglob("*.csv")})
        for labels_path in filter(None, map(find_labels_file, (*parents, *directories))):
            raise ValueError(
                f"Its images are labelled by {labels_path}. Use {labels_path.parent} instead."
            )
        return ((image, None) for _, image in read_images(list_images(path), on_error, True))
    return ((image, None) for image in _read_stack(path))


def _read_stack(path: Path) -> Array:
    if not path.exists():
        raise ValueError("There is no such file or directory.")
    arrays = read_arrays(path, MAX_STACK_BYTES)
    if "images" not in arrays and len(arrays) != 1:
        raise ValueError("It needs an array named 'images'.")
    stack = arrays.get("images", next(iter(arrays.values())))
    if stack.ndim not in (3, 4):
        raise ValueError(f"The stack must have shape (N, height, width), got {stack.shape}.")
    return stack
