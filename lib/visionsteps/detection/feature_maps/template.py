"""The Dalal-Triggs detector: a linear SVM's weights, slid as a template over a HOG pyramid."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self, override

import numpy as np
from msgspec.structs import asdict

from ...features.hog import compute_block_planes, compute_cell_planes, split_planes
from ...features.hog_settings import HogSettings
from ...images import crop
from ...runtime.arrays import Array, as_contiguous
from ...runtime.compilation import fastmath_kernel
from ...runtime.simd import WIDE, load_wide, store
from ..boxes import check_boxes
from ..serialization.schemas import HogSettingsSchema, TemplateSchema
from .detector import FeatureMapDetector

# The settings of `visionsteps train hog`. They keep JPEG noise in flat blocks from being amplified.
TEMPLATE_HOG = HogSettings(gaussian=True, noise=2, clip=0.27, damping=0.2)


class ScoreBreakdown(NamedTuple):
    """One window's score, by cell.

    Attributes
    ----------
    window : array
        Its pixels, at the template's size.
    features : array of shape (rows, columns, bins)
        Its descriptor, as `sum_by_cell` returns it.
    cells : array of shape (rows, columns)
        Each cell's contribution to w·x.
    bias : float
    """

    window: Array
    features: Array
    cells: Array
    bias: float

    @property
    def score(self) -> float:
        """The window's score, w·x - b."""
        return float(self.cells.sum() - self.bias)


@dataclass(frozen=True, eq=False, kw_only=True)
class TemplateDetector(FeatureMapDetector):
    """A detector that scores a window w·x - b, where x is its HOG descriptor.

    Attributes
    ----------
    settings : HogSettings
    weights : array of shape (block_length, rows, columns)
        w, by block.
    bias : float
        b.

    References
    ----------
    Dalal and Triggs, "Histograms of Oriented Gradients for Human Detection", 2005.
    """

    settings: HogSettings
    weights: Array
    bias: float

    kind: ClassVar[str] = "hog"
    schema = TemplateSchema
    max_anchor_ratio = 1.17
    scale_step: ClassVar[float] = 1.05

    def __post_init__(self) -> None:
        super().__post_init__()
        shape = self.settings.block_length, *self.feature_shape
        if self.weights.shape != shape:
            raise ValueError(f"weights must have shape {shape}, got {self.weights.shape}.")
        if not self.weights.size:
            raise ValueError(f"The window {self.window} is smaller than one HOG block.")
        if not (np.abs(np.append(self.weights, self.bias)) < 1e15).all():
            raise ValueError("weights and bias must be finite numbers under 1e15.")

    @classmethod
    def make_untrained(
        cls, window: tuple[int, int], box: tuple[float, float], settings: HogSettings
    ) -> TemplateDetector:
        """Make a template that scores every window 0, for training to start from.

        Parameters
        ----------
        window, box : (width, height)
        settings : HogSettings

        Returns
        -------
        TemplateDetector
        """
        shape = settings.block_length, *settings.count_blocks(*np.minimum(window, 999))
        return cls(
            window=window, box=box, threshold=0, floor=-1, about={},
            settings=settings, weights=np.zeros(shape, np.float32), bias=0,
        )  # fmt: skip

    @classmethod
    @override
    def from_record(cls, record: TemplateSchema) -> Self:
        try:
            weights = np.array(record.weights)
        except ValueError:
            raise ValueError("The rows of weights differ in length.") from None
        return cls(
            window=record.window, box=record.box, threshold=record.threshold, floor=record.floor,
            about=record.about, settings=HogSettings(**asdict(record.settings)), weights=weights,
            bias=record.bias,
        )  # fmt: skip

    @override
    def to_record(self) -> TemplateSchema:
        return TemplateSchema(
            window=self.window, box=self.box, threshold=self.threshold, floor=self.floor,
            about=self.about, settings=HogSettingsSchema(**vars(self.settings)),
            weights=self.weights.tolist(), bias=self.bias,
        )  # fmt: skip

    @property
    @override
    def stride(self) -> int:
        return self.settings.cell * self.settings.block_step

    @property
    @override
    def feature_shape(self) -> tuple[int, int]:
        return self.settings.count_blocks(*self.window)

    @property
    @override
    def cell_size(self) -> int:
        return self.settings.pooling_size

    @override
    def extract_planes(self, image: Array) -> Array:
        return split_planes(image, self.settings.color)

    @override
    def compute_cells(self, planes: Array, pad: int) -> Array:
        return compute_cell_planes(planes, self.settings, pad)

    @override
    def compute_features(self, cells: Array) -> Array:
        return compute_block_planes(cells, self.settings)

    @cached_property
    def _padded_weights(self) -> Array:
        return as_contiguous(np.pad(self.weights, ((0, 0), (1, 1), (0, 0))), np.float32)

    @override
    def score_windows(self, features: Array) -> Array:
        return _correlate_template(features, self._padded_weights, float(self.bias))

    @override
    def estimate_scan_costs(self, image: Array) -> dict[str, float]:
        return {
            "features a pixel": self.settings.block_length / self.stride**2,
            "multiplications a pixel": self.weights.size / self.stride**2,
        }

    @property
    def mirror_indices(self) -> Array:
        """The permutation of a descriptor that mirrors its window.

        With signed angles, or blocks that skip cells, it is the identity.
        """
        indices, size = np.arange(self.weights.size), self.settings.block
        if self.settings.signed or self.settings.block_step > 1:
            return indices
        return indices.reshape(size, size, -1, *self.feature_shape)[:, ::-1, ::-1, :, ::-1].ravel()

    def sum_by_cell(self, values: Array) -> Array:
        """Sum each cell's values over the blocks that contain it.

        Parameters
        ----------
        values : array
            With the size and order of `weights`.

        Returns
        -------
        array of shape (rows, columns, bins)
        """
        size, step = self.settings.block, self.settings.block_step
        rows, columns = self.feature_shape
        blocks = np.reshape(values, (size, size, self.settings.bins, rows, columns))
        grid_shape = np.floor_divide(self.window[::-1], self.settings.cell)
        sums = np.zeros((*grid_shape, self.settings.bins))
        for y, x in np.ndindex(size, size):
            sums[y::step, x::step][:rows, :columns] += np.moveaxis(blocks[y, x], 0, 2)
        return sums

    def explain(self, image: Array, box: Any) -> ScoreBreakdown:
        """Break down the score of the window around a box.

        Parameters
        ----------
        image : array
        box : (x, y, width, height)
            It gives the object's centre and height.

        Returns
        -------
        ScoreBreakdown
        """
        x, y, width, height = check_boxes([box])[0]
        size = np.multiply(self.padded_window_size, height / self.box[1])
        region = x + (width - size[0]) / 2, y + (height - size[1]) / 2, *size
        padded = crop(image, region, *self.padded_window_size)
        values, inner = self.compute_descriptors([padded])[0], slice(self.border, -self.border)
        contributions = self.sum_by_cell(values * self.weights.ravel()).sum(axis=2)
        features = self.sum_by_cell(values)
        return ScoreBreakdown(padded[inner, inner], features, contributions, self.bias)


