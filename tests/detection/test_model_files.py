import json
import pickle
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from tests.factories import make_random_cascade, make_random_image
from visionsteps import load_detector
from visionsteps.detection.cascade.detector import CascadeDetector
from visionsteps.detection.cascade.model import Cascade

NOISE = make_random_image(np.random.default_rng(0), 41, 53)
CASCADE = make_random_cascade(np.random.default_rng(1), trees=True, tilted=True)
DETECTOR = CascadeDetector(CASCADE, 0.25, about={"faces": np.int64(12), "by": "Zoë"})


@pytest.fixture
def model(tmp_path):
    DETECTOR.save(tmp_path / "model.json")
    return json.loads((tmp_path / "model.json").read_text())


def load_document(model):
    return load_detector(json.dumps(model).encode(), name="mine.json")


@pytest.mark.parametrize("flag", [False, True])
def test_save_and_load_round_trip(flag, tmp_path):
    detector = replace(DETECTOR, cascade=replace(CASCADE, running_score=flag), like_opencv=not flag)
    path = tmp_path / "any name.model"
    detector.save(path)
    expected = np.column_stack(detector.detect(NOISE))
    assert len(expected)
    for source in (path, str(path), path.read_bytes()):
        loaded = load_detector(source)
        assert (loaded.threshold, loaded.about) == (0.25, {"faces": 12, "by": "Zoë"})
        assert np.array_equal(np.column_stack(loaded.detect(NOISE)), expected)
    loaded.save(tmp_path / "again")
    assert (tmp_path / "again").read_bytes() == path.read_bytes()


def test_xml_export_adds_threshold_margin_to_last_stage(tmp_path):
    replace(DETECTOR, threshold=10 * 1.5**2).save(tmp_path / "mine.xml")
    written = load_detector(tmp_path / "mine.xml").cascade
    assert np.allclose(written.stage_thresholds - CASCADE.stage_thresholds, [0, 0, 1.5])


@pytest.mark.parametrize("name", ["faces", "profiles", "eyes"])
def test_shipped_detectors_are_cached(name):
    assert load_detector(name) is load_detector(name)


def test_every_key_is_required_and_type_checked(model):
    for key in model.keys() - {"about"}:
        with pytest.raises(ValueError, match=r"^mine\.json can't be used"):
            load_document({name: value for name, value in model.items() if name != key})
        for invalid in (None, "text", {}, [], [[1], [1, 2]], [[[[1]]]], 10**400, float("nan")):
            with pytest.raises(ValueError, match=r"^mine\.json can't be used"):
                load_document({**model, key: invalid})


@pytest.mark.parametrize(
    ("keys", "value", "cause"),
    [
        (["version"], 3, "newer visionsteps"),
        (["pad"], 2, "pad can be at most 1"),
        (["pad"], -1, "pad must be"),
        (["closer_after"], 2**40, "closer_after can be at most"),
        (["about"], [], r"`\$\.about`"),
        (["window"], [9, 7, 3], r"length 2, got 3 - at `\$\.window`"),
        (["window", 0], 2**40, "3 to 128"),
        (["window", 1], 3, "outside"),
        (["rectangles", 1, 0, 0], -1, "outside"),
        (["rectangles", 1, 0, 2], 10, "outside"),
        (["rectangles", 1, 0], [2**63 - 1] * 4, "outside"),
        (["rectangles", 1, 2], [99, 0, 0, 0], "outside"),  # read even though its weight is zero
        (["rectangles", 0, 0, 0], 0, "outside"),  # tilted, so it leans out to the left
        (["rectangles", 1, 0, 0], 1.5, "Expected `int`, got `float`"),
        (["rectangles", 1, 0, 0], 2**64, "Expected `int` <= "),
        (["weights"], [[1, 2]], "length 3, got 2"),
        (["weights", 0, 0], 1e300, "finite"),
        (["tilted", 0], 7, "Expected `bool`"),
        (["votes", 0, 0], float("inf"), "finite"),
        (["children", 0, 0], 10**6, "later"),
        (["stage_ends", 2], 10**6, "must partition"),
        (["min_sigma"], -1, "contrast"),
    ],
)
def test_out_of_range_values_are_rejected(model, keys, value, cause):
    parent = model
    for key in keys[:-1]:
        parent = parent[key]
    parent[keys[-1]] = value
    with pytest.raises(ValueError, match=cause):
        load_document(model)


def test_long_string_among_numbers_does_not_exhaust_memory(model):
    with pytest.raises(ValueError, match="Expected `float`, got `str`"):
        load_document({**model, "thresholds": ["a" * 10**6] + [0] * 10**6})


