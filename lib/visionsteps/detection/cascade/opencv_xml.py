"""Read and write OpenCV's Haar cascade files.

OpenCV divides a feature by σ times the inner box's area, whereas `Cascade` divides by σ alone.
OpenCV also lowers each stage's threshold by 1e-5 on loading.
"""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np

from ...features.haar import HaarFeatures
from ...features.windows import get_inner_box
from ...runtime.arrays import Array
from .model import MAX_NODES, MAX_TREE_NODES, Cascade

_EPSILON = 1e-5
_MAX_THRESHOLD = 1e10
_MIN_SIGMA = 10.0  # OpenCV evaluates no window with a lower standard deviation
_MAX_NUMBERS = 4 * MAX_TREE_NODES  # in one element
_OCTAL_OR_HEX = re.compile(r"[+-]?0(?:[0-7]{1,11}|(x)[0-9a-f]{1,8})", re.IGNORECASE)


class _Feature(NamedTuple):
    rectangles: list[list[float]]  # three rows of x, y, width, height, weight
    tilted: bool


class _Node(NamedTuple):
    feature: _Feature
    threshold: float
    votes: list[float]
    children: list[int]  # indices within the tree; -1 for a leaf


type _Stage = tuple[float, list[list[_Node]]]  # its threshold and its trees


def read_cascade(storage: Element) -> Cascade:
    """Read a cascade in the `opencv_traincascade` format, or the older `haartraining` one.

    Parameters
    ----------
    storage : Element
        The file's root element.

    Returns
    -------
    Cascade
    """
    root = storage.find("*[stages]")
    if root is None:
        raise ValueError("It is XML, but not an OpenCV cascade: it has no <stages>.")
    if root.find("size") is not None and root.find("featureType") is None:
        window = _read_ints(root, "size", 2)
        stages = [_read_old_stage(stage) for stage in _get_child(root, "stages")]
    else:
        feature_type = (_get_child(root, "featureType").text or "").strip().strip('"')
        if feature_type.upper() != "HAAR":
            raise ValueError(
                f"It is a cascade of {feature_type[:20]} features; only Haar cascades can be read."
            )
        window = _read_ints(root, "width", 1) + _read_ints(root, "height", 1)
        count = sum(len(_split_tokens(tree)) for tree in root.iter("internalNodes")) // 4
        if count > MAX_NODES:
            raise ValueError(f"It has {count:,} features; 1 to {MAX_NODES:,} are allowed.")
        features = [_read_feature(feature) for feature in _get_child(root, "features")]
        stages = [_read_stage(stage, features) for stage in _get_child(root, "stages")]
    return _build_cascade((window[0], window[1]), stages)


def _get_child(parent: Element, tag: str) -> Element:
    child = parent.find(tag)
    if child is None:
        raise ValueError(f"A <{tag}> is missing.")
    return child


def _split_tokens(element: Element) -> list[str]:
    # A list is either text, or one <_> for each item.
    text = " ".join(item.text or "" for item in element) if len(element) else element.text or ""
    tokens = text.split(maxsplit=_MAX_NUMBERS)
    if len(tokens) > _MAX_NUMBERS:
        raise ValueError(
            f"A <{element.tag:.40}> is too long. The limit for one tree is {MAX_TREE_NODES} nodes."
        )
    return tokens


def _read_numbers(parent: Element, tag: str, count: int | None = None) -> list[float]:
    return _parse_numbers(_get_child(parent, tag), count)


def _parse_number(text: str) -> float:
    """Parse a number. As in OpenCV and C, a leading 0 means octal, and 0x hexadecimal."""
    if len(text) == 1 or text[0] in "123456789":  # most tokens; the regex is slower
        return float(text)
    match = _OCTAL_OR_HEX.fullmatch(text)
    return float(int(text, 16 if match[1] else 8) if match else text.lower().replace(".inf", "inf"))


def _parse_numbers(element: Element, count: int | None) -> list[float]:
    tokens = _split_tokens(element)
    try:
        numbers = list(map(_parse_number, tokens))
    except ValueError:
        raise ValueError(f"A <{element.tag:.40}> contains a value that is not a number.") from None
    if count is not None and len(numbers) != count:
        raise ValueError(f"A <{element.tag:.40}> has {len(numbers)} numbers, expected {count}.")
    return numbers


