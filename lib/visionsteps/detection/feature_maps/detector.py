"""Detectors that compute a feature map for each pyramid level, and slide a window over it."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, ClassVar, NamedTuple, override

import numpy as np

from ...features.resampling import resample_cells
from ...images import as_pixel_array
from ...runtime.arrays import Array
from ...runtime.thread_pool import map_in_parallel
from ..base import Detector
from ..boxes import Detections, nms
from ..pyramid import Level, build_levels, compute_pyramid_scales

MAX_WINDOW_SIDE = 256


class PlaneLevel(NamedTuple):
    """One pyramid level of an image's planes.

    Attributes
    ----------
    planes : Level
    anchor : Level
        The level whose cells are resampled to approximate this one's. It may be `planes` itself.
    """

    planes: Level
    anchor: Level

    @property
    def scale(self) -> float:
        """The factor by which the image is reduced."""
        return self.planes.scale

    @property
    def size(self) -> tuple[int, int]:
        """The level's width and height."""
        return self.planes.width, self.planes.height


class Response(NamedTuple):
    """Every window's score on one level.

    Attributes
    ----------
    level : PlaneLevel
    scores : array of shape (rows, columns)
    boxes : array of shape (rows, columns, 4)
        The object box of each window, in image pixels.
    """

    level: PlaneLevel
    scores: Array
    boxes: Array


