import gzip
import re
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
from skimage import data

from tests.factories import make_random_cascade, make_random_image
from visionsteps import iou, load_detector
from visionsteps.detection.cascade.detector import CascadeDetector
from visionsteps.detection.cascade.opencv_xml import write_cascade
from visionsteps.images import resize, to_grey

ASTRONAUT = to_grey(data.astronaut())
FACE = ASTRONAUT[:240, 100:360]
CAT = np.pad(resize(to_grey(data.chelsea()), 150, 100), 40, "edge")
# At some heights OpenCV omits the last row of windows, which visionsteps scans; not at 59.
NOISE = make_random_image(np.random.default_rng(0), 59, 80)


def get_opencv_path(name):
    return f"{cv2.data.haarcascades}haarcascade_{name}.xml"


def sort_rows(boxes):
    return sorted(map(tuple, np.asarray(boxes, int).tolist()))


def detect_with_opencv(path, grey, scale_step=1.1, neighbours=3, **sizes):
    return sort_rows(
        cv2.CascadeClassifier(str(path)).detectMultiScale(grey, scale_step, neighbours, **sizes)
    )


@pytest.mark.parametrize(
    ("name", "grey"),
    [
        ("frontalface_default", ASTRONAUT),
        ("frontalface_default", to_grey(data.camera())[40:341, 90:423]),
        ("frontalface_alt", FACE),
        ("frontalface_alt2", FACE),  # trees
        ("profileface", FACE),
        ("eye", FACE),
        ("eye_tree_eyeglasses", FACE),  # trees of tilted features
        ("frontalcatface", FACE),
        ("frontalcatface_extended", CAT),  # tilted
        ("smile", FACE),  # a wide window, and many groups
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_opencv_cascade_detections_match_opencv(name, grey):
    path = get_opencv_path(name)
    detector, peer = load_detector(path), cv2.CascadeClassifier(path)
    windows = sort_rows(peer.detectMultiScale(grey, 1.1, 0))
    assert windows
    assert sort_rows(detector.windows(grey).boxes) == windows
    boxes, counts = peer.detectMultiScale2(grey, 1.1, 3)
    expected = [(*box, count) for box, count in zip(boxes, counts, strict=True)]
    assert sort_rows(np.column_stack(detector.detect(grey))) == sort_rows(expected)


def test_size_limits_match_opencv():
    expected = detect_with_opencv(
        get_opencv_path("eye"), FACE, 1.2, 0, minSize=(29, 29), maxSize=(41, 41)
    )
    assert expected
    assert (
        sort_rows(load_detector(get_opencv_path("eye")).windows(FACE, 1.2, 29, 41).boxes)
        == expected
    )


def test_old_format_cascade_equals_converted_cascade(tmp_path):
    path = get_opencv_path("license_plate_rus_16stages")
    assert cv2.CascadeClassifier.convert(path, str(tmp_path / "new.xml"))
    old, new = load_detector(path).cascade, load_detector(tmp_path / "new.xml").cascade
    assert (old.window, old.n_stages) == ((64, 16), 16)
    assert np.array_equal(old.features.render_patterns(), new.features.render_patterns())
    for name in ("thresholds", "votes", "children", "stage_ends", "stage_thresholds"):
        assert np.allclose(getattr(old, name), getattr(new, name))


OLD_XML = """<?xml version="1.0"?>
<opencv_storage><mine type_id="opencv-haar-classifier"><size>8 6</size><stages><_>
<trees><_>
  <_><feature><rects><_>0 0 8 6 -1.</_><_>0 0 4 6 2.</_></rects><tilted>0</tilted></feature>
    <threshold>0.0113</threshold><left_val>-1.</left_val><right_node>1</right_node></_>
  <_><feature><rects><_>3 0 2 2 -1.</_><_>3 0 1 2 2.</_></rects><tilted>1</tilted></feature>
    <threshold>-0.0217</threshold><left_val>1.</left_val><right_val>-0.5</right_val></_>
</_></trees>
<stage_threshold>0.</stage_threshold><parent>-1</parent><next>-1</next>
</_></stages></mine></opencv_storage>
"""


def test_old_format_tilted_tree_matches_opencv(tmp_path):
    (tmp_path / "old.xml").write_text(OLD_XML)
    assert cv2.CascadeClassifier.convert(str(tmp_path / "old.xml"), str(tmp_path / "new.xml"))
    expected = detect_with_opencv(tmp_path / "new.xml", NOISE, 1.5, 0, maxSize=(12, 12))
    assert expected
    assert (
        sort_rows(load_detector(OLD_XML.encode()).windows(NOISE, 1.5, max_size=9).boxes) == expected
    )


@pytest.mark.parametrize("name", ["frontalface_default", "lefteye_2splits"])
def test_opencv_cascade_survives_export_round_trip(name, tmp_path):
    load_detector(get_opencv_path(name)).save(tmp_path / "exported.XML")
    expected = detect_with_opencv(get_opencv_path(name), FACE, 1.2, 0)
    assert expected
    assert detect_with_opencv(tmp_path / "exported.XML", FACE, 1.2, 0) == expected


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("trees", [False, True])
def test_exported_cascade_gives_same_windows_in_opencv(trees, running, tmp_path):
    rng = np.random.default_rng(5)
    cascade = make_random_cascade(rng, (10, 8), trees, tilted=True, running_score=running)
    if running:  # only the last stage is always exported, so no other stage may reject
        cascade = replace(cascade, stage_thresholds=cascade.stage_thresholds - (99, 99, 0))
    CascadeDetector(cascade, 0.0).save(tmp_path / "exported.xml")
    expected = detect_with_opencv(tmp_path / "exported.xml", NOISE, 1.25, 0, maxSize=(10, 8))
    assert expected
    for detector in (CascadeDetector(cascade, 0.0, True), load_detector(tmp_path / "exported.xml")):
        assert sort_rows(detector.windows(NOISE, 1.25, max_size=8).boxes) == expected


def test_exported_face_cascade_detects_face_in_opencv(tmp_path):
    detector = load_detector("faces")
    detector.save(tmp_path / "faces.xml")
    expected = detect_with_opencv(tmp_path / "faces.xml", FACE)
    assert iou(detector.detect(FACE).boxes[:1], expected).max(initial=0) > 0.7
    assert sort_rows(load_detector(tmp_path / "faces.xml").detect(FACE).boxes) == expected


def test_load_rejects_lbp_cascade():
    with pytest.raises(ValueError, match=r"lbpcascade.* LBP features; only Haar"):
        load_detector(Path(data.data_dir) / "lbpcascade_frontalface_opencv.xml")


NEW_XML = write_cascade(make_random_cascade(np.random.default_rng(0), trees=True)).decode()


@pytest.mark.parametrize(
    ("text", "pattern", "replacement", "cause"),
    [
        (NEW_XML, "</opencv_storage>", "", "XML is broken"),
        (NEW_XML, "<stages>", "<!-- <stages>", "XML is broken"),
        (NEW_XML, "<stages>", '<stages xmlns="a">', "namespace"),
        (NEW_XML, "<width>9", "<width>1\x010", "not a number"),
        (NEW_XML, "<opencv_storage>", '<!DOCTYPE a [<!ENTITY b "c">]><opencv_storage>', "entities"),
        (NEW_XML, "<stages>.*</stages>", "", "no <stages>"),
        (NEW_XML, "<stages>.*</stages>", "<stages/>", "0 features"),
        (NEW_XML, "<width>9</width>", "", "<width> is missing"),
        (NEW_XML, "<width>9", "<width>nine", "not a number"),
        (NEW_XML, "<width>9", "<width>9000", "3 to 128"),
        (NEW_XML, "<width>9", "<width>3", "outside the 3 x 7"),
        (NEW_XML, r"<stageThreshold>[^<]*", "<stageThreshold>nan", "finite"),
        (NEW_XML, "<weakClassifiers>.*?</weakClassifiers>", "<weakClassifiers/>", "non-empty"),
        (NEW_XML, "<internalNodes>0 -1 0", "<internalNodes>0 -1", "four numbers"),
        (NEW_XML, "<internalNodes>0 -1 0", "<internalNodes>0 -1 999", "does not exist"),
        (NEW_XML, "<internalNodes>0 -1 0", "<internalNodes>0 -1 -1", "does not exist"),
        (NEW_XML, "<internalNodes>0 -1 0", "<internalNodes>0 -2 0", "does not exist"),
        (NEW_XML, "<internalNodes>0 -1 0", "<internalNodes>1 -1 0", "do not connect"),
        (NEW_XML, "<rects>.*?</rects>", "<rects/>", "0 rectangles"),
        (NEW_XML, "<rects>.*?</rects>", "<rects><_>0 0 1 1</_></rects>", "4 numbers, expected 5"),
        (NEW_XML, "<rects>.*?</rects>", "<rects><_>-1 0 1 1 1</_></rects>", "outside"),
        (NEW_XML, "<rects>.*?</rects>", "<rects><_>1e99 0 1 1 1</_></rects>", "32-bit integer"),
        (OLD_XML, "3 0 2 2", "1 0 2 2", "outside"),
        (OLD_XML, "<right_node>1", "<right_node>0", "do not connect"),
        (OLD_XML, "<left_val>1.</left_val>", "", "<left_val> is missing"),
    ],
    ids=lambda value: {NEW_XML: "new", OLD_XML: "old"}.get(value, value[:20]),
)
def test_load_rejects_malformed_xml(text, pattern, replacement, cause):
    malformed = re.sub(pattern, replacement, text, count=1, flags=re.DOTALL)
    with pytest.raises(ValueError, match=rf"^mine\.xml can't be used.*{cause}"):
        load_detector(malformed.encode(), name="mine.xml")


def test_load_rejects_excessive_tag_count_before_parsing():
    with pytest.raises(ValueError, match="3,000,000 XML tags"):
        load_detector(b"<a>" * 3_000_001)


def assert_matches_opencv(path):
    expected = detect_with_opencv(path, NOISE, 1.5, 0)
    assert expected
    assert sort_rows(load_detector(path).windows(NOISE, 1.5).clip_to_image(NOISE).boxes) == expected


@pytest.mark.parametrize(
    ("text", "pattern", "replacement"),
    [
        *(
            (text, pattern, replacement)
            for text in (NEW_XML, OLD_XML)
            for pattern, replacement in [
                ("<opencv_storage>", "<!-- ----- © Müller ----->\n<opencv_storage>"),
                ("<stages>", '<!-- <!DOCTYPE html> xmlns="a" </opencv_storage> --><stages>'),
                ("<stages>", "<author>Müller</author><stages>"),
                (r"(<rects>\s*<_>\d+) ", r"\1<!-- x, then y -->"),
                ('"1.0"', '"1.0" encoding="Shift_JIS"'),
                ("<opencv_storage>", '<opencv_storage xmlns="urn:cascade">'),
                ("</opencv_storage>\n", "</opencv_storage>\n\0\0\0"),
                ("\n", "\r\n"),
                ("<tilted>0</tilted>", ""),
            ]
        ),
        *((NEW_XML, "<width>9", f"<width>{width}") for width in ("9.", "+9", "0x9", "011", "8.7")),
        (NEW_XML, "HAAR", '"HAAR"'),
        (NEW_XML, "<stageThreshold>[^<]*", "<stageThreshold>-.Inf"),
        (NEW_XML, "<stageThreshold>[^<]*", "<stageThreshold>-3.4e38"),
        (OLD_XML, "<parent>-1", "<parent>3"),
    ],
    ids=lambda value: {NEW_XML: "new", OLD_XML: "old"}.get(value, ascii(value[:20])),
)
def test_edited_file_matches_opencv(text, pattern, replacement, tmp_path):
    edited, edit_count = re.subn(pattern, replacement, text)
    assert edit_count
    (tmp_path / "edited.xml").write_bytes(edited.encode("cp1252"))
    assert_matches_opencv(tmp_path / "edited.xml")


@pytest.mark.parametrize("suffix", [".xml.gz", ".json", ".json.gz"])
def test_other_storage_formats_match_opencv(suffix, tmp_path):
    (tmp_path / "old.xml").write_text(OLD_XML)
    assert cv2.CascadeClassifier.convert(str(tmp_path / "old.xml"), str(tmp_path / f"new{suffix}"))
    assert_matches_opencv(tmp_path / f"new{suffix}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_encoding_and_surrounding_text_do_not_change_the_cascade(encoding):
    comment = f"<!--\t\x1b{'=' * 200_000}-->"
    text = "\n" * 100 + NEW_XML.replace("<stages>", f"{comment}<stages>") + "end of file\x1a"
    expected = write_cascade(load_detector(NEW_XML.encode()).cascade)
    assert write_cascade(load_detector(text.encode(encoding)).cascade) == expected


@pytest.mark.parametrize(
    ("build_file", "cause"),
    [
        (lambda: gzip.compress(bytes(50_000_001), 1), "limit of 50 MB"),
        (lambda: gzip.compress(NEW_XML.encode())[:-9], "truncated gzip"),
        (lambda: b"\x1f\x8b" + bytes(20), "corrupt gzip"),
        (lambda: b"<!--<?" * 500_000, "XML is broken"),
        (lambda: b"<!--\n\n-->\n<a></b>", "line 4"),
        (lambda: b'{"a": {"stages": %b}}' % (b"[" * 99 + b"]" * 99), "nested"),
        (lambda: b'{"a": {"stages": [%b0]}}' % (b"0," * 100_000), "100,000 numbers"),
    ],
)
def test_load_rejects_invalid_container(build_file, cause):
    with pytest.raises(ValueError, match=cause):
        load_detector(build_file())
