"""Base classes and label validation that follow scikit-learn's conventions."""

import inspect
from numbers import Number
from typing import Any, Self

import numpy as np
lazy from sklearn.utils import ClassifierTags, Tags, TargetTags, TransformerTags

from ..runtime.arrays import Array
from .tables import ColumnNames, check_examples, get_column_names, match_columns


def check_labels(y: Any, row_count: int) -> Array:
    """Convert labels to an array and validate its shape.

    Parameters
    ----------
    y : array-like
    row_count : int
        Expected number of labels.

    Returns
    -------
    array of shape (row_count,)
    """
    labels = np.asarray(y)
    if labels.shape != (row_count,):
        raise ValueError(
            f"y must have one label for each of {row_count} examples, got shape {labels.shape}."
        )
    if labels.dtype.kind == "U" and not all(isinstance(label, str) for label in y):
        return np.array(y, object)  # NumPy would convert 1 to "1", and NaN to "nan"
    return labels


def _get_label_type(label: Any) -> str:
    if isinstance(label, Number | np.bool_):
        return "number" if label == label else "NaN"
    return "str" if isinstance(label, str) else type(label).__name__


def check_label_types(y: Any, row_count: int, classes: Array) -> Array:
    """Validate that each label is None or has the type of the fitted labels.

    Parameters
    ----------
    y : array-like
    row_count : int
        Expected number of labels.
    classes : array
        The fitted labels.

    Returns
    -------
    array of shape (row_count,)
    """
    labels, fitted_type = check_labels(y, row_count), _get_label_type(classes.tolist()[0])
    for label in labels.tolist():
        if label is not None and (label_type := _get_label_type(label)) != fitted_type:
            raise ValueError(
                f"The label {label!r} ({label_type}) has another type than the fitted labels, "
                f"such as {classes.tolist()[0]!r} ({fitted_type})."
            )
    return labels


def encode_labels(y: Any, row_count: int) -> tuple[Array, Array]:
    """Encode labels as class indices.

    Parameters
    ----------
    y : array-like
    row_count : int
        Expected number of labels.

    Returns
    -------
    classes : array
        The sorted distinct labels.
    class_indices : array of shape (row_count,)
        Each example's index in `classes`.
    """
    labels = check_labels(y, row_count)
    try:
        if (labels != labels).any():
            raise ValueError("y contains NaN.")
        return np.unique(labels, return_inverse=True)
    except TypeError:
        raise ValueError("y has missing labels, or mixes text with numbers.") from None


def encode_binary_labels(y: Any, row_count: int) -> tuple[Array, Array]:
    """Encode labels of exactly two classes as signs.

    Parameters
    ----------
    y : array-like
    row_count : int
        Expected number of labels.

    Returns
    -------
    classes : array of shape (2,)
        The sorted distinct labels.
    signs : array of shape (row_count,)
        -1 for `classes[0]` and +1 for `classes[1]`.
    """
    classes, class_indices = encode_labels(y, row_count)
    if len(classes) != 2:
        raise ValueError(f"Exactly two classes are needed, but y has {len(classes)}.")
    return classes, 2.0 * class_indices - 1


