import io

import numpy as np
import pytest
from PIL import Image
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline

import visionsteps as vs
from visionsteps.data.embedded import orl
from visionsteps.images import resize
from visionsteps.recognition.files import serialize_recogniser

FACES, PEOPLE, IS_TEST = np.array(orl().images), orl().people, np.arange(400) % 10 >= 5
RECOGNISERS = pytest.mark.parametrize("method", [vs.Eigenfaces, vs.Fisherfaces])


def test_400_faces_give_399_eigenfaces_that_reconstruct_them():
    model = vs.Eigenfaces(400).fit(FACES, PEOPLE)
    basis = model.components_.reshape(399, -1)
    assert np.allclose(basis @ basis.T, np.eye(399), atol=1e-3)
    assert np.allclose(model.transform(FACES), model.projections_, atol=0.1)
    assert np.abs(model.inverse_transform(model.transform(FACES[:3])) - FACES[:3]).max() < 0.05


def test_default_fisherfaces_have_lower_orl_error_than_textbook_form():
    assert vs.evaluate_split(vs.Fisherfaces(), FACES, PEOPLE, IS_TEST).error <= 0.06
    textbook = vs.evaluate_split(vs.Fisherfaces(textbook=True), FACES, PEOPLE, IS_TEST)
    assert textbook.error == pytest.approx(0.185, abs=0.011)
    assert (textbook.confusion.sum(axis=1) == 5).all()
    assert np.trace(textbook.confusion) == 200 - textbook.error_count


def test_illumination_normalisation_gives_low_error_on_yale_b(shared):
    from benchmarks.recognition import split_yale_b

    assert vs.evaluate_split(vs.Fisherfaces(normalize_light=True), *split_yale_b()).error <= 0.02


def test_drop_first_keeps_subsequent_components():
    full, truncated = (vs.Eigenfaces(8 - d, d).fit(FACES[:50], PEOPLE[:50]) for d in (0, 3))
    assert np.allclose(full.components_[3:], truncated.components_, atol=1e-6)


def test_non_face_is_further_from_face_space_than_unknown_face():
    model = vs.Eigenfaces(100).fit(FACES[10:], PEOPLE[10:])
    cup = resize(vs.read_image(vs.sample_path("coffee")), 92, 112)
    known, unknown, non_face = model.distance_from_face_space([FACES[10], FACES[0], cup])
    assert known < unknown < non_face


@RECOGNISERS
@pytest.mark.parametrize(
    "indices",
    [[0, 10, 20], [0, 1, 2, 10, 20, 30], [0, 0, 10, 10, 20, 20], [0, 1, 10, 11], [0, 10]],
    ids=["one each", "one of most", "duplicates", "two people", "two images"],
)
def test_small_training_sets_are_classified_correctly(method, indices):
    names = [f"p{person}" for person in PEOPLE[indices]]
    assert method().fit(FACES[indices], names).predict(FACES[indices]).tolist() == names


def test_textbook_fisherfaces_accept_duplicate_image():
    indices = [0, 0, 1, 2, 10, 11, 12, 20, 21]
    assert (
        vs.Fisherfaces(textbook=True)
        .fit(FACES[indices], PEOPLE[indices])
        .score(FACES[indices], PEOPLE[indices])
        == 1
    )


def test_invalid_input_errors_name_the_cause():
    assert vs.Eigenfaces().fit(FACES[:5], ["ann"] * 5).predict(FACES[5:6]) == ["ann"]
    with pytest.raises(ValueError, match="second person"):
        vs.Fisherfaces().fit(FACES[:5], ["ann"] * 5)
    with pytest.raises(ValueError, match="second image"):
        vs.Fisherfaces(textbook=True).fit(FACES[:30:10], [1, 2, 3])
    with pytest.raises(ValueError, match="one size"):
        vs.Eigenfaces().fit([FACES[0], FACES[1, 1:]], [1, 2])
    with pytest.raises(ValueError, match=r"\(92, 112\)"):
        vs.Eigenfaces().fit(FACES[:5], PEOPLE[:5]).predict(FACES[:1, 1:])


@RECOGNISERS
def test_threshold_rejects_majority_of_unknown_faces(method):
    known = PEOPLE <= 30
    train = known & ~IS_TEST
    threshold = vs.unknown_threshold(vs.cross_validate(method(), FACES[train], PEOPLE[train]))
    model = method(threshold=threshold).fit(FACES[train], PEOPLE[train])
    assert np.mean([name is None for name in model.predict(FACES[~known])]) > 0.6
    assert model.score(FACES[known & IS_TEST], PEOPLE[known & IS_TEST]) > 0.7


def test_leave_one_out_agrees_with_scikit_learns_loop():
    faces, names = FACES[:80:3, ::4, ::4], PEOPLE[:80:3]
    folds = [(np.delete(np.arange(27), i), [i]) for i in range(27)]
    outcome = vs.leave_one_out(vs.Eigenfaces(2), faces, names)
    assert outcome.error_count > 0
    assert np.array_equal(
        outcome.true_labels == outcome.predicted,
        cross_val_score(vs.Eigenfaces(2), faces, names, cv=folds),
    )


@RECOGNISERS
def test_save_and_load_round_trip(method, tmp_path):
    names = [f"Zoë {person}" for person in PEOPLE[:40]]
    model = method(normalize_light=True, threshold=np.float64(1e9)).fit(FACES[:40], names)
    model.save(tmp_path / "class")
    loaded = vs.load_recogniser(tmp_path / "class")
    assert loaded.get_params() == model.get_params()
    assert np.array_equal(
        loaded.compute_distances(FACES[40:50]), model.compute_distances(FACES[40:50])
    )
    assert loaded.predict(FACES[:1]).tolist() == ["Zoë 1"]


