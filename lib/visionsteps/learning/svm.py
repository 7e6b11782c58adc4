"""The support vector machine: the maximum-margin separating hyperplane of two classes.

It minimises ½‖w‖² + C Σ max(0, 1 - y (w·x - b)). In the dual problem, each example has a weight α
from 0 to C, and w = Σ α y x. Those with α > 0 are the support vectors.
"""

import math
import warnings
from numbers import Real
from typing import Any, Self, override

import numpy as np

from ..runtime.arrays import Array, as_contiguous, make_chunk_slices
from ..validation import check_count
from .estimator import Classifier, encode_binary_labels
from .precision import centre_columns, check_magnitude, compute_linear_scores
from .svm_interior_point import needs_interior_point, solve_interior_point
from .svm_kernel import KERNELS, Kernel, solve_with_kernel
from .svm_linear import solve_linear
from .tables import check_examples

MAX_KERNEL_EXAMPLES = 50_000


def _check_positive(value: Any, name: str) -> float:
    if not (isinstance(value, Real) and 0 < float(value) < math.inf):
        raise ValueError(f"{name} must be a positive number, not {value!r}.")
    return float(value)


class SVM(Classifier):
    """A binary SVM with hinge loss. The offset b is unregularised, as in scikit-learn's SVC.

    Parameters
    ----------
    kernel : {"linear", "rbf", "poly"}
        x·z, exp(-γ‖x - z‖²) or (γ x·z + coef0)^degree.
    C : float
        Soft-margin penalty.
    gamma : float or "scale"
        "scale" is 1 / (features × variance): for "rbf" the mean of the columns' variances, which no
        offset changes, and for "poly" the variance of all values.
    degree : int
    coef0 : float
    tol : float
        Tolerance on the optimality conditions.
    max_iter : int
        Limit on the solver's iterations (pairs of α, or the linear solver's rounds).

    Attributes
    ----------
    support_, support_vectors_ : array
        The indices and rows of the training examples with α > 0.
    dual_coef_ : array of shape (1, support vectors)
        α y.
    intercept_ : array of shape (1,)
        -b.
    coef_ : array of shape (1, features)
        w, for the linear kernel only.
    converged_ : bool

    References
    ----------
    Cortes and Vapnik (1995).

    Examples
    --------
    >>> model = SVM(C=100).fit([[0, 0], [1, 1], [3, 1], [5, 0]], ["no", "no", "yes", "yes"])
    >>> model.support_.tolist(), round(model.margin_, 2)
    ([1, 2], 1.0)
    """

    def __init__(
        self,
        kernel: str = "linear",
        C: float = 1.0,
        gamma: float | str = "scale",
        degree: int = 3,
        coef0: float = 1.0,
        tol: float = 1e-3,
        max_iter: int = 5_000_000,
    ) -> None:
        self.kernel = kernel
        self.C = C
        self.gamma = gamma
        self.degree = degree
        self.coef0 = coef0
        self.tol = tol
        self.max_iter = max_iter

    def fit(self, X: Any, y: Any) -> Self:
        """Fit the SVM, with a RuntimeWarning if the solver does not converge.

        Parameters
        ----------
        X : array-like of shape (examples, features)
        y : array-like of shape (examples,)
            Any two label values.

        Returns
        -------
        self
        """
        C, tol = _check_positive(self.C, "C"), _check_positive(self.tol, "tol")
        max_iter = min(check_count(self.max_iter, "max_iter"), 2**62)
        values = as_contiguous(check_examples(X))
        classes, signs = encode_binary_labels(y, len(values))
        check_magnitude(values)
        kernel = self._make_kernel(values)
        # The offset b is unregularised, so a linear SVM is solved on centred examples. Coordinate
        # descent is faster with many features. With few it converges slowly, and SMO does not.
        if self.kernel != "linear":
            alpha, bias, converged = solve_with_kernel(values, signs, kernel, C, tol, max_iter)
        elif needs_interior_point(values, C):
            alpha, w, origin, bias, converged = solve_interior_point(
                values, signs, C, tol, max_iter
            )
        elif values.shape[1] > 20 or len(values) > 5_000:
            alpha, w, origin, bias, converged = solve_linear(values, signs, C, tol, max_iter)
        else:
            origin = centre_columns(values)[0]
            centred = values - origin
            alpha, bias, converged = solve_with_kernel(centred, signs, kernel, C, tol, max_iter)
            w = (alpha * signs) @ centred
        if not converged:
            message = "The SVM stopped short of its optimum. Scale the features, or lower C."
            warnings.warn(message, RuntimeWarning, stacklevel=2)
        self.support_ = np.flatnonzero(alpha)
        self.support_vectors_ = values[self.support_]
        self.dual_coef_ = (alpha * signs)[None, self.support_]
        self.intercept_, self.converged_, self._kernel = np.array([bias]), converged, kernel
        vars(self).pop("coef_", None)
        if self.kernel == "linear":
            self.coef_, self._origin, self._origin_score = w[None], origin, bias
            self.intercept_ -= w @ origin
        self.classes_ = classes
        self._record_features(X, values.shape[1])
        return self

    def _make_kernel(self, values: Array) -> Kernel:
        if self.kernel not in KERNELS:
            raise ValueError(f"kernel must be one of {KERNELS}, not {self.kernel!r}.")
        if self.kernel == "linear":
            return Kernel(0, 1.0, 1, 0.0)
        if len(values) > MAX_KERNEL_EXAMPLES:
            raise ValueError(f"X is over the kernel limit of {MAX_KERNEL_EXAMPLES:,} examples.")
        if not (isinstance(self.coef0, Real) and 0 <= self.coef0 < math.inf):
            raise ValueError(f"coef0 must be zero or more, not {self.coef0!r}.")
        if self.gamma == "scale":
            points = centre_columns(values)[1] if self.kernel == "rbf" else values
            gamma = 1 / (values.shape[1] * float(points.var(dtype=np.float64)) or 1)
        else:
            gamma = _check_positive(self.gamma, "gamma")
        degree = check_count(self.degree, "degree")
        return Kernel(KERNELS.index(self.kernel), gamma, degree, float(self.coef0))

    @override
    def decision_function(self, X: Any) -> Array:
        """Return w·x - b for each row, which is ±1 on the margin's boundaries."""
        values = self._check_query(X)
        if hasattr(self, "coef_"):
            return compute_linear_scores(values, self._origin, self.coef_[0]) + self._origin_score
        chunks = make_chunk_slices(len(values), max(1, 2**20 // len(self.support_)))
        rows = (self._kernel.compute_matrix(values[span], self.support_vectors_) for span in chunks)
        sums = np.concatenate([matrix @ self.dual_coef_[0] for matrix in rows])
        return np.asarray(sums + self.intercept_)

    @property
    def margin_(self) -> float:
        """1 / ‖w‖: the distance from the hyperplane to each boundary, in feature space."""
        self._check_fitted()
        if hasattr(self, "coef_"):
            return 1 / norm if (norm := math.hypot(*self.coef_[0])) else math.inf
        projections = self.decision_function(self.support_vectors_) - self.intercept_
        squared = self.dual_coef_[0] @ projections
        return float(squared**-0.5) if squared > 0 else math.inf

    def compute_objective(self, X: Any, y: Any) -> float:
        """Compute the primal objective that `fit` minimises on its training set.

        Parameters
        ----------
        X : array-like of shape (examples, features)
        y : array-like of shape (examples,)

        Returns
        -------
        float
            ½‖w‖² + C Σ hinge loss.
        """
        scores = self.decision_function(X)
        labels = self._check_fitted_labels(y, len(scores))
        signs = np.where(labels == self.classes_[1], 1, -1)
        return float(0.5 / self.margin_**2 + self.C * np.maximum(1 - signs * scores, 0).sum())
