import csv
import io
import json
import shutil
import socket

import numpy as np
import pytest
from PIL import Image

import visionsteps as vs
from visionsteps.cli import main
from visionsteps.data.embedded import load_yearbook


def run_cli(*arguments):
    return main([str(argument) for argument in arguments])


def parse_rows(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.fixture
def image_directory(tmp_path):
    directory = tmp_path / "images"
    (directory / "below").mkdir(parents=True)
    shutil.copy(vs.sample_path("hopper"), directory / "=1+1.jpg")
    shutil.copy(vs.sample_path("astronaut"), directory / "below" / "Zoë, left.JPG")
    (directory / "broken.png").write_bytes(b"not an image")
    (directory / "notes.txt").write_text("ignored")
    return directory


def test_detect_reports_unreadable_file_continues_and_escapes_formulas(
    image_directory, tmp_path, capsys
):
    assert run_cli("detect", "faces", image_directory, "--csv", tmp_path / "out.csv") == 1
    assert "broken.png is not in a known image format" in capsys.readouterr().err
    table = parse_rows((tmp_path / "out.csv").read_text("utf-8-sig"))
    assert [row["image"] for row in table] == ["'=1+1.jpg", "below/Zoë, left.JPG"]
    box = vs.load_detector("faces").detect(vs.read_image(vs.sample_path("hopper"), True)).boxes[0]
    assert [int(table[0][key]) for key in ("x", "y", "width", "height")] == box.tolist()


def test_detections_serve_as_labels(image_directory, tmp_path, capsys):
    (image_directory / "broken.png").unlink()
    run_cli("detect", "faces", image_directory, "--csv", tmp_path / "labels.csv")
    assert run_cli("evaluate", "faces", tmp_path) == 0
    assert "2 found (100.0%), 0 false" in capsys.readouterr().out


def test_commands_do_not_overwrite_user_files(image_directory, capsys):
    image_path = image_directory / "=1+1.jpg"
    before = image_path.read_bytes()
    assert run_cli("detect", "faces", image_directory, "--csv", image_path) == 2
    assert (
        run_cli(
            "train",
            "cascade",
            "--positives",
            image_directory,
            "--backgrounds",
            image_directory,
            "--out",
            image_path,
        )
        == 2
    )
    assert run_cli("detect", "faces", image_path, "--draw", image_directory) == 0
    assert image_path.read_bytes() == before
    drawn, original = (
        vs.read_image(path, True) for path in (image_directory / "=1+1-2.jpg", image_path)
    )
    assert np.abs(drawn.astype(int) - original).max() > 100
    assert len(parse_rows(capsys.readouterr().out)) == 1


@pytest.mark.slow
def test_train_accepts_crops_labelled_directories_and_stacks(tmp_path, capsys):
    portraits = load_yearbook()
    for name in ("crops", "labelled", "backgrounds"):
        (tmp_path / name).mkdir()
    labels = ["image,x,y,width,height"]
    for i in range(15):
        Image.fromarray(vs.face_patches()[i]).save(tmp_path / "crops" / f"{i}.png")
        Image.fromarray(portraits.images[i]).save(tmp_path / "labelled" / f"{i}.png")
        Image.fromarray(vs.background_photos()[i]).save(tmp_path / "backgrounds" / f"{i}.png")
        labels.append(",".join(map(str, [f"{i}.png", *portraits.boxes[i]])))
    (tmp_path / "labelled" / "labels.csv").write_text("\n".join(labels))
    np.savez(tmp_path / "stack.npz", images=vs.face_patches()[100:120])
    sources = [tmp_path / name for name in ("crops", "labelled", "stack.npz")]
    options = ["--margins", "16.7%", "0", "12", "--window", "20x20", "--stages", "2"]
    paths = ["--backgrounds", tmp_path / "backgrounds", "--out", tmp_path / "mine.json"]
    assert run_cli("train", "cascade", "--positives", *sources, *paths, *options) == 0
    assert "50 positives, 15 backgrounds" in capsys.readouterr().err
    cascade = vs.load_detector(tmp_path / "mine.json").cascade
    assert (cascade.window, cascade.n_stages) == ((20, 20), 2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["detect", "feces", "x.jpg"], "neither a file nor a shipped detector"),
        (
            ["detect", "faces", vs.sample_path("cat"), "--scale-step", "1"],
            "scale_step must be more",
        ),
        (["detect", "faces", vs.sample_path("cat"), "--csv", "no/such/a.csv"], "no directory"),
        (["evaluate", "faces", vs.sample_path("cat").parent], "labels.csv can't be opened"),
    ],
)
def test_invalid_arguments_exit_with_the_cause(arguments, message, capsys):
    assert run_cli(*arguments) == 2
    assert message in capsys.readouterr().err


def test_port_in_use_is_reported(capsys):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert run_cli("--port", listener.getsockname()[1], "--no-browser") == 2
    assert "is in use" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("cascade", ["--stages=3"]),
        ("hog", ["--rounds=3"]),
        ("channels", ["--rounds=3", "--trees=16"]),
    ],
)
@pytest.mark.slow
def test_interrupted_training_keeps_output_and_resumes_to_the_same_model(
    kind, options, tmp_path, monkeypatch, capsys
):
    np.savez(tmp_path / "faces.npz", images=vs.face_patches()[::20])
    (tmp_path / "empty").mkdir()
    for i, image in enumerate(vs.background_photos()[:4]):
        Image.fromarray(image[150:260, 150:260]).save(tmp_path / "empty" / f"{i}.png")
    output_path = tmp_path / "mine.json"
    command = ["train", kind, *options, "--window=24x24", "--margins=12", "--out", output_path]
    command += ["--positives", tmp_path / "faces.npz", "--backgrounds", tmp_path / "empty"]
    assert run_cli(*command) == 0
    expected = output_path.read_bytes()

    def raise_interrupt(message):
        if message.startswith(("Stage 1:", "Round 1:")):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("visionsteps.cli.train.print_message", raise_interrupt)
        assert run_cli(*command) == 130
    assert output_path.read_bytes() == expected
    assert run_cli(*command, "--seed=1") == 2
    output_path.unlink()
    assert run_cli(*command) == 0
    assert "Resuming after step 1" in capsys.readouterr().err
    assert json.loads(output_path.read_bytes()) == json.loads(expected)
    assert not list(tmp_path.glob("*.checkpoint"))
