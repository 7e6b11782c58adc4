"""Validate the scalar arguments of public functions."""

from collections.abc import Iterable, Iterator
from numbers import Real
from typing import Any

import numpy as np


def check_count(value: Any, name: str, minimum: int = 1) -> int:
    """Raise ValueError unless `value` is an integer of at least `minimum`.

    Parameters
    ----------
    value : object
    name : str
        The parameter's name, for the error message.
    minimum : int

    Returns
    -------
    int
    """
    if not isinstance(value, int | np.integer) or value < minimum:
        raise ValueError(f"{name} must be an integer of at least {minimum}, got {value!r}.")
    return int(value)


def check_fraction(value: Any, name: str) -> float:
    """Raise ValueError unless `value` is a real number from 0 to 1.

    Parameters
    ----------
    value : object
    name : str
        The parameter's name, for the error message.

    Returns
    -------
    float
    """
    if not (isinstance(value, Real) and 0 <= float(value) <= 1):
        raise ValueError(f"{name} must be from 0 to 1, got {value!r}.")
    return float(value)


def check_type(value: Any, expected_type: type, name: str) -> None:
    """Raise ValueError unless `value` is an instance of `expected_type`.

    Parameters
    ----------
    value : object
    expected_type : type
    name : str
        The parameter's name, for the error message.
    """
    if not isinstance(value, expected_type):
        raise ValueError(f"{name} must be a {expected_type.__name__}, got {type(value).__name__}.")


def check_pairs(items: Any, description: str) -> Iterator[tuple[Any, Any]]:
    """Iterate over `items`, raising ValueError at the first that is not a pair.

    Parameters
    ----------
    items : iterable of tuple or list
    description : str
        What a pair holds, for the error message.

    Yields
    ------
    tuple of length 2
    """
    for item in items if isinstance(items, Iterable) else [None]:
        if not (isinstance(item, tuple | list) and len(item) == 2):
            raise ValueError(f"Expected a list of pairs of {description}.")
        yield item[0], item[1]
