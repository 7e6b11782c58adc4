"""The registry of detector kinds. Model files, the CLI and the lessons look a kind up here."""

from collections.abc import Callable
from typing import NamedTuple

from .base import Detector
from .cascade.detector import CascadeDetector
from .feature_maps.channels import ChannelDetector
from .feature_maps.template import TemplateDetector
lazy from .training.configs import CASCADE_TRAINING, CHANNEL_TRAINING, TEMPLATE_TRAINING
lazy from .training.protocol import TrainingConfig

# An alias is evaluated lazily, where a field annotation would trigger the import.
type TrainingGetter = Callable[[], TrainingConfig]


class DetectorKind(NamedTuple):
    """A registry entry.

    Attributes
    ----------
    detector_class : type of Detector
        The model class. Its `schema` is the file schema, and its `kind` the entry's key.
    get_training : callable
        Returns the trainer and its defaults. Deferred, so that detection imports no training code.
    """

    detector_class: type[Detector]
    get_training: TrainingGetter


DETECTOR_KINDS: dict[str, DetectorKind] = {
    entry.detector_class.kind: entry
    for entry in (
        DetectorKind(CascadeDetector, lambda: CASCADE_TRAINING),
        DetectorKind(TemplateDetector, lambda: TEMPLATE_TRAINING),
        DetectorKind(ChannelDetector, lambda: CHANNEL_TRAINING),
    )
}
