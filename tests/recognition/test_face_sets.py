import io
import zipfile
from pathlib import PurePosixPath

import numpy as np
import pytest
from PIL import Image

import visionsteps as vs
from visionsteps.data import archives
from visionsteps.data.embedded import orl
from visionsteps.images import resize
from visionsteps.recognition.enrolment import enrol_faces, load_example_set
from visionsteps.recognition.face_sets import MAX_NAME_LENGTH
from visionsteps.recognition.frames import ORL_FRAME, warp_face
from visionsteps.recognition.naming import infer_person_names

HOPPER_EYES = np.array([[222, 191], [305, 189]])  # model-labelled


def read_sample(name):
    return vs.sample_path(name).read_bytes()


def make_zip(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("files", "people"),
    [
        ("set/ann/1.jpg,set/ann/IMG_2.jpg,set/Bo Li/1.png", "ann,ann,Bo Li"),
        ("subject01.glasses,subject01.sad.gif,subject02.sad", "subject01,subject01,subject02"),
        ("top/ann_2.jpg,top/Ann (3).JPG,top/bo-1.png,top/bo.png", "ann,ann,bo,bo"),
        ("ann1.jpg,ann2.jpg,bob1.jpg", "ann,ann,bob"),
        ("s1.pgm,s2.pgm", "s1,s2"),
        ("s1_1.pgm,s1_2.pgm,t2_1.pgm", "s1,s1,t2"),
        ("07_1.jpg,07_2.jpg,08_1.jpg", "07,07,08"),
        ("train/ann/1.jpg,test/ann/1.jpg,train/bo/photos/1.jpg", "ann,ann,bo"),
        ("x/train/ann_1.jpg,x/test/ann_2.jpg,x/test/bo_1.jpg", "ann,ann,bo"),
        ("top/ann/1.jpg,top/bo/1.jpg,top/cy_1.jpg,top/IMG_1.jpg", "ann,bo,cy,"),
        ("ann/IMG_0001.jpg,ann/IMG_0002.jpg", "ann,ann"),
        ("IMG_0001.jpg,20240101_120000.jpg", ","),
        ("Émile_1.jpg,李娜_1.jpg", "Émile,李娜"),
        ("01_ann.jpg,02 Bo Li.jpg,J. Cy.jpg,J. Di.jpg", "ann,Bo Li,J. Cy,J. Di"),
        ("Ann/IMG_1.jpg,Ann/P1010002.JPG,Ann/beach.jpg", "Ann,Ann,Ann"),
        ("c/Val/1.jpg,c/Bo/1.jpg", "Val,Bo"),
        ("train/ann/1.jpg,val/bo_1.jpg", "ann,bo"),
        ("c/ann/1.jpg,c/ann/2024/2.jpg,c/bo/1.jpg", "ann,ann,bo"),
        ("7a/ann/1.jpg,7a/bo/1.jpg,7b/cy/1.jpg", "ann,bo,cy"),
        ("day1/ann_1.jpg,day1/bo_1.jpg,day2/ann_2.jpg", "ann,bo,ann"),
        ("WIN_20240101_10_11_12_Pro.jpg,Screen Shot 2024.png,AB12CD34-EF56-4A.heic", ",,"),
        ("dataset/User.1.1.jpg,dataset/User.1.2.jpg,dataset/User.2.1.jpg", "User.1,User.1,User.2"),
        ("person_1_2.jpg,person_1_3.jpg,person_2_1.jpg", "person_1,person_1,person_2"),
        ("person1.jpg,person2.jpg,bob1.jpg", "person1,person2,bob"),
        ("person_1.jpg,person_2.jpg", "person_1,person_2"),
        ("face_1_1.jpg,face_2_1.jpg,face_3.jpg", "face_1,face_2,"),
        ("m-001-01.bmp,m-001-02.bmp,m-002-01.bmp,w-001-01.bmp", "m-001,m-001,m-002,w-001"),
        ("a_1.jpg,a_2.jpg,b_1.jpg", "a,a,b"),
        ("001_01.jpg,001_left.jpg,002_left.jpg", "001,001,002"),
        (
            "yaleB01_P00A+000E+00.pgm,yaleB01_P00A-005E-10.pgm,yaleB02_P00_Ambient.pgm",
            "yaleB01,yaleB01,yaleB02",
        ),
        ("Ann_Smith_0001.jpg,ann smith 2.jpg,Ann_Jones_0001.jpg", "Ann_Smith,Ann_Smith,Ann_Jones"),
        ("ann.smith.jpg,ann.jones.jpg", "ann.smith,ann.jones"),
        ("ann_smile.jpg,ann_2_left.jpg,ann_3_jpg.rf.0a1b.jpg,bob_sad.jpg", "ann,ann,ann,bob"),
        ("ann.jpg,ann2.jpg,ann3 (1).jpg", "ann,ann,ann"),
        ("Ann/ann1.jpg,Ann/ann2.jpg", "ann,ann"),
        ("ann_2024-01-05_1.jpg,ann_20250301_120000.jpg,2024-01-05 bob.jpg", "ann,ann,bob"),
        ("2024_01_05.jpg,05-01-2024.jpg,IMG_1234_2.jpg", ",,"),
        ("Ann.1.1.jpg,Ann.1.2.jpg,Bob.2.1.jpg", "Ann,Ann,Bob"),
        ("ann/day1/1.jpg,ann/day2/1.jpg,bob/day1/1.jpg", "ann,ann,bob"),
        ("ann/2023/1.jpg,ann/indoor/1.jpg,bob/2023/1.jpg", "ann,ann,bob"),
        ("train/Ann/1.jpg,test/ann/1.jpg,test/bob/1.jpg", "Ann,Ann,bob"),
        ("classA/ann_1.jpg,classA/bob_1.jpg,classB/cy_1.jpg", "ann,bob,cy"),
        ("class1/1.jpg,class2/1.jpg", "class1,class2"),
        ("ann/emp_1_1.jpg,ann/emp_2_1.jpg,bob/beach_1.jpg", "ann,ann,bob"),
        ("top/ann_1.jpg,top/bob_1.jpg,top/1.jpg,top/2.jpg", "ann,bob,,"),
    ],
)
def test_person_names_are_inferred_from_paths(files, people):
    assert infer_person_names([PurePosixPath(file) for file in files.split(",")]) == people.split(
        ","
    )


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ("emp_1_1.jpg,emp_1_2.jpg,emp_2_1.jpg", "people or sessions"),
        ("emp1.jpg,emp2.jpg", "people or images"),
        ("m1.jpg,m2.jpg,f1.jpg", "people or images"),
        ("ann_beach.jpg,ann_party.jpg,bob_beach.jpg,bob_party.jpg", "either part"),
        ("01_beach.jpg,01_party.jpg,02_beach.jpg,02_party.jpg", "either part"),
        ("ann_1_beach.jpg,ann_2_party.jpg", "either part"),
        ("classA/ann/1.jpg,classB/ann/1.jpg", "two directories"),
        ("classA/ann_1.jpg,classB/ann_1.jpg", "two directories"),
        ("ann/beach/1.jpg,bob/beach/1.jpg", "two directories"),
        ("Ann/1.jpg,ann/1.jpg,bob/1.jpg", "only in case"),
        ("a/all.jpg,a/ann/1.jpg,a/bob/1.jpg,b/cy/1.jpg", "person or a group"),
    ],
)
def test_ambiguous_names_are_rejected(files, cause):
    with pytest.raises(ValueError, match=f"ambiguous: .*{cause}"):
        vs.read_face_set([(file, b"") for file in files.split(",")])