def test_deeply_nested_value_is_rejected(model):
    with pytest.raises(ValueError, match="length 2, got 1"):
        load_document({**model, "votes": json.loads("[" * 99 + "1" + "]" * 99)})


@pytest.mark.parametrize("suffix", [".json", ".xml"])
def test_randomly_corrupted_file_is_rejected_or_runs(suffix, tmp_path):
    path, rng, rejected_count = tmp_path / f"model{suffix}", np.random.default_rng(0), 0
    DETECTOR.save(path)
    original = np.frombuffer(path.read_bytes(), np.uint8)
    digits = np.flatnonzero((original >= ord("0")) & (original <= ord("9")))
    for _ in range(150):
        corrupted = original.copy()
        corrupted[rng.choice(digits, 2)] = rng.choice(list(b"0123456789-e."), 2)
        try:
            detector = load_detector(corrupted.tobytes())
        except ValueError:
            rejected_count += 1
        else:
            assert np.isfinite(detector.detect(NOISE, 2).scores).all()
    assert 0 < rejected_count < 150


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("cats", "neither a file nor a shipped detector .faces"),
        ("x" * 5000, "neither a file"),
        (Path("missing.json"), "can't be opened"),
        (None, "path or as bytes"),
        (b"", "empty"),
        (b'{"format": "visionsteps-mo', "complete visionsteps model"),
        (b"[" * 100_000, "complete visionsteps model"),
        (b"[1]", "not a visionsteps model"),
        (pickle.dumps([1]), "neither OpenCV's XML"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_non_model_input_is_rejected(source, cause):
    with pytest.raises(ValueError, match=cause):
        load_detector(source)


def test_file_over_50_mb_is_rejected():
    with pytest.raises(ValueError, match="50 MB per model file"):
        load_detector(bytes(50_000_001))


def test_failed_save_keeps_the_previous_file(tmp_path, monkeypatch):
    path = tmp_path / "model.json"
    path.write_text("old")
    with pytest.raises(ValueError, match="'about'"):
        replace(DETECTOR, about={"from": path}).save(path)
    with pytest.raises(ValueError, match="no stage"):
        replace(DETECTOR, cascade=Cascade.make_empty((9, 7), 0)).save(path)
    with pytest.raises(ValueError, match="Give a path"):
        DETECTOR.save(None)
    with pytest.raises(ValueError, match="can't be written"):
        DETECTOR.save(tmp_path / "no directory" / "model.json")

    def write_partially(file, data, target):
        file.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("visionsteps.data.files.create_with_permissions", write_partially)
    with pytest.raises(ValueError, match="No space left"):
        DETECTOR.save(path)
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_model_in_other_text_encoding_loads(model, encoding):
    model["about"]["source"] = "<html>"
    text = json.dumps(model, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    loaded = load_detector(text.encode(encoding))
    assert loaded.about == model["about"]
    assert np.array_equal(loaded.detect(NOISE).boxes, DETECTOR.detect(NOISE).boxes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n" * 99 + "<!doctype HTML><p>eye.xml<br>", "web page.*raw file"),
        ("<HTML><body>eye.xml</body></HTML>", "web page.*raw file"),
        (f"<!-- saved from {'a' * 9000} -->\n<html lang=en>", "web page.*raw file"),
        ('<?xml version="1.0"?><html xmlns="urn:xhtml"/>', "web page.*raw file"),
        ("From: <a>\nMIME-Version: 1.0\nContent-Type: multipart/related;", "web page.*raw file"),
        ("bplist00 WebMainResource", "web page.*raw file"),
        ("This XML file does not appear to have any style information", "web page.*raw file"),
        ('{"payload": {"blob": {"rawLines": []}}}', "web page.*raw file"),
        ("version https://git-lfs.github.com/spec/v1\nsize 9\n", "LFS pointer.*git lfs pull"),
        ("%YAML:1.0\n---\ncascade:\n", "YAML format"),
        ("<notes><html/></notes>", "not an OpenCV cascade"),
    ],
    ids=lambda value: value.strip()[:20],
)
def test_unsupported_file_format_is_identified(text, cause, encoding):
    with pytest.raises(ValueError, match=cause):
        load_detector(text.encode(encoding))


def test_unknown_keys_and_non_finite_metadata_load(model):
    about = {"loss": float("inf"), "\ud800": "\ud800", "jitter": [True, 6.0]}
    loaded = load_document(model | {"about": about, "notes": [None], "\ud800": 1, "gamma": 1})
    assert load_detector(loaded.to_json()).about == about
