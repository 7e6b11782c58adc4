import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import visionsteps as vs
from visionsteps.cli import main


@pytest.fixture
def table_path(tmp_path):
    return tmp_path / "faces.csv"


@pytest.fixture
def run_detect(tmp_path, table_path):
    shutil.copy(vs.sample_path("portraits"), tmp_path)
    command = ["detect", "faces", str(tmp_path), "--csv", str(table_path)]
    return lambda *options: main([*command, *options])


def list_visible_files(directory):
    return sorted(path.name for path in directory.glob("[!.]*"))


EDITS = {
    "box without a score": lambda table: table + b"portraits.jpg,5,6,40,40,\r\n",
    "box with a score": lambda table: table + b"portraits.jpg,5,6,40,40,99.5\r\n",
    "moved box": lambda table: table.replace(b"jpg,", b"jpg,1", 1),
    "deleted box": lambda table: b"".join(table.splitlines(True)[:-1]),
    "note": lambda table: table + b"# checked on Monday\r\n",
    "column": lambda table: table.replace(b"score", b"score,name"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_detect_rejects_an_edited_table(run_detect, table_path, edit, capsys):
    assert run_detect() == 0
    edited = EDITS[edit](table_path.read_bytes())
    table_path.write_bytes(edited)
    assert run_detect() == 2
    assert "Choose another name" in capsys.readouterr().err
    assert table_path.read_bytes() == edited


@pytest.mark.parametrize("edit", EDITS)
def test_detect_preserves_edits_of_a_table_without_checksum(run_detect, table_path, edit):
    run_detect()
    edited = EDITS[edit](table_path.read_bytes())
    table_path.write_bytes(edited)
    table_path.with_name(".faces.csv.sha256").unlink()
    kept_name = {0: "faces-backup.csv", 2: "faces.csv"}[run_detect()]
    assert table_path.with_name(kept_name).read_bytes() == edited


def test_detect_replaces_an_unedited_result_without_backup(run_detect, table_path):
    run_detect()
    assert run_detect("--min-size=2000") == 0
    assert len(table_path.read_bytes().splitlines()) == 1
    assert list_visible_files(table_path.parent) == ["faces.csv", "portraits.jpg"]


@pytest.mark.parametrize("unbuffered", ["1", ""])
@pytest.mark.slow
def test_detect_fails_after_a_partial_write_to_standard_output(tmp_path, unbuffered):
    image_path = str(vs.sample_path("portraits"))
    program = (
        "import resource, sys; from visionsteps.cli import main;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)); sys.exit(main())"
    )
    with (tmp_path / "out.csv").open("wb") as output:
        result = subprocess.run(
            [sys.executable, "-B", "-c", program, "detect", "faces", image_path],
            stdout=output,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        )
    assert (result.returncode, (tmp_path / "out.csv").stat().st_size) == (2, 100)
    assert b"too large" in result.stderr


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666])
def test_save_keeps_the_permissions_of_the_replaced_file(tmp_path, mode):
    path = tmp_path / "model.json"
    path.touch()
    path.chmod(mode)
    os.utime(path, (0, 0))
    vs.load_detector("faces").save(path)
    assert path.stat().st_mode & 0o777 == mode
    assert path.stat().st_mtime > 0
    assert vs.load_detector(path).threshold == vs.load_detector("faces").threshold


@pytest.mark.slow
def test_train_to_xml_also_writes_the_exact_model_and_overwrites_no_other_file(tmp_path):
    np.savez(tmp_path / "faces.npz", images=vs.face_patches()[::20])
    (tmp_path / "empty").mkdir()
    for index, image in enumerate(vs.background_photos()[:4]):
        Image.fromarray(image[150:260, 150:260]).save(tmp_path / "empty" / f"{index}.png")
    command = ["train", "cascade", "--stages=1", "--margins=12"]
    command += [f"--positives={tmp_path}/faces.npz", f"--backgrounds={tmp_path}/empty"]
    (tmp_path / "b.json").write_text("notes")
    for name in ("exact.json", "a.xml", "b.xml"):
        assert main([*command, f"--out={tmp_path / name}"]) == 0
    expected = (tmp_path / "exact.json").read_bytes()
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b-2.json").read_bytes() == expected
    assert (tmp_path / "b.json").read_text() == "notes"
    assert vs.load_detector(tmp_path / "a.xml").like_opencv
