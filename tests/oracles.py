"""Slow implementations of what the kernels do beyond the textbook forms in `visionsteps.reference`.

They call no optimised code, and read only the stored fields of their arguments.
"""

import numpy as np

from visionsteps import reference
from visionsteps.detection.cascade.model import Cascade
from visionsteps.features.haar import HaarFeatures


def rasterise_features(features: HaarFeatures):
    """Return each pixel's weight in each feature, with shape (features, height, width)."""
    masks = np.zeros((len(features.weights), *features.window[::-1]))
    for f, r in np.ndindex(features.weights.shape):
        (x, y, w, h), weight = features.rectangles[f, r], features.weights[f, r]
        if not features.tilted[f]:
            masks[f, y : y + h, x : x + w] += weight
            continue
        for i, j in np.ndindex(w, h):  # a tilted rectangle consists of w × h vertical pixel pairs
            masks[f, y + i + j : y + i + j + 2, x - 1 + i - j] += weight
    return masks


def compute_sigma(window):
    """Return the standard deviation, excluding a one-pixel border as OpenCV does."""
    return (window[1:-1, 1:-1] if min(window.shape) > 2 else window).std()


def _apply_masks(masks, window):
    return (masks * window).sum(axis=(1, 2)) / (compute_sigma(window) or np.inf)


def compute_haar_values(windows, features: HaarFeatures):
    masks = rasterise_features(features)
    return np.array([_apply_masks(masks, window) for window in windows])


def compute_stage_scores(cascade: Cascade, values):
    """Return every stage's score for one window's feature values, traversing each tree."""
    scores, score, start = [], 0.0, 0
    children = set(cascade.children.ravel().tolist())
    for end in cascade.stage_ends:
        score = score if cascade.running_score else 0.0
        for node in sorted(set(range(start, end)) - children):
            while True:
                side = int(values[node] >= cascade.thresholds[node])
                if cascade.children[node, side] < 0:
                    break
                node = cascade.children[node, side]
            score += cascade.votes[node, side]
        scores.append(score)
        start = end
    return scores


def scan_image(cascade: Cascade, grey, stride, skip_after_rejection=False):
    """Return each window's stages passed (-1 if untested), and the accepted ones' final scores.

    With `skip_after_rejection`, a rejection by the first stage skips the next window in the row.
    """
    masks = rasterise_features(cascade.features)

    def evaluate_window(window):
        if compute_sigma(window) <= cascade.min_sigma:
            return -1, np.nan
        scores = compute_stage_scores(cascade, _apply_masks(masks, window))
        return [*(scores >= cascade.stage_thresholds), False].index(False), scores[-1]

    results = reference.slide_window(grey, cascade.features.window, stride, evaluate_window)
    stages_passed, accepted = results[..., 0].astype(int), {}
    for row, column in np.ndindex(stages_passed.shape):
        if skip_after_rejection and column > 0 and stages_passed[row, column - 1] == 0:
            stages_passed[row, column] = -1
        if stages_passed[row, column] == len(cascade.stage_ends):
            accepted[column * stride, row * stride] = results[row, column, 1]
    return stages_passed, accepted


def compute_nms_groups(boxes, scores, max_overlap, of_smaller=False):
    """Map each kept index, best first, to the indices that it suppresses, itself included."""

    def compute_overlap(a, b):
        if of_smaller:
            return reference.compute_intersection_area(a, b) / min(a[2] * a[3], b[2] * b[3])
        return reference.compute_iou(a, b)

    groups = {
        k: [] for k in reference.suppress_non_maxima(boxes, scores, max_overlap, compute_overlap)
    }
    for i, box in enumerate(boxes):
        suppressors = (k for k in groups if compute_overlap(boxes[k], box) > max_overlap)
        groups[i if i in groups else next(suppressors)].append(i)
    return groups
