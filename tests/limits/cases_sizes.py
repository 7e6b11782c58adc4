"""Small input that expands enormously when decoded. test_under_caps.py runs these."""

import io
import json
import struct
import zipfile
import zlib

import numpy as np
import pytest
from PIL import Image

import visionsteps as vs
from visionsteps.data.points import read_points
from visionsteps.recognition.files import serialize_recogniser

FACES, NAMES = np.random.default_rng(0).integers(0, 256, (6, 5, 4), np.uint8), list("abcabc")
X, Y = np.array([[0.0, 0], [1, 2], [3, 1], [5, 0], [4, 4]]), np.array([0, 0, 1, 1, 1])
GREY, RGBA = 0, 6  # PNG's colour types


def make_png(width, height, kind=GREY, bits=8, has_pixels=False):
    """Return an all-zero PNG. Without `has_pixels`, it only declares its size."""

    def make_chunk(name, data):
        body = name + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    compressor, pixels = zlib.compressobj(1), []
    if has_pixels:
        row = bytes(1 + width * (4 if kind == RGBA else 1) * bits // 8)
        pixels = [compressor.compress(row) for _ in range(height)]
    header = make_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, bits, kind, 0, 0, 0))
    data = make_chunk(b"IDAT", b"".join(pixels) + compressor.flush())
    return b"\x89PNG\r\n\x1a\n" + header + data + make_chunk(b"IEND", b"")