def encode_files(images, names):
    files = []
    for index, (image, name) in enumerate(zip(images, names, strict=True)):
        Image.fromarray(image).save(file := io.BytesIO(), "PNG")
        files.append((f"{name}/{index:03}.png", file.getvalue()))
    return files


def test_long_names_stay_distinct():
    names = ["x" * 90 + suffix for suffix in "aab"]
    first, second, third = vs.read_face_set(encode_files(orl().images[:3], names)).names
    assert first == second != third
    assert len(first) == MAX_NAME_LENGTH


def test_numbered_people_of_separate_uploads_are_not_merged():
    def read_set(start, name):
        return vs.read_face_set(encode_files(orl().images[start : start + 2], [name] * 2))

    with pytest.raises(ValueError, match="s1 is ambiguous"):
        read_set(0, "s1").merge_with(read_set(10, "s1"))
    assert (
        read_set(0, "s1").merge_with(read_set(1, "s1")).names == ["s1"] * 3
    )  # one image is shared
    assert read_set(0, "s1").merge_with(read_set(2, "s1"), trust_names=True).names == ["s1"] * 4
    assert read_set(0, "Ann").merge_with(read_set(2, "ann")).names == ["Ann"] * 4


@pytest.mark.parametrize("size", [(28, 32), (92, 112), (184, 224)])
def test_aligned_crops_get_identical_eye_positions_under_any_lighting(size):
    faces = [resize(vs.align_face(image), *size) for image in orl().images[:60:10]]
    gains = [np.linspace(*ends, size[0]) for ends in ((1, 1), (0, 1), (1, 0), (0.05, 0.05))]
    crops = [(face * gain).astype(np.uint8) for face in faces for gain in gains]
    files = encode_files(crops, np.repeat(list("abcdef"), len(gains)))
    face_set = vs.read_face_set([*files, ("a/cup.jpg", read_sample("coffee"))])
    assert [file for file, _ in face_set.skipped] == ["a/cup.jpg"]
    assert len({portrait.eyes.tobytes() for portrait in face_set.portraits}) == 1
    model = vs.Fisherfaces().fit(face_set.images(), face_set.names)
    queries = [vs.align_face(image, vs.CLOSE_FRAME) for image in orl().images[:60:10]]
    assert list(model.predict(queries)) == list("abcdef")


