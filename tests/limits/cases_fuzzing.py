"""Corrupt files give a result or a ValueError, and nothing else. test_under_caps.py runs these.

The seed is fixed. For a longer search, set FUZZ_TIMES to a multiplier of the trial count.
"""

import copy
import io
import json
import os
import random
import zipfile
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import visionsteps as vs
from visionsteps.detection.feature_maps.template import TemplateDetector
from visionsteps.recognition.files import serialize_recogniser

ITERATION_FACTOR = int(os.environ.get("FUZZ_TIMES", 1))
IMAGE = vs.read_image(vs.sample_path("hopper"), color=True, max_side=140)
FACES, NAMES = np.random.default_rng(0).integers(0, 256, (6, 5, 4), np.uint8), list("abcabc")
NUMBERS = [0, 1, -1, 2, 3, 4, 16, 24, 64, 255, 256, 2**31 - 1, -(2**31), 2**63, 10**400, 0.5]
NUMBERS += [1e-320, 9e14, -9e14, 1e37, 1e308, -1e308, float("inf"), float("nan")]
NON_NUMBERS = [None, True, False, "", "x", "\ud800", [], [[]], {}, {"self": 1}, [1, [2]]]


def run_fuzzer(trial_count, mutate_file, read, check_result):
    """Assert that both outcomes occur; otherwise the mutations are too weak or too strong."""
    rng, outcomes = random.Random(0), set()
    for trial in range(trial_count * ITERATION_FACTOR):
        data = mutate_file(rng)
        try:
            check_result(read(data))
            outcomes.add("accepted")
        except Exception as error:
            error.add_note(f"In trial {trial}.")
            # Our messages end with a full stop; NumPy's internal ones mean nothing to a user.
            if type(error) is not ValueError or not str(error).endswith("."):
                raise
            str(error).encode()  # a page can display only encodable text
            outcomes.add("rejected")
    assert outcomes == {"accepted", "rejected"}


def mutate_bytes(data, rng):
    start = rng.randrange(len(data) if rng.random() < 0.5 else min(len(data), 200))
    start = rng.choice((start, len(data) - 1 - start))  # headers can be at either end
    patch = rng.choice((rng.randbytes(1), rng.randbytes(4), b"\xff" * 4, bytes(4), b""))
    return data[:start] + patch + data[start + (len(patch) or rng.choice((1, 50, len(data)))) :]


def mutate_tree(tree, rng):
    """Replace, delete or duplicate one entry, at any depth."""
    parent = tree = copy.deepcopy(tree)
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.85):
            break
        parent = parent[key]
    if (draw := rng.random()) < 0.1:
        del parent[key]
    elif draw < 0.2:
        parent[key] = parent[key] * 2 if isinstance(parent[key], list) else [parent[key]]
    else:
        parent[key] = rng.choice(NUMBERS if draw < 0.8 else NON_NUMBERS)
    return tree


def make_small_detector(name):
    detector = replace(vs.load_detector(name), about={})
    if name == "people":
        fields = ("nodes", "thresholds", "leaves")
        return replace(detector, **{field: getattr(detector, field)[:4] for field in fields})
    if name == "people-hog":
        return TemplateDetector.make_untrained((16, 32), (12, 24), detector.settings)
    return replace(detector, cascade=detector.cascade.truncate_stages(2))


def check_boxes(detector):
    found = detector.detect(IMAGE, scale_step=2, keep_weak=True)
    assert np.isfinite(found.scores).all() and (found.boxes[:, :2] >= 0).all()
    assert (found.boxes[:, :2] + found.boxes[:, 2:] <= IMAGE.shape[1::-1]).all()


@pytest.mark.parametrize("name", ["faces", "eyes", "people", "people-hog"])
def test_mutated_json_model_loads_or_raises(name):
    model = json.loads(make_small_detector(name).to_json())
    run_fuzzer(
        200, lambda rng: json.dumps(mutate_tree(model, rng)).encode(), vs.load_detector, check_boxes
    )


