"""The training configuration of each built-in detector kind."""

from dataclasses import replace

from ...runtime.arrays import Array
from ..cascade.model import Cascade
from ..feature_maps.channels import ChannelDetector
from ..feature_maps.template import TEMPLATE_HOG, TemplateDetector
from .bootstrap import RoundPlan, TemplateTrainer
from .cascade_trainer import CascadeTrainer, Plan
from .channel_trainer import CHANNEL_PLAN, ChannelTrainer
from .protocol import QuickConfig, TrainingConfig, WindowShape

_CASCADE_SIDES = (24, 20, 16)  # of a square with the window's area; the largest that fits is used
_CELL_SIDES = (8, 6, 4)
_BOX_CELLS = 6.5  # the side, in cells, of a square with the area of a template's box
_ROUNDS_OPTION = {"rounds": "one on random negatives, then the others on hard ones"}


def _check_cascade_window(window: tuple[int, int], box: object) -> tuple[int, int]:
    Cascade.make_empty(window, 0)
    if box:
        raise ValueError("--box does not apply to a cascade, which reports its whole window.")
    return window


def _choose_cascade_shape(unit_box: Array, object_size: float, has_context: bool) -> WindowShape:
    side = next((side for side in _CASCADE_SIDES if side <= object_size), _CASCADE_SIDES[-1])
    width, height = map(round, side * unit_box)
    return WindowShape((width, height), (width, height))


def _choose_template_shape(unit_box: Array, object_size: float, has_context: bool) -> WindowShape:
    """Include one cell of context on each side, if the examples have any."""
    cell = next((cell for cell in _CELL_SIDES if cell * _BOX_CELLS <= object_size), _CELL_SIDES[-1])
    box = cell * _BOX_CELLS * unit_box
    width, height = (cell * max(round(side / cell) + 2 * has_context, 4) for side in box)
    box *= min(1, *((width, height) / box))
    return WindowShape((width, height), (round(float(box[0]), 1), round(float(box[1]), 1)), cell)


def _make_grey_template(shape: WindowShape) -> TemplateDetector:
    # Grey, as the embedded backgrounds are: else any colour edge would be learned as the object.
    settings = replace(TEMPLATE_HOG, cell=shape.cell, color=False)
    return TemplateDetector.make_untrained(shape.window, shape.box, settings)


CASCADE_TRAINING = TrainingConfig(
    CascadeTrainer,
    _check_cascade_window,
    Plan(),
    window=(24, 24),
    uses_colour=False,
    step_name="stage",
    options={
        "stages": "the most stages",
        "detection_rate": "the fraction of validation positives that a stage keeps",
        "false_rate": "a stage grows until it passes at most this fraction of negatives",
    },
    quick=QuickConfig(
        # A stage rejects almost no augmented copy, since new objects vary more than copies do.
        Plan(
            stages=8,
            detection_rate=0.999,
            early_detection_rate=0.999,
            false_rate=0.15,
            max_features=60,
            final_false_rate=0,
            positives=2_000,
            negatives=2_000,
            pool=1_536,
            views=256,
        ),
        _choose_cascade_shape,
        lambda shape: shape.window,
        shift_factor=1,
        threshold_fraction=0.04,  # small, since a cascade's scores are squares
    ),
)
TEMPLATE_TRAINING = TrainingConfig(
    TemplateTrainer,
    lambda window, box: TemplateDetector.make_untrained(window, box or window, TEMPLATE_HOG),
    RoundPlan(),
    window=(64, 128),
    uses_colour=True,
    step_name="round",
    options=_ROUNDS_OPTION | {"C": "the SVM's penalty for an example inside the margin"},
    quick=QuickConfig(
        # Whitening would need many more negatives.
        RoundPlan(4, positives=600, negatives=800, kept=2_400, views=64, whiten=False, parts=100),
        _choose_template_shape,
        _make_grey_template,
        shift_factor=1.5,
        threshold_fraction=0.2,
    ),
)
CHANNEL_TRAINING = TrainingConfig(
    ChannelTrainer,
    lambda window, box: ChannelDetector.make_untrained(window, box or window),
    CHANNEL_PLAN,
    window=(64, 128),
    uses_colour=True,
    step_name="round",
    options=_ROUNDS_OPTION | {"trees": "how many the model has"},
)
