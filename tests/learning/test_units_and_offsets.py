"""The learners are invariant to column units and offsets wherever the mathematics is."""

import numpy as np
import pandas as pd
import pytest
from sklearn.svm import SVC

import visionsteps as vs
from visionsteps.learning.stumps import BinnedSearch
from visionsteps.learning.whitening import fit_whitened_svm

SOLVERS = pytest.mark.parametrize(
    ("kernel", "feature_count"), [("linear", 4), ("linear", 24), ("rbf", 4)]
)
OFFSETS = pytest.mark.parametrize(
    ("offset", "dtype"), [(1e5, np.float32), (1.7e9, np.float64), (-1.7e12, np.float64)]
)
COLUMN_UNITS = np.array([1e-12, 1e12, 1, 1e5])


def make_examples(feature_count=4, row_count=120):
    """Multiples of 1/64, to which each of the offsets can be added exactly."""
    y = np.arange(row_count) % 3 == 0
    X = np.random.default_rng(3).normal(size=(row_count, feature_count))
    X[:, :2] += 1.5 * y[:, None]
    return np.rint(X * 64) / 64, y


def add_offset(X, offset, dtype=np.float64):
    return (X + offset * (np.arange(X.shape[1]) == 1)).astype(dtype)


@SOLVERS
@OFFSETS
def test_svm_ignores_an_offset(kernel, feature_count, offset, dtype):
    X, y = make_examples(feature_count)
    shifted = add_offset(X, offset, dtype)
    expected, model = vs.SVM(kernel).fit(X, y), vs.SVM(kernel).fit(shifted, y)
    scores = model.decision_function(shifted)
    assert model.converged_
    assert scores == pytest.approx(expected.decision_function(X), abs=0.02)
    assert model.margin_ == pytest.approx(expected.margin_, rel=0.01)
    assert np.array_equal(model.support_vectors_, shifted[model.support_])
    if kernel == "linear":
        assert shifted @ model.coef_[0] + model.intercept_ == pytest.approx(scores, abs=0.01)


@SOLVERS
@pytest.mark.parametrize(
    ("unit", "dtype"),
    [(1e-150, float), (1e-9, float), (1e150, float), (1e-25, np.float32), (1e25, np.float32)],
)
def test_svm_ignores_a_common_unit_given_the_equivalent_c(kernel, feature_count, unit, dtype):
    X, y = make_examples(feature_count)
    scaled = (X * unit).astype(dtype)
    model = vs.SVM(kernel, C=unit**-2 if kernel == "linear" else 1).fit(scaled, y)
    expected = vs.SVM(kernel).fit(X, y).decision_function(X)
    assert model.decision_function(scaled) == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("feature_count", [4, 24])
def test_svm_predicts_majority_class_for_negligible_features(feature_count):
    X, y = make_examples(feature_count)
    model = vs.SVM().fit(X * 1e-9, y)
    assert model.decision_function(X * 1e-9) == pytest.approx(-1, abs=0.01)


@pytest.mark.parametrize("feature_count", [4, 24])
@pytest.mark.parametrize("unit", [1e4, 1e8, 1e12])
def test_svm_with_one_huge_column_is_solved(feature_count, unit):
    X, y = make_examples(feature_count)
    # From a unit of 30 up, the penalty on that column's weight is negligible.
    is_huge = np.arange(feature_count) == 1
    moderate, huge = X * np.where(is_huge, 30, 1), add_offset(X * np.where(is_huge, unit, 1), 1.7e9)
    expected, model = SVC(kernel="linear", tol=1e-5).fit(moderate, y), vs.SVM().fit(huge, y)
    assert model.converged_
    assert model.decision_function(huge) == pytest.approx(
        expected.decision_function(moderate), abs=0.03
    )
    assert model.support_.tolist() == sorted(expected.support_)
    with pytest.warns(RuntimeWarning, match="stopped short"):
        assert not vs.SVM(max_iter=2).fit(huge, y).converged_


def test_polynomial_kernel_warns_if_rounding_decides_the_scores():
    with pytest.warns(RuntimeWarning, match="stopped short"):
        assert not vs.SVM("poly", gamma=1, degree=1).fit([[1e9], [1e9 + 1]], [0, 1]).converged_


@pytest.mark.parametrize("kind", ["discrete", "gentle"])
def test_adaboost_ignores_monotone_transforms(kind):
    X, y = make_examples()
    expected = vs.AdaBoost(10, kind).fit(X, y).decision_function(X)
    adjacent_floats = 1 + np.finfo(float).eps * (64 * X + 1000)
    nanoseconds = (X * 64e9).astype(np.int64) + 1_700_000_000 * 10**9
    for transformed in (X * COLUMN_UNITS, np.exp(20 * X), adjacent_floats, nanoseconds):
        model = vs.AdaBoost(10, kind).fit(transformed, y)
        assert model.decision_function(transformed) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("unit", "offset", "dtype"),
    [(1e-12, 0, np.float32), (1, 1e5, np.float32), (1, 1.7e12, float), (1e150, 0, float)],
)
def test_binned_search_ignores_units_and_offsets(unit, offset, dtype):
    X, y = make_examples()
    transformed = (X * unit + offset).astype(dtype)
    expected, split = (
        BinnedSearch([values], 1.0, np.random.default_rng(0)).find_split((2 * y - 1) / len(y), True)
        for values in (X, transformed)
    )
    assert np.array_equal(split.is_below, expected.is_below)
    assert np.array_equal(split.is_below, transformed[:, split.feature] < split.threshold)


