"""Regression tests for input that can cause a wrong result, data loss or a crash."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import visionsteps as vs
from visionsteps.cli import main
from visionsteps.data.archives import list_members
from visionsteps.data.directories import list_images, read_labelled_directory
from visionsteps.detection.feature_maps.channels import ChannelDetector
from visionsteps.detection.training.channel_trainer import CHANNEL_PLAN
from visionsteps.detection.training.positives import Margin, read_positives

RNG = np.random.default_rng(0)
IMAGE = RNG.integers(0, 256, (130, 140), np.uint8)
FACES, NAMES = RNG.integers(0, 256, (6, 5, 4), np.uint8), list("abcabc")
X, Y = np.array([[0.0, 0], [1, 2], [3, 1], [5, 0], [4, 4]]), np.array([0, 0, 1, 1, 1])
HEADER = "image,x,y,width,height\n"


def run_cli(*arguments):
    return main([str(argument) for argument in arguments])


@pytest.fixture
def labelled_directory(tmp_path):
    directory = tmp_path / "set"
    (directory / "images").mkdir(parents=True)
    Image.fromarray(IMAGE).save(directory / "images" / "a.png")
    (directory / "labels.csv").write_text(f"{HEADER}a.png,-10,5,40,40\n")
    return directory


@pytest.mark.parametrize("truth", [[False, True], [0, 1], [-1, 1], [-1.0, 1.0]])
def test_curve_accepts_signs_and_booleans(truth):
    curve = vs.curve([0.9, 0.1], truth)
    assert (curve.found.tolist(), curve.false.tolist()) == ([0, 0, 1], [0, 1, 1])


def test_evaluate_accepts_plain_lists():
    assert vs.evaluate([(([[0, 0, 9, 9]], [1]), [[0, 0, 9, 9]])]).average_precision == 1


def test_numpy_scalars_are_valid_parameters():
    small = vs.hog(IMAGE, cell=np.uint8(32), bins=np.uint8(36), block=np.int8(4))
    assert np.array_equal(small, vs.hog(IMAGE, cell=32, bins=36, block=4))
    assert vs.LDA(np.float32(0.5)).fit(X, Y).ratios_ == vs.LDA(0.5).fit(X, Y).ratios_
    assert vs.SVM(max_iter=10**30).fit(X, Y).converged_


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: vs.curve([2, 1], ["no", "yes"]), "is_true"),
        (lambda: vs.curve([2, 1], [np.nan, 1]), "is_true"),
        (lambda: vs.curve([2, 1], [1, 2]), "is_true"),
        (lambda: vs.curve([2, 1], [0, 1]).get_counts_at(np.nan), "NaN"),
        (lambda: vs.curve([2, 1], [0, 1]).log_average_miss_rate(0), "pictures"),
        (lambda: vs.evaluate([(([], []), [])], aspect=0), "aspect"),
        (lambda: vs.SVM().fit(X, Y).compute_objective(X, Y[:, None]), "one label for each"),
        (lambda: vs.SVM().fit(X, Y).compute_objective(X, Y + 1), "fitted labels"),
        (lambda: vs.SVM().margin_, "Call fit"),
        (lambda: vs.PCA().fit(X * 1e200), "too large"),
        (lambda: vs.LDA().fit(X * 1e200, Y), "too large"),
        (lambda: vs.LDA().fit(X, Y * 0), "two classes"),
        (lambda: vs.Eigenfaces().fit(FACES * 1e40, NAMES), "too large"),
        (lambda: vs.Eigenfaces(threshold=np.nan).fit(FACES, NAMES).predict(FACES), "threshold"),
        (lambda: vs.Eigenfaces(threshold="1").fit(FACES, NAMES).predict(FACES), "threshold"),
        (lambda: vs.cross_validate(vs.Fisherfaces, FACES, NAMES), "must be a recogniser"),
        (lambda: vs.leave_one_out(vs.Eigenfaces(), FACES[:1], NAMES[:1]), "two faces"),
        (lambda: vs.leave_one_out(vs.Eigenfaces(), None, NAMES), "stack of grey"),
        (lambda: vs.unknown_threshold(0.5), "must be an Outcome"),
        (lambda: vs.align_face(vs.read_image(vs.sample_path("hopper")), (92, 112)), "Frame"),
        (lambda: vs.read_face_set(None), "pairs"),
        (lambda: vs.read_face_set(["ann_1.jpg"]), "pairs"),
        (lambda: vs.Eigenfaces().fit(FACES, NAMES).save(None), "Give a path"),
        (lambda: vs.vote(["faces"], IMAGE), "list of detectors"),
        (lambda: vs.curve({}, [True]), "scores must be numbers"),
        (lambda: vs.curve([1], [True], "2"), "positives"),
        (lambda: vs.match(None, []), "detections"),
        (lambda: vs.match(([], []), [], "0.5"), "min_iou"),
        (lambda: vs.evaluate(None), "pairs"),
        (lambda: vs.evaluate([(([], []), [])], aspect="wide"), "aspect"),
        (lambda: vs.cut_patches([IMAGE], (24, 24)), "pairs"),
        (lambda: vs.hog_map(IMAGE, {"bins": 9}), "HogSettings"),
        (lambda: vs.Plan(stages="3"), "stages"),
        (lambda: vs.Plan(jitter=None), "Jitter"),
        (lambda: vs.CascadeTrainer(None, [], (24, 24), vs.Plan()), "stack of patches"),
        (lambda: vs.CascadeTrainer(None, [], (24, 24), {}), "Plan"),
        (lambda: vs.sample_path([]), "samples are"),
        (lambda: vs.vote([], IMAGE), "at least one"),
        (lambda: vs.cut_patches([(IMAGE, [5, 5, 40, 40])], (24, 24)), "shape"),
        (lambda: vs.cut_patches([(IMAGE, [[140, 5, 40, 40]])], (24, 24)), "outside"),
        (lambda: vs.cut_patches([(IMAGE, None)], (0, 24)), "width"),
        (lambda: vs.cut_patches([(IMAGE, None)], (24, 24), 4), "Margin"),
        (lambda: replace(ChannelDetector.make_untrained((16, 16), (16, 16)), floor=1e308), "floor"),
    ],
)
def test_invalid_input_raises_with_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_labelled_scenes_are_not_read_as_crops(labelled_directory):
    assert len(read_positives(labelled_directory, (24, 24), Margin(), print)) == 1
    for path in (labelled_directory / "images", labelled_directory.parent):
        with pytest.raises(ValueError, match=r"Use .*set instead"):
            read_positives(path, (24, 24), Margin(), print)


def test_evaluate_rejects_box_outside_image(labelled_directory, capsys):
    (labelled_directory / "labels.csv").write_text(f"{HEADER}a.png,500,5,40,40\n")
    assert run_cli("evaluate", "faces", labelled_directory) == 2
    assert "a.png: The box at 500, 5 lies outside" in capsys.readouterr().err


def test_name_with_leading_space_matches_labels(tmp_path):
    (tmp_path / " a.png").touch()
    (tmp_path / "labels.csv").write_text(f"{HEADER} a.png,1,2,3,4\n")
    assert read_labelled_directory(tmp_path)[tmp_path / " a.png"].tolist() == [[1, 2, 3, 4]]


def test_symlinked_directories_are_listed_once_without_cycles(tmp_path):
    root, external = tmp_path / "set", tmp_path / "elsewhere"
    for directory in (root / "bo", external):
        directory.mkdir(parents=True)
        (directory / "1.png").touch()
    links = {"ann": external, "ann again": external, "a copy": root / "bo", "up": tmp_path}
    for name, target in (links | {"ann/loop": external, "broken": tmp_path / "gone"}).items():
        (root / name).symlink_to(target)
    assert list_images(root) == [root / "ann/1.png", root / "bo/1.png"]
    assert [str(member.path) for member in list_members(root)] == ["set/ann/1.png", "set/bo/1.png"]


def test_missing_image_preserves_existing_output(tmp_path):
    csv_path, original = tmp_path / "out.csv", "image,x,y,width,height,score\na.png,1,2,3,4,5\n"
    csv_path.write_text(original)
    assert run_cli("detect", "faces", tmp_path / "missing.png", "--csv", csv_path) == 1
    assert csv_path.read_text() == original


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("hog --trees=5", "--trees does not apply"),
        ("channels --C=5", "--C does not apply"),
        ("hog --C=nan", "--C must be"),
        ("cascade --seed=-1", "seed must be"),
        ("channels --trees=20001", "20,000 trees"),
    ],
)
def test_invalid_training_options_are_rejected_before_reading(options, cause, tmp_path, capsys):
    path_options = "--positives", tmp_path, "--backgrounds", tmp_path, "--out", tmp_path / "m.json"
    assert run_cli("train", *options.split(), *path_options) == 2
    assert cause in capsys.readouterr().err


def test_train_help_shows_default_of_each_kind(capsys):
    with pytest.raises(SystemExit):
        run_cli("train", "--help")
    assert f"has (default: {CHANNEL_PLAN.trees})" in " ".join(capsys.readouterr().out.split())
