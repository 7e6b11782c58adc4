"""Radix sort of float32 rows, several times as fast as `argsort` followed by `sort`."""

import numpy as np

from ..runtime.arrays import Array
from ..runtime.compilation import kernel

_DIGIT_BITS = 11  # key bits per pass; three passes cover all 32
_SIGN_BIT, _MASK = np.uint64(2**31), np.uint64(2**_DIGIT_BITS - 1)


@kernel
def radix_sort(rows: Array, orders: Array) -> None:
    """Sort each row in place, and record its permutation.

    Parameters
    ----------
    rows : float32 array of shape (rows, count)
    orders : unsigned integer array of shape (rows, count)
        Receives the original index of each sorted value.
    """
    count = rows.shape[1]
    items, buffer = np.empty(count, np.uint64), np.empty(count, np.uint64)
    for row in range(len(rows)):
        values, starts = rows[row].copy(), np.zeros((3, 2**_DIGIT_BITS), np.uint32)
        bits = values.view(np.uint32)
        for i in range(count):
            # This maps floats to order-preserving integers. The upper 32 bits store the index.
            key = np.uint64(np.uint32(~bits[i]) if bits[i] >= _SIGN_BIT else bits[i] | _SIGN_BIT)
            items[i] = key | np.uint64(i) << np.uint64(32)
        for i in range(count):
            for digit in range(3):
                starts[digit, np.uint32(items[i]) >> np.uint64(digit * _DIGIT_BITS) & _MASK] += 1
        for digit in range(3):
            offsets, shift, total = starts[digit], np.uint64(digit * _DIGIT_BITS), np.uint32(0)
            for b in range(len(offsets)):
                offsets[b], total = total, np.uint32(total + offsets[b])
            for item in items:
                bucket = np.uint32(item) >> shift & _MASK
                buffer[offsets[bucket]] = item
                offsets[bucket] += 1
            items, buffer = buffer, items
        for i in range(count):
            orders[row, i] = index = items[i] >> np.uint64(32)
            rows[row, i] = values[index]
