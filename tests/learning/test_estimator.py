import pickle

import numpy as np
import pytest
from sklearn.base import clone, is_classifier
from sklearn.datasets import make_circles
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from visionsteps import AdaBoost

X, Y = make_circles(120, noise=0.05, factor=0.4, random_state=0)


def test_clone_copies_parameters_but_not_fitted_attributes():
    model = AdaBoost(7).set_params(kind="gentle")
    assert model.fit(X, Y) is model
    copy = clone(model)
    assert vars(copy) == {"n_rounds": 7, "kind": "gentle"}
    assert repr(copy) == "AdaBoost(n_rounds=7, kind='gentle')"
    assert is_classifier(copy)


def test_estimator_works_in_pipeline_and_grid_search():
    pipeline = make_pipeline(StandardScaler(), AdaBoost())
    assert cross_val_score(pipeline, X, Y, cv=3, scoring="roc_auc").min() > 0.95
    search = GridSearchCV(pipeline, {"adaboost__n_rounds": [1, 30]}, cv=3).fit(X, Y)
    assert search.best_params_ == {"adaboost__n_rounds": 30}
    assert search.score(X, Y) == 1


def test_fitted_model_can_be_pickled_and_refitted():
    model = pickle.loads(pickle.dumps(AdaBoost().fit(X, Y)))
    assert np.array_equal(model.predict(X), Y)
    assert model.fit([[0], [1]], ["a", "b"]).predict([[1]]).tolist() == ["b"]


@pytest.mark.parametrize("labels", [(0, 1), (1, -1), (7, 3), (True, False), ("z", "a"), (0.5, 2.5)])
def test_fit_accepts_any_two_label_values(labels):
    y = [labels[i] for i in Y]
    model = AdaBoost().fit(X.tolist(), y)
    assert model.classes_.tolist() == sorted(labels)
    assert model.predict(X).tolist() == y
    assert np.array_equal(model.decision_function(X) > 0, np.array(y) == max(labels))


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        ([[1], [2]], [1, 1], "two classes are needed"),
        ([[1], [2], [3]], [1, 2, 3], "two classes are needed"),
        ([[1], [2]], [0, 1, 1], "one label for each of 2"),
        ([[1], [2]], [0, np.nan], "NaN"),
        ([[1], [2]], ["a", np.nan], "NaN"),
        ([[1], [2]], ["a", None], "missing labels"),
        ([[1], [2]], ["a", 1], "mixes text with numbers"),
        ([1, 2], [0, 1], "shape"),
        ([[], []], [0, 1], "shape"),
        ([[1], [np.inf]], [0, 1], "infinity"),
        ([[1], [10**400]], [0, 1], "real numbers"),
        ([[1], [2j]], [0, 1], "real numbers"),
        ([[1], ["two"]], [0, 1], "real numbers"),
        ([[1], [2, 3]], [0, 1], "real numbers"),
    ],
)
def test_fit_rejects_invalid_input(X, y, cause):
    with pytest.raises(ValueError, match=cause):
        AdaBoost().fit(X, y)


@pytest.mark.parametrize("method", ["predict", "decision_function", "staged_predict"])
def test_prediction_rejects_unfitted_model_and_wrong_feature_count(method):
    with pytest.raises(ValueError, match="Call fit"):
        getattr(AdaBoost(), method)(X)
    with pytest.raises(ValueError, match="1 features, but 2"):
        getattr(AdaBoost(1).fit(X, Y), method)(X[:, :1])


def test_unknown_parameter_and_two_dimensional_labels_are_rejected():
    with pytest.raises(ValueError, match="no parameter 'depth'"):
        AdaBoost().set_params(depth=2)
    with pytest.raises(ValueError, match="one label for each"):
        AdaBoost().fit(X, Y).score(X, Y[:, None])
