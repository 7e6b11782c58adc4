"""Decorators that compile kernels with Numba."""

from collections.abc import Callable
from typing import Any, cast

import numba

from .kernel_cache import enable_disk_cache

# Numba's wrappers, for callers in C and in Python, take as long to compile as a small kernel does.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function with Numba, cache it on disk, and let it run without the GIL.

    Kernels are serial, and `map_in_parallel` distributes their calls. Numba's `parallel=True` can
    abort the process when two threads enter it at once, and each session of the app is a thread.

    Parameters
    ----------
    function : callable

    Returns
    -------
    callable
        Compiled at its first call with each combination of argument types.
    """
    return cast(Function, enable_disk_cache(numba.njit(nogil=True, **_OPTIONS)(function)))


def fastmath_kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a `kernel` with `fastmath`, so that more of its loops vectorise.

    Parameters
    ----------
    function : callable
        Must tolerate reordered floating-point sums, and use only finite values.

    Returns
    -------
    callable
    """
    compiler = numba.njit(nogil=True, fastmath=True, **_OPTIONS)
    return cast(Function, enable_disk_cache(compiler(function)))


def inline[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a helper function into the kernels that call it.

    Parameters
    ----------
    function : callable
        Must allocate no array: reference counting, which is slow inside a loop, is disabled.

    Returns
    -------
    callable
        For kernels only. It has no Python wrapper.
    """
    compiler = numba.njit(forceinline=True, no_cpython_wrapper=True, _nrt=False, **_OPTIONS)
    return cast(Function, compiler(function))
