"""Convert arrays, nested lists and data frames to float matrices, and match column names."""

from collections import Counter
from typing import Any

import numpy as np

from ..runtime.arrays import Array

type ColumnNames = list[Any] | None

_MAX_ROUNDING = 1e-3  # of a column's range, when its integers are converted to float64


def _extract_column(series: Any) -> Array:
    """Return a data frame's column as an array, with zoned datetimes in UTC."""
    dtype = f"datetime64[{series.dt.unit}]" if series.dtype.kind == "M" else None
    return np.asarray(series, dtype)


def _split_columns(X: Any) -> list[Array]:
    """Return `X` as one array, or by column if a common dtype would lose times or integers."""
    if hasattr(X, "columns") and hasattr(X, "items"):
        dtypes = set(X.dtypes)
        if any(dtype.kind == "M" for dtype in dtypes) or (
            len(dtypes) > 1 and any(dtype.kind in "ium" for dtype in dtypes)
        ):
            return [_extract_column(column)[:, None] for _, column in X.items()]
    return [np.asarray(X)]


def _convert_to_float(values: Array) -> Array:
    """Convert to floats, and times to seconds, so that their resolution has no effect."""
    if values.dtype.kind == "M":
        values = values - np.datetime64(0, "s")
    if values.dtype.kind == "m":
        return np.asarray(values / np.timedelta64(1, "s"))
    if values.dtype == np.float32:
        return values
    return values.astype(
        np.float64, casting="same_kind" if values.dtype.kind == "c" else "unsafe", copy=False
    )


def _find_rounded_columns(values: Array) -> Array:
    """Return, per column, whether float64 cannot resolve the differences of its integers."""
    if values.dtype.kind not in "iumM" or values.itemsize < 8:
        return np.zeros(values.shape[1], bool)
    integers = values if values.dtype.kind in "iu" else values.view(np.int64)
    lowest, highest = integers.min(axis=0), integers.max(axis=0)
    ranges = (highest - lowest).view(np.uint64)
    spacing = np.spacing(np.abs(highest.astype(np.float64)))
    is_rounded: Array = (spacing > 1) & (ranges > 0) & (spacing > _MAX_ROUNDING * ranges)
    return is_rounded


def check_examples(X: Any, n_features: int | None = None) -> Array:
    """Convert examples to a matrix of finite floats.

    Parameters
    ----------
    X : array-like or data frame of shape (examples, features)
    n_features : int, optional
        The fitted column count. None for a training set.

    Returns
    -------
    array of shape (examples, features)
        float32 if `X` is, else float64.
    """
    try:
        blocks = _split_columns(X)
        floats = [_convert_to_float(block) for block in blocks]
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"X must be a matrix of real numbers: {error}") from None
    values = floats[0] if len(floats) == 1 else np.hstack(floats)
    if values.ndim != 2 or values.size == 0:
        raise ValueError(f"X must have a non-empty shape (examples, features), got {values.shape}.")
    if n_features is not None and values.shape[1] != n_features:
        raise ValueError(f"X has {values.shape[1]} features, but {n_features} were used to fit.")
    if not np.isfinite(values).all():
        raise ValueError("X contains NaN or infinity.")
    if n_features is None:
        is_rounded = np.concatenate([_find_rounded_columns(block) for block in blocks])
        if is_rounded.any():
            raise ValueError(
                f"Column {is_rounded.argmax()} of X has an offset so large that float64 rounds "
                "away the differences between its values. Subtract the offset first."
            )
    return values


def get_column_names(X: Any) -> ColumnNames:
    """Return the column names of a data frame.

    Parameters
    ----------
    X : array-like or data frame

    Returns
    -------
    list or None
        None unless `X` is a data frame.
    """
    return list(X.columns) if hasattr(X, "columns") and hasattr(X, "dtypes") else None


def match_columns(names: ColumnNames, fitted_names: ColumnNames) -> list[int] | slice:
    """Match a query's columns to the fitted columns.

    Columns are matched by position if either side has no names, or only the default 0, 1, 2...

    Parameters
    ----------
    names, fitted_names : list or None
        Column names of the query and of the training set.

    Returns
    -------
    list of int or slice
        The index that puts the query's columns in the fitted order.

    Raises
    ------
    ValueError
        If a column is missing or unexpected, or repeated names make the order ambiguous.
    """
    if names is None or fitted_names is None or names == fitted_names:
        return slice(None)
    counts, fitted_counts = Counter(names), Counter(fitted_names)
    if counts == fitted_counts:
        if len(counts) < len(names):
            raise ValueError(
                f"X repeats the column name {counts.most_common(1)[0][0]!r}, so its columns must "
                "be in the order used to fit."
            )
        indices = {name: index for index, name in enumerate(names)}
        return [indices[name] for name in fitted_names]
    has_default_names = list(range(len(names))) in (names, fitted_names)
    if has_default_names and counts.keys().isdisjoint(fitted_counts):
        return slice(None)
    raise ValueError(
        f"The columns of X differ from those used to fit: missing "
        f"{list(fitted_counts - counts)!r:.200}, unexpected {list(counts - fitted_counts)!r:.200}."
    )