@fastmath_kernel
def _correlate_template(features: Array, weights: Array, bias: float) -> Array:
    """Compute w·x - b at every position. `weights` has a zero row above and below each plane.

    It processes one plane at a time, which stays in cache, and 32 positions in each of two rows,
    whose sums stay in registers and share each load. The plane's even rows are concatenated, and
    so are its odd rows; positions that wrap around an edge are dropped at the end.
    """
    plane_count, height, width = features.shape
    template_rows, template_columns = weights.shape[1] - 2, weights.shape[2]
    rows, columns = max(height - template_rows + 1, 0), max(width - template_columns + 1, 0)
    half = (height // 2 + 2) * width + WIDE  # the buffer length for the even rows, and for the odd
    sums, plane = np.zeros(2 * half, np.float32), np.zeros(2 * half, np.float32)
    for p in range(plane_count if rows * columns else 0):
        for y in range(height):
            for x in range(width):
                plane[np.uint64(y % 2 * half + y // 2 * width + x)] = features[p, y, x]
        for start in range(0, (rows - 1) // 2 * width + columns, WIDE):
            even, odd = load_wide(sums, start), load_wide(sums, half + start)
            for y in range(template_rows + 1):
                offset = y % 2 * half + y // 2 * width + start
                for x in range(template_columns):
                    values = load_wide(plane, offset + x)
                    even = even + values * weights[p, y + 1, x]
                    odd = odd + values * weights[p, y, x]
            store(sums, start, even)
            store(sums, half + start, odd)
    scores = np.empty((rows, columns), np.float32)
    for y in range(rows):
        for x in range(columns):
            scores[y, x] = sums[np.uint64(y % 2 * half + y // 2 * width + x)] - np.float32(bias)
    return scores
