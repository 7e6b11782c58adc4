"""The features that a boosted channel detector tests, and how early it rejects each window."""

from typing import NamedTuple

import numpy as np

from visionsteps.detection.feature_maps.channels import ChannelDetector
from visionsteps.detection.feature_maps.detector import PlaneLevel
from visionsteps.features.channels import CHANNEL_NAMES
from visionsteps.runtime.arrays import Array
from visionsteps.runtime.thread_pool import map_in_parallel

_MAGNITUDE = CHANNEL_NAMES.index("Gradient")


class ChannelScan(NamedTuple):
    """The results for every window on one level.

    Attributes
    ----------
    level : PlaneLevel
    scores : array of shape (rows, columns)
    trees : array of shape (rows, columns)
        Number of trees evaluated.
    """

    level: PlaneLevel
    scores: Array
    trees: Array


def scan_levels(detector: ChannelDetector, image: Array) -> list[ChannelScan]:
    """Run the same scan as `detect` on each level that contains a window.

    Parameters
    ----------
    detector : ChannelDetector
    image : array of shape (H, W) or (H, W, 3)

    Returns
    -------
    list of ChannelScan
    """

    def scan_level(level: PlaneLevel) -> ChannelScan:
        return ChannelScan(level, *detector.scan_features(detector.compute_level_features(level)))

    scans = map_in_parallel(scan_level, detector.build_levels(image))
    return [scan for scan in scans if scan.scores.size]


def count_windows_per_tree(detector: ChannelDetector, scans: list[ChannelScan]) -> Array:
    """Count the windows on which each tree is evaluated.

    Parameters
    ----------
    detector : ChannelDetector
    scans : list of ChannelScan

    Returns
    -------
    array of shape (trees,)
    """
    exit_counts = np.zeros(len(detector.nodes) + 1, np.int64)
    for scan in scans:
        exit_counts += np.bincount(scan.trees.ravel(), minlength=len(exit_counts))
    return np.cumsum(exit_counts[::-1])[::-1][1:]


def count_feature_uses(detector: ChannelDetector) -> Array:
    """Count the tree nodes that test each feature of the window.

    Parameters
    ----------
    detector : ChannelDetector

    Returns
    -------
    array of shape (channels, rows, columns)
    """
    uses = np.zeros((len(CHANNEL_NAMES), *detector.feature_shape), np.int32)
    np.add.at(uses, tuple(detector.node_coordinates.reshape(-1, 3).T), 1)
    return uses


def scale_to_uint8(channels: Array) -> Array:
    """Scale each channel to 0-255. The orientation channels use one scale, for comparison.

    Parameters
    ----------
    channels : array of shape (channels, rows, columns)

    Returns
    -------
    uint8 array of the same shape
    """
    low, high = channels.min(axis=(1, 2), keepdims=True), channels.max(axis=(1, 2), keepdims=True)
    low[_MAGNITUDE:], high[_MAGNITUDE + 1 :] = 0, high[_MAGNITUDE + 1 :].max()
    scaled: Array = np.rint(255 * (channels - low) / np.maximum(high - low, 1e-6))
    return scaled.astype(np.uint8)
