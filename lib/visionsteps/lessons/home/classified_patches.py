"""Image patches, each classified as face or non-face by the face cascade."""

from typing import Any

from visionsteps.detection.model_files import load_detector
from visionsteps.images import crop
from visionsteps.ui import JpegImage, cache_result
from visionsteps.ui.image_input import LessonImage, load_sample


@cache_result
def classify_patch(image: LessonImage, box: tuple[int, ...] = ()) -> dict[str, Any]:
    """Trace the cascade on the best window near `box`.

    Parameters
    ----------
    image : LessonImage
    box : (x, y, width, height), optional
        Defaults to the image's `subject_box`.

    Returns
    -------
    dict
        View data: the colour patch, the cascade's input window and the number of stages passed.
    """
    trace = load_detector("faces").explain(image.grey, box or image.subject_box)
    patch = crop(image.color, trace.box, 160, 160)
    return {"image": JpegImage(patch), "window": trace.window, "stagesPassed": trace.depth}


def classify_sample_patches() -> list[dict[str, Any]]:
    """Classify five fixed patches of the sample images.

    Returns
    -------
    list of dict
        The result of `classify_patch` for each.
    """
    names = "hopper", "portraits", "cat", "coffee"
    patches = [classify_patch(load_sample(name)) for name in names]
    return [*patches, classify_patch(load_sample("astronaut"), (300, 360, 140, 140))]
