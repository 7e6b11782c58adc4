"""The geometry of the five Haar shapes: their cell weights, and the boxes that they fit."""

import numpy as np

from visionsteps.features.haar import SHAPES, haar_feature
from visionsteps.runtime.arrays import Array


def compute_cell_weights() -> dict[str, Array]:
    """Compute the weight of every cell of each shape.

    Returns
    -------
    dict of arrays of shape (rows, columns)
        By shape name. Black cells are negative.

    Examples
    --------
    >>> compute_cell_weights()["three across"].tolist()
    [[1, -2, 1]]
    """
    return {
        name: haar_feature(name, (0, 0, columns, rows), (columns, rows))
        .render_patterns()[0]
        .astype(int)
        for name, columns, rows, _ in SHAPES
    }


def snap_box(shape: str, box: tuple[int, ...], window: tuple[int, int]) -> tuple[int, ...]:
    """Round `box` to the nearest one that divides into the shape's cells and fits the window.

    Parameters
    ----------
    shape : str
        A name in `SHAPES`.
    box : (x, y, width, height)
    window : (width, height)

    Returns
    -------
    (x, y, width, height)

    Examples
    --------
    >>> snap_box("three across", (19, 0, 5, 4), (24, 24))
    (18, 0, 6, 4)
    """
    cells = np.array(compute_cell_weights()[shape].shape[::-1])
    size = cells * np.clip((2 * np.array(box[2:]) + cells) // (2 * cells), 1, window // cells)
    return (*np.clip(box[:2], 0, window - size).tolist(), *size.tolist())
