"""The base class of detectors: score windows over an image pyramid, then merge the overlaps."""

import os
from typing import Any, ClassVar, Self

import numpy as np

from ..data.files import write_atomically
from ..images import check_image
from ..runtime.arrays import Array
from .boxes import Detections
from .pyramid import compute_pyramid_scales, select_grid_scales
from .serialization.model_json import encode_model
from .serialization.schemas import ModelSchema
from .size_range import SIZE_TOLERANCE, limit_box_sizes

OPENCV_EXPORT_ERROR = "Only a cascade can be saved as OpenCV's XML. End the name in .json."


class Detector:
    """A sliding-window detector.

    A subclass implements `windows`, `merge`, `to_record` and `from_record`.

    Attributes
    ----------
    kind : str
        Its name in the registry, in model files and for `visionsteps train`.
    schema : type of ModelSchema
        The keys of its model file.
    scale_step : float
        Default ratio between adjacent pyramid levels.
    support_ratio : float
        Ratio by which the scan extends each bound of a size range. An object scores on several
        adjacent levels, so those inside the range alone may not reach `threshold`.
    match_iou : float
        The IoU at which benchmarks of this kind match a detection to a label.
    supports_opencv : bool
        Whether `to_opencv_xml` is implemented.
    window : (width, height)
    threshold : float
        Minimum score that `detect` reports without `keep_weak`.
    floor : float
        Lower bound of the scores that `detect` reports with `keep_weak`.
    about : dict
        Training metadata, as JSON-compatible data.
    """

    kind: ClassVar[str]
    schema: ClassVar[type[ModelSchema]]
    scale_step: ClassVar[float]
    support_ratio: ClassVar[float] = SIZE_TOLERANCE
    match_iou: ClassVar[float] = 0.5
    supports_opencv: ClassVar[bool] = False
    window: tuple[int, int]
    threshold: float
    floor: float
    about: dict[str, Any]

    @property
    def base_size(self) -> tuple[int, int]:
        """The width and height of a reported box at scale 1."""
        return self.window

    @property
    def label_aspect(self) -> float | None:
        """The width / height that evaluation gives every label; None leaves labels as drawn."""
        return None

    @property
    def weak_classifier_count(self) -> int:
        """The number of boosted classifiers; 0 for a model that is not boosted."""
        return 0

    @property
    def uses_support_levels(self) -> bool:
        """Whether the scan also extends a size range that contains a pyramid level."""
        return True

    def windows(
        self,
        image: Array,
        scale_step: float | None = None,
        min_size: float | None = None,
        max_size: float | None = None,
    ) -> Detections:
        """Find every window that the classifier accepts.

        Parameters
        ----------
        image, scale_step, min_size, max_size
            As for `detect`.

        Returns
        -------
        Detections
            Unmerged.
        """
        raise NotImplementedError

    def merge(self, windows: Detections) -> Detections:
        """Merge overlapping windows.

        Parameters
        ----------
        windows : Detections

        Returns
        -------
        Detections
            One box for each group, including those under `threshold`, by descending score.
        """
        raise NotImplementedError

    def detect(
        self,
        image: Array,
        scale_step: float | None = None,
        min_size: float | None = None,
        max_size: float | None = None,
        keep_weak: bool = False,
    ) -> Detections:
        """Detect the objects in an image.

        Parameters
        ----------
        image : array of shape (H, W) or (H, W, 3)
        scale_step : float, optional
            Ratio between adjacent pyramid levels.
        min_size, max_size : float, optional
            Bounds on a box's shorter side, in pixels. A box that is outside them by up to 10% is
            resized to the nearer bound. A `max_size` under the side of `base_size` is rejected.
        keep_weak : bool
            Also return the boxes that score under `threshold`.

        Returns
        -------
        Detections
            By descending score, clipped to the image.
        """
        if min_size is None and max_size is None:
            merged = self.merge(self.windows(image, scale_step))
        else:
            merged = self._detect_in_range(image, scale_step, min_size, max_size)
        clipped = merged.clip_to_image(image)
        return clipped if keep_weak else clipped.select_rows(clipped.scores >= self.threshold)

    def _detect_in_range(
        self, image: Array, step: float | None, min_size: float | None, max_size: float | None
    ) -> Detections:
        step = self.scale_step if step is None else step
        shape = check_image(image).shape[:2]
        search = shape, self.base_size, step, min_size, max_size
        scales, has_grid_level = compute_pyramid_scales(*search), bool(select_grid_scales(*search))
        if not scales or (has_grid_level and not self.uses_support_levels):
            return self.merge(self.windows(image, step, min_size, max_size))
        if not has_grid_level:  # a coarse scale_step may have no level near the range either
            step = min(step, self.scale_step)
        lower, upper = float(min_size or 1), float(min(max_size or np.inf, 2 * max(shape)))
        windows = self.windows(image, step, lower / self.support_ratio, upper * self.support_ratio)
        return limit_box_sizes(self.merge(windows), lower, upper)

    def estimate_scan_costs(self, image: Array) -> dict[str, float]:
        """Estimate the work of a scan, so that a server can reject an expensive model.

        Parameters
        ----------
        image : array
            A small, typical image, for models whose work depends on the content.

        Returns
        -------
        dict
            The cost in each unit that applies, such as "features a window".
        """
        raise NotImplementedError

    @classmethod
    def from_record(cls, record: Any) -> Self:
        """Build a detector from the values of a model file, validating every index.

        Parameters
        ----------
        record : instance of `schema`

        Returns
        -------
        Detector
        """
        raise NotImplementedError

    def to_record(self) -> ModelSchema:
        """Collect the values of the model file.

        Returns
        -------
        instance of `schema`
        """
        raise NotImplementedError

    def to_json(self) -> bytes:
        """Serialise the detector in the native format.

        Returns
        -------
        bytes
        """
        return encode_model(self.kind, self.to_record())

    def to_opencv_xml(self) -> bytes:
        """Serialise an approximation of the detector in OpenCV's format, if `supports_opencv`.

        Returns
        -------
        bytes
        """
        raise ValueError(OPENCV_EXPORT_ERROR)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the detector to a file, atomically.

        Parameters
        ----------
        path : path-like
            The suffix .xml selects OpenCV's format, and any other the native one.
        """
        is_xml = isinstance(path, str | os.PathLike) and os.fspath(path).lower().endswith(".xml")
        write_atomically(path, self.to_opencv_xml() if is_xml else self.to_json())
