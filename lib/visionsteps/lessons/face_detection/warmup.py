"""The warm-up of the Face detection lesson."""

from visionsteps.ui.kernel_warmup import compile_cascade_scan, compile_cascade_trace
from visionsteps.ui.warmup import WarmUp

WARM_UP = WarmUp(kernels=[compile_cascade_scan, compile_cascade_trace])
