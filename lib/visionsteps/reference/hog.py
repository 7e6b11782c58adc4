"""Histograms of oriented gradients (HOG), one function for each stage."""

import math
from itertools import product

import numpy as np

from .array_types import Array
from .sliding_window import slide_window

# Correlation kernels for ∂/∂x, scaled to respond to a unit slope with 2, as [-1, 0, 1] does.
GRADIENT_KERNELS: dict[str, Array] = {
    "centred": np.array([[0, 0, 0], [-1, 0, 1], [0, 0, 0]]),
    "uncentred": np.array([[0, 0, 0], [0, -2, 2], [0, 0, 0]]),
    "cubic": np.pad(np.array([[1, -8, 0, 8, -1]]), ((2, 2), (0, 0))) / 6,
    "diagonal": np.array([[0, 0, 0], [0, -1, 1], [0, -1, 1]]),
    "sobel": np.array([[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]]) / 4,
}


def compress_gamma(image: Array, gamma: str = "sqrt") -> Array:
    """Compress the intensities by a curve that maps 0 to 0 and 255 to 255.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, channels)
        Intensities from 0 to 255.
    gamma : {"sqrt", "log", "none"}

    Returns
    -------
    float array of the same shape

    References
    ----------
    Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.

    Examples
    --------
    >>> compress_gamma(np.array([[0, 64, 255]])).round()
    array([[  0., 128., 255.]])
    """
    i = image.astype(float)
    curves: dict[str, Array] = {
        "sqrt": np.sqrt(255 * i),
        "log": np.log2(1 + i) * 255 / 8,
        "none": i,
    }
    return curves[gamma]


def _correlate_channels(image: Array, kernel: Array) -> Array:
    """Correlate each channel with a square kernel, repeating the border pixels."""
    height, width, _ = image.shape
    radius = len(kernel) // 2
    padded = np.pad(image, ((radius, radius), (radius, radius), (0, 0)), "edge")
    response = np.zeros(image.shape)
    for (y, x), weight in np.ndenumerate(kernel):
        response += weight * padded[y : y + height, x : x + width]
    return response


def compute_gradients(image: Array, mask: str = "centred") -> tuple[Array, Array]:
    """Compute each pixel's gradient, from the colour channel in which it is largest.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, channels)
    mask : str
        A key of `GRADIENT_KERNELS`. The default is [-1, 0, 1].

    Returns
    -------
    dx, dy : arrays of shape (H, W)

    References
    ----------
    Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.

    Examples
    --------
    >>> compute_gradients(np.array([[1, 2, 4, 8]]))
    (array([[1., 3., 6., 4.]]), array([[0., 0., 0., 0.]]))
    """
    channels, kernel = np.atleast_3d(image), GRADIENT_KERNELS[mask]
    dx = _correlate_channels(channels, kernel)
    dy = _correlate_channels(channels, kernel.T)
    strongest_channel = np.hypot(dx, dy).argmax(axis=2)
    y, x = np.indices(strongest_channel.shape)
    return dx[y, x, strongest_channel], dy[y, x, strongest_channel]


def _compute_bin_weights(position: float, interpolate: bool) -> list[tuple[int, float]]:
    """Return the (index, weight) of the bins at `position`. Bin k is centred on k + ½."""
    if not interpolate:
        return [(math.floor(position), 1.0)]
    lower = math.floor(position - 0.5)
    fraction = position - 0.5 - lower
    return [(lower, 1 - fraction), (lower + 1, fraction)]


