"""The parameters of a HOG descriptor: all that Dalal and Triggs (2005) study, at their defaults."""

from dataclasses import dataclass

from ..validation import check_count

GAMMAS = ("none", "sqrt", "log")
NORMS = ("none", "L1", "L1-sqrt", "L2", "L2-Hys")
# The gradient along x is a sum of weight * (pixel at x1, y1 - pixel at x2, y2), with one row of
# weight, x1, y1, x2, y2 for each term. With x and y swapped, they give the gradient along y.
MASKS = {
    "centred": ((1, 1, 0, -1, 0),),  # [-1, 0, 1]
    "uncentred": ((2, 1, 0, 0, 0),),  # [-1, 1]
    "cubic": ((4 / 3, 1, 0, -1, 0), (-1 / 6, 2, 0, -2, 0)),  # [1, -8, 0, 8, -1]
    "diagonal": ((1, 1, 0, 0, 0), (1, 1, 1, 0, 1)),  # 2 x 2: the two diagonals, added
    "sobel": ((0.25, 1, -1, -1, -1), (0.5, 1, 0, -1, 0), (0.25, 1, 1, -1, 1)),
}


@dataclass(frozen=True)
class HogSettings:
    """The parameters of a HOG descriptor.

    The defaults depart from the paper only in that `gaussian` is off, so that each cell is copied
    unchanged into its blocks.

    Attributes
    ----------
    color : bool
        At each pixel, use the channel with the largest gradient. If false, convert to grey.
    gamma : {"none", "sqrt", "log"}
        Gamma correction.
    mask : {"centred", "uncentred", "cubic", "diagonal", "sobel"}
        Derivative mask.
    bins : int
        Number of orientation bins.
    signed : bool
        Bin orientations over 360°, so that dark-to-light differs from light-to-dark.
    cell : int
        Side of a cell, in pixels.
    block : int
        Side of a block, in cells.
    block_step : int
        Block stride, in cells. Blocks overlap if it is less than `block`.
    share_bins : bool
        Interpolate each pixel's contribution between the two nearest bins.
    share_cells : bool
        Interpolate it between the four nearest cells.
    gaussian : bool
        Downweight pixels near a block's edge. Stage 2 then gives quarter cells, which each block
        pools.
    norm : {"none", "L1", "L1-sqrt", "L2", "L2-Hys"}
        Block normalisation.
    noise : float
        Noise level, in grey levels. It sets ε, so that blocks this faint are not amplified.
    clip : float
        The value at which L2-Hys clips.
    damping : float
        The ε of L2-Hys's second normalisation.

    References
    ----------
    Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.
    """

    color: bool = True
    gamma: str = "sqrt"
    mask: str = "centred"
    bins: int = 9
    signed: bool = False
    cell: int = 8
    block: int = 2
    block_step: int = 1
    share_bins: bool = True
    share_cells: bool = True
    gaussian: bool = False
    norm: str = "L2-Hys"
    noise: float = 0.5
    clip: float = 0.2
    damping: float = 0.001

    def __post_init__(self) -> None:
        for name, valid in (("gamma", GAMMAS), ("mask", tuple(MASKS)), ("norm", NORMS)):
            if getattr(self, name) not in valid:
                raise ValueError(f"{name} must be one of {valid}, got {getattr(self, name)!r:.40}.")
        limits = {"bins": (2, 36), "cell": (2, 64), "block": (1, 4), "block_step": (1, 4)}
        for name, (minimum, maximum) in limits.items():
            if check_count(getattr(self, name), name, minimum) > maximum:
                raise ValueError(f"{name} must be at most {maximum}, got {getattr(self, name)}.")
            # A small NumPy integer would overflow in the sizes that follow from it.
            object.__setattr__(self, name, int(getattr(self, name)))
        for name in ("color", "signed", "share_bins", "share_cells", "gaussian"):
            if getattr(self, name) not in (True, False):
                raise ValueError(f"{name} must be True or False.")
        for name in ("noise", "clip", "damping"):
            if not (isinstance(value := getattr(self, name), int | float) and 1e-6 <= value <= 255):
                raise ValueError(f"{name} must be a number from 1e-6 to 255, got {value!r:.40}.")
        if self.gaussian and (self.cell % 2 or self.cell < 4):
            raise ValueError(f"gaussian needs an even cell of 4 or more, got {self.cell}.")

    @property
    def angle_range(self) -> float:
        """The orientation range, in degrees. Bin b is centred on (b + ½) / bins of it."""
        return 360.0 if self.signed else 180.0

    @property
    def pooling_size(self) -> int:
        """The side in pixels of the region that stage 2 sums: a cell, or a quarter cell."""
        return int(self.cell) // (2 if self.gaussian else 1)

    @property
    def block_length(self) -> int:
        """The number of values in one block."""
        return self.block**2 * self.bins

    def count_blocks(self, width: int, height: int) -> tuple[int, int]:
        """Count the blocks that fit in an image, ignoring pixels past the last whole cell.

        Parameters
        ----------
        width, height : int
            The image size, in pixels.

        Returns
        -------
        rows, columns : int
        """
        rows, columns = (
            (side // self.cell - self.block) // self.block_step + 1 for side in (height, width)
        )
        return max(rows, 0), max(columns, 0)
