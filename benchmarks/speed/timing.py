"""Time one call at several input sizes, beside its peer, as a table row."""

import statistics
import time
import tracemalloc
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

type Work = Callable[[], object]
SIZE_HEADINGS = ("Small", "Usual", "Ten times", "12 megapixels")
_BUDGET_SECONDS = 0.7  # after which an implementation is not run again
_MAX_RUNS = 31


class Case(NamedTuple):
    """`prepare(size)` returns our call and the peer's, or ours alone, on an input of that size."""

    name: str
    sizes: Sequence[Any]  # small, usual and ten times; for images, 12 megapixels too
    prepare: Callable[[Any], tuple[Work, Work] | Work]
    peer: str = ""
    goal: str = ""
    pause_seconds: float = (
        0  # seconds before each run: BLAS threads spin on after a call, slowing the peer
    )


def time_call(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure_medians(calls: Sequence[Work], pause_seconds: float = 0) -> list[float]:
    """Alternate the calls. The first run is a warm-up, unless it is too long to repeat."""
    runs: list[list[float]] = [[] for _ in calls]
    for run_index in range(_MAX_RUNS):
        for work, times in zip(calls, runs, strict=True):
            elapsed = sum(times) + pause_seconds * run_index
            if elapsed < _BUDGET_SECONDS or (len(times) < 4 and elapsed < 6 * _BUDGET_SECONDS):
                time.sleep(pause_seconds)
                times.append(time_call(work))
    return [statistics.median(times[1:] or times) for times in runs]


def measure_peak_bytes(work: Work) -> int:
    """Trace Python's objects and arrays, Numba's included, but not Pillow's buffers."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def format_duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{1e3 * seconds:.3g} ms"


def format_megabytes(size: float) -> str:
    return f"{size / 1e6:,.0f} MB" if size >= 1e6 else "< 1 MB"


def _format_ratio(ratio: float) -> str:
    return f"{ratio:,.{0 if ratio > 20 else 1 if ratio > 0.1 else 2}f}"


def format_row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def format_header(*headings: str) -> str:
    return f"\n{format_row(*headings)}\n{format_row(*['---'] * len(headings))}"


def measure_case(case: Case) -> str:
    cells: list[str] = []
    for size in case.sizes:
        works = case.prepare(size)
        calls = works if isinstance(works, tuple) else (works,)
        if not cells:
            calls[0]()  # compiling can take so long that it would be the only run
        ours, *theirs = measure_medians(calls, case.pause_seconds)
        ratios = (f" **{_format_ratio(peer / ours)}×**" for peer in theirs)
        cells.append(format_duration(ours) + "".join(ratios))
    cells += [""] * (len(SIZE_HEADINGS) - len(cells))
    return format_row(
        case.name, *cells, format_megabytes(measure_peak_bytes(calls[0])), case.peer, case.goal
    )