def compute_cell_histograms(
    dx: Array,
    dy: Array,
    cell_size: int = 8,
    bin_count: int = 9,
    angle_range: float = 180,
    interpolate_bins: bool = True,
    interpolate_cells: bool = True,
) -> Array:
    """Accumulate the gradient magnitudes by cell and orientation.

    Parameters
    ----------
    dx, dy : arrays of shape (H, W)
        Gradients. Pixels beyond the last whole cell are ignored.
    cell_size : int
        A cell's side, in pixels.
    bin_count : int
        The number of orientation bins.
    angle_range : {180, 360}
        In degrees: 180 for unsigned orientations, 360 for signed ones.
    interpolate_bins, interpolate_cells : bool
        Whether a pixel contributes linearly to its two nearest bins, and its four nearest cells.

    Returns
    -------
    array of shape (H // cell_size, W // cell_size, bin_count)

    References
    ----------
    Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.

    Examples
    --------
    An orientation of 0° is midway between the centres of the last bin and the first:

    >>> compute_cell_histograms(np.array([[6.0]]), np.array([[0.0]]), cell_size=1)
    array([[[3., 0., 0., 0., 0., 0., 0., 0., 3.]]])
    """
    magnitude = np.hypot(dx, dy)
    angle = np.degrees(np.arctan2(dy, dx)) % angle_range
    bin_width = angle_range / bin_count
    row_count, column_count = dx.shape[0] // cell_size, dx.shape[1] // cell_size
    histograms = np.zeros((row_count, column_count, bin_count))
    for y, x in np.ndindex(row_count * cell_size, column_count * cell_size):
        rows = _compute_bin_weights((y + 0.5) / cell_size, interpolate_cells)
        columns = _compute_bin_weights((x + 0.5) / cell_size, interpolate_cells)
        bins = _compute_bin_weights(float(angle[y, x]) / bin_width, interpolate_bins)
        for (r, w_r), (c, w_c), (b, w_b) in product(rows, columns, bins):
            if 0 <= r < row_count and 0 <= c < column_count:
                histograms[r, c, b % bin_count] += w_r * w_c * w_b * magnitude[y, x]
    return histograms


def group_cells(histograms: Array, block_size: int = 2, block_stride: int = 1) -> Array:
    """Concatenate the histograms of each square block of cells.

    Parameters
    ----------
    histograms : array of shape (cell rows, cell columns, bins)
    block_size, block_stride : int
        A block's side, and the distance between adjacent blocks, in cells.

    Returns
    -------
    array of shape (block rows, block columns, block_size² · bins)

    References
    ----------
    Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.

    Examples
    --------
    >>> group_cells(np.array([[[1], [2], [3]], [[4], [5], [6]]]))
    array([[[1, 2, 4, 5],
            [2, 3, 5, 6]]])
    """
    return slide_window(histograms, (block_size, block_size), block_stride, np.ravel)


def normalise_block(
    v: Array, epsilon: float, norm: str = "L2-Hys", clip: float = 0.2, hys_epsilon: float = 0.001
) -> Array:
    """Normalise one block, so that it hardly depends on the local contrast.

    Parameters
    ----------
    v : array of shape (K,)
        The block's concatenated histograms.
    epsilon : float
        The regulariser ε, which keeps the noise in a nearly constant block from being amplified.
    norm : {"L2-Hys", "L2", "L1", "L1-sqrt", "none"}
        "L2-Hys" applies "L2", clips the values, and applies "L2" again.
    clip, hys_epsilon : float
        For "L2-Hys": the maximum value, and the ε of the second normalisation.

    Returns
    -------
    array of shape (K,)

    References
    ----------
    Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.

    Examples
    --------
    >>> normalise_block(np.array([3, 4]), epsilon=0, norm="L2")
    array([0.6, 0.8])
    """
    l1 = v / (v.sum() + epsilon)
    l2 = v / np.sqrt(v @ v + epsilon**2)
    clipped = np.minimum(l2, clip)
    l2_hys = clipped / np.sqrt(clipped @ clipped + hys_epsilon**2)
    normalised = {"L2-Hys": l2_hys, "L2": l2, "L1": l1, "L1-sqrt": np.sqrt(l1), "none": v}
    return np.asarray(normalised[norm])


def compute_hog(image: Array, epsilon: float = 32) -> Array:
    """Compute a window's descriptor, with each stage at its defaults.

    The paper also weights each block's pixels by a Gaussian, which is omitted here.

    Parameters
    ----------
    image : array of shape (H, W) or (H, W, channels)
        Intensities from 0 to 255.
    epsilon : float
        The ε of `normalise_block`.

    Returns
    -------
    array of shape (blocks · 36,)

    References
    ----------
    Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.

    Examples
    --------
    >>> compute_hog(np.zeros((128, 64))).shape  # 15 × 7 blocks of 4 cells of 9 bins
    (3780,)
    """
    dx, dy = compute_gradients(compress_gamma(image))
    histograms = compute_cell_histograms(dx, dy)
    blocks = group_cells(histograms)
    return np.concatenate([normalise_block(v, epsilon) for row in blocks for v in row])
