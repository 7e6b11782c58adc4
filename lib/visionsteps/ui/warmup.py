"""Compile the kernels and run the lessons' fixed experiments before a request needs them.

A page that is requested early compiles its own kernels, and the background thread pauses for it.
"""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import streamlit as st

from .kernel_warmup import KERNELS
from .work_queues import TRAINING_QUEUE, UserFacingError, acquire_worker_slot

type Task = Callable[[], object]
_FIRST_PAGE_SECONDS = 3  # idle time after the first task, in which a browser loads its first page


class WarmUp(NamedTuple):
    """A lesson's warm-up, which lessons/<lesson>/warmup.py defines as `WARM_UP`.

    Attributes
    ----------
    kernels : sequence of callables
        Compile the kernels that the lesson waits for. By default, all of `KERNELS`.
    experiments : sequence of callables
        Cached computations of a quarter of a second or more. Each is run in a training slot.
    deferred_experiments : sequence of callables
        Run after all lessons' `experiments`. Each must acquire its own worker slots.
    """

    kernels: Sequence[Task] = KERNELS
    experiments: Sequence[Task] = ()
    deferred_experiments: Sequence[Task] = ()


WARM_UPS: dict[str, WarmUp] = {}  # by lesson URL path, in course order; the server fills it
_completed_tasks: set[Task] = set()
_compiling_pages: set[threading.Thread] = set()


def _run_once(task: Task) -> None:
    """Two threads may both run `task`, which is harmless: Numba compiles each kernel once."""
    if task not in _completed_tasks:
        task()
        _completed_tasks.add(task)


def compile_kernels() -> None:
    """Compile `KERNELS` and those of `WARM_UPS`, pausing while a page compiles its own."""
    for task in (*KERNELS, *(task for lesson in WARM_UPS.values() for task in lesson.kernels)):
        while _compiling_pages:
            time.sleep(0.5)
        _run_once(task)


def _run_warm_up() -> None:
    _run_once(KERNELS[0])
    time.sleep(_FIRST_PAGE_SECONDS)
    compile_kernels()
    with suppress(UserFacingError):  # the queue is full, so each page runs its own experiments
        for experiment in [task for lesson in WARM_UPS.values() for task in lesson.experiments]:
            with acquire_worker_slot(TRAINING_QUEUE):
                experiment()
        for lesson in WARM_UPS.values():
            for experiment in lesson.deferred_experiments:
                experiment()


@cache
def start_warm_up() -> None:
    """Start the background thread. Later calls do nothing."""
    threading.Thread(target=_run_warm_up, name="warm-up", daemon=True).start()


def wait_for_kernels(url_path: str) -> None:
    """Show a spinner until a lesson's kernels are compiled.

    Parameters
    ----------
    url_path : str
        The lesson's URL path, such as "haar-features".
    """
    tasks = WARM_UPS.get(url_path, WarmUp()).kernels
    if not _completed_tasks.issuperset(tasks):
        text = "Preparing the kernels. The first start compiles them, which takes up to a minute."
        _compiling_pages.add(threading.current_thread())
        try:
            with st.spinner(text, show_time=True):
                for task in tasks:
                    _run_once(task)
        finally:
            _compiling_pages.remove(threading.current_thread())
