"""Face detection on a close-up under simulated rotation, blur, darkening and occlusion."""

from typing import Any

import numpy as np

from visionsteps.detection.cascade.diagnosis import ScanResult
from visionsteps.images import crop
from visionsteps.images.degradation import Degradation, degrade_image
from visionsteps.runtime.arrays import Array
from visionsteps.runtime.thread_pool import map_in_parallel
from visionsteps.ui import JpegImage, LessonImage, cache_result

from .diagnosis_data import make_diagnosis_data
from .scan_results import FACE_DETECTOR

CLOSE_UP_SIDE = 192
FACE_BOX = (48, 48, 96, 96)  # the subject's box in the close-up
SWEEPS = {  # the amounts to evaluate, in the order of the fields of `Degradation`
    "turn": np.linspace(-90, 90, 19),
    "blur": np.linspace(0, 16, 9),
    "darken": np.array([0, 0.25, 0.5, 0.7, 0.8, 0.9, 0.93, 0.96, 0.98, 1]),
}


@cache_result
def crop_close_up(image: LessonImage) -> LessonImage:
    """Crop a square of twice the subject's size, so that the subject fills `FACE_BOX`.

    Parameters
    ----------
    image : LessonImage

    Returns
    -------
    LessonImage
        Of side `CLOSE_UP_SIDE`.
    """
    x, y, size, _ = image.subject_box
    region = (x - size / 2, y - size / 2, 2 * size, 2 * size)
    return LessonImage(crop(image.color, region, CLOSE_UP_SIDE, CLOSE_UP_SIDE), code="")


def _scan_degraded(portrait: LessonImage, degradation: Degradation) -> ScanResult:
    return ScanResult.from_image(FACE_DETECTOR, degrade_image(portrait.grey, degradation))


@cache_result
def sweep_degradations(portrait: LessonImage) -> dict[str, dict[str, Any]]:
    """Compute the face's score under each degradation in `SWEEPS` separately.

    Parameters
    ----------
    portrait : LessonImage
        From `crop_close_up`.

    Returns
    -------
    dict
        Maps each kind to its "amounts" and "scores".
    """

    def compute_score(amounts: Array) -> float:
        return _scan_degraded(portrait, Degradation(*amounts)).get_score_at(FACE_BOX)

    def sweep_kind(kind: str) -> list[float]:
        rows = list(np.outer(SWEEPS[kind], [name == kind for name in SWEEPS]))
        return map_in_parallel(compute_score, rows)

    return {kind: {"amounts": SWEEPS[kind], "scores": sweep_kind(kind)} for kind in SWEEPS}


@cache_result
def diagnose_degraded(portrait: LessonImage, degradation: Degradation) -> dict[str, Any]:
    """Degrade the close-up and diagnose its face.

    Parameters
    ----------
    portrait : LessonImage
        From `crop_close_up`.
    degradation : Degradation

    Returns
    -------
    dict
        The degraded "image" and its "diagnosis".
    """
    scan_result = _scan_degraded(portrait, degradation)
    diagnosis = make_diagnosis_data(scan_result, scan_result.diagnose_box(FACE_BOX))
    return {"image": JpegImage(degrade_image(portrait.color, degradation)), "diagnosis": diagnosis}
