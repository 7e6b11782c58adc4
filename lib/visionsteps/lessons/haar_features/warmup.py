"""The warm-up of the Haar features lesson."""

from visionsteps.ui.kernel_warmup import compile_boosting, compile_cascade_scan
from visionsteps.ui.warmup import WarmUp

from .single_features import rank_random_features

WARM_UP = WarmUp(
    kernels=[compile_cascade_scan, compile_boosting],
    experiments=[rank_random_features, lambda: rank_random_features(shuffled=True)],
)