@dataclass(frozen=True, eq=False, kw_only=True)
class FeatureMapDetector(Detector):
    """A detector whose window includes context around the reported box.

    Each level is padded by that context, so an object at the image's edge is detected.

    Attributes
    ----------
    window : (width, height)
    box : (width, height)
        The reported part of the window, about its centre.
    threshold : float
    floor : float
        Windows that score at most this are dropped, even with `keep_weak`.
    about : dict
    max_anchor_ratio : float
        A level resamples the cells of one that is larger by less than this ratio.
    nms_overlap : float
        NMS suppresses a box whose intersection exceeds this fraction of the smaller area.
    """

    window: tuple[int, int]
    box: tuple[float, float]
    threshold: float
    floor: float
    about: dict[str, Any]

    max_anchor_ratio: ClassVar[float]
    nms_overlap: ClassVar[float] = 0.65

    def __post_init__(self) -> None:
        sides = np.array(self.window)
        if (
            sides.shape != (2,)
            or (sides % self.stride).any()
            or not 16 <= min(sides) <= max(sides) <= MAX_WINDOW_SIDE
        ):
            raise ValueError(
                f"The window's sides must be multiples of {self.stride} from 16 to "
                f"{MAX_WINDOW_SIDE}, not {self.window}."
            )
        if len(self.box) != 2 or not ((sides / 4 <= self.box) & (self.box <= sides)).all():
            raise ValueError(f"The box's sides must be from a quarter to all of {self.window}.")
        if not (abs(float(self.threshold)) < 1e38 and abs(float(self.floor)) < 1e38):
            raise ValueError("threshold and floor must be finite numbers, in float32 too.")

    @property
    def stride(self) -> int:
        """The distance between adjacent windows, and adjacent features, in a level's pixels."""
        raise NotImplementedError

    @property
    def cell_size(self) -> int:
        """The side, in pixels, of the square that one value of `compute_cells` aggregates."""
        raise NotImplementedError

    @property
    def feature_shape(self) -> tuple[int, int]:
        """The number of rows and columns of the feature map that a window covers."""
        raise NotImplementedError

    def extract_planes(self, image: Array) -> Array:
        """Convert an image to the planes that the pyramid resizes.

        Parameters
        ----------
        image : array of shape (H, W) or (H, W, 3)

        Returns
        -------
        uint8 array of shape (planes, H, W)
        """
        raise NotImplementedError

    def compute_cells(self, planes: Array, pad: int) -> Array:
        """Aggregate pixels into cells, which is the expensive step.

        Parameters
        ----------
        planes : array of shape (planes, H, W)
        pad : int
            Pixels of edge replication on each side.

        Returns
        -------
        array of shape (values, rows, columns)
        """
        raise NotImplementedError

    def compute_features(self, cells: Array) -> Array:
        """Compute the feature map that windows are scored on.

        Parameters
        ----------
        cells : array of shape (values, rows, columns)

        Returns
        -------
        array of shape (features, rows, columns)
        """
        return cells

    def score_windows(self, features: Array) -> Array:
        """Score the window at every position in a feature map.

        Parameters
        ----------
        features : array of shape (features, rows, columns)

        Returns
        -------
        array of shape (window rows, window columns)
        """
        raise NotImplementedError

    @property
    @override
    def base_size(self) -> tuple[int, int]:
        return round(self.box[0]), round(self.box[1])

    @property
    @override
    def label_aspect(self) -> float:
        return self.box[0] / self.box[1]  # the convention of pedestrian benchmarks

    @cached_property
    def pad(self) -> int:
        """The padding of each level, in its pixels: the context, rounded up to the stride."""
        margin = max(self.window[0] - self.box[0], self.window[1] - self.box[1]) / 2
        return math.ceil(margin / self.stride) * self.stride

    def build_levels(
        self,
        image: Array,
        scale_step: float | None = None,
        min_size: float | None = None,
        max_size: float | None = None,
    ) -> list[PlaneLevel]:
        """Build the image pyramid that `detect` scans.

        Parameters
        ----------
        image, scale_step, min_size, max_size
            As for `detect`.

        Returns
        -------
        list of PlaneLevel
        """
        planes = self.extract_planes(image)
        step = self.scale_step if scale_step is None else scale_step
        scales = compute_pyramid_scales(planes.shape[1:], self.base_size, step, min_size, max_size)
        if not scales:
            return []
        # The scales under min_size determine the anchors, so a range changes no level's scores.
        all_scales = compute_pyramid_scales(planes.shape[1:], self.base_size, step)
        skipped = [scale for scale in all_scales if scale < scales[0]]
        return build_plane_pyramid(planes, skipped + scales, self.max_anchor_ratio)[len(skipped) :]

    def compute_level_features(self, level: PlaneLevel) -> Array:
        """Compute the feature map of one padded level.

        Parameters
        ----------
        level : PlaneLevel

        Returns
        -------
        array of shape (features, rows, columns)
        """
        return next(self._compute_group_features([level]))

    def _compute_group_features(self, levels: list[PlaneLevel]) -> Iterator[Array]:
        """Yield the feature maps of levels that have the same anchor."""
        anchor, pad, cell = levels[0].anchor, self.pad, self.cell_size
        cells = self.compute_cells(anchor.sample_pixels(), pad)
        for level in levels:
            width, height = level.size
            ratios = anchor.height / height, anchor.width / width
            shape = (height + 2 * pad) // cell, (width + 2 * pad) // cell
            yield self.compute_features(
                cells if ratios == (1, 1) else resample_cells(cells, *shape, *ratios, pad / cell)
            )

    def _map_levels[Result](
        self, function: Callable[[PlaneLevel, Array], Result], levels: list[PlaneLevel]
    ) -> list[Result]:
        """Call `function(level, scores)` for every level, in parallel."""

        def map_group(group: list[PlaneLevel]) -> list[Result]:
            scores = map(self.score_windows, self._compute_group_features(group))
            return list(map(function, group, scores, strict=True))

        groups = [list(group) for _, group in groupby(levels, lambda level: level.anchor.scale)]
        return [result for results in map_in_parallel(map_group, groups) for result in results]

    def compute_boxes(self, shape: tuple[int, ...], level: PlaneLevel, positions: Array) -> Array:
        """Convert window positions in a level's feature map to object boxes in the image.

        Parameters
        ----------
        shape : tuple of int
            The image's shape.
        level : PlaneLevel
        positions : array of shape (..., 2)
            Column and row.

        Returns
        -------
        array of shape (..., 4)
        """
        boxes = np.empty((*positions.shape[:-1], 4))
        offset = np.subtract(self.window, self.box) / 2 - self.pad
        boxes[..., :2], boxes[..., 2:] = positions * self.stride + offset, self.box
        return boxes * ((shape[1] / level.size[0], shape[0] / level.size[1]) * 2)

    def responses(
        self,
        image: Array,
        scale_step: float | None = None,
        min_size: float | None = None,
        max_size: float | None = None,
    ) -> list[Response]:
        """Scan as `detect` does, keeping every window's score.

        Parameters
        ----------
        image, scale_step, min_size, max_size
            As for `detect`.

        Returns
        -------
        list of Response
        """
        image = as_pixel_array(image)

        def make_response(level: PlaneLevel, scores: Array) -> Response:
            positions = np.moveaxis(np.indices(scores.shape)[::-1], 0, -1)
            return Response(level, scores, self.compute_boxes(image.shape, level, positions))

        levels = self.build_levels(image, scale_step, min_size, max_size)
        return self._map_levels(make_response, levels)

    @override
    def windows(
        self,
        image: Array,
        scale_step: float | None = None,
        min_size: float | None = None,
        max_size: float | None = None,
    ) -> Detections:
        """Find every window that scores over `floor`."""
        image = as_pixel_array(image)

        def find_windows(level: PlaneLevel, scores: Array) -> Detections | None:
            if scores.max(initial=self.floor) <= self.floor:
                return None
            positions = np.argwhere(scores > self.floor)
            boxes = self.compute_boxes(image.shape, level, positions[:, ::-1])
            return Detections(boxes, scores[positions[:, 0], positions[:, 1]])

        levels = self.build_levels(image, scale_step, min_size, max_size)
        results = self._map_levels(find_windows, levels)
        return Detections.concatenate_all([result for result in results if result])

    @override
    def merge(self, windows: Detections) -> Detections:
        return windows.select_rows(nms(*windows, self.nms_overlap, of_smaller=True))

    @property
    def border(self) -> int:
        """The 8 or more pixels around the window on which its outermost features depend."""
        return math.ceil(8 / self.stride) * self.stride

    @property
    def padded_window_size(self) -> tuple[int, int]:
        """The width and height of the window with its border."""
        return self.window[0] + 2 * self.border, self.window[1] + 2 * self.border

    def compute_descriptors(self, crops: Array | Sequence[Array]) -> Array:
        """Compute the descriptors of single windows, exactly as a scan does.

        Parameters
        ----------
        crops : sequence of images
            Each has the window at its centre.

        Returns
        -------
        array of shape (N, features)
        """
        (rows, columns), (width, height) = self.feature_shape, self.padded_window_size
        border, first = self.border, self.border // self.stride

        def compute_descriptor(crop: Array) -> Array:
            planes = self.extract_planes(crop)
            left, top = np.subtract(planes.shape[:0:-1], self.window) // 2
            if min(left, top) < 0:
                raise ValueError(
                    f"A crop is smaller than the {self.window[0]} x {self.window[1]} window."
                )
            if planes.shape[1:] != (height, width):  # so that the window starts on the grid
                planes = np.pad(planes, ((0, 0), (border, border), (border, border)), "edge")
                planes = planes[:, top : top + height, left : left + width].copy()
            feature_map = self.compute_features(self.compute_cells(planes, 0))
            return feature_map[:, first : first + rows, first : first + columns].ravel()

        return np.array(map_in_parallel(compute_descriptor, crops))


def build_plane_pyramid(
    planes: Array, scales: list[float], max_anchor_ratio: float = 1
) -> list[PlaneLevel]:
    """Build a pyramid of image planes, and assign each level its anchor.

    Parameters
    ----------
    planes : array of shape (planes, H, W)
    scales : list of float
        In ascending order.
    max_anchor_ratio : float
        A level reuses the previous anchor if their scales differ by less than this ratio.

    Returns
    -------
    list of PlaneLevel
    """
    levels: list[PlaneLevel] = []
    for level in build_levels(planes, scales, smooth=True, blur=False, pad=0):
        is_near = levels and level.scale < max_anchor_ratio * levels[-1].anchor.scale
        levels.append(PlaneLevel(level, levels[-1].anchor if is_near else level))
    return levels
