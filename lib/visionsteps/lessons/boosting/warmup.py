"""The warm-up of the Boosting lesson."""

from visionsteps.ui.kernel_warmup import compile_boosting
from visionsteps.ui.warmup import WarmUp

from .face_boosting import train_face_classifier

WARM_UP = WarmUp(kernels=[compile_boosting], experiments=[train_face_classifier])
