"""Small library calls. Each compiles one group of kernels, or loads it from the kernel cache."""

import numpy as np

import visionsteps as vs

from ..features.hog import cell_histograms, gradients
from ..runtime.arrays import Array


def _load_image() -> Array:
    return vs.read_image(vs.sample_path("astronaut"), color=True, max_side=128)


def compile_cascade_scan() -> None:
    """Compile the image pyramid and the Haar cascade scan."""
    vs.load_detector("faces").detect(_load_image())


def compile_cascade_trace() -> None:
    """Compile the trace of a single window, and load the shipped cascades."""
    vs.integral_image(_load_image())
    vs.load_detector("eyes")
    for detector in (vs.load_detector("faces"), vs.load_detector("profiles")):
        detector.detect(_load_image())
        detector.explain(_load_image(), (40, 15, 30, 30))


def compile_boosting() -> None:
    """Compile discrete and gentle AdaBoost."""
    for model in (vs.AdaBoost(1), vs.AdaBoost(1, "gentle")):
        model.fit(np.eye(2), [0, 1]).predict(np.eye(2))


def compile_cascade_training() -> None:
    """Compile feature selection and hard-negative mining."""
    plan = vs.Plan(stages=1, positives=40, negatives=40, pool=64, views=8)
    list(vs.CascadeTrainer(vs.face_patches(), vs.background_photos(), (24, 24), plan))


def compile_hog() -> None:
    """Compile the HOG stages and the template scan."""
    cell_histograms(gradients(_load_image()))
    vs.load_detector("people-hog").detect(_load_image())


def compile_svm() -> None:
    """Compile the linear and RBF solvers."""
    for kernel in ("linear", "rbf"):
        vs.SVM(kernel).fit(np.eye(2), [0, 1]).predict(np.eye(2))


def compile_channel_scan() -> None:
    """Compile the channel features and their scan."""
    vs.load_detector("people").detect(_load_image())


KERNELS = (
    compile_cascade_scan,
    compile_cascade_trace,
    compile_boosting,
    compile_cascade_training,
    compile_hog,
    compile_svm,
    compile_channel_scan,
)
