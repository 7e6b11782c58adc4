"""A detector kind that is defined here, and only registered, works through the whole CLI."""

import json
import subprocess
import sys
from dataclasses import dataclass, field, replace
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

import visionsteps as vs
from visionsteps.cli import main
from visionsteps.detection.base import Detector
from visionsteps.detection.registry import DETECTOR_KINDS, DetectorKind
from visionsteps.detection.serialization.schemas import ModelSchema
from visionsteps.detection.training.protocol import TrainerState, TrainingConfig


class BrightnessSchema(ModelSchema, kw_only=True):
    level: float


@dataclass(frozen=True)
class BrightnessDetector(Detector):
    """Scores each tile by its mean brightness over `level`."""

    window: tuple[int, int]
    level: float = 0.0
    threshold: float = 0.0
    about: dict = field(default_factory=dict)

    kind, schema, scale_step, match_iou = "brightness", BrightnessSchema, 2.0, 0.9

    def windows(self, image, scale_step=None, min_size=None, max_size=None):
        grey, (width, height) = vs.to_grey(image), self.window
        tiles = np.ndindex(len(grey) // height, grey.shape[1] // width)
        boxes = np.array([(x * width, y * height, width, height) for y, x in tiles])
        means = np.array([grey[y : y + h, x : x + w].mean() for x, y, w, h in boxes])
        return vs.Detections(boxes, means - self.level)

    def merge(self, windows):
        return windows

    @classmethod
    def from_record(cls, record):
        return cls(record.window, record.level, record.threshold, record.about)

    def to_record(self):
        return BrightnessSchema(**vars(self))


@dataclass(frozen=True)
class BrightnessPlan:
    epochs: int = 2
    jitter: vs.Jitter = field(default_factory=vs.Jitter)
    seed: int = 0

    @property
    def max_steps(self):
        return self.epochs


class BrightnessTrainer:
    def __init__(self, patches, backgrounds, start, plan):
        self.model, self.plan, self.history, self.stop_reason = start, plan, [], "it converged"
        self.target = (patches.mean() + np.mean(backgrounds)) / 2

    def __iter__(self):
        while len(self.history) < self.plan.epochs:
            self.model = replace(self.model, level=(self.model.level + self.target) / 2)
            self.history.append({"level": self.model.level})
            yield SimpleNamespace(summary=f"level {self.model.level:g}")

    def get_state(self):
        return TrainerState(self.model, self.history, {}, {})

    def detector(self):
        return self.model


TRAINING = TrainingConfig(
    BrightnessTrainer,
    lambda window, box: BrightnessDetector(window),
    BrightnessPlan(),
    window=(16, 16),
    uses_colour=False,
    step_name="epoch",
    options={"epochs": "passes over the data"},
)


def test_registered_kind_trains_saves_loads_detects_and_evaluates(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(
        DETECTOR_KINDS, "brightness", DetectorKind(BrightnessDetector, lambda: TRAINING)
    )
    monkeypatch.chdir(tmp_path)
    scene = np.full((32, 48), 40, np.uint8)
    for name in ("backgrounds", "labelled"):
        (tmp_path / name).mkdir()
    Image.fromarray(scene).save("backgrounds/0.png")
    scene[16:, 32:] = 200
    Image.fromarray(scene).save("labelled/0.png")
    (tmp_path / "labelled/labels.csv").write_text("image,x,y,width,height\n0.png,32,16,16,16\n")
    np.savez("bright.npz", images=np.full((3, 16, 16), 200, np.uint8))

    command = ["train", "brightness", "--positives=bright.npz", "--backgrounds=backgrounds"]
    assert main([*command, "--out=model.json", "--epochs=3"]) == 0
    assert "Epoch 3: level 105" in capsys.readouterr().err
    for options in (["--out=model.xml"], ["--out=model.json", "--stages=3"]):
        assert main(command + options) == 2

    detector = vs.load_detector("model.json")
    assert detector == BrightnessDetector((16, 16), 105)
    detector.save("copy.json")
    document = json.loads((tmp_path / "copy.json").read_bytes())
    with pytest.raises(ValueError, match=r"`\$\.level`"):
        vs.load_detector(json.dumps(document | {"level": "105"}).encode())

    assert main(["detect", "copy.json", "labelled"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == ["0.png,32,16,16,16,95.0"]
    assert main(["evaluate", "copy.json", "labelled"]) == 0
    assert "IoU 0.9\nAt its threshold: 1 found (100.0%), 0 false" in capsys.readouterr().out


def test_detect_imports_no_training_or_recognition_code():
    program = "import sys; from visionsteps.cli import main; main(); print(*sys.modules)"
    command = [sys.executable, "-c", program, "detect", "faces", vs.sample_path("hopper")]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "visionsteps.detection.registry" in output
    for package in ("detection.training", "learning", "recognition"):
        assert f"visionsteps.{package}" not in output
