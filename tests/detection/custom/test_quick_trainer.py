from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest

import visionsteps as vs
from visionsteps.data.embedded import load_backgrounds, load_yearbook
from visionsteps.detection.custom.image_set_files import sample_set
from visionsteps.detection.custom.image_sets import ImageSet
from visionsteps.detection.custom.quick_trainer import Examples, QuickTrainer
from visionsteps.detection.custom.recipe import (
    QUICK_CONFIGS,
    QUICK_KINDS,
    Recipe,
    choose_shape,
    inpaint_boxes,
)

FRAMES = [image.decode_example() for image in sample_set()]
LABELLED = ImageSet.from_examples(FRAMES[i] for i in (0, 1, 3, 7, 9))
UNSEEN = [FRAMES[i] for i in (2, 4, 5, 6, 8, 10, 11)]


def train_detector(images, kind):
    trainer = QuickTrainer(images, Recipe(kind))
    return list(trainer), trainer.detector()


get_trained = cache(lambda kind: train_detector(LABELLED, kind))


def measure_recall_and_fppi(detect, scenes):
    curve = vs.evaluate(((detect(image), boxes) for image, boxes in scenes), 0.5)
    return curve.found[-1] / curve.positives, curve.false[-1] / len(scenes)


@pytest.mark.parametrize("kind", QUICK_KINDS)
@pytest.mark.slow
def test_twenty_boxes_train_a_detector_that_works_from_its_file(kind):
    assert sum(len(image.boxes) for image in LABELLED) == 20
    steps, detector = get_trained(kind)
    recall, fppi = measure_recall_and_fppi(vs.load_detector(detector.to_json()).detect, UNSEEN)
    assert recall >= 0.75
    assert fppi <= 1
    assert steps[-1].false_rate < steps[0].false_rate / 20
    held_out = [image.decode_example() for image in LABELLED.select_images("held out")]
    reported = steps[-1].curve.get_counts_at(detector.threshold)
    recall, fppi = measure_recall_and_fppi(detector.detect, held_out)
    assert reported == pytest.approx((recall * steps[-1].curve.positives, fppi * len(held_out)))


def test_opencv_detects_objects_with_the_exported_cascade(tmp_path):
    get_trained("cascade")[1].save(tmp_path / "mine.xml")
    classifier = cv2.CascadeClassifier(str(tmp_path / "mine.xml"))

    def detect_with_opencv(image):
        boxes = np.reshape(classifier.detectMultiScale(vs.to_grey(image)), (-1, 4))
        return vs.Detections(boxes, np.ones(len(boxes)))

    recall, fppi = measure_recall_and_fppi(detect_with_opencv, UNSEEN)
    assert recall >= 0.7
    assert fppi <= 1.5


@pytest.mark.slow
def test_held_out_and_unlabelled_images_do_not_affect_the_model():
    other = ImageSet.from_examples([(load_backgrounds()[2], [(50, 50, 200, 90)])]).images[0]
    swapped = [replace(other, use="held out"), replace(other, use="unlabelled")]
    steps, detector = train_detector(
        ImageSet((*LABELLED.select_images("training"), *swapped)), "hog"
    )
    assert detector.to_json() == get_trained("hog")[1].to_json()
    assert steps[-1].curve.positives == 1


def test_crops_alone_train_a_detector():
    images, people, boxes = load_yearbook()
    firsts = np.unique(people, return_index=True)[1]
    crops = ImageSet.from_examples(
        (vs.crop(images[i], boxes[i], 60, 60), None) for i in firsts[:20]
    )
    steps, detector = train_detector(crops, "hog")
    assert steps[-1].curve.get_counts_at(detector.threshold)[0] >= 4
    recall, fppi = measure_recall_and_fppi(
        detector.detect, [(images[i], [boxes[i]]) for i in firsts[20:]]
    )
    assert recall >= 0.8
    assert fppi <= 0.5


@pytest.mark.parametrize("has_context", [True, False])
@pytest.mark.parametrize("size", [(20, 20), (30, 90), (300, 100), (700, 12), (12, 500), (45, 44)])
def test_any_box_aspect_gives_a_valid_similar_window(size, has_context):
    boxes = np.array([(0, 0, *size)] * 3, float)
    for kind in QUICK_KINDS:
        width, height = choose_shape(boxes, kind, has_context).box
        assert width / height == pytest.approx(np.clip(size[0] / size[1], 0.25, 4), rel=0.06)
    assert QUICK_CONFIGS["hog"].make_start(choose_shape(boxes, "hog", has_context)).weights.size


def test_inpainting_leaves_no_object_or_outline():
    ramp = np.tile(np.arange(40, 240, dtype=np.uint8), (100, 1))
    image = ramp.copy()
    image[20:60, 50:110] = 255
    inpainted = inpaint_boxes(image, np.array([(50.0, 20, 60, 40), (190, 90, 30, 30)]))
    assert np.abs(inpainted.astype(int) - ramp).max() <= 1
    assert image[30, 60] == 255


def test_without_mirroring_no_copy_is_flipped():
    def count_flipped(mirror):
        copies = Examples(LABELLED, Recipe(mirror=mirror, jitter=0)).augment_patch(0, 20)
        return sum(not np.array_equal(copy, copies[0]) for copy in copies)

    assert count_flipped(False) == 0 < count_flipped(True)


def test_untrainable_input_is_rejected_with_the_cause():
    with pytest.raises(ValueError, match=r"needs 5 boxes .* has 3"):
        QuickTrainer(ImageSet.from_examples(FRAMES[:1]))
    with pytest.raises(ValueError, match="about 9 pixels a side"):
        QuickTrainer(
            ImageSet.from_examples([(FRAMES[0][0], [(20 * n, 5, 9, 9) for n in range(6)])])
        )
    with pytest.raises(ValueError, match="kind must be"):
        Recipe("channels")