def make_zip(files, declared_size=None, method=zipfile.ZIP_DEFLATED):
    """Return a zip. With `declared_size`, its central directory gives every file that size."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method, compresslevel=1) as archive:
        for name, data in files:
            archive.writestr(name, data)
            archive.infolist()[-1].file_size = declared_size or len(data)
    return file.getvalue()


def test_memory_limit_is_enforced():
    with pytest.raises(MemoryError):
        np.ones(2_100_000_000, np.uint8)


@pytest.mark.parametrize(("kind", "bits", "level"), [(RGBA, 8, 255), (GREY, 16, 0)])
def test_maximum_size_image_is_downscaled(kind, bits, level):
    data = make_png(12_000, 10_000, kind, bits, has_pixels=True)
    image = vs.read_image(data, color=True, max_side=1200)
    assert image.shape == (1000, 1200, 3) and (image == level).all()


def make_oversized_jpeg():
    Image.new("L", (8, 8)).save(file := io.BytesIO(), "JPEG")
    return file.getvalue().replace(b"\x08\x00\x08\x00\x08\x01", b"\x08\xff\x00\xff\x00\x01")


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: make_png(12_000, 10_001), "120 megapixels"),
        (lambda: make_png(2**31 - 1, 2**31 - 1, RGBA), "120 megapixels"),
        (lambda: make_png(1, 120_000_000), "1,000,000 pixels a side"),
        (make_oversized_jpeg, "120 megapixels"),
        (lambda: b"P5 99999 99999 255\n", "120 megapixels"),
        (lambda: make_png(8, 8, has_pixels=True).ljust(50_000_001), "50 MB"),
    ],
)
def test_read_image_rejects_image_exceeding_limit(make, limit):
    with pytest.raises(ValueError, match=limit):
        vs.read_image(make(), max_side=1024)


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: make_zip(((f"a/{n}.png", b"x") for n in range(21)), 50_000_000), "1 GB unpacked"),
        (lambda: make_zip([("a/1.png", bytes(50_000_001))]), "50 MB"),
        (
            lambda: make_zip([("a/1.png", bytes(20_000_000))], declared_size=100),
            "damaged in the zip",
        ),
        (
            lambda: make_zip([("a/1.png", bytes(10**6))], 100, zipfile.ZIP_BZIP2),
            "compression method",
        ),
        (lambda: make_zip([("a/1.png", make_png(50_000, 50_000))]), "120 megapixels"),
        (lambda: make_zip([("a.zip", make_zip([("b.zip", b"")]))]), "archive within a zip"),
        (lambda: make_zip((f"a/{n}.png", b"") for n in range(5001)), "5,000 images"),
        (lambda: [("a.zip", make_zip((f"{n}.txt", b"") for n in range(5000)))] * 400, "5,000"),
        (lambda: make_zip([("a/" * 30_000 + "1.png", b"")]), "40 directory levels"),
        (lambda: [("a_1.png", bytes(40_000_001))] * 5, "200 MB"),
    ],
)
def test_read_face_set_rejects_set_exceeding_limit(make, limit):
    with pytest.raises(ValueError, match=limit):
        vs.read_face_set(make())


def make_cascade_xml(trees):
    return (
        b"<o><c><featureType>HAAR</featureType><width>9</width><height>9</height><features><_>"
        b"<rects><_>0 0 2 2 1</_></rects></_></features><stages><_><stageThreshold>0"
        b"</stageThreshold><weakClassifiers>%b</weakClassifiers></_></stages></c></o>" % trees
    )


def make_tree_xml(nodes):
    numbers = b"0 0 0 0 " * nodes
    return b"<_><internalNodes>%b</internalNodes><leafValues>1</leafValues></_>" % numbers


def make_entity_bomb():
    levels = (f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    return f'<!DOCTYPE a [<!ENTITY e0 "ha">{"".join(levels)}]><a>&e10;</a>'.encode()


def make_namespace_bomb(encoding):
    tags = "".join(f"<t{n}/>" for n in range(10_000))
    return f'<a xmlns="{"x" * 10**6}">{tags}</a>'.encode(encoding)


def make_attribute_bomb():
    return b'<!DOCTYPE a [<!ATTLIST b c CDATA "%b">]><a>%b</a>' % (b"x" * 10**6, b"<b/>" * 10_000)


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: b" " * 50_000_001, "50 MB"),
        (lambda: b"[" + b"[[[[]]]]," * 5_000_000 + b"0]", "lists and strings"),
        (lambda: b"[" + b"0," * 24_000_000 + b"0]", "numbers"),
        (lambda: b"[" + b"9" * 40_000_000 + b"]", "complete visionsteps model"),
        (make_entity_bomb, "entities"),
        (make_attribute_bomb, "document type"),
        (lambda: make_namespace_bomb("utf-8"), "namespace"),
        (lambda: make_namespace_bomb("utf-16"), "namespace"),
        (lambda: b"<a>" * 4_000_000, "tags"),
        (lambda: b"<a " + b'b="" ' * 5_000_000 + b"/>", "attributes"),
        (lambda: make_cascade_xml(make_tree_xml(6_000_000)), "32 nodes"),
        (lambda: make_cascade_xml(make_tree_xml(32) * 20_000), "100,000"),
    ],
)
def test_load_detector_rejects_file_exceeding_limit(make, limit):
    with pytest.raises(ValueError, match=limit):
        vs.load_detector(make())


def make_recogniser(names=NAMES, threshold=None, **arrays):
    model = vs.Eigenfaces(1, threshold=threshold).fit(FACES, NAMES)
    contents = dict(np.load(io.BytesIO(serialize_recogniser(model))))
    header = json.dumps(json.loads(contents["header"].tobytes()) | {"names": names})
    contents["header"] = np.frombuffer(header.encode(), np.uint8)
    contents["projections_"] = np.zeros((len(names), 1), np.float32)
    np.savez(file := io.BytesIO(), **contents | arrays)
    return file.getvalue()


def make_oversized_array():
    header = {"descr": "<f8", "fortran_order": False, "shape": (10**6, 10**6)}
    np.lib.format.write_array_header_1_0(file := io.BytesIO(), header)
    return make_zip([("mean_.npy", file.getvalue())])


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: make_recogniser(["x" * 999] + [0] * 600_000), "names are too long"),
        (lambda: make_recogniser(threshold=10**400), "threshold is outside"),
        (lambda: make_recogniser("abcabc"), "Expected `array`"),
        (lambda: make_recogniser(header=np.frombuffer(b"[]," * 3_000_000, np.uint8)), "lists"),
        (lambda: make_recogniser(mean_=np.array([print], object)), "plain arrays"),
        (lambda: make_zip([("mean_.npy", b"x")], declared_size=10**9), "50 MB unpacked"),
        (make_oversized_array, "plain arrays"),
    ],
)
def test_load_recogniser_rejects_file_exceeding_limit(make, limit):
    with pytest.raises(ValueError, match=limit):
        vs.load_recogniser(make())


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: b"1,2,a\n" * 20_000 + b"2,1,b\n", "20,000 rows"),
        (lambda: b"1,2,a\n" * 8_000_000, "20,000 rows"),
        (lambda: b"1,2,a\n" * 9_000_000, "50 MB"),
    ],
)
def test_read_points_rejects_file_exceeding_limit(make, limit):
    with pytest.raises(ValueError, match=limit):
        read_points(make(), "points.csv")


@pytest.mark.parametrize(
    "call",
    [
        lambda: vs.haar_features(256, 256),
        lambda: vs.haar_features(10**9, 10**9),
        lambda: vs.Plan(pool=10**9),
        lambda: vs.Plan(positives=10**9),
        lambda: vs.AdaBoost(10**12).fit(np.arange(2000.0)[:, None], np.arange(2000) % 2),
        lambda: vs.Eigenfaces().fit(np.broadcast_to(FACES[0, 0, 0], (10**4, 999, 999)), NAMES),
        lambda: vs.hog(FACES[0], bins=10**9),
        lambda: vs.crop(FACES[0], (0, 0, 4, 4), 10**6, 10**6),
    ],
)
def test_counts_are_validated_before_allocation(call):
    with pytest.raises(ValueError, match=r"limit|at most|must be from"):
        call()


def test_component_count_is_clamped_to_rank():
    assert len(vs.Eigenfaces(10**12).fit(FACES, NAMES).components_) == len(FACES) - 1
    assert len(vs.Fisherfaces(10**12).fit(FACES, NAMES).components_) == len(set(NAMES)) - 1
    assert len(vs.PCA(10**12).fit(X).components_) == X.shape[1]
