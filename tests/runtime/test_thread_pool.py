import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from visionsteps.runtime import thread_pool
from visionsteps.runtime.arrays import as_contiguous, make_chunk_slices
from visionsteps.runtime.thread_pool import map_in_parallel


def test_results_keep_job_order_and_exceptions_propagate():
    assert map_in_parallel(abs, range(-50, 0)) == list(range(50, 0, -1))
    with pytest.raises(ZeroDivisionError):
        map_in_parallel(lambda n: 1 / n, [1, 0, 2])


def test_jobs_run_concurrently_and_can_nest(monkeypatch):
    monkeypatch.setattr(thread_pool, "THREAD_COUNT", max(thread_pool.THREAD_COUNT, 2))
    barrier = threading.Barrier(2, timeout=60)

    def run_nested_jobs(count):
        barrier.wait()
        return sum(map_in_parallel(abs, range(count)))

    assert map_in_parallel(run_nested_jobs, [4, 5]) == [6, 10]


def test_disable_parallelism_runs_jobs_in_one_thread():
    def collect_thread_ids():
        thread_pool.disable_parallelism()
        return set(map_in_parallel(lambda _: time.sleep(0.01) or threading.get_ident(), range(4)))

    with ThreadPoolExecutor(1) as pool:
        assert len(pool.submit(collect_thread_ids).result()) == 1


def test_as_contiguous_copies_only_noncontiguous_or_read_only_arrays():
    array = np.arange(6).reshape(2, 3)
    assert as_contiguous(array) is array
    assert as_contiguous(array.T).flags.c_contiguous
    assert as_contiguous(np.frombuffer(b"ab", np.uint8)).flags.writeable


def test_chunk_slices_partition_range():
    assert make_chunk_slices(7, 3) == [slice(0, 3), slice(3, 6), slice(6, 7)]
    assert make_chunk_slices(0, 3) == []