@pytest.mark.parametrize("margin", [20, 150])
def test_uncropped_images_of_one_size_are_aligned_individually(margin):
    offsets = np.random.default_rng(0).integers(0, margin + 1, (8, 2))
    images = [
        np.pad(image, ((top, margin - top), (left, margin - left)), "edge")
        for image, (top, left) in zip(orl().images[:80:10], offsets, strict=True)
    ]
    face_set = vs.read_face_set(encode_files(images, "abcdefgh"))
    expected = [vs.align_face(image, vs.CLOSE_FRAME) for image in images]
    assert np.abs(face_set.images() - np.array(expected, int)).mean() < 4


def test_zip_with_unusable_files_reports_skip_reasons():
    files = {"class/Eileen/a.jpg": read_sample("astronaut"), "class/Grace/b": read_sample("hopper")}
    files |= {
        "class/Grace/cup.jpg": read_sample("coffee"),
        "class/Grace/all.jpg": read_sample("portraits"),
    }
    files |= {"class/Grace/cut.jpg": read_sample("hopper")[:999], "class/README.txt": b"Hello"}
    files |= {"__MACOSX/class/._a.jpg": b"x", "class/Thumbs.db": b"x", "class/.DS_Store": b"x"}
    face_set = vs.read_face_set(make_zip(files))
    assert face_set.names == ["Eileen", "Grace"]
    assert face_set.images().shape == (2, 72, 64)
    reasons = {PurePosixPath(file).name: reason for file, reason in face_set.skipped}
    assert reasons.keys() == {"cup.jpg", "all.jpg", "cut.jpg", "README.txt"}
    assert "No face" in reasons["cup.jpg"]
    assert "Crop it to one person" in reasons["all.jpg"]
    assert "damaged" in reasons["cut.jpg"]
    assert vs.read_face_set(files.items()).names == face_set.names


def test_zip_name_gives_person_name_and_duplicates_are_skipped():
    grace = {
        "IMG_1.jpg": read_sample("hopper"),
        "IMG_2.jpg": read_sample("hopper"),
        "old.zip": make_zip({}),
    }
    eileen = {"IMG_1.jpg": read_sample("astronaut"), "marks.xlsx": make_zip({"a": b""})}
    face_set = vs.read_face_set([("Grace.zip", make_zip(grace)), ("Eileen.zip", make_zip(eileen))])
    assert face_set.names == ["Eileen", "Grace"]
    reasons = dict(face_set.skipped)
    assert "same image as Grace/IMG_1.jpg" in reasons["Grace/IMG_2.jpg"]
    assert "Extract it" in reasons["Grace/old.zip"]
    assert reasons["Eileen/marks.xlsx"] == "It is not an image."


