"""AdaBoost: a strong classifier built from weak classifiers fitted to reweighted examples.

Discrete boosting follows Freund and Schapire (1997) as Viola and Jones use it. Gentle boosting
follows Friedman, Hastie and Tibshirani (2000).
"""

import math
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple, Self, override

import numpy as np

from ..runtime.arrays import Array
from ..validation import check_count
from .estimator import Classifier, encode_binary_labels
from .stumps import Search, SortedSearch
from .tables import check_examples

KINDS = ("discrete", "gentle")
MAX_HISTORY = 200_000_000  # rounds times examples: each round keeps every example's weight
_MIN_ERROR = 1e-10  # replaces an error of 0, so that a perfect stump's α is finite


class Stump(NamedTuple):
    """A decision stump: a weak classifier that thresholds one feature.

    Attributes
    ----------
    feature : int
        Column index.
    threshold : float
    below, above : float
        The output for a value under `threshold`, and for any other value.
    """

    feature: int
    threshold: float
    below: float
    above: float

    @property
    def polarity(self) -> int:
        """+1 if high values indicate the positive class, -1 if low values do."""
        return 1 if self.above >= self.below else -1

    def compute_scores(self, X: Array) -> Array:
        """Return this stump's contribution to each example's score.

        Parameters
        ----------
        X : array of shape (examples, features)

        Returns
        -------
        array of shape (examples,)
        """
        return np.where(X[:, self.feature] < np.float64(self.threshold), self.below, self.above)


class BoostingRound(NamedTuple):
    """The result of one boosting round.

    Attributes
    ----------
    stump : Stump
        A discrete stump outputs ±α/2. For a gentle one, β and α only describe its error.
    error : float
        Total weight of the misclassified examples.
    beta : float
        error / (1 - error).
    alpha : float
        The classifier weight, -log β.
    weights, next_weights : array of shape (examples,)
        Example weights before and after the round. Each sums to 1.
    """

    stump: Stump
    error: float
    beta: float
    alpha: float
    weights: Array
    next_weights: Array


def compute_initial_weights(signs: Array, scores: Array | None = None) -> Array:
    """Return example weights that sum to 1/2 in each class.

    Parameters
    ----------
    signs : array of shape (examples,)
        Labels y, -1 or +1.
    scores : array of shape (examples,), optional
        Earlier scores H. Weights within a class are proportional to exp(-y H), or else uniform.

    Returns
    -------
    array of shape (examples,)
    """
    if not ((signs > 0).any() and (signs < 0).any()):
        raise ValueError("signs must contain two classes, -1 and +1.")
    weights = np.empty(len(signs))
    margins = np.zeros(len(signs)) if scores is None else signs * scores
    for in_class in (signs > 0, signs < 0):
        relative = np.exp(margins[in_class].min() - margins[in_class])
        weights[in_class] = relative / (2 * relative.sum())
    return weights


def boost_stumps(
    search: Search, signs: Array, weights: Array, gentle: bool
) -> Iterator[BoostingRound]:
    """Fit stumps until one has zero error or none is better than random guessing.

    Parameters
    ----------
    search : Search
        Split search over the training examples.
    signs : array of shape (examples,)
        Labels, -1 or +1.
    weights : array of shape (examples,)
        Initial example weights, which sum to 1.
    gentle : bool
        Use gentle instead of discrete boosting.

    Yields
    ------
    BoostingRound
    """
    is_positive = signs > 0
    while True:
        signed = signs * weights
        feature, threshold, is_below = search.find_split(signed, gentle)
        signed_above, signed_below = np.bincount(is_below, signed, 2).tolist()
        if gentle:
            weight_above, weight_below = (np.bincount(is_below, weights, 2) + 1e-300).tolist()
            below, above = signed_below / weight_below, signed_above / weight_above
        else:
            below, above = (-1.0, 1.0) if signed_above >= signed_below else (1.0, -1.0)
        outputs = np.where(is_below, below, above)
        is_error = (outputs >= 0) != is_positive
        error = float(weights[is_error].sum())
        beta = max(error, _MIN_ERROR) / (1 - error)
        alpha = -math.log(beta)
        scale = 1.0 if gentle else alpha / 2
        # For outputs of ±α/2, after normalisation, this multiplies the correct examples by β.
        next_weights = weights * np.exp(-scale * signs * outputs)
        next_weights /= next_weights.sum()
        stump = Stump(feature, threshold, scale * below, scale * above)
        yield BoostingRound(stump, error, beta, alpha, weights, next_weights)
        if not (error or is_error.any()) or max(abs(stump.below), abs(stump.above)) < 1e-12:
            return
        weights = next_weights


