import json
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from PIL import Image
from scipy.ndimage import uniform_filter

import visionsteps as vs
from visionsteps.detection.feature_maps.channels import ChannelDetector
from visionsteps.detection.voting import collect_votes
from visionsteps.features.channels import compute_channels, compute_ycbcr_planes
from visionsteps.features.hog import cell_histograms, gradients
from visionsteps.learning.boosting import compute_initial_weights
from visionsteps.learning.stumps import SortedSearch
from visionsteps.learning.trees import boost_trees


def make_random_detector(rng, count=40):
    arrays = {"nodes": rng.integers(240, size=(count, 3)), "thresholds": rng.random((count, 3))}
    return replace(
        ChannelDetector.make_untrained((16, 24), (16, 24)),
        **arrays,
        leaves=rng.normal(0, 0.4, (count, 4)),
    )


@pytest.mark.parametrize(("shape", "pad"), [((21, 30), 0), ((9, 5), 8), ((40, 17), 4)])
def test_channels_match_reference_implementation(shape, pad):
    image = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    planes = compute_ycbcr_planes(image)
    expected = np.moveaxis(np.array(Image.fromarray(image).convert("YCbCr")), 2, 0)
    assert np.abs(planes.astype(int) - expected).max() <= 2
    padded = np.pad(planes, ((0, 0), (pad, pad), (pad, pad)), "edge")
    settings = vs.HogSettings(gamma="none", cell=4, bins=6)
    bins = np.moveaxis(cell_histograms(gradients(padded[0], settings), settings), 2, 0)
    rows, columns = bins.shape[1:]
    colours = padded[:, : 4 * rows, : 4 * columns].reshape(3, rows, 4, columns, 4).mean(axis=(2, 4))
    local_mean = uniform_filter(bins.sum(axis=0), 3, mode="nearest") + 48
    expected_channels = np.concatenate(
        [colours, [bins.sum(axis=0) / local_mean], bins / local_mean]
    )
    assert np.allclose(compute_channels(planes, pad), expected_channels, atol=1e-4)


@pytest.mark.parametrize("width", [4, 10, 11, 12, 19, 30, 8_300])  # the last in several bands
def test_soft_cascade_matches_reference_implementation(width):
    rng = np.random.default_rng(width)
    detector, features = (
        make_random_detector(rng, 43),
        rng.random((10, rng.integers(6, 14 if width < 99 else 7), width), np.float32),
    )
    scores, tree_counts = detector.scan_features(features)
    for y, x in np.ndindex(scores.shape):
        window, score, count = features[:, y : y + 6, x : x + 4].ravel(), 0, 0
        while count < 43 and score > detector.floor:
            branches = (window[detector.nodes[count]] >= detector.thresholds[count]).astype(int)
            score += detector.leaves[count, 2 * branches[0] + branches[1 + branches[0]]]
            count += 1
        assert (scores[y, x], tree_counts[y, x]) == (
            pytest.approx(max(score, detector.floor), abs=1e-4),
            count,
        )


def test_trees_learn_xor_and_stumps_do_not():
    X = np.random.default_rng(0).normal(size=(400, 2))
    signs = np.sign(X[:, 0] * X[:, 1])
    rounds = islice(boost_trees(SortedSearch(X), signs, compute_initial_weights(signs)), 30)
    assert np.mean(np.sign(sum(votes for _, votes in rounds)) == signs) > 0.98
    assert vs.AdaBoost(30).fit(X, signs).score(X, signs) < 0.8


@pytest.mark.parametrize("node", [-1, 240])
def test_feature_index_outside_the_window_is_rejected(node):
    model = json.loads(make_random_detector(np.random.default_rng(0)).to_json())
    model["nodes"][7][1] = node
    with pytest.raises(ValueError, match="outside the window"):
        vs.load_detector(json.dumps(model).encode())


def test_vote_requires_majority_and_takes_the_deciding_score():
    def make_detections(*rows):
        return vs.Detections(
            np.array([[x, 0, 20, 20] for x, _ in rows]), np.array([s for _, s in rows])
        )

    result = collect_votes(
        [
            make_detections((0, 9), (50, 99)),
            make_detections((1, 5), (100, 2)),
            make_detections((2, 1), (101, 3)),
        ]
    ).select_majority()
    assert (result.boxes[:, 0].tolist(), result.scores.tolist()) == ([0, 101], [5, 2])
