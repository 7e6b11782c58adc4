"""Kernels that evaluate a cascade on eight windows at a time.

For each look-up, eight adjacent windows need eight adjacent entries of the integral image, which
one SIMD instruction loads or adds. So the unit of work is a *run* of eight windows. Each stage
iterates over the runs that still contain a surviving window, and then that list is compacted. A
rejected window's score is -inf, which no addition changes. Runs are evaluated four at a time, so
the score arrays are padded.
"""

from typing import Any, NamedTuple

import numpy as np

from ...runtime.arrays import Array
from ...runtime.compilation import inline, kernel
from ...runtime.simd import (
    LANES,
    WIDE,
    any_lane,
    broadcast,
    broadcast_last,
    convert,
    get_four_starts,
    load,
    load_runs,
    load_wide,
    prefix_sum,
    sqrt,
    store,
    where,
)

NODE = np.dtype(
    [
        ("x", np.int32, 12),  # of the four look-ups of each of three rectangles
        ("y", np.int32, 12),
        ("tilted", np.int32),
        ("weights", np.float32, 3),
        ("threshold", np.float32),
        ("votes", np.float32, 2),
        # A tree's nodes are evaluated from the last to the root, and store their outputs in slots.
        ("slot", np.int32),  # this node's output slot; a root's output is added to the score
        ("inputs", np.int32, 2),  # its children's slots, or 0 for a leaf
    ],
    align=True,
)
_REJECTED = np.float32(-np.inf)


class PackedCascade(NamedTuple):
    """A cascade and its scan options, in a form that kernels accept.

    Attributes
    ----------
    nodes : array of dtype NODE
    slot_count : int
        The number of nodes in the largest tree.
    stage_ends, thresholds : arrays of shape (stages,)
        Each stage's end index in `nodes`, and its threshold.
    running_score : bool
        Whether a score carries over to the next stage.
    inner : array of shape (2, 4)
        x and y of the look-ups of the box over which σ is computed.
    min_sigma : float
        Windows whose σ is at most this are rejected without evaluation.
    skip_after_miss, closer_after
        As for `Scanner`.
    """

    nodes: Array
    slot_count: int
    stage_ends: Array
    thresholds: Array
    running_score: bool
    inner: Array
    min_sigma: float
    skip_after_miss: bool
    closer_after: int