@pytest.mark.parametrize("encoding", ["cp437", "utf-8"])
def test_windows_and_macos_zip_names_are_decoded(encoding):
    name = "Zoë".encode(encoding)
    data = make_zip({"Q" * len(name) + "/1.jpg": b""}).replace(b"Q" * len(name), name)
    assert [str(member.path) for member in archives.list_members(data)] == ["Zoë/1.jpg"]


@pytest.mark.parametrize("method", [vs.Eigenfaces, vs.Fisherfaces])
@pytest.mark.parametrize("names", ["ab", "abc", "aab", "aabb"])
def test_enrolment_accepts_minimal_sets(method, names):
    images = load_example_set().images()[: len(names)]
    model, _, outcome = enrol_faces(method(normalize_light=True), images, list(names))
    assert (outcome is None) == (model.threshold is None) == (len(set(names)) == len(names))
    assert model.neighbours(images).names[:, 0].tolist() == list(names)
    with pytest.raises(ValueError, match="second person"):
        enrol_faces(method(), images, ["a"] * len(names))


def test_directory_of_small_crops_is_aligned_without_skips(tmp_path):
    Image.fromarray(orl().images[20].T.reshape(112, 92)).save(tmp_path / "s2_0.pgm")  # no face
    for number in (0, 1, 10):
        Image.fromarray(orl().images[number]).save(tmp_path / f"s{number // 10}_{number}.pgm")
    face_set = vs.read_face_set(tmp_path)
    assert face_set.names == ["s0", "s0", "s1", "s2"]
    faces = face_set.images(ORL_FRAME)
    expected = vs.align_face(orl().images[10]).astype(int)
    assert np.abs(faces[2] - expected).mean() < np.abs(orl().images[10] - expected).mean() / 2


def test_small_crops_without_a_detectable_face_are_unchanged():
    crops = np.array([image.T.reshape(112, 92) for image in orl().images[:3]])
    assert np.array_equal(vs.read_face_set(encode_files(crops, "abc")).images(ORL_FRAME), crops)


def test_original_yale_files_are_read_and_recognised(shared):
    face_set = vs.read_face_set(shared / "data/recognition/yale_original_files")
    assert face_set.names == ["subject01"] * 11 + ["subject02"] * 10
    assert "same image" in face_set.skipped[0][1]  # as published: one image under two names
    assert vs.leave_one_out(vs.Fisherfaces(), face_set.images(), face_set.names).error_count == 0


def test_limits_are_checked_before_unpacking(monkeypatch):
    with pytest.raises(ValueError, match="5,000 images"):
        vs.read_face_set(make_zip({f"{i}.jpg": b"" for i in range(5001)}))
    with pytest.raises(ValueError, match="compression method"):
        vs.read_face_set(make_zip({"ann.jpg": read_sample("hopper")}, zipfile.ZIP_BZIP2))
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", 10**6)
    with pytest.raises(ValueError, match="unpacked"):
        vs.read_face_set(make_zip({"ann.jpg": bytes(10**6 + 1)}))


@pytest.mark.parametrize("degrees", [0, 12])
def test_eyes_are_located_in_upright_and_rotated_faces(degrees):
    image = Image.open(vs.sample_path("hopper")).rotate(degrees, Image.Resampling.BICUBIC)
    expected = (HOPPER_EYES @ (1, 1j) - (256 + 300j)) * np.exp(-1j * np.radians(degrees)) + (
        256 + 300j
    )
    (face,) = vs.find_faces(np.array(image))
    assert np.abs(face.eyes @ (1, 1j) - expected).max() < 0.12 * 83


@pytest.mark.parametrize("eyes", [[(100, 100), (140, 130)], [(60, 200), (330, 150)]])
def test_warp_maps_eyes_to_frame_positions(eyes):
    rows, columns = np.mgrid[:400, :400] + 0.5
    image = sum(250 * np.exp(-((columns - x) ** 2 + (rows - y) ** 2) / 90) for x, y in eyes)
    face = warp_face(image.astype(np.uint8), eyes)
    for half, first, eye in (
        (face[:, :46], 0, ORL_FRAME.left_eye),
        (face[:, 46:], 46, ORL_FRAME.right_eye),
    ):
        y, x = np.unravel_index(half.argmax(), half.shape)
        assert (x + first + 0.5, y + 0.5) == eye
