from dataclasses import replace

import numpy as np

from visionsteps.detection.feature_maps.channels import ChannelDetector
from visionsteps.features.channels import compute_channels, compute_ycbcr_planes
from visionsteps.lessons.people_detection.soft_cascade import (
    count_feature_uses,
    count_windows_per_tree,
    scale_to_uint8,
    scan_levels,
)

# The first tree rejects a window whose first cell is dark; the second always adds zero.
DETECTOR = replace(
    ChannelDetector.make_untrained((16, 16), (16, 16)),
    nodes=np.array([[0, 0, 0], [0, 16 + 4 + 2, 159]]),
    thresholds=np.full((2, 3), 128.0),
    leaves=np.array([[-2.0, -2, 1, 1], [0, 0, 0, 0]]),
)
HALVES = np.repeat(np.uint8([[0, 255]]), 20, axis=1).repeat(16, axis=0)


def test_only_surviving_windows_reach_next_tree():
    scans = scan_levels(DETECTOR, HALVES)
    assert scans[0].trees.tolist() == [[1, 1, 1, 1, 1, 2, 2]]
    assert count_windows_per_tree(DETECTOR, scans[:1]).tolist() == [7, 2]


def test_image_smaller_than_window_has_no_windows():
    assert count_windows_per_tree(DETECTOR, scan_levels(DETECTOR, HALVES[:8])).tolist() == [0, 0]


def test_feature_uses_count_every_node():
    uses = count_feature_uses(DETECTOR)
    assert (uses[0, 0, 0], uses[1, 1, 2], uses[9, 3, 3], uses.sum()) == (4, 1, 1, 6)


def test_flat_channels_are_black_and_orientations_use_one_scale():
    values = compute_channels(compute_ycbcr_planes(HALVES))
    values[5] = values[4:].max() / 5
    assert scale_to_uint8(values).max(axis=(1, 2))[[0, 1, 2, 3, 5]].tolist() == [255, 0, 0, 255, 51]
