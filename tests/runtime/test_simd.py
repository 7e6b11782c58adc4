import numba
import numpy as np

from visionsteps.runtime.simd import (
    LANES,
    WIDE,
    any_lane,
    broadcast,
    broadcast_last,
    convert,
    floor,
    gather,
    get_four_starts,
    load,
    load_runs,
    load_wide,
    prefix_sum,
    sqrt,
    store,
    where,
)


@numba.njit
def apply_operators(integers, floats, out):
    a, b = convert(load(integers, 1) + load(integers, 2) - 3, np.float32), load(floats, 3)
    store(out, 1, a * b - sqrt(b) + 1)
    store(out, 1 + LANES, where(a < b, a, 7) + where(a > b, 1, b) + where(a >= b, 100, 0))
    return any_lane(b > 9), any_lane(b >= 9), any_lane(load(integers, 0) < 0)


def test_vector_operators_match_numpy():
    integers = np.array([0, 2**31 - 1, 9, -2, 6, 1, 2, 3, 4, 5], np.int32)  # one sum overflows
    floats = np.array([0, 0, 0, 1, 4, 4, 0, 1, 4, 1, 9], np.float32)
    out = np.full(2 + 2 * LANES, -5, np.float32)
    assert apply_operators(integers, floats, out) == (False, True, True)
    a, b = (integers[1:9] + integers[2:10] - 3).astype(np.float32), floats[3:]
    selected = np.where(a < b, a, 7) + np.where(a > b, 1, b) + np.where(a >= b, 100, 0)
    assert np.allclose(out, [-5, *(a * b - np.sqrt(b) + 1), *selected, -5])


@numba.njit
def compute_prefix_sums(pixels, out):
    sums = convert(prefix_sum(convert(load(pixels, 0), np.int32)), np.int64)
    store(out, 0, sums)
    store(out, LANES, broadcast_last(sums))


def test_prefix_sum_matches_cumsum():
    pixels, out = np.array([255, 3, 200, 0, 9, 128, 1, 77], np.uint8), np.zeros(2 * LANES, np.int64)
    compute_prefix_sums(pixels, out)
    assert out.tolist() == [*np.cumsum(pixels), *[673] * LANES]


@numba.njit
def apply_wide_operators(floats, starts, out):
    gathered = load_runs(floats, get_four_starts(starts, 1, 4), 2)
    gathered += broadcast(0.5)
    store(out, 0, where(gathered > 3, floor(gathered), abs(1 - load_wide(floats, 5)) / 4))


def test_load_runs_concatenates_four_runs_and_repeats_last():
    floats, out = np.random.default_rng(0).uniform(-9, 9, 60).astype("f"), np.zeros(WIDE, "f")
    apply_wide_operators(floats, np.array([0, 40, 3, 17, 50]), out)
    gathered = floats[2 + np.add.outer([40, 3, 17, 17], range(LANES))].ravel() + 0.5
    assert np.allclose(out, np.where(gathered > 3, np.floor(gathered), abs(1 - floats[5:37]) / 4))


@numba.njit
def gather_high_bytes(values, offsets, out):
    store(out, 0, convert(convert(gather(values, 3, load(offsets, 0)), np.int32) >> 8, np.uint8))


def test_gather_matches_numpy_indexing():
    values = np.random.default_rng(0).integers(2**16, size=19, dtype=np.uint16)
    offsets, out = np.array([15, 0, 7, 8, 8, 1, 14, 3], np.uint16), np.zeros(LANES, np.uint8)
    gather_high_bytes(values, offsets, out)
    assert np.array_equal(out, values[3 + offsets] >> 8)