def _round_to_int(number: float) -> int:
    if not abs(number) < 2**31 - 1:
        raise ValueError(f"Expected a 32-bit integer, got {number}.")
    return round(number)  # as OpenCV does


def _read_ints(parent: Element, tag: str, count: int) -> list[int]:
    return [_round_to_int(number) for number in _read_numbers(parent, tag, count)]


def _read_feature(element: Element) -> _Feature:
    rows = [_parse_numbers(rectangle, 5) for rectangle in _get_child(element, "rects")]
    if not 1 <= len(rows) <= 3:
        raise ValueError(f"A feature has {len(rows)} rectangles; OpenCV allows up to three.")
    rows = [[*map(_round_to_int, row[:4]), row[4]] for row in rows]
    tilted = element.find("tilted") is not None and _read_ints(element, "tilted", 1) != [0]
    return _Feature(rows + [[0.0] * 5] * (3 - len(rows)), tilted)


def _read_stage(stage: Element, features: list[_Feature]) -> _Stage:
    """Read nodes of `left right feature threshold`. A branch b > 0 is a node; else leaf -b."""
    trees = []
    for weak in _get_child(stage, "weakClassifiers"):
        numbers, leaves = _read_numbers(weak, "internalNodes"), _read_numbers(weak, "leafValues")
        if not numbers or len(numbers) % 4:
            raise ValueError("An <internalNodes> does not have four numbers for each node.")
        tree = []
        for start in range(0, len(numbers), 4):
            *branches, feature = map(_round_to_int, numbers[start : start + 3])
            if not 0 <= feature < len(features) or -min(branches) >= len(leaves):
                raise ValueError("A node refers to a feature or leaf that does not exist.")
            votes = [0.0 if branch > 0 else leaves[-branch] for branch in branches]
            children = [branch if branch > 0 else -1 for branch in branches]
            tree.append(_Node(features[feature], numbers[start + 3], votes, children))
        trees.append(tree)
    return _read_numbers(stage, "stageThreshold", 1)[0], trees


def _read_old_stage(stage: Element) -> _Stage:
    """Read a `haartraining` stage. As in OpenCV, <parent> and <next> are ignored."""

    def read_node(element: Element) -> _Node:
        votes, children = [0.0, 0.0], [-1, -1]
        for side, name in enumerate(("left", "right")):
            if element.find(f"{name}_node") is None:
                votes[side] = _read_numbers(element, f"{name}_val", 1)[0]
            else:
                children[side] = _read_ints(element, f"{name}_node", 1)[0]
        threshold = _read_numbers(element, "threshold", 1)[0]
        return _Node(_read_feature(_get_child(element, "feature")), threshold, votes, children)

    trees = [[read_node(element) for element in tree] for tree in _get_child(stage, "trees")]
    return _read_numbers(stage, "stage_threshold", 1)[0], trees


def _build_cascade(window: tuple[int, int], stages: list[_Stage]) -> Cascade:
    nodes: list[_Node] = []
    children, ends = [], []
    for _, trees in stages:
        for tree in trees:
            links = sorted({child for node in tree for child in node.children} - {-1})
            if links != list(range(1, len(tree))):
                raise ValueError("A tree's child indices do not connect all of its nodes.")
            children += [[-1 if c == -1 else len(nodes) + c for c in n.children] for n in tree]
            nodes += tree
        ends.append(len(nodes))
    if not 0 < len(nodes) <= MAX_NODES:
        raise ValueError(f"It has {len(nodes):,} features; 1 to {MAX_NODES:,} are allowed.")
    rectangles = np.array([node.feature.rectangles for node in nodes])
    tilted = np.array([node.feature.tilted for node in nodes])
    return Cascade(
        HaarFeatures(window, rectangles[..., :4].astype(np.int32), rectangles[..., 4], tilted),
        _clip_thresholds([node.threshold for node in nodes]) * _get_inner_area(window),
        np.array([node.votes for node in nodes]),
        np.array(children),
        np.array(ends),
        _clip_thresholds([threshold for threshold, _ in stages]) - _EPSILON,
        running_score=False,
        min_sigma=_MIN_SIGMA,
    )


