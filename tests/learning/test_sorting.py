import numpy as np
import pytest

from visionsteps.learning.sorting import radix_sort


@pytest.mark.parametrize("count", [1, 2, 1_001])
def test_radix_sort_agrees_with_numpy(count):
    rng = np.random.default_rng(count)
    rows = (rng.normal(size=(4, count)) * 10.0 ** rng.integers(-44, 37, (4, count))).astype("f")
    rows[1] = rng.choice([-1.5, -0.0, 0.0, 2], count)
    sorted_rows, orders = rows.copy(), np.empty(rows.shape, np.uint16)
    radix_sort(sorted_rows, orders)
    assert np.array_equal(sorted_rows, np.sort(rows, axis=1))
    assert np.array_equal(np.take_along_axis(rows, orders, 1), sorted_rows)
    assert (np.sort(orders, axis=1) == np.arange(count)).all()