def test_mutated_opencv_xml_loads_or_raises():
    original = make_small_detector("eyes").to_opencv_xml()

    def mutate_file(rng):
        if rng.random() < 0.15:
            return mutate_bytes(original, rng)
        root = ElementTree.fromstring(original)
        parent, child = rng.choice([(element, node) for element in root.iter() for node in element])
        if (tokens := (child.text or "").split()) and rng.random() < 0.8:
            tokens[rng.randrange(len(tokens))] = str(rng.choice([*NUMBERS, "", "x", "1 2"]))
            child.text = " ".join(tokens)
        else:
            rng.choice((parent.remove, parent.append, lambda node: node.clear()))(child)
        return ElementTree.tostring(root)

    run_fuzzer(300, mutate_file, vs.load_detector, check_boxes)


@pytest.mark.parametrize("kind", [vs.Eigenfaces, vs.Fisherfaces])
def test_mutated_recogniser_loads_or_raises(kind):
    original = serialize_recogniser(kind(threshold=1e9).fit(FACES, NAMES))
    arrays = dict(np.load(io.BytesIO(original)))
    header = json.loads(arrays["header"].tobytes())
    mutations = [np.ravel, np.transpose, np.sum, np.zeros_like, lambda a: a[:0], lambda a: a[1:]]
    mutations += [lambda a: np.full(a.shape, 1e300)]
    types = (np.float16, np.longdouble, ">f8", complex, str, bool, np.int8, object)
    mutations += [lambda a, dtype=dtype: np.sign(a).astype(dtype) for dtype in types]

    def mutate_file(rng):
        if (draw := rng.random()) < 0.2:
            return mutate_bytes(original, rng)
        if draw < 0.6:
            text = json.dumps(mutate_tree(header, rng))
            overrides = {"header": np.frombuffer(text.encode(), np.uint8)}
        else:
            overrides = {(key := rng.choice(list(arrays))): rng.choice(mutations)(arrays[key])}
        np.savez(file := io.BytesIO(), **arrays | overrides)
        return file.getvalue()

    def check_prediction(model):
        assert len(model.predict(FACES)) == len(FACES)
        assert np.isfinite(model.compute_distances(FACES)).all()

    run_fuzzer(300, mutate_file, vs.load_recogniser, check_prediction)


def encode_image(format, side=40):
    Image.fromarray(vs.reduce(IMAGE, side)).save(file := io.BytesIO(), format)
    return file.getvalue()


@pytest.mark.parametrize(
    "format", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "TIFF", "BMP", "PPM", "JPEG2000"]
)
def test_mutated_image_decodes_or_raises(format):
    def check_image(image):
        assert image.dtype == np.uint8 and 0 < max(image.shape) <= 32

    original = encode_image(format)
    run_fuzzer(
        60,
        lambda rng: mutate_bytes(original, rng),
        lambda d: vs.read_image(d, max_side=32),
        check_image,
    )


def test_mutated_face_set_loads_or_raises():
    images = [encode_image(format, 24) for format in ("PNG", "JPEG", "BMP")]
    tokens = [
        "ann",
        "Bo",
        "/",
        "/",
        "\\",
        "..",
        ".",
        " ",
        "_1",
        " (2)",
        "\n",
        "é",
        "<b>",
        "=1",
        "1",
    ]
    tokens += ["train", "IMG_", "copy", ".png", ".zip", "_1" * 100, " " * 200]

    def mutate_file(rng):
        with zipfile.ZipFile(file := io.BytesIO(), "w", rng.choice((0, 8))) as archive:
            for image in images[: rng.randint(1, 3)]:
                name = "".join(rng.choices(tokens, k=rng.randint(1, 6)))
                archive.writestr(name + rng.choice(("", ".png")), image)
        return mutate_bytes(file.getvalue(), rng) if rng.random() < 0.6 else file.getvalue()

    def check_faces(faces):
        assert all(0 < len(name) <= 80 for name in faces.names)
        assert len(faces.images()) == len(faces.names) > 0

    run_fuzzer(200, mutate_file, vs.read_face_set, check_faces)
