"""The array type alias, and the memory layout and chunking of kernel arguments."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def as_contiguous(array: Any, dtype: Any = None) -> Array:
    """Return `array` as a C-contiguous, aligned, writable array, copying only if necessary.

    Any other layout would make Numba compile another specialisation of a kernel.

    Parameters
    ----------
    array : array_like
    dtype : dtype, optional
        Defaults to the input's.

    Returns
    -------
    ndarray
    """
    result = np.asarray(array, dtype, order="C")
    return result if result.flags.behaved else result.copy()


def make_chunk_slices(count: int, chunk_size: int) -> list[slice]:
    """Split `range(count)` into consecutive slices.

    Parameters
    ----------
    count : int
    chunk_size : int
        Length of each slice. The last may be shorter.

    Returns
    -------
    list of slice
    """
    return [slice(i, min(i + chunk_size, count)) for i in range(0, count, chunk_size)]
