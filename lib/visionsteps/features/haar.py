"""Haar features: the sum under white rectangles minus the sum under black ones."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..runtime.arrays import Array
from ..validation import check_count
from .integral import check_integral, compute_corners, rectangle_sum

MAX_POOL_SIZE = 10_000_000
MAX_PIXELS = 20_000_000  # features times pixels


class Shape(NamedTuple):
    """A Haar feature type: a grid of equal cells, each white or black.

    Attributes
    ----------
    name : str
    columns, rows : int
    black : tuple of (column, row)
        The black cells.
    """

    name: str
    columns: int
    rows: int
    black: tuple[tuple[int, int], ...]

    @property
    def black_weight(self) -> int:
        """The weight of a black cell that makes the feature 0 on a uniform patch."""
        return self.columns * self.rows // len(self.black) - 1


SHAPES = (
    Shape("two across", 2, 1, ((1, 0),)),
    Shape("two down", 1, 2, ((0, 1),)),
    Shape("three across", 3, 1, ((1, 0),)),
    Shape("three down", 1, 3, ((0, 1),)),
    Shape("four", 2, 2, ((1, 0), (0, 1))),
)


@dataclass(frozen=True, eq=False)
class HaarFeatures:
    """Haar features of one window, each a weighted sum of up to three rectangles.

    White minus black is stored as the whole feature minus a multiple of the black cells, as in
    OpenCV's files. Indexing with an integer, slice or array gives another `HaarFeatures`.

    Attributes
    ----------
    window : (width, height)
    rectangles : array of shape (F, 3, 4)
        x, y, width, height. Unused rectangles are all zero.
    weights : array of shape (F, 3)
    tilted : bool array of shape (F,)
        Whether the feature is rotated by 45°, as some of OpenCV's are.

    References
    ----------
    Viola and Jones, "Rapid object detection using a boosted cascade of simple features", CVPR 2001.
    """

    window: tuple[int, int]
    rectangles: Array
    weights: Array
    tilted: Array

    def __len__(self) -> int:
        return len(self.weights)

    def __getitem__(self, index: Any) -> HaarFeatures:
        rows: Any = [index] if isinstance(index, int | np.integer) else index
        rectangles, weights = self.rectangles[rows], self.weights[rows]
        return HaarFeatures(self.window, rectangles, weights, self.tilted[rows])

    def __add__(self, other: HaarFeatures) -> HaarFeatures:
        if self.window != other.window:
            raise ValueError(
                f"Features of windows {self.window} and {other.window} can't be joined."
            )
        return HaarFeatures(
            self.window,
            np.concatenate([self.rectangles, other.rectangles]),
            np.concatenate([self.weights, other.weights]),
            np.concatenate([self.tilted, other.tilted]),
        )

    def compute_corners(self) -> tuple[Array, Array]:
        """Compute the integral image look-ups, and check that they lie inside the window.

        Returns
        -------
        xs, ys : arrays of shape (F, 3, 4)
        """
        count = len(self)
        shapes = (self.rectangles.shape, self.weights.shape, self.tilted.shape)
        if shapes != ((count, 3, 4), (count, 3), (count,)):
            raise ValueError("Each feature needs three rectangles, three weights and a tilt flag.")
        xs, ys = compute_corners(self.rectangles, self.tilted[:, None])
        width, height = self.window
        outside = (self.rectangles < 0) | (self.rectangles > width + height)
        outside |= (xs < 0) | (xs > width) | (ys > height)
        if outside.any():
            first = int(np.argmax(outside.any(axis=(1, 2))))
            raise ValueError(f"Feature {first} extends outside the {width} x {height} window.")
        return xs, ys

    def render_patterns(self) -> Array:
        """Render each feature as the weight that it gives to each pixel of the window.

        Returns
        -------
        array of shape (F, height, width)
            Positive for white, negative for black.
        """
        width, height = self.window
        if len(self) * width * height > MAX_PIXELS:
            raise ValueError(
                f"{len(self):,} patterns are over the limit of {MAX_PIXELS:,} pixels in total."
            )
        rows, columns = np.mgrid[:height, :width]
        x, y, w, h = np.moveaxis(self.rectangles.astype(np.int64), -1, 0)[..., None, None]
        dx, dy = columns - x, rows - y
        upright = (dx >= 0) & (dx < w) & (dy >= 0) & (dy < h)
        u, v = dy + dx + 1, dy - dx - 1
        rotated = (u >= 0) & (u < 2 * w) & (v >= 0) & (v < 2 * h)
        inside = np.where(self.tilted[:, None, None, None], rotated, upright)
        pattern: Array = np.einsum("frij,fr->fij", inside, self.weights)
        return pattern


def _count_spans(side: int, cell_count: int) -> int:
    """Count the sizes and positions at which `cell_count` equal cells fit in `side` pixels."""
    size_count = side // cell_count
    return size_count * (side + 1) - cell_count * size_count * (size_count + 1) // 2


def count_features(width: int, height: int) -> list[int]:
    """Count the Haar features that fit in a window.

    Parameters
    ----------
    width, height : int
        The window size, in pixels.

    Returns
    -------
    list of int
        One count for each of the five `SHAPES`.

    Examples
    --------
    >>> count_features(24, 24)
    [43200, 43200, 27600, 27600, 20736]
    """
    if not all(isinstance(side, int | np.integer) and side > 0 for side in (width, height)):
        raise ValueError(f"width and height must be positive integers, got {width} x {height}.")
    return [_count_spans(int(width), s.columns) * _count_spans(int(height), s.rows) for s in SHAPES]


def haar_features(width: int, height: int) -> HaarFeatures:
    """Enumerate every shape at every size and position in a window.

    Parameters
    ----------
    width, height : int
        The window size, in pixels.

    Returns
    -------
    HaarFeatures
        The feature pool, in the order of `SHAPES`.

    References
    ----------
    Viola and Jones, "Rapid object detection using a boosted cascade of simple features", CVPR 2001.
    """
    total = sum(count_features(width, height))
    if total > MAX_POOL_SIZE:
        raise ValueError(
            f"A {width} x {height} window has {total:,} Haar features, over the limit of "
            f"{MAX_POOL_SIZE:,}. Use a smaller window; the detector scales the image to it."
        )
    return _make_features_at(width, height, np.arange(total))


def sample_features(width: int, height: int, count: int, rng: np.random.Generator) -> HaarFeatures:
    """Sample the feature pool uniformly, without replacement and without building it.

    Parameters
    ----------
    width, height : int
        The window size, in pixels.
    count : int
        Capped at the size of the pool.
    rng : numpy.random.Generator

    Returns
    -------
    HaarFeatures
    """
    total = sum(count_features(width, height))
    indices = rng.choice(total, min(check_count(count, "count"), total), replace=False)
    order = np.argsort(indices)
    return _make_features_at(width, height, indices[order])[np.argsort(order)]


def _make_features_at(width: int, height: int, indices: Array) -> HaarFeatures:
    """Return the features at the ascending `indices` of the pool."""

    def list_intervals(side: int, cell_count: int) -> Array:
        sizes = range(cell_count, side + 1, cell_count)
        pairs = [(start, size) for size in sizes for start in range(side - size + 1)]
        return np.array(pairs, np.int32).reshape(-1, 2)

    batches, first = [], 0
    for shape, count in zip(SHAPES, count_features(width, height), strict=True):
        x_spans, y_spans = list_intervals(width, shape.columns), list_intervals(height, shape.rows)
        shape_indices = indices[slice(*np.searchsorted(indices, [first, first + count]))] - first
        row, column = np.divmod(shape_indices, max(len(x_spans), 1))
        boxes = np.stack([x_spans[column], y_spans[row]], axis=-1).reshape(-1, 4)
        batches.append(_make_features(shape, boxes, (width, height)))
        first += count
    return sum(batches[1:], batches[0])


def _make_features(shape: Shape, boxes: Array, window: tuple[int, int]) -> HaarFeatures:
    rectangles = np.zeros((len(boxes), 3, 4), np.int32)
    weights = np.zeros((len(boxes), 3), np.float32)
    rectangles[:, 0], weights[:, 0] = boxes, 1
    cell = boxes[:, 2:] // (shape.columns, shape.rows)
    for slot, position in enumerate(shape.black, start=1):
        rectangles[:, slot] = np.hstack([boxes[:, :2] + cell * position, cell])
        weights[:, slot] = -1 - shape.black_weight
    return HaarFeatures(window, rectangles, weights, np.zeros(len(boxes), bool))


def haar_feature(
    shape: str, box: tuple[int, ...], window: tuple[int, int] = (24, 24), flip: bool = False
) -> HaarFeatures:
    """Make one Haar feature.

    Parameters
    ----------
    shape : {"two across", "two down", "three across", "three down", "four"}
    box : (x, y, width, height)
        The feature's extent in the window. It must divide into the shape's equal cells.
    window : (width, height)
    flip : bool
        Swap white and black.

    Returns
    -------
    HaarFeatures
        Of length 1.
    """
    shapes = {entry.name: entry for entry in SHAPES}
    if not isinstance(shape, str) or shape not in shapes:
        raise ValueError(f"shape must be one of {', '.join(map(repr, shapes))}, got {shape!r}.")
    columns, rows = shapes[shape].columns, shapes[shape].rows
    if np.shape(window) != (2,):
        raise ValueError(f"window must be (width, height), got {window!r}.")
    window = check_count(window[0], "window width"), check_count(window[1], "window height")
    if np.shape(box) != (4,) or np.asarray(box).dtype.kind not in "iu":
        raise ValueError("box must be four integers: x, y, width, height.")
    if min(box) < 0 or max(box) > max(window):
        raise ValueError(f"The box extends outside the {window[0]} x {window[1]} window.")
    if min(box[2:]) < 1 or box[2] % columns or box[3] % rows:
        raise ValueError(f"{shape!r} needs a box that divides into {columns} x {rows} equal cells.")
    feature = _make_features(shapes[shape], np.array([box], np.int32), window)
    feature.compute_corners()
    feature.weights[:] *= -1 if flip else 1
    return feature


def response_map(integral: Array, feature: HaarFeatures) -> Array:
    """Evaluate one upright feature at every position where it fits in an image.

    Parameters
    ----------
    integral : array of shape (H + 1, W + 1)
        The integral image.
    feature : HaarFeatures
        Of length 1.

    Returns
    -------
    array of shape (rows, columns)
        White minus black, not normalised, indexed by the feature's top left corner.
    """
    integral = check_integral(integral)
    if not isinstance(feature, HaarFeatures) or len(feature) != 1 or feature.tilted[0]:
        raise ValueError("feature must be one upright Haar feature.")
    used = feature.weights[0] != 0
    rectangles = feature.rectangles[0, used].copy()
    rectangles[:, :2] -= rectangles[:, :2].min(axis=0)
    xs, ys = compute_corners(rectangles)
    rows, columns = max(integral.shape[0] - ys.max(), 0), max(integral.shape[1] - xs.max(), 0)
    response = np.zeros((rows, columns))
    for weight, corner_xs, corner_ys in zip(feature.weights[0, used], xs, ys, strict=True):
        corners = zip(corner_xs, corner_ys, strict=True)
        a, b, c, d = (integral[y : y + rows, x : x + columns] for x, y in corners)
        response += float(weight) * (a - b - c + d)
    return response


def compute_raw_values(integral: Array, features: HaarFeatures) -> Array:
    """Evaluate upright features on the window at the top left corner of an image.

    Parameters
    ----------
    integral : array of shape (H + 1, W + 1)
        The integral image.
    features : HaarFeatures

    Returns
    -------
    array of shape (F,)
        White minus black, not normalised.
    """
    if features.tilted.any():
        raise ValueError("Tilted features need a rotated integral image: use haar_values.")
    values: Array = (rectangle_sum(integral, features.rectangles) * features.weights).sum(axis=1)
    return values
