"""The images, faces and models that ship with the package, and readers for users' files."""

from pathlib import Path

DATA_DIRECTORY = Path(__file__).parent
# A wheel has the app inside the package; a checkout has it at the repository root.
_PACKAGED_APP = DATA_DIRECTORY.parent / "_app"
APP_ROOT = _PACKAGED_APP if _PACKAGED_APP.is_dir() else DATA_DIRECTORY.parents[2]

MODELS = {
    "faces": DATA_DIRECTORY / "models" / "faces.json",
    "people": DATA_DIRECTORY / "models" / "people.json",
    "people-hog": DATA_DIRECTORY / "models" / "people-hog.json",
    "profiles": DATA_DIRECTORY / "models" / "haarcascade_profileface.xml",
    "eyes": DATA_DIRECTORY / "models" / "haarcascade_eye.xml",
}
