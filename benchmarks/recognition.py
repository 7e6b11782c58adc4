"""Eigenfaces and Fisherfaces on ORL, Yale and Yale B. Run: python -m benchmarks.recognition"""

import numpy as np

import visionsteps as vs
from benchmarks.common import DATA_DIRECTORY, publish_result
from visionsteps.recognition.recogniser import Recogniser
from visionsteps.runtime.arrays import Array

METHODS: dict[str, Recogniser] = {
    "Eigenfaces": vs.Eigenfaces(30),
    "Eigenfaces without the first three": vs.Eigenfaces(27, drop_first=3),
    "Correlation": vs.Eigenfaces(None),  # on faces of zero mean and unit variance
    "Textbook Fisherfaces": vs.Fisherfaces(textbook=True),
    "Fisherfaces": vs.Fisherfaces(),
    "Eigenfaces, light normalised": vs.Eigenfaces(normalize_light=True),
    "Fisherfaces, light normalised": vs.Fisherfaces(normalize_light=True),
}
CLOSE_CROP = np.s_[:, 44:100, 24:73]  # of an aligned Yale face: brows to chin


def load_dataset(name: str) -> dict[str, Array]:
    with np.load(DATA_DIRECTORY / "recognition" / f"{name}.npz") as arrays:
        return dict(arrays)


def split_yale_b() -> tuple[Array, Array, Array]:
    """Yale B's faces, people, and which to test: light within 25.5° trains, and to 77.5° tests."""
    yale_b = load_dataset("yale_b")
    azimuth, elevation = np.radians([yale_b["azimuth"], yale_b["elevation"]], dtype=float)
    angle = np.degrees(np.arccos(np.cos(azimuth) * np.cos(elevation)))
    used = angle <= 77.5
    return yale_b["images"][used], yale_b["subject"][used], angle[used] > 25.5


def measure_errors(name: str, model: Recogniser) -> dict[str, float]:
    def preprocess_faces(faces: Array) -> Array:
        if name != "Correlation":
            return faces
        centred = faces - faces.mean(axis=(1, 2), keepdims=True)
        return np.asarray(centred / centred.std(axis=(1, 2), keepdims=True))

    orl, yale, (faces, people, is_test) = (
        load_dataset("orl"),
        load_dataset("yale_aligned"),
        split_yale_b(),
    )
    outcomes = {
        "orl": vs.evaluate_split(
            model, preprocess_faces(orl["images"]), orl["subject"], orl["shot"] > 5
        ),
        "yale_close": vs.leave_one_out(
            model, preprocess_faces(yale["images"][CLOSE_CROP]), yale["subject"]
        ),
        "yale_full": vs.leave_one_out(model, preprocess_faces(yale["images"]), yale["subject"]),
        "yale_b": vs.evaluate_split(model, preprocess_faces(faces), people, is_test),
    }
    result = {key: 100 * outcome.error for key, outcome in outcomes.items()}
    print(f"| {name} |", " | ".join(f"{value:.1f}" for value in result.values()), "|", flush=True)
    return result


if __name__ == "__main__":
    publish_result(
        "recognition", {name: measure_errors(name, model) for name, model in METHODS.items()}
    )
