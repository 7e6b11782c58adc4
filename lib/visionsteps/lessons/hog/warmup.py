"""The warm-up of the HOG lesson."""

from visionsteps.ui.kernel_warmup import compile_hog
from visionsteps.ui.warmup import WarmUp

WARM_UP = WarmUp(kernels=[compile_hog])
