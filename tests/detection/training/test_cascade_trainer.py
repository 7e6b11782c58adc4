from dataclasses import replace

import numpy as np
import pytest
from scipy.ndimage import map_coordinates

import visionsteps as vs
from visionsteps.detection.training.augmentation import (
    NO_JITTER,
    Jitter,
    _warp_patches,
    augment_patches,
)
from visionsteps.detection.training.mining import mine_negatives
from visionsteps.detection.training.positives import Margin

PLAN = vs.Plan(stages=6, positives=1500, negatives=1500, pool=512, views=128, max_features=30)


def train_cascade(plan=PLAN, patches=None, backgrounds=None):
    patches = vs.face_patches() if patches is None else patches
    trainer = vs.CascadeTrainer(patches, backgrounds or vs.background_photos(), (24, 24), plan)
    list(trainer)
    return trainer


@pytest.fixture(scope="module")
def trainer():
    return train_cascade()


def test_each_stage_meets_its_targets_or_max_features(trainer):
    assert len(trainer.stages) == PLAN.stages
    for stage in trainer.stages:
        assert stage.detection_rate >= min(PLAN.detection_rate, PLAN.early_detection_rate)
        assert stage.false_rate <= PLAN.false_rate or stage.cascade.stage_sizes[-1] == 30


def test_cascade_separates_test_faces_from_non_faces(trainer):
    test = vs.face_windows(test=True)
    passed = trainer.cascade.count_stages_passed(test.windows) == PLAN.stages
    assert passed[test.is_face].mean() > 0.9
    assert passed[~test.is_face].mean() < 0.05


def test_mined_windows_are_false_positives(trainer):
    mined = mine_negatives(
        trainer.cascade, vs.background_photos(True), 300, 64, np.random.default_rng(0)
    )
    assert len(mined.windows) > 50
    assert (trainer.cascade.count_stages_passed(mined.windows) == PLAN.stages).all()
    assert 0 < mined.false_positive_rate < 0.05


def test_same_seed_gives_same_model(trainer):
    repeated = train_cascade(replace(PLAN, stages=2)).cascade
    assert np.array_equal(repeated.votes, trainer.cascade.truncate_stages(2).votes)


def test_exhausted_negatives_end_training_with_a_usable_model():
    noise = list(np.random.default_rng(0).integers(0, 256, (2, 60, 60), np.uint8))
    trainer = train_cascade(replace(PLAN, stages=100, final_false_rate=0), backgrounds=noise)
    assert "no more negatives" in trainer.stop_reason
    assert len(trainer.detector().detect(noise[0]).boxes) == 0


def test_unreachable_target_stops_at_max_features():
    rng = np.random.default_rng(0)
    images = vs.background_photos()
    patches = vs.cut_patches([(p, [[*rng.integers(0, 200, 2), 24, 24]]) for p in images], (24, 24))
    trainer = train_cascade(replace(PLAN, stages=1, false_rate=0.001, max_features=5), patches)
    assert trainer.cascade.stage_sizes.tolist() == [5]


@pytest.mark.parametrize(
    ("patches", "backgrounds", "message"),
    [
        (np.zeros((3, 72, 72), np.uint8), None, "At least 10 positives"),
        (None, [np.zeros((9, 9), np.uint8)] * 5, "At least 2 backgrounds"),
        (None, [np.zeros((99, 99), np.uint8)] * 5, "too flat"),
    ],
)
def test_insufficient_data_is_rejected(patches, backgrounds, message):
    with pytest.raises(ValueError, match=message):
        train_cascade(PLAN, patches, backgrounds)


@pytest.mark.parametrize("margin", ["6", "16.6667%"])
def test_unaugmented_copy_is_the_crop_inside_its_margin(margin):
    ramp = np.add.outer(2 * np.arange(36), 4 * np.arange(36)).astype(np.uint8)
    patches = vs.cut_patches([(ramp, None)], (24, 24), Margin.from_text(margin))
    window = augment_patches(patches, (24, 24), 1, NO_JITTER, np.random.default_rng(0))[0]
    assert np.abs(window.astype(int) - ramp[6:30, 6:30]).max() <= 1


def test_mirroring_gives_both_orientations():
    patch, rng = vs.face_patches()[:1], np.random.default_rng(0)
    original = augment_patches(patch, (24, 24), 1, NO_JITTER, rng)[0]
    copies = augment_patches(patch, (24, 24), 20, Jitter(True, 0, 0, 0, 0), rng)
    assert {c.tobytes() for c in copies} == {original.tobytes(), original[:, ::-1].tobytes()}


@pytest.mark.parametrize("seed", range(3))
def test_warp_matches_scipy(seed):
    rng = np.random.default_rng(seed)
    patches, m = rng.integers(0, 256, (1, 31, 40), np.uint8), rng.normal(size=6) * 2
    v, u = np.mgrid[:9, :12] - np.array([4, 5.5])[:, None, None]
    coordinates = [m[3] * u + m[4] * v + m[5] + 15, m[0] * u + m[1] * v + m[2] + 19.5]
    expected = map_coordinates(patches[0] * 1.0, coordinates, order=1, mode="nearest")
    assert np.allclose(
        _warp_patches(patches, np.zeros(1, int), m[None], 12, 9)[0], expected, atol=0.6
    )
