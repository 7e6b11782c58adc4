"""Derive a trainer's inputs from a few labelled images: a window, backgrounds and a plan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...data.embedded import load_backgrounds
from ...images import reduce, to_grey
from ...runtime.arrays import Array
from ..registry import DETECTOR_KINDS
from ..training.augmentation import Jitter
from ..training.protocol import TrainingConfig, WindowShape

QUICK_CONFIGS = {
    kind: quick for kind, entry in DETECTOR_KINDS.items() if (quick := entry.get_training().quick)
}
QUICK_KINDS = tuple(QUICK_CONFIGS)
MAX_ASPECT = 4.0
MIN_OBJECT_SIDE = 18  # pixels: the smallest windows hardly match anything smaller
_BACKGROUND_SIDE = 400  # pixels, unless a background's objects would then be too small to detect


@dataclass(frozen=True)
class Recipe:
    """The options of `QuickTrainer`.

    Attributes
    ----------
    kind : {"hog", "cascade"}
    mirror : bool
        Augment with mirror images. Disable it for an asymmetric object, such as a logo.
    jitter : float
        From 0 to 4: scales the default rotation, zoom, shift and fraction of relit copies.
    """

    kind: str = "hog"
    mirror: bool = True
    jitter: float = 1.0

    def __post_init__(self) -> None:
        if self.kind not in QUICK_KINDS:
            raise ValueError(f"kind must be one of {QUICK_KINDS}, not {self.kind!r}.")
        if not (isinstance(self.jitter, int | float) and 0 <= self.jitter <= 4):
            raise ValueError(f"jitter must be from 0 to 4, not {self.jitter!r}.")

    @property
    def training(self) -> TrainingConfig:
        """The kind's training configuration."""
        return DETECTOR_KINDS[self.kind].get_training()

    @property
    def augmentation(self) -> Jitter:
        """The augmentation of the positives."""
        rotation, zoom, shift, relight = (self.jitter * default for default in (4, 0.08, 1.2, 0.4))
        shift *= QUICK_CONFIGS[self.kind].shift_factor
        return Jitter(bool(self.mirror), rotation, zoom, shift, min(relight, 1))

    @property
    def plan(self) -> Any:
        """The plan for the kind's trainer."""
        return replace(QUICK_CONFIGS[self.kind].plan, jitter=self.augmentation)

    @property
    def max_steps(self) -> int:
        """The maximum number of training steps."""
        return int(self.plan.max_steps)


def choose_shape(boxes: Array, kind: str, has_context: bool = True) -> WindowShape:
    """Choose a window of the boxes' median aspect that fits all but the smallest tenth of them.

    Parameters
    ----------
    boxes : array of shape (N, 4)
    kind : str
    has_context : bool
        Whether there are pixels around the boxes, which crops lack.

    Returns
    -------
    WindowShape
    """
    sizes = np.sqrt(boxes[:, 2] * boxes[:, 3])
    if (median_size := np.median(sizes)) < MIN_OBJECT_SIDE:
        raise ValueError(
            f"The boxes are about {median_size:.0f} pixels a side in the reduced photos, and a "
            f"detector needs {MIN_OBJECT_SIDE}. Take the photos from closer."
        )
    aspect = np.clip(np.median(boxes[:, 2] / boxes[:, 3]), 1 / MAX_ASPECT, MAX_ASPECT)
    unit_box = np.sqrt([aspect, 1 / aspect])
    return QUICK_CONFIGS[kind].choose_shape(unit_box, np.quantile(sizes, 0.1), has_context)


def expand_to_windows(boxes: Array, shape: WindowShape) -> Array:
    """Convert object boxes to windows, which have the window's aspect and include its context.

    Parameters
    ----------
    boxes : array of shape (N, 4)
    shape : WindowShape

    Returns
    -------
    array of shape (N, 4)
    """
    scales = np.sqrt(boxes[:, 2] * boxes[:, 3] / np.prod(shape.box))
    sizes = scales[:, None] * shape.window
    return np.hstack([boxes[:, :2] + (boxes[:, 2:] - sizes) / 2, sizes])


def inpaint_boxes(grey: Array, boxes: Array) -> Array:
    """Remove the objects from an image, by interpolating each box from its border.

    A fill with edges would be a negative with the outline of a book or a card.

    Parameters
    ----------
    grey : array
    boxes : array of shape (N, 4)

    Returns
    -------
    array of shape (H, W)
    """
    grey = to_grey(grey).copy()
    expanded = boxes + boxes[:, [2, 3, 2, 3]] * (-0.05, -0.05, 0.1, 0.1)  # labels are imprecise
    for x, y, width, height in np.rint(expanded).astype(int):
        region = grey[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        if region.size:
            rows, columns = region.shape
            v, u = np.linspace(0, 1, rows)[:, None], np.linspace(0, 1, columns)
            vertical = region[:1] * (1 - v) + region[-1:] * v
            horizontal = region[:, :1] * (1 - u) + region[:, -1:] * u
            # The nearer pair of sides has the greater weight.
            y_distance, x_distance = rows * v * (1 - v), columns * u * (1 - u)
            weight = (x_distance + 1e-9) / (y_distance + x_distance + 2e-9)
            region[:] = np.rint(weight * vertical + (1 - weight) * horizontal)
    return grey


def make_background(image: Array, boxes: Array, shape: WindowShape) -> Array:
    """Inpaint a labelled image, and reduce it while its objects stay larger than the window.

    Parameters
    ----------
    image : array
    boxes : array of shape (N, 4)
    shape : WindowShape

    Returns
    -------
    array of shape (H, W)
    """
    min_size = np.sqrt(boxes[:, 2] * boxes[:, 3]).min(initial=np.inf)
    min_side = 1.3 * max(image.shape) * np.sqrt(np.prod(shape.box)) / min_size
    return reduce(inpaint_boxes(image, boxes), max(round(min_side), _BACKGROUND_SIDE))


def split_embedded_backgrounds() -> tuple[Sequence[Array], Sequence[Array]]:
    """Split the embedded background images.

    Returns
    -------
    training, validation : sequences of arrays
        Reduced images to mine, and every sixth image, to set the threshold on.
    """
    images = load_backgrounds()
    return [reduce(image, _BACKGROUND_SIDE) for i, image in enumerate(images) if i % 6], images[::6]
