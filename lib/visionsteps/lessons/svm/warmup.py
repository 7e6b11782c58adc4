"""The warm-up of the SVM lesson."""

from visionsteps.ui.kernel_warmup import compile_boosting, compile_svm
from visionsteps.ui.warmup import WarmUp

WARM_UP = WarmUp(kernels=[compile_boosting, compile_svm])