class Estimator:
    """Base class: the constructor stores parameters, and `fit` sets attributes ending in `_`."""

    n_features_in_: int
    _column_names: ColumnNames = None

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Return the constructor's parameters.

        Parameters
        ----------
        deep : bool
            Ignored, since no estimator contains another.

        Returns
        -------
        dict
            Values by parameter name.
        """
        return {name: getattr(self, name) for name in inspect.signature(type(self)).parameters}

    def set_params(self, **params: Any) -> Self:
        """Set constructor parameters.

        Parameters
        ----------
        **params
            Values by parameter name.

        Returns
        -------
        self
        """
        if unknown := params.keys() - self.get_params().keys():
            raise ValueError(f"{type(self).__name__} has no parameter {min(unknown)!r}.")
        vars(self).update(params)
        return self

    def __repr__(self) -> str:
        settings = ", ".join(f"{name}={value!r}" for name, value in self.get_params().items())
        return f"{type(self).__name__}({settings})"

    def __sklearn_tags__(self) -> Any:
        """Only scikit-learn calls this, so its lazy import needs no runtime dependency."""
        transformer = TransformerTags() if isinstance(self, Transformer) else None
        if not hasattr(self, "predict"):
            return Tags(None, TargetTags(False), transformer)
        classifier = ClassifierTags(multi_class=not isinstance(self, Classifier))
        return Tags("classifier", TargetTags(True), transformer, classifier)

    def _record_features(self, X: Any, feature_count: int) -> None:
        """As in scikit-learn, `feature_names_in_` exists only if every column name is a string."""
        self.n_features_in_, self._column_names = feature_count, get_column_names(X)
        vars(self).pop("feature_names_in_", None)
        if self._column_names and all(isinstance(name, str) for name in self._column_names):
            self.feature_names_in_ = np.array(self._column_names, object)

    def _check_fitted(self) -> None:
        if not hasattr(self, "n_features_in_"):
            raise ValueError(f"Call fit before using this {type(self).__name__}.")

    def _check_query(self, X: Any) -> Array:
        self._check_fitted()
        order = match_columns(get_column_names(X), self._column_names)
        return check_examples(X, self.n_features_in_)[:, order]


class Transformer(Estimator):
    """An estimator that maps each example to coordinates."""

    def fit(self, X: Any, y: Any, /) -> Self:
        """Fit the transformation.

        Parameters
        ----------
        X : array-like
            One entry per example.
        y : array-like of shape (examples,)

        Returns
        -------
        self
        """
        raise NotImplementedError

    def transform(self, X: Any, /) -> Array:
        """Project examples onto the fitted components.

        Parameters
        ----------
        X : array-like
            Examples with the features used in `fit`.

        Returns
        -------
        array of shape (examples, components)
        """
        raise NotImplementedError

    def fit_transform(self, X: Any, y: Any = None) -> Array:
        """Fit to `X` and return its coordinates.

        Parameters
        ----------
        X : array-like of shape (examples, features), or (N, H, W) for a recogniser
        y : array-like of shape (examples,)
            The labels. Only PCA does not need them.

        Returns
        -------
        array of shape (examples, components)
        """
        return self.fit(X, y).transform(X)


class Classifier(Estimator):
    """A binary classifier. A score of zero or more predicts `classes_[1]`."""

    classes_: Array

    def decision_function(self, X: Any) -> Array:
        """Compute each example's score.

        Parameters
        ----------
        X : array-like of shape (examples, features)

        Returns
        -------
        array of shape (examples,)
        """
        raise NotImplementedError

    def predict(self, X: Any) -> Array:
        """Predict each example's label.

        Parameters
        ----------
        X : array-like of shape (examples, features)

        Returns
        -------
        array of shape (examples,)
        """
        return self._get_labels(self.decision_function(X))

    def score(self, X: Any, y: Any) -> float:
        """Compute the accuracy.

        Parameters
        ----------
        X : array-like of shape (examples, features)
        y : array-like of shape (examples,)
            The true labels.

        Returns
        -------
        float
            Fraction of examples classified correctly.
        """
        predicted = self.predict(X)
        return float(np.mean(predicted == self._check_fitted_labels(y, len(predicted))))

    def _check_fitted_labels(self, y: Any, row_count: int) -> Array:
        labels, classes = check_labels(y, row_count), self.classes_.tolist()
        if unknown := set(labels.tolist()) - set(classes):
            raise ValueError(
                f"y must contain only the fitted labels, {classes}, got {min(map(repr, unknown))}."
            )
        return labels

    def _get_labels(self, scores: Array) -> Array:
        return self.classes_[(scores >= 0).astype(np.intp)]