def _clip_thresholds(thresholds: list[float]) -> Array:
    """Clip thresholds such as FLT_MAX to the range of `Cascade`. No decision changes."""
    return np.clip(thresholds, -_MAX_THRESHOLD, _MAX_THRESHOLD)


def _get_inner_area(window: tuple[int, int]) -> int:
    _, _, width, height = get_inner_box(*window)
    return width * height


def _select_stages(cascade: Cascade) -> list[tuple[int, int, float]]:
    """Return the start node, end node and threshold of each stage to write.

    OpenCV resets the score at each stage, so a running score must repeat all earlier stumps.
    Writing only the stages at which the stump count has doubled bounds that at twice the work.
    """
    ends, thresholds = cascade.stage_ends, cascade.stage_thresholds
    if not cascade.running_score:
        return list(zip(cascade.stage_starts, ends, thresholds, strict=True))
    stages: list[tuple[int, int, float]] = []
    for end, threshold in zip(ends[::-1], thresholds[::-1], strict=True):
        if not stages or 2 * end <= stages[-1][1]:
            stages.append((0, end, threshold))
    return stages[::-1]


def write_cascade(cascade: Cascade, last_margin: float = 0.0) -> bytes:
    """Serialise a cascade as OpenCV's XML.

    Parameters
    ----------
    cascade : Cascade
    last_margin : float
        Added to the last stage's threshold.

    Returns
    -------
    bytes
    """

    def add_tag(parent: Element, tag: str, *values: object) -> Element:
        element = SubElement(parent, tag)
        element.text = " ".join(map(str, values)) or None
        return element

    stages, is_root = _select_stages(cascade), cascade.is_root
    thresholds = cascade.thresholds / _get_inner_area(cascade.window)
    storage = Element("opencv_storage")
    root = SubElement(storage, "cascade", type_id="opencv-cascade-classifier")
    add_tag(root, "stageType", "BOOST")
    add_tag(root, "featureType", "HAAR")
    add_tag(root, "height", cascade.window[1])
    add_tag(root, "width", cascade.window[0])
    max_weak_count = max(is_root[start:end].sum() for start, end, _ in stages)
    add_tag(add_tag(root, "stageParams"), "maxWeakCount", max_weak_count)
    add_tag(add_tag(root, "featureParams"), "maxCatCount", 0)
    add_tag(root, "stageNum", len(stages))
    all_stages = add_tag(root, "stages")
    for start, end, threshold in stages:
        roots = start + np.flatnonzero(is_root[start:end])
        stage = add_tag(all_stages, "_")
        add_tag(stage, "maxWeakCount", len(roots))
        add_tag(stage, "stageThreshold", threshold + _EPSILON + last_margin * (end == len(is_root)))
        classifiers = add_tag(stage, "weakClassifiers")
        for first, last in zip(roots, [*roots[1:], end], strict=True):
            numbers: list[object] = []
            leaves: list[float] = []
            for node in range(first, last):
                for child, vote in zip(cascade.children[node], cascade.votes[node], strict=True):
                    numbers.append(child - first if child >= 0 else -len(leaves))
                    leaves += [vote] if child < 0 else []
                numbers += [node, f"{thresholds[node]:.9e}"]
            tree = add_tag(classifiers, "_")
            add_tag(tree, "internalNodes", *numbers)
            add_tag(tree, "leafValues", *(f"{leaf:.9e}" for leaf in leaves))
    all_features, features = add_tag(root, "features"), cascade.features
    for rectangles, weights, tilted in zip(
        features.rectangles, features.weights, features.tilted, strict=True
    ):
        feature = add_tag(all_features, "_")
        rects = add_tag(feature, "rects")
        for rectangle, weight in zip(rectangles, weights, strict=True):
            if weight:
                add_tag(rects, "_", *rectangle, float(weight))
        add_tag(feature, "tilted", int(tilted))
    indent(storage, " ")
    return b'<?xml version="1.0"?>\n' + tostring(storage) + b"\n"
