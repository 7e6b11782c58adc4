"""Files written by earlier releases, one directory per format version, with expected results."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

import visionsteps as vs
from visionsteps.data.embedded import orl

RELEASED = Path(__file__).parent
VERSION_1, VERSION_2 = RELEASED / "1", RELEASED / "2"
RELEASED_NAMES = """
LDA PCA SVM AdaBoost CascadeTrainer Detections Eigenfaces Fisherfaces HogSettings Jitter Plan
QuickTrainer Recipe align_face average_boxes background_photos crop cross_validate curve
cut_patches evaluate evaluate_split face_patches face_windows find_faces haar_feature haar_features
haar_values hog hog_map integral_image iou leave_one_out load_detector load_recogniser match nms
read_face_set read_image read_photo_set rectangle_sum reduce response_map sample_path sample_set
to_grey unknown_threshold vote window_variance TemplateTrainer ChannelTrainer
"""


def load_results(directory):
    return json.loads((directory / "results.json").read_bytes())


@pytest.mark.parametrize("name", ["1/cascade", "1/hog", "1/channels", "2/cascade"])
def test_released_detector_matches_results_and_round_trips(name):
    path = RELEASED / f"{name}.json"
    detector, expected = vs.load_detector(path), load_results(path.parent)[path.stem]
    detections = detector.detect(vs.read_image(vs.sample_path(expected["sample"]), color=True))
    assert detections.boxes[:3].tolist() == expected["boxes"]
    assert detections.scores[:3] == pytest.approx(expected["scores"], rel=1e-3)
    old, new = json.loads(path.read_bytes()), json.loads(detector.to_json())
    assert {key for key in old if old[key] != new[key]} <= {"version"}


def test_released_recogniser_matches_results():
    model, expected = (
        vs.load_recogniser(VERSION_1 / "recogniser.npz"),
        load_results(VERSION_1)["recogniser"],
    )
    faces = np.array(orl().images)[1:30:10, ::4, ::4]
    assert model.predict(faces).tolist() == expected["names"]
    assert model.transform(faces)[0] == pytest.approx(expected["projection"], rel=1e-3)


def test_set_archive_keeps_every_image_and_box():
    images = vs.read_photo_set(VERSION_2 / "set.zip")
    assert {image.name: (image.is_crop, image.boxes.tolist()) for image in images} == {
        "001-=cup, Zoë.jpg": (False, [[45, 5, 65.5, 75]]),
        "002-cat.jpg": (False, [[48, 28, 25, 25], [100, 36, 24, 22]]),
        "003-face.jpg": (True, [[0, 0, 55, 64]]),
        "004-empty.jpg": (False, []),
    }
    assert "unlabelled" not in {image.use for image in images}


def test_labels_file_keeps_every_box():
    files = [("labels.csv", (VERSION_2 / "labels.csv").read_bytes())]
    for name, sample in (("=cup, Zoë.jpg", "coffee"), ("cat.jpg", "cat")):
        files.append((name, vs.sample_path(sample).read_bytes()))
    assert {image.name: image.boxes.tolist() for image in vs.read_photo_set(files)} == {
        "=cup, Zoë.jpg": [[45, 5, 65.5, 75]],
        "cat.jpg": [[48, 28, 25, 25], [100, 36, 24, 22]],
    }


@pytest.mark.slow
def test_released_library_guide_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (VERSION_2 / "library.md").read_text("utf-8"), re.S)
    namespace = {}
    exec("\n".join(blocks), namespace)
    assert len(namespace["found"].boxes) == 12


def test_released_names_are_importable():
    from visionsteps.detection.evaluation import verdicts
    from visionsteps.recognition.frames import CLOSE_FRAME

    assert callable(verdicts) and CLOSE_FRAME is vs.CLOSE_FRAME
    assert vs.RoundPlan(whiten=False, C=0.008).C == 0.008
    assert set(RELEASED_NAMES.split()) <= set(vs.__all__)