class AdaBoost(Classifier):
    """Boosted decision stumps for two classes. Each class starts with half the weight.

    Parameters
    ----------
    n_rounds : int
        Maximum number of weak classifiers.
    kind : {"discrete", "gentle"}

    Attributes
    ----------
    rounds_ : list of BoostingRound
        Fewer than `n_rounds` if boosting stopped early.

    References
    ----------
    Freund and Schapire (1997); Friedman, Hastie and Tibshirani (2000).

    Examples
    --------
    >>> model = AdaBoost(n_rounds=5).fit([[1], [2], [3], [4]], ["no", "no", "yes", "yes"])
    >>> model.rounds_[0].stump.threshold, model.predict([[0], [9]]).tolist()
    (2.5, ['no', 'yes'])
    """

    def __init__(self, n_rounds: int = 50, kind: str = "discrete") -> None:
        self.n_rounds = n_rounds
        self.kind = kind

    def fit(self, X: Any, y: Any) -> Self:
        """Fit the strong classifier.

        Parameters
        ----------
        X : array-like of shape (examples, features)
        y : array-like of shape (examples,)
            Any two label values.

        Returns
        -------
        self
        """
        n_rounds = check_count(self.n_rounds, "n_rounds")
        if self.kind not in KINDS:
            raise ValueError(f"kind must be 'discrete' or 'gentle', not {self.kind!r}.")
        values = check_examples(X)
        classes, signs = encode_binary_labels(y, len(values))
        if n_rounds * max(len(values), 200) > MAX_HISTORY:
            raise ValueError(
                f"n_rounds={self.n_rounds:,} is over the limit of "
                f"{MAX_HISTORY // max(len(values), 200):,} for {len(values):,} examples."
            )
        weights = compute_initial_weights(signs)
        rounds = boost_stumps(SortedSearch(values), signs, weights, self.kind == "gentle")
        self.rounds_ = list(islice(rounds, n_rounds))
        self.classes_ = classes
        self._record_features(X, values.shape[1])
        return self

    def staged_decision_function(self, X: Any) -> Iterator[Array]:
        """Compute the score H after each round.

        Parameters
        ----------
        X : array-like of shape (examples, features)

        Yields
        ------
        array of shape (examples,)
        """
        values = self._check_query(X)
        scores = np.zeros(len(values))
        return (scores := scores + step.stump.compute_scores(values) for step in self.rounds_)

    def staged_predict(self, X: Any) -> Iterator[Array]:
        """Predict the labels after each round.

        Parameters
        ----------
        X : array-like of shape (examples, features)

        Yields
        ------
        array of shape (examples,)
        """
        return map(self._get_labels, self.staged_decision_function(X))

    @override
    def decision_function(self, X: Any) -> Array:
        """Return the score H of each row: the sum of all stumps' outputs."""
        values = self._check_query(X)
        outputs = (step.stump.compute_scores(values) for step in self.rounds_)
        return sum(outputs, np.zeros(len(values)))


def compute_stump_errors(X: Any, y: Any) -> Array:
    """Return the weighted error of each feature's best stump, with half the weight per class.

    Parameters
    ----------
    X : array-like of shape (examples, features)
    y : array-like of shape (examples,)
        Any two label values.

    Returns
    -------
    array of shape (features,)
    """
    values = check_examples(X)
    _, signs = encode_binary_labels(y, len(values))
    merits = SortedSearch(values).compute_merits(signs * compute_initial_weights(signs))
    return np.asarray((1 - merits) / 2)
