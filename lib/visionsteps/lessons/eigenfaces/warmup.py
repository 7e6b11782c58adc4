"""The warm-up of the Eigenfaces lesson."""

from functools import partial

from visionsteps.ui.kernel_warmup import compile_cascade_scan, compile_hog
from visionsteps.ui.warmup import WarmUp

from . import face_space, matching

WARM_UP = WarmUp(
    kernels=[compile_cascade_scan, compile_hog],
    experiments=[
        face_space.quantise_basis,
        matching.rank_queries,
        *(
            partial(matching.compute_accuracy_by_amount, degradation, preprocessing)
            for preprocessing in ("none", "normalise")
            for degradation in matching.CHANGES
        ),
    ],
)
