from dataclasses import replace

import numpy as np
import pytest

import visionsteps as vs
from visionsteps.detection.cascade.survey_summary import (
    collect_stages_passed,
    compute_stage_map,
    select_top_windows,
)


@pytest.fixture(scope="module")
def grey():
    return vs.read_image(vs.sample_path("hopper"), max_side=96)


def test_stage_map_is_maximum_over_nearest_window_of_each_level(grey):
    scans = vs.load_detector("faces").survey(grey, 1.3)
    stage_map = compute_stage_map(scans, grey.shape, cell=1)
    for y, x in np.random.default_rng(0).integers(0, grey.shape, (200, 2)):
        bounds = []
        for scan in scans:
            offsets = np.abs(scan.boxes[..., :2] + scan.boxes[..., 2:] / 2 - (x + 0.5, y + 0.5))
            distance = offsets.max(axis=-1) / (scan.stride * scan.level.scale / 2)
            bounds.append([scan.stages_passed[distance <= r].max(initial=-1) for r in (0.95, 1.05)])
        lower, upper = np.array(bounds).T
        assert lower.max() <= stage_map.stages_passed[y, x] <= upper[stage_map.levels[y, x]]


def test_top_windows_are_accepted_grid_windows(grey):
    detector = replace(vs.load_detector("faces"), closer_after=0)
    scans, passed = vs.load_detector("faces").survey(grey), detector.windows(grey).boxes
    top = select_top_windows(scans, len(passed) + 1)
    assert sorted(top.boxes[:-1].tolist()) == sorted(passed.tolist()) != []
    assert top.scores[-1] < detector.cascade.n_stages


def test_top_windows_exclude_uniform_windows():
    scans = vs.load_detector("faces").survey(np.zeros((40, 40), np.uint8))
    assert set(collect_stages_passed(scans)) == {-1}
    assert not len(select_top_windows(scans, 5).boxes)
