"""The eye locator on MIT+CMU's landmarks. Run: python -m benchmarks.eyes [--train]

With --train it is first fitted anew to the embedded yearbook portraits.
"""

import sys

import numpy as np

import visionsteps as vs
from benchmarks.common import DATA_DIRECTORY
from benchmarks.faces import load_scenes
from visionsteps.data.embedded import load_yearbook, load_yearbook_eyes
from visionsteps.recognition.eyes import EYE_LOCATOR_PATH, load_eye_locator, train_eye_locator


def main() -> None:
    if "--train" in sys.argv:
        trained = train_eye_locator(
            load_yearbook().images, load_yearbook().boxes, load_yearbook_eyes()
        )
        np.savez(EYE_LOCATOR_PATH, **trained._asdict())
    landmarks_path = DATA_DIRECTORY / "faces" / "mit_cmu" / "landmarks.csv"
    landmarks = (
        np.loadtxt(landmarks_path, delimiter=",", skiprows=1, usecols=range(1, 5)).reshape(-1, 2, 2)
        + 0.5
    )
    names = np.loadtxt(landmarks_path, str, delimiter=",", skiprows=1, usecols=0)
    paths = sorted((landmarks_path.parent / "images").iterdir())
    detector, locator = vs.load_detector("faces"), load_eye_locator()
    baseline, results = locator._replace(weights=locator.weights[:0]), []
    for path, (image, labels) in zip(paths, load_scenes(), strict=True):
        found = detector.detect(image)
        for box, label in zip(found.boxes, vs.match(found, labels), strict=True):
            if label >= 0:
                truth = landmarks[names == path.name][label]
                truth = truth[np.argsort(truth[:, 0])]
                eye_distance = np.linalg.norm(truth[1] - truth[0])
                distances = (
                    np.linalg.norm(method.locate_eyes(image, box) - truth, axis=1).max()
                    for method in (locator, baseline)
                )
                results.append([eye_distance, *(distance / eye_distance for distance in distances)])
    eye_distances, *methods = np.transpose(results)
    for name, errors in zip(("Locator", "Mean position in the box"), methods, strict=True):
        for size, mask in (
            ("all", eye_distances > 0),
            ("eyes 25 px apart or more", eye_distances >= 25),
        ):
            within = ", ".join(
                f"{np.mean(errors[mask] <= limit):.1%} within {limit}" for limit in (0.1, 0.25)
            )
            print(f"{name}, {size} ({mask.sum()}): median {np.median(errors[mask]):.3f}, {within}")


if __name__ == "__main__":
    main()
