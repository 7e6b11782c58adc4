"""The interface of every trainer, and the configuration that the registry holds for each kind."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from ...runtime.arrays import Array
from ..base import Detector


class TrainerState(NamedTuple):
    """Everything that a trainer needs to resume with identical results.

    Attributes
    ----------
    model : Detector
    history : list of dict
        One entry for each finished step.
    rng_state : mapping
        The random generator's state; empty if each step seeds its own.
    arrays : dict of arrays
        The examples that are carried from one step to the next.
    """

    model: Detector
    history: list[dict[str, Any]]
    rng_state: Mapping[str, Any]
    arrays: dict[str, Array]


class TrainingStep(Protocol):
    """One finished step of training: a stage or a round."""

    @property
    def summary(self) -> str:
        """One line for a progress log."""

    @property
    def mining(self) -> tuple[int, float, Array | None]:
        """The new negatives' count, their rate among the scanned windows, and their pixels.

        The pixels are None if mining keeps only features.
        """


class Trainer[Model: Detector](Protocol):
    """Iterate over a trainer to train; `detector()` then returns the result.

    Attributes
    ----------
    model : Detector
        The model so far, with no threshold set.
    history : list of dict
        Statistics of each finished step.
    stop_reason : str
        Why training ended, as a clause.
    """

    model: Model
    history: list[dict[str, float]]
    stop_reason: str

    def __iter__(self) -> Iterator[TrainingStep]: ...

    def get_state(self) -> TrainerState:
        """Collect the state for a checkpoint.

        Returns
        -------
        TrainerState
        """

    def restore_state(self, state: TrainerState) -> None:
        """Resume from a checkpoint of a run with the same arguments.

        Parameters
        ----------
        state : TrainerState
        """

    def detector(self) -> Model:
        """Finish the model so far, with a threshold set on validation backgrounds.

        Returns
        -------
        Detector
        """


class WindowShape(NamedTuple):
    """The geometry of a detector that is to be trained.

    Attributes
    ----------
    window : (width, height)
    box : (width, height)
        The part of the window that the object fills.
    cell : int
        The side of a HOG cell; 0 where there is none.
    """

    window: tuple[int, int]
    box: tuple[float, float]
    cell: int = 0


class QuickConfig(NamedTuple):
    """How `QuickTrainer` trains a kind from a few boxes, in grey.

    Attributes
    ----------
    plan : dataclass
    choose_shape : callable
        From the sides of a box of unit area, the size in pixels of a small object, and whether
        the examples have context around them, returns a `WindowShape`.
    make_start : callable
        From a `WindowShape`, returns the trainer's third argument.
    shift_factor : float
        Scales the augmentation's shift to the scan's stride.
    threshold_fraction : float
        Position of the threshold between the false positives' scores (0) and the true ones' (1).
    """

    plan: Any
    choose_shape: Callable[[Array, float, bool], WindowShape]
    make_start: Callable[[WindowShape], Any]
    shift_factor: float
    threshold_fraction: float


class TrainingConfig(NamedTuple):
    """The trainer of a detector kind, and its defaults.

    Attributes
    ----------
    make_trainer : callable
        From the patches, the backgrounds, the result of `make_start` and a plan, returns a
        `Trainer`.
    make_start : callable
        Validates a window and an optional box, and returns the trainer's third argument.
    plan : dataclass
        The default plan, with the fields `jitter` and `seed` and the property `max_steps`.
    window : (width, height)
        The default window.
    uses_colour : bool
    step_name : str
        Such as "stage" or "round".
    options : dict
        The help text of each plan field that `visionsteps train` has an option for.
    quick : QuickConfig, optional
        None if `QuickTrainer` does not support the kind.
    """

    make_trainer: Callable[[Array, Sequence[Array], Any, Any], Trainer[Any]]
    make_start: Callable[[tuple[int, int], tuple[float, float] | None], Any]
    plan: Any
    window: tuple[int, int]
    uses_colour: bool
    step_name: str
    options: dict[str, str]
    quick: QuickConfig | None = None
