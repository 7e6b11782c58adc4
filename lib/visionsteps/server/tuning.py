"""Configure the server process for many short concurrent script runs."""

import ctypes
import gc
import platform
import sys
import threading
import time

from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

_TRIM_INTERVAL_SECONDS = 10
_M_ARENA_MAX = -8  # from malloc.h


def _start_heap_trimming() -> None:
    """glibc returns freed memory only on `malloc_trim`, and never the top of a thread's arena."""
    libc = ctypes.CDLL(None)
    libc.mallopt(_M_ARENA_MAX, 1)

    def trim_periodically() -> None:
        while True:
            time.sleep(_TRIM_INTERVAL_SECONDS)
            libc.malloc_trim(0)

    threading.Thread(target=trim_periodically, name="trim", daemon=True).start()


def tune_process() -> None:
    """Configure BLAS, the GIL, the garbage collector and malloc, before the first session."""
    # BLAS threads busy-wait. On loaded cores, that slows a fit from 1 s to 13 s.
    threadpool_limits(1, "blas")
    # Every kernel call releases the GIL, and by default may wait 5 ms to reacquire it.
    sys.setswitchinterval(0.001)
    # Otherwise each full collection pauses all sessions to traverse the imported modules.
    gc.freeze()
    if platform.libc_ver()[0] == "glibc":
        _start_heap_trimming()