@pytest.mark.parametrize(("unit", "offset"), [(1, 1e5), (1e-8, 0), (1e20, 0)])
def test_whitening_ignores_units_and_offsets(unit, offset):
    X, y = make_examples()
    transformed = add_offset(X * unit, offset, np.float32)
    weights, intercept, scores = fit_whitened_svm(transformed.copy(), y, unit**-2)
    assert scores == pytest.approx(fit_whitened_svm(X.astype(np.float32), y, 1)[2], abs=0.05)
    assert transformed @ weights + intercept == pytest.approx(scores, abs=1e-3)


@pytest.mark.parametrize("shape", [(4, 120), (40, 12)], ids=["tall", "wide"])
@pytest.mark.parametrize(("unit", "offset"), [(1, 1.7e12), (1e-150, 0), (1e150, 0)])
def test_pca_ignores_offsets_and_a_common_unit(shape, unit, offset):
    X, _ = make_examples(*shape)
    transformed = add_offset(X * unit, offset)
    expected, model = vs.PCA().fit(X), vs.PCA().fit(transformed)
    assert model.components_ == pytest.approx(expected.components_, abs=1e-6)
    assert model.explained_variance_ / unit**2 == pytest.approx(expected.explained_variance_)
    assert model.transform(transformed) / unit == pytest.approx(expected.transform(X), abs=1e-3)


@pytest.mark.parametrize("shape", [(4, 120), (40, 12)], ids=["tall", "wide"])
def test_pca_keeps_the_axes_of_columns_in_small_units(shape):
    X, _ = make_examples(*shape)
    X[:, :4] *= COLUMN_UNITS
    model = vs.PCA().fit(X)
    coordinates = model.transform(X) / np.sqrt(model.explained_variance_)
    assert np.cov(coordinates.T) == pytest.approx(np.eye(min(shape[0], shape[1] - 1)), abs=1e-6)
    assert (np.abs(model.inverse_transform(model.transform(X)) - X) < 1e-6 * X.std(0))[:, 1:].all()


@pytest.mark.parametrize("shape", [(4, 120), (40, 12)], ids=["tall", "wide"])
@OFFSETS
def test_pca_omits_axes_caused_by_offset_rounding(shape, offset, dtype):
    X, _ = make_examples(*shape)
    rank_two = X[:, :2] @ np.random.default_rng(0).normal(size=(2, shape[0]))
    assert len(vs.PCA().fit(add_offset(rank_two, offset, dtype)).components_) == 2


@pytest.mark.parametrize("model", [vs.PCA(), vs.LDA(0.1)], ids=repr)
def test_a_constant_timestamp_column_changes_no_projection(model):
    X, y = make_examples()
    extended = np.column_stack([X, np.full(len(X), 1.7000001234e18)])
    expected = model.fit_transform(np.column_stack([X, np.zeros(len(X))]), y)
    assert model.fit_transform(extended, y) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("units", "offset"), [(COLUMN_UNITS, 0), (1e-150, 0), (1e150, 0), (1, 1.7e12)]
)
def test_lda_ignores_units_and_offsets(units, offset):
    X, _ = make_examples()
    y = np.arange(len(X)) % 2  # equal classes, whose direction has no natural sign
    transformed = add_offset(X * units, offset)
    expected, model = vs.LDA().fit(X, y), vs.LDA().fit(transformed, y)
    assert model.ratios_ == pytest.approx(expected.ratios_)
    assert model.scatters_.within / np.outer(units, units) == pytest.approx(
        expected.scatters_.within
    )
    coordinates = model.transform(transformed)[:, 0], expected.transform(X)[:, 0]
    assert np.corrcoef(coordinates)[0, 1] == pytest.approx(1)


@pytest.mark.parametrize(("unit", "offset"), [(1e-12, 0), (1, 0), (1e12, 0), (1, 1.7e12)])
def test_lda_reports_a_singular_scatter_in_any_unit(unit, offset):
    X, y = make_examples()
    for column in (np.full(len(y), 0.1), 0.1 + 0.7 * y, X[:, 0] / 3 + X[:, 1] / 7):
        with pytest.raises(ValueError, match="S_W is singular"):
            vs.LDA().fit(np.column_stack([column * unit + offset, X]), y)


@pytest.mark.parametrize("model", [vs.SVM("rbf"), vs.PCA(), vs.LDA()], ids=repr)
@pytest.mark.parametrize(("unit", "cause"), [(1e-170, "too small"), (1e170, "too large")])
def test_fit_rejects_values_whose_squares_exceed_float64_range(model, unit, cause):
    X, y = make_examples()
    with pytest.raises(ValueError, match=cause):
        model.fit(X * unit, y)


@pytest.mark.parametrize("timezone", [None, "Asia/Tokyo"])
def test_datetime_columns_are_seconds_at_any_resolution(timezone):
    X, y = make_examples()
    times = pd.Timestamp("2024-01-01", tz=timezone) + pd.to_timedelta(X[:, 1], "s")
    frame = pd.DataFrame({"size": X[:, 0], "time": times.as_unit("ns")})
    model, expected = vs.SVM().fit(frame, y), vs.SVM().fit(X[:, :2], y)
    scores = model.decision_function(frame.assign(time=times.as_unit("us")))
    assert scores == pytest.approx(expected.decision_function(X[:, :2]), abs=0.01)
    with pytest.raises(ValueError, match="NaN"):
        model.predict(frame.assign(time=frame.time.shift()))


def test_fit_rejects_integers_that_float64_cannot_resolve():
    frame = pd.DataFrame({"size": [0.5, 0.5, 0.5], "time": 17 * 10**17 + np.arange(3)})
    with pytest.raises(ValueError, match="Column 1 of X has an offset"):
        vs.AdaBoost().fit(frame, [0, 1, 1])
