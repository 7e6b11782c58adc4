"""Slide a cascade over one grey image, at one scale. scan_kernels.py has the kernels."""

from typing import NamedTuple

import numpy as np

from ...features.integral import compute_corners, fill_tilted_integral
from ...features.windows import get_inner_box
from ...images import to_grey
from ...runtime.arrays import Array
from ...runtime.simd import LANES
from . import scan_kernels as kernels
from .model import Cascade

_NO_RECORD = np.zeros(0, np.int16)


class ScanHits(NamedTuple):
    """The windows that passed every stage.

    Attributes
    ----------
    positions : integer array of shape (N, 2)
        x and y of the top left corner.
    scores : array of shape (N,)
        The score at the last stage.
    stages_passed : int16 array of shape (rows, columns)
        Filled only with `record`: the count for every window, or -1 if it was not evaluated. It is
        indexed by the top left corner, so at stride 2 only stride refinement fills the odd rows and
        columns.
    """

    positions: Array
    scores: Array
    stages_passed: Array


class Scanner:
    """A cascade packed into the memory layout of the scan kernels.

    Parameters
    ----------
    cascade : Cascade
    skip_after_miss : bool
        Skip the window after one that the first stage rejects. OpenCV scans this way, and its
        cascades' neighbour counts depend on it.
    closer_after : int
        Stride refinement; 0 disables it. At stride 2, also evaluate the eight neighbours, one pixel
        away, of each window that passes this many stages. That finds nearly all that stride 1
        would.
    """

    def __init__(
        self, cascade: Cascade, skip_after_miss: bool = False, closer_after: int = 0
    ) -> None:
        self.cascade, self._tilted = cascade, bool(cascade.features.tilted.any())
        inner = get_inner_box(*cascade.window)
        index, is_root = np.arange(len(cascade.features)), cascade.is_root
        root = index[is_root][np.cumsum(is_root) - 1]
        nodes = np.zeros(len(index), kernels.NODE)
        xs, ys = cascade.features.compute_corners()
        nodes["x"], nodes["y"] = xs.reshape(-1, 12), ys.reshape(-1, 12)
        nodes["tilted"], nodes["weights"] = cascade.features.tilted, cascade.features.weights
        # The kernel multiplies the threshold by σ times the inner area, to avoid a division.
        nodes["threshold"] = cascade.thresholds / (inner[2] * inner[3])
        nodes["votes"] = cascade.votes
        nodes["slot"] = index - root
        nodes["inputs"] = np.where(cascade.children < 0, 0, cascade.children - root[:, None])
        self._packed = kernels.PackedCascade(
            nodes[np.lexsort((-index, root))],
            int(nodes["slot"].max(initial=0)) + 1,
            cascade.stage_ends.astype(np.int64),
            cascade.stage_thresholds.astype(np.float32),
            bool(cascade.running_score),
            np.array(compute_corners(np.array(inner)), np.int64),
            float(cascade.min_sigma),
            bool(skip_after_miss),
            int(closer_after),
        )

    def get_grid_shape(self, height: int, width: int, stride: int) -> tuple[int, int]:
        """Count the window positions in an image.

        Parameters
        ----------
        height, width : int
            The image size, in pixels.
        stride : int

        Returns
        -------
        rows, columns : int
        """
        window_width, window_height = self.cascade.window
        rows, columns = (height - window_height) // stride + 1, (width - window_width) // stride + 1
        return max(rows, 0), max(columns, 0)

    def scan_image(self, grey: Array, stride: int, record: bool = False) -> ScanHits:
        """Evaluate the cascade on a regular grid of windows.

        Parameters
        ----------
        grey : array of shape (H, W)
        stride : {1, 2}
            The grid spacing, in pixels.
        record : bool
            Also record how many stages each window passed.

        Returns
        -------
        ScanHits
        """
        if not isinstance(stride, int | np.integer) or stride not in (1, 2):
            raise ValueError(f"stride must be 1 or 2, got {stride!r}.")
        grey = to_grey(grey)
        rows, columns = self.get_grid_shape(grey.shape[0], grey.shape[1], 1)
        if rows * columns == 0:
            empty = np.zeros((0, 2), np.int64)
            return ScanHits(empty, np.zeros(0, np.float32), np.zeros((rows, columns), np.int16))
        integrals = self._allocate_integrals(grey, stride)
        passed = np.full(integrals.shape[1:], -1, np.int16) if record else _NO_RECORD
        results = kernels.scan_windows(grey, integrals, rows, columns, self._packed, passed.ravel())
        positions, scores = map(np.concatenate, zip(*results, strict=True))
        if record:
            passed = passed.swapaxes(1, 2).reshape(len(passed), -1)[:rows, :columns]
        return ScanHits(positions, scores, passed)

    def _allocate_integrals(self, grey: Array, stride: int) -> Array:
        """Allocate the plain, squared and any tilted integral images, and fill the tilted one.

        Rows are padded, because the last run of windows may extend past a row's end.
        """
        pitch = (grey.shape[1] // stride // LANES + 2) * LANES
        integrals = np.empty((2 + self._tilted, len(grey) + 1, stride, pitch), np.int32)
        if self._tilted:
            tilted = np.empty((len(grey) + 1, grey.shape[1] + 1), np.int64)
            fill_tilted_integral(grey, tilted)
            for phase in range(stride):
                columns = tilted[:, phase::stride]
                integrals[2, :, phase, : columns.shape[1]] = columns
        return integrals