def test_load_rejects_pickled_and_corrupt_files(tmp_path):
    vs.Eigenfaces().fit(FACES[:4, :9, :9], PEOPLE[:4]).save(tmp_path / "m")
    valid, pickled = (tmp_path / "m").read_bytes(), io.BytesIO()
    np.savez(pickled, header=np.array([{}], object))
    for data in (pickled.getvalue(), valid[:-40], valid.replace(b"mean_", b"main_"), b"text"):
        with pytest.raises(ValueError, match="recogniser"):
            vs.load_recogniser(data)


SMALL_FACES, SMALL_NAMES = FACES[:40, ::4, ::4], PEOPLE[:40]
LEVEL_RANGES = {
    "uint8": SMALL_FACES,
    "0..255": SMALL_FACES.astype(float),
    "0..1": SMALL_FACES / np.float32(255),
    "uint16": SMALL_FACES * np.uint16(257),
}


@RECOGNISERS
@pytest.mark.parametrize("fitted_range", LEVEL_RANGES)
def test_fitted_and_loaded_models_reject_other_grey_level_range(method, fitted_range):
    model = method().fit(LEVEL_RANGES[fitted_range], SMALL_NAMES)
    for recogniser in (model, vs.load_recogniser(serialize_recogniser(model))):
        for query_range, faces in LEVEL_RANGES.items():
            if query_range == fitted_range or {query_range, fitted_range} == {"uint8", "0..255"}:
                assert recogniser.score(faces, SMALL_NAMES) == 1
            else:
                with pytest.raises(ValueError, match="Face 0 has grey levels"):
                    recogniser.predict(faces[:1])


@RECOGNISERS
def test_normalised_light_accepts_any_range(method):
    model = method(normalize_light=True).fit(SMALL_FACES, SMALL_NAMES)
    for faces in (*LEVEL_RANGES.values(), SMALL_FACES * 1e-60):
        assert model.score(faces, SMALL_NAMES) == 1


@pytest.mark.parametrize("fitted_range", ["uint8", "0..255"])
def test_dark_faces_and_reconstructions_are_accepted_but_not_z_scores(fitted_range):
    model = vs.Eigenfaces(10).fit(LEVEL_RANGES[fitted_range], SMALL_NAMES)
    dark = SMALL_FACES // 128
    for faces in (dark, dark.astype(float), 0 * dark, SMALL_FACES / 20, 0 * dark + 255):
        reconstructions = model.inverse_transform(model.transform(faces))
        assert model.distance_from_face_space(reconstructions).max() < 0.1
    with pytest.raises(ValueError, match="grey levels from -"):
        model.predict((SMALL_FACES - SMALL_FACES.mean()) / SMALL_FACES.std())


def test_fit_rejects_mixed_grey_level_ranges():
    faces = [*SMALL_FACES[:25], *(SMALL_FACES[25:] / 255)]
    with pytest.raises(ValueError, match="Face 25 has grey levels"):
        vs.Eigenfaces().fit(faces, SMALL_NAMES)
    with pytest.raises(ValueError, match="Face 25 has grey levels"):
        vs.cross_validate(vs.Fisherfaces(), faces, SMALL_NAMES)


@pytest.mark.parametrize("model", [vs.Eigenfaces(9), vs.Fisherfaces(), vs.Fisherfaces(3, True)])
@pytest.mark.parametrize(
    ("unit", "offset"), [(1e-100, 0), (1e20, 0), (1, 1.7e12), (1, -SMALL_FACES.mean(axis=0))]
)
def test_a_common_unit_or_offset_changes_no_prediction(model, unit, offset):
    expected = vs.cross_validate(model, SMALL_FACES, SMALL_NAMES)
    outcome = vs.cross_validate(model, SMALL_FACES * float(unit) + offset, SMALL_NAMES)
    assert np.array_equal(outcome.predicted, expected.predicted)


def test_pillow_palette_images_use_displayed_grey_levels():
    images = [Image.fromarray(255 - face) for face in SMALL_FACES]
    for image in images:
        image.putpalette(np.repeat(np.arange(255, -1, -1), 3).tolist())
    model = vs.Eigenfaces().fit(SMALL_FACES, SMALL_NAMES)
    assert np.array_equal(model.transform(images), model.transform(SMALL_FACES))


def test_transposed_or_colour_faces_and_other_label_types_are_rejected():
    model = vs.Fisherfaces().fit(SMALL_FACES, SMALL_NAMES)
    with pytest.raises(ValueError, match=r"must be \(23, 28\).* not \(28, 23\)"):
        model.predict(SMALL_FACES.mT)
    with pytest.raises(ValueError, match="to_grey"):
        model.predict(np.stack([SMALL_FACES] * 3, axis=-1))
    with pytest.raises(ValueError, match=r"'1' \(str\) has another type"):
        model.score(SMALL_FACES, SMALL_NAMES.astype(str))
    assert model.score(SMALL_FACES[:4], [1, 1.0, 99, None]) == 0.5


@RECOGNISERS
def test_recognisers_transform_in_pipelines(method):
    pipeline = make_pipeline(method(), vs.SVM()).fit(SMALL_FACES[:20], SMALL_NAMES[:20])
    assert pipeline.score(SMALL_FACES[:20], SMALL_NAMES[:20]) == 1
