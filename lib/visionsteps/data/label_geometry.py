"""Convert labelled coordinates to pixel boxes, and reject those that don't fit their image."""

from collections.abc import Callable, Sequence

import numpy as np

from ..runtime.arrays import Array
from .label_formats import BoxFormat

_MAX_FRACTION = 1.5  # a normalised box may extend past the image's edge

type _RejectRows = Callable[[Array, Callable[[int], str]], None]


def find_outside_boxes(boxes: Array, image_sizes: Array | tuple[int, int]) -> Array:
    """Find the boxes that have no pixel inside their image.

    Parameters
    ----------
    boxes : array of shape (N, 4)
    image_sizes : (width, height), or array of shape (N, 2)

    Returns
    -------
    bool array of shape (N,)
    """
    is_outside = (boxes[:, :2] >= image_sizes) | (boxes[:, :2] + boxes[:, 2:] < 0)
    return np.asarray(is_outside.any(axis=1))


def describe_outside_box(box: Array, image_size: Array | tuple[int, int]) -> str:
    """Return the error message for a box outside its image.

    Parameters
    ----------
    box : (x, y, width, height)
    image_size : (width, height)

    Returns
    -------
    str
    """
    return (
        f"The box at {box[0]:g}, {box[1]:g} lies outside its {_format_size(image_size)} image. "
        "Was the image resized or rotated after it was labelled?"
    )


def convert_to_pixel_boxes(
    coordinates: Array,
    box_format: BoxFormat,
    stated_sizes: Array,
    image_sizes: Array,
    get_location: Callable[[int], str],
) -> Array:
    """Return (N, 4) boxes as x, y, width and height in pixels of the actual images.

    Parameters
    ----------
    coordinates : array of shape (N, 4)
        In pixels, or all in fractions of the image.
    box_format : BoxFormat
    stated_sizes, image_sizes : arrays of shape (N, 2)
        The image's width and height according to the labels, and on disk. NaN if unknown.
    get_location : callable
        Maps a row index to the prefix of an error message.

    Returns
    -------
    array of shape (N, 4)
    """

    def reject_rows(mask: Array, describe: Callable[[int], str]) -> None:
        for index in np.flatnonzero(mask)[:1].tolist():
            raise ValueError(f"{get_location(index)}: {describe(index)}")

    if not len(coordinates):
        return coordinates
    magnitudes = np.abs(coordinates).max(axis=1)
    reject_rows(magnitudes > 1e9, lambda _: "the box is far larger than any image.")
    boxes = coordinates.copy()
    if box_format == "corners":
        boxes[:, 2:] -= boxes[:, :2]
    elif box_format == "center":
        boxes[:, :2] -= boxes[:, 2:] / 2
    requirement = (
        "xmax and ymax must be above xmin and ymin"
        if box_format == "corners"
        else "a width and a height must be above 0"
    )
    reject_rows(
        boxes[:, 2:].min(axis=1) <= 0,
        lambda i: f"{requirement}; got {_format_box(coordinates[i])}.",
    )
    is_fraction = magnitudes < _MAX_FRACTION
    is_normalised = is_fraction.all() and box_format != "unspecified"
    # Columns named width and height may repeat the box's size, inclusive or not.
    if (np.abs(stated_sizes - boxes[:, 2:]) <= (0.01 if is_normalised else 1)).all():
        stated_sizes = np.full_like(stated_sizes, np.nan)
    scales = _compute_scales(stated_sizes, image_sizes, reject_rows)
    if is_normalised:
        scales = np.nan_to_num(image_sizes, nan=1)
    else:
        reject_rows(
            is_fraction | (boxes[:, 2:].max() < 1),
            lambda i: (
                f"{_format_box(coordinates[i])} is not in pixels. Fractions of the image are read "
                "only if all rows have them, and the header says xmin,ymin or x_center,y_center."
            ),
        )
    boxes *= np.tile(scales, 2)
    if box_format != "corners" and not is_normalised:
        _check_pixel_units(coordinates, image_sizes / scales, reject_rows)
    _check_bounds(boxes, image_sizes, reject_rows)
    return boxes


def _format_size(size: Array | Sequence[float]) -> str:
    return f"{size[0]:g} x {size[1]:g}"


def _format_box(box: Array) -> str:
    return ", ".join(f"{value:g}" for value in box)


def _compute_scales(stated_sizes: Array, image_sizes: Array, reject_rows: _RejectRows) -> Array:
    """Return each row's resize factors. A changed aspect ratio may be a crop or a rotation."""
    scales = image_sizes / stated_sizes
    rounding_error = 1.5 / np.minimum(stated_sizes, image_sizes).min(axis=1)
    reject_rows(
        np.abs(scales[:, 0] / scales[:, 1] - 1) > np.minimum(rounding_error, 0.05),
        lambda i: (
            f"the labels are for an image of {_format_size(stated_sizes[i])}, but it is "
            f"{_format_size(image_sizes[i])} when upright. Was it cropped, stretched or rotated "
            "after labelling, or did the tool ignore its EXIF orientation?"
        ),
    )
    return np.nan_to_num(scales, nan=1)


def _check_pixel_units(coordinates: Array, image_sizes: Array, reject_rows: _RejectRows) -> None:
    """Reject width and height columns that evidently hold corners or percentages."""
    starts, sizes = coordinates[:, :2], coordinates[:, 2:]
    if ((starts >= 0) & (sizes > starts)).all() and not (sizes > image_sizes + 1).any():
        allowed_overflow = 0 if (sizes == image_sizes).all() else 0.1 * sizes
        reject_rows(
            (starts + sizes - image_sizes > allowed_overflow).any(axis=1),
            lambda i: (
                f"{_format_box(coordinates[i])} extends past the {_format_size(image_sizes[i])} "
                "image, and every row fits as two corners. If width and height hold a corner or "
                "the image's size, name the box columns xmin,ymin,xmax,ymax. Else clip the box."
            ),
        )
    if (starts + sizes).max() <= 100.01 and (image_sizes >= 200).all():
        reject_rows(
            (np.abs(coordinates - coordinates.round(2)) > 1e-6).any(axis=1),
            lambda i: (
                f"{_format_box(coordinates[i])} could be percentages, since no box extends past "
                "100. Convert the boxes to whole pixels."
            ),
        )


def _check_bounds(boxes: Array, image_sizes: Array, reject_rows: _RejectRows) -> None:
    starts, sizes = boxes[:, :2], boxes[:, 2:]
    reject_rows(
        sizes.max(axis=1) > 2 * image_sizes.max(axis=1) + 1,
        lambda i: (
            f"a box of {_format_size(sizes[i])} is far larger than its "
            f"{_format_size(image_sizes[i])} image."
        ),
    )
    visible_sizes = np.minimum(starts + sizes, image_sizes) - np.maximum(starts, 0)
    is_barely_visible = (visible_sizes / sizes).prod(axis=1) < 0.1
    reject_rows(
        find_outside_boxes(boxes, image_sizes) | is_barely_visible.all(),
        lambda i: describe_outside_box(boxes[i], image_sizes[i]),
    )
