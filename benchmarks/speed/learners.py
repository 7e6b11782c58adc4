"""The public calls that learn: boosting, SVMs, cascades and recognisers."""

import io
import zipfile
from functools import partial
from typing import Any

import numpy as np
from PIL import Image
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import AdaBoostClassifier
from sklearn.svm import SVC, LinearSVC

import visionsteps as vs
from visionsteps.recognition.files import serialize_recogniser

from .inputs import (
    IMAGE_SIZES,
    Size,
    make_boxes,
    make_descriptors,
    make_examples,
    make_image,
    make_labelled_faces,
)
from .timing import Case, Work

type Pair = tuple[Work, Work]


def _prepare_fit(ours: Any, peer: Any, shape: Size) -> Pair:
    X, y = make_examples(shape)
    return partial(ours.fit, X, y), partial(peer.fit, X, y)


def _prepare_predict(ours: Any, peer: Any, features: int, count: int) -> Pair:
    training, (X, _) = make_examples((300, features)), make_examples((count, features))
    return partial(ours.fit(*training).predict, X), partial(peer.fit(*training).predict, X)


def _prepare_linear(count: int) -> Pair:
    X, y = make_descriptors(count)
    ours, peer = vs.SVM(C=0.01), LinearSVC(loss="hinge", C=0.01, max_iter=10_000)
    hinge = np.maximum(1 - (2 * y - 1) * peer.fit(X, y).decision_function(X), 0).sum()
    if ours.fit(X, y).compute_objective(X, y) > 1.001 * ((peer.coef_**2).sum() / 2 + 0.01 * hinge):
        raise AssertionError("Our objective exceeds LinearSVC's, so the times don't compare.")
    return partial(ours.fit, X, y), partial(peer.fit, X, y)


def _prepare_recogniser(ours: Any, peer: Any, count: int) -> Pair:
    faces, people = make_labelled_faces(count)
    return partial(ours.fit, faces, people), partial(peer.fit, faces.reshape(count, -1), people)


def _prepare_identify(count: int) -> Work:
    return partial(
        vs.Fisherfaces().fit(*make_labelled_faces(400)).predict, make_labelled_faces(count)[0]
    )


def _prepare_reconstruct(count: int) -> Work:
    model, faces = vs.Eigenfaces().fit(*make_labelled_faces(400)), make_labelled_faces(count)[0]
    return lambda: model.inverse_transform(model.transform(faces))


def _prepare_validate(count: int) -> Work:
    faces, people = make_labelled_faces(count)
    return lambda: vs.unknown_threshold(vs.cross_validate(vs.Fisherfaces(), faces, people))


def _prepare_load(count: int) -> Work:
    return partial(
        vs.load_recogniser, serialize_recogniser(vs.Fisherfaces().fit(*make_labelled_faces(count)))
    )


def _prepare_face_set(count: int) -> Work:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        for number, (face, person) in enumerate(zip(*make_labelled_faces(count), strict=True)):
            with files.open(f"{person}/{number}.png", "w") as file:
                Image.fromarray(face).save(file, "PNG")
    return partial(vs.read_face_set, archive.getvalue())


def _prepare_patches(count: int) -> Work:
    return partial(
        vs.cut_patches, [(make_image(IMAGE_SIZES[3]), np.abs(make_boxes(count)[0]) * 0.9)], (24, 24)
    )


def _prepare_cascade(count: int) -> Work:
    plan = vs.Plan(stages=4, positives=count, negatives=count, pool=1_024, views=200)
    return lambda: list(
        vs.CascadeTrainer(vs.face_patches(), vs.background_photos(), (24, 24), plan)
    )


_FACES, _ROWS = (60, 400, 4_000), (300, 3_000, 30_000)
_BOOSTERS = vs.AdaBoost(50), AdaBoostClassifier(n_estimators=50)
_KERNELS = vs.SVM("rbf"), SVC()
_SK = "scikit-learn"
CASES = [
    Case(
        "`AdaBoost.fit`, 50 rounds (300 × 20, 2,000 × 500, 5,000 × 2,000)",
        [(300, 20), (2_000, 500), (5_000, 2_000)],
        partial(_prepare_fit, *_BOOSTERS),
        _SK,
        "50× small, 200× large",
    ),
    Case(
        "`AdaBoost.predict` (300 to 30,000)", _ROWS, partial(_prepare_predict, *_BOOSTERS, 50), _SK
    ),
    Case(
        "`SVM.fit`, linear (120 to 12,000 × 3,780)",
        (120, 1_200, 12_000),
        _prepare_linear,
        "`LinearSVC`",
        "2×",
        0.2,
    ),
    Case(
        "`SVM.fit`, RBF (100 to 10,000 × 20)",
        [(n, 20) for n in (100, 1_000, 10_000)],
        partial(_prepare_fit, *_KERNELS),
        _SK,
    ),
    Case(
        "`SVM.predict`, RBF (300 to 30,000)", _ROWS, partial(_prepare_predict, *_KERNELS, 20), _SK
    ),
    Case(
        "`Eigenfaces.fit` and `PCA` (60 to 4,000 faces)",
        _FACES,
        partial(_prepare_recogniser, vs.Eigenfaces(50), PCA(50, svd_solver="full")),
        "exact `PCA`",
        "8×",
        0.2,
    ),
    Case(
        "`Eigenfaces.fit` again",
        _FACES,
        partial(_prepare_recogniser, vs.Eigenfaces(50), PCA(50)),
        "default `PCA`",
        "4×",
        0.2,
    ),
    Case(
        "`Fisherfaces.fit` and `LDA`",
        _FACES,
        partial(_prepare_recogniser, vs.Fisherfaces(), LinearDiscriminantAnalysis()),
        f"{_SK} LDA",
        "8×",
        0.2,
    ),
    Case("`Fisherfaces.predict`", _FACES, _prepare_identify),
    Case("`transform` and `inverse_transform`", _FACES, _prepare_reconstruct),
    Case(
        "`cross_validate`, `evaluate_split` and `unknown_threshold`", _FACES[:2], _prepare_validate
    ),
    Case(
        "`leave_one_out` (20 and 100 faces)",
        (20, 100),
        lambda n: partial(vs.leave_one_out, vs.Fisherfaces(), *make_labelled_faces(n)),
    ),
    Case("`load_recogniser`", _FACES, _prepare_load),
    Case("`read_face_set` and `align_face`", _FACES[:2], _prepare_face_set),
    Case("`cut_patches` (20 to 2,000)", (20, 200, 2_000), _prepare_patches),
    Case("`CascadeTrainer`, four stages (200 to 20,000)", (200, 2_000, 20_000), _prepare_cascade),
]
