"""Type aliases of the reference implementations."""

from typing import Any

from numpy.typing import NDArray

type Array = NDArray[Any]
type Box = tuple[int, int, int, int]  # x, y, width, height
