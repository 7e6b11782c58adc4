"""A query unlike the training input gets the correct result or an error naming the mismatch."""

import numpy as np
import pandas as pd
import pytest
from sklearn.pipeline import make_pipeline

import visionsteps as vs

Y = np.arange(40) % 2
FRAME = pd.DataFrame(np.random.default_rng(0).normal(size=(40, 3)), columns=["a", "b", "c"])
FRAME["a"] += 3 * Y
CALLS = pytest.mark.parametrize(
    ("estimator", "method"),
    [
        (vs.SVM, "decision_function"),
        (vs.SVM, "predict"),
        (vs.AdaBoost, "decision_function"),
        (vs.AdaBoost, "staged_predict"),
        (vs.PCA, "transform"),
        (vs.LDA, "transform"),
    ],
)


@CALLS
@pytest.mark.parametrize("names", [["a", "b", "c"], [0, 1, 2], [("a", 1), ("a", 2), ("b", 1)]])
def test_columns_are_matched_by_name(estimator, method, names):
    frame = FRAME.set_axis(names, axis=1)
    call = getattr(estimator().fit(frame, Y), method)
    assert np.allclose(list(call(frame.iloc[:, [1, 2, 0]])), list(call(frame.to_numpy())))


@CALLS
def test_column_mismatch_error_names_the_columns(estimator, method):
    call = getattr(estimator().fit(FRAME, Y), method)
    for query, cause in [
        (FRAME.rename(columns={"b": "B"}), r"missing \['b'\], unexpected \['B'\]"),
        (FRAME[["a", "b"]], r"missing \['c'\]"),
        (FRAME.assign(label="text"), r"unexpected \['label'\]"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call(query)


def test_repeated_names_must_keep_their_order():
    frame = FRAME.set_axis(["a", "a", "c"], axis=1)
    model = vs.SVM().fit(frame, Y)
    assert model.score(frame, Y) > 0.9
    with pytest.raises(ValueError, match="repeats the column name 'a'"):
        model.predict(frame.iloc[:, ::-1])


def test_unnamed_columns_and_labels_are_positional():
    model = vs.AdaBoost().fit(FRAME, pd.Series(Y, index=np.arange(40)[::-1]))
    assert model.feature_names_in_.tolist() == ["a", "b", "c"]
    assert model.score(pd.DataFrame(FRAME.to_numpy()), Y) == 1
    assert not hasattr(model.fit(FRAME.to_numpy(), Y), "feature_names_in_")
    assert model.score(FRAME.add_prefix("new_"), Y) == 1


@pytest.mark.parametrize("labels", [Y.astype(str), 2 * Y - 1, np.where(Y, np.nan, 0)])
def test_score_rejects_labels_that_were_not_fitted(labels):
    model = vs.AdaBoost().fit(FRAME, Y)
    assert model.score(FRAME, Y.astype(float)) == model.score(FRAME, Y.astype(bool)) == 1
    with pytest.raises(ValueError, match=r"fitted labels, \[0, 1\]"):
        model.score(FRAME, labels)


@pytest.mark.parametrize("transformer", [vs.PCA(2), vs.LDA()], ids=repr)
def test_transformers_work_in_pipelines(transformer):
    assert np.array_equal(transformer.fit_transform(FRAME, Y), transformer.transform(FRAME))
    pipeline = make_pipeline(transformer, vs.SVM()).fit(FRAME, Y)
    assert pipeline.score(FRAME[["c", "b", "a"]], Y) > 0.9
    assert pipeline.feature_names_in_.tolist() == ["a", "b", "c"]