@kernel
def _fill_integrals(grey: Array, integrals: Array) -> None:
    """Fill the integral images of the pixels and of their squares, in the scanner's layout.

    At stride 2, each row stores its even columns before its odd ones, so that adjacent windows
    still read adjacent entries. Entries overflow 32 bits harmlessly: the sums over one window fit,
    so the wrap-around cancels in A - B - C + D.
    """
    height, width = grey.shape
    _, _, stride, pitch = integrals.shape
    flat, row_size = integrals.ravel(), stride * pitch
    # An even column adds an odd pixel to the row sum s(x, y), and an odd column an even one.
    buffers = np.zeros((3, pitch + 1), np.int32)
    even, odds, odd, zeros = buffers[0], buffers[1], buffers[1, 1:], buffers[2]
    for plane in range(2):
        for x in range(row_size):
            flat[plane * integrals[0].size + x] = 0
    for y in range(height):
        pixels = grey[y]
        if stride == 1:
            for x in range(width):
                odd[x] = pixels[x]
        else:
            for x in range(width // 2):
                even[x], odd[x] = pixels[2 * x], pixels[2 * x + 1]
            even[width // 2] = pixels[width - 1] if width % 2 else 0
        for plane in range(2):
            above, carry = plane * integrals[0].size + y * row_size, load(zeros, 0)
            for x in range(0, pitch, LANES):
                first, second = load(odds, x), load(even, x)
                if plane:
                    first, second = first * first, second * second
                sums = prefix_sum(first + second) + carry
                i, carry = above + x, broadcast_last(sums)
                store(flat, i + row_size, load(flat, i) + sums - second)
                if stride == 2:
                    store(flat, i + row_size + pitch, load(flat, i + pitch) + sums)


@inline
def _get_offset(shape: tuple[int, ...], plane: int, x: int, y: int) -> int:
    """Return a look-up's offset from a run's start, in the flattened integral images."""
    _, rows, stride, pitch = shape
    odd = stride - 1
    return int(((plane * rows + y) * stride + (x & odd)) * pitch + (x >> odd))


@inline
def _sum_box(integrals: Array, runs: tuple[int, ...], offsets: Array, first: int) -> Any:
    """Compute A - B - C + D for four runs of windows, from `offsets[first : first + 4]`."""
    return (
        load_runs(integrals, runs, offsets[np.uint64(first)])
        - load_runs(integrals, runs, offsets[np.uint64(first + 1)])
        - load_runs(integrals, runs, offsets[np.uint64(first + 2)])
        + load_runs(integrals, runs, offsets[np.uint64(first + 3)])
    )


@kernel
def _make_grid_runs(integrals: Array, rows: int, columns: int) -> tuple[Array, Array]:
    """Return the start offsets and initial scores of runs that cover the whole grid."""
    _, _, stride, pitch = integrals.shape
    row_runs = (columns + LANES - 1) // LANES
    starts, scores = (
        np.empty(rows * row_runs, np.int64),
        np.zeros(rows * row_runs * LANES + WIDE, np.float32),
    )
    for row in range(rows):
        for run in range(row_runs):
            starts[row * row_runs + run] = row * stride * stride * pitch + run * LANES
        for column in range(columns, row_runs * LANES):
            scores[row * row_runs * LANES + column] = _REJECTED
    return starts, scores


@kernel
def _make_nearby_runs(
    integrals: Array, seeds: Array, odd: int, rows: int, columns: int
) -> tuple[Array, Array]:
    """Return runs in which only the windows within one pixel of the even `seeds` are active.

    `odd` selects the odd or the even columns of the `rows` by `columns` possible positions.
    """
    pitch = integrals.shape[3]
    row_runs = pitch // LANES + 1
    run_ids = np.zeros(rows * row_runs, np.int32)  # 1-based; 0 until the run is created
    size = min(6 * len(seeds), len(run_ids))
    starts, scores, count = np.empty(size, np.int64), np.zeros(size * LANES + WIDE, np.float32), 0
    for i in range(len(seeds)):
        for y in range(max(seeds[i, 1] - 1, 0), min(seeds[i, 1] + 2, rows)):
            for x in range(max(seeds[i, 0] - odd, odd), min(seeds[i, 0] + odd + 1, columns), 2):
                run, lane = x // 2 // LANES, x // 2 % LANES
                if not run_ids[y * row_runs + run]:
                    starts[count] = y * 2 * pitch + run * LANES
                    for other in range(LANES):
                        scores[count * LANES + other] = _REJECTED
                    run_ids[y * row_runs + run] = count = count + 1
                scores[(run_ids[y * row_runs + run] - 1) * LANES + lane] = 0
    return starts[:count], scores


@kernel
def _compute_norms(
    integrals: Array, starts: Array, scores: Array, model: PackedCascade, shift: int
) -> Array:
    """Return each window's area times its σ, and reject windows whose σ is too low."""
    flat, norms, (xs, ys) = integrals.ravel(), np.zeros(len(scores), np.float32), model.inner
    offsets = np.empty(8, np.int64)  # of the sum, and of the sum of squares
    for i in range(8):
        offsets[i] = _get_offset(integrals.shape, i // 4, xs[i % 4] + shift, ys[i % 4])
    area = (xs[0] - xs[3]) * (ys[0] - ys[3])
    for first in range(0, len(starts), 4):
        runs, j = get_four_starts(starts, first, len(starts)), first * LANES
        total = convert(_sum_box(flat, runs, offsets, 0), np.float64)
        squares = convert(_sum_box(flat, runs, offsets, 4), np.float64)
        norm = sqrt(convert(squares * area - total * total, np.float32))
        store(norms, j, norm)
        store(scores, j, where(norm > area * model.min_sigma, load_wide(scores, j), _REJECTED))
    return norms


@kernel
def _evaluate_stage(
    integrals: Array,
    nodes: Array,
    shift: int,
    starts: Array,
    norms: Array,
    scores: Array,
    slots: Array,
) -> None:
    """Add one stage's weak classifier outputs to `scores`. This loop dominates a scan's time.

    Four runs go through the whole stage together, so their integral image entries stay in the CPU
    cache and their scores in registers.
    """
    flat, offsets = integrals.ravel(), np.empty(12 * len(nodes), np.int64)
    for n in range(len(nodes)):
        for i in range(12):
            x, y = nodes[n].x[i] + shift, nodes[n].y[i]
            offsets[12 * n + i] = _get_offset(integrals.shape, 2 * nodes[n].tilted, x, y)
    for first in range(0, len(starts), 4):
        runs = get_four_starts(starts, first, len(starts))
        norm, score = load_wide(norms, first * LANES), load_wide(scores, first * LANES)
        for n in range(len(nodes)):
            node, i0 = nodes[n], 12 * n
            weights, left, right = node.weights, node.inputs[0], node.inputs[1]
            value = convert(_sum_box(flat, runs, offsets, i0), np.float32) * weights[0]
            value += convert(_sum_box(flat, runs, offsets, i0 + 4), np.float32) * weights[1]
            if weights[2]:
                value += convert(_sum_box(flat, runs, offsets, i0 + 8), np.float32) * weights[2]
            below = load_wide(slots, left * WIDE) if left else broadcast(node.votes[0])
            above = load_wide(slots, right * WIDE) if right else broadcast(node.votes[1])
            vote = where(value < norm * node.threshold, below, above)
            if node.slot:
                store(slots, node.slot * WIDE, vote)
            else:
                score += vote
        store(scores, first * LANES, score)


@kernel
def _compact_runs(
    starts: Array, norms: Array, scores: Array, threshold: np.float32, carry: np.float32
) -> Array:
    """Keep the runs in which a score reaches `threshold`, and multiply their scores by `carry`."""
    kept = 0
    for run in range(len(starts)):
        score = load(scores, run * LANES)
        is_accepted = score >= threshold
        starts[kept] = starts[run]
        store(norms, kept * LANES, load(norms, run * LANES))
        store(scores, kept * LANES, where(is_accepted, score * carry, _REJECTED))
        kept += any_lane(is_accepted)
    return starts[:kept]


@inline
def _skip_after_misses(starts: Array, scores: Array, threshold: float) -> None:
    skip: bool | np.bool_ = False
    for run in range(len(starts)):
        skip = skip and starts[run] == starts[run - 1] + LANES
        for index in range(run * LANES, (run + 1) * LANES):
            score = _REJECTED if skip else scores[np.uint64(index)]
            scores[np.uint64(index)] = score
            skip = (score > _REJECTED) & (score < threshold)


@inline
def _record_stage(passed: Array, stage: int, starts: Array, scores: Array) -> None:
    if len(passed):
        for index in range(len(starts) * LANES):
            if scores[index] > _REJECTED:
                passed[starts[index // LANES] + index % LANES] = stage


@kernel
def _run_stages(
    integrals: Array,
    runs: tuple[Array, Array],
    shift: int,
    model: PackedCascade,
    n_stages: int,
    passed: Array,
) -> tuple[Array, Array]:
    """Return the positions and scores of accepted windows, with runs offset by `shift` columns."""
    (starts, scores), (_, _, stride, pitch) = runs, integrals.shape
    slots, passed = np.zeros(model.slot_count * WIDE, np.float32), passed[shift * pitch :]
    norms = _compute_norms(integrals, starts, scores, model, shift)
    starts = _compact_runs(starts, norms, scores, np.float32(0), np.float32(0))
    for stage in range(n_stages):
        if not len(starts):
            break
        nodes = model.nodes[model.stage_ends[stage - 1] if stage else 0 : model.stage_ends[stage]]
        _evaluate_stage(integrals, nodes, shift, starts, norms, scores, slots)
        if stage == 0 and model.skip_after_miss:
            _skip_after_misses(starts, scores, model.thresholds[0])
        _record_stage(passed, stage, starts, scores)
        carry = np.float32(model.running_score or stage == n_stages - 1)
        starts = _compact_runs(starts, norms, scores, model.thresholds[stage], carry)
    _record_stage(passed, n_stages, starts, scores)

    positions, count = np.empty((len(starts) * LANES, 2), np.int64), 0
    for index in range(len(starts) * LANES):
        if scores[index] > _REJECTED:
            y, column = divmod(starts[index // LANES] + index % LANES, stride * pitch)
            positions[count, 0], positions[count, 1] = column * stride + shift, y
            scores[count] = scores[index]
            count += 1
    return positions[:count], scores[:count]


@kernel
def scan_windows(
    grey: Array, integrals: Array, rows: int, columns: int, model: PackedCascade, passed: Array
) -> tuple[tuple[Array, Array], ...]:
    """Evaluate a cascade on every window of the grid, with optional stride refinement.

    This is a single kernel, because threads that often return to Python contend for the GIL.

    Parameters
    ----------
    grey : uint8 array of shape (H, W)
    integrals : int32 array of shape (planes, H + 1, stride, pitch)
        The first two planes are filled here. A third holds the tilted integral image.
    rows, columns : int
        The number of possible window positions at stride 1.
    model : PackedCascade
    passed : int16 array
        Receives the number of stages passed, laid out as one flattened plane. Empty to disable.

    Returns
    -------
    two (positions, scores) pairs
        The accepted windows in even columns (all columns at stride 1), and those that stride
        refinement finds in odd columns.
    """
    _fill_integrals(grey, integrals)
    stride, n_stages = integrals.shape[2], len(model.stage_ends)
    even, odd = int(np.int64(0)), int(np.int64(1))  # Numba would specialise on each literal
    refine_at = min(model.closer_after, n_stages) if stride == 2 else 0
    runs = _make_grid_runs(integrals, -(-rows // stride), -(-columns // stride))
    positions, scores = _run_stages(integrals, runs, even, model, refine_at or n_stages, passed)
    if not refine_at or not len(positions):
        return (positions, scores), (positions[:0], scores[:0])
    evens = _make_nearby_runs(integrals, positions, even, rows, columns)
    odds = _make_nearby_runs(integrals, positions, odd, rows, columns)
    return (
        _run_stages(integrals, evens, even, model, n_stages, passed),
        _run_stages(integrals, odds, odd, model, n_stages, passed),
    )
