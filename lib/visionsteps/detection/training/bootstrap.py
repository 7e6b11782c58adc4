"""Train a feature-map detector by bootstrapping: fit, mine hard negatives, and fit again."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, cast, override

import numpy as np
from PIL import Image, ImageFilter

from ...images import as_pixel_stack, check_image, to_grey
from ...learning.whitening import fit_whitened_svm
from ...runtime.arrays import Array, make_chunk_slices
from ...validation import check_count
from ..feature_maps.channels import MAX_TREES
from ..feature_maps.detector import FeatureMapDetector
from ..feature_maps.template import TemplateDetector
from .augmentation import Jitter, augment_patches
from .holdout import MAX_COPIES, calibrate_threshold, check_positives, split_backgrounds
from .mining import mine_negatives
from .protocol import Trainer, TrainerState

MAX_VALUES = 600_000_000  # examples times features
_FALSE_POSITIVES_PER_MEGAPIXEL = 0.15  # on validation backgrounds, at the default threshold


@dataclass(frozen=True)
class RoundPlan:
    """The sizes of a bootstrapped training run.

    Attributes
    ----------
    rounds : int
        The first round's negatives are random.
    positives : int
        Augmented copies; at most 40 of each example.
    negatives : int
        Negatives added in each round.
    kept : int
        Maximum number of negatives in total; the easiest are dropped first.
    views : int
        Maximum number of background views scanned in one round.
    C : float
        For a template: the SVM's soft-margin penalty.
    whiten : bool
        For a template: see `learning.whitening`.
    trees : int
        For channels: the number of trees in the last round.
    parts : int
        Negatives in each round that show only a part of an object, such as the legs.
    grey : float
        Fraction of the examples that are converted to grey, so that grey images work.
    jitter : Jitter
    seed : int
    """

    rounds: int = 7
    positives: int = 12_100
    negatives: int = 8_000
    kept: int = 32_000
    views: int = 4_000
    C: float = 0.02
    whiten: bool = True
    trees: int = 2_048
    parts: int = 0
    grey: float = 0
    jitter: Jitter = Jitter(rotation_degrees=1, zoom=0.015, shift=1, relight=0.1)  # noqa: RUF009 (a tuple)
    seed: int = 0

    def __post_init__(self) -> None:
        for name in ("rounds", "positives", "negatives", "kept", "views", "trees"):
            check_count(getattr(self, name), name)
        for name, maximum in {"rounds": 50, "trees": MAX_TREES}.items():
            if getattr(self, name) > maximum:
                raise ValueError(f"The limit is {maximum:,} {name}, not {getattr(self, name):,}.")

    @property
    def max_steps(self) -> int:
        """The maximum number of training steps."""
        return self.rounds


class BootstrapRound[Model: FeatureMapDetector](NamedTuple):
    """One finished round.

    Attributes
    ----------
    detector : FeatureMapDetector
        The model after this round.
    mined : int
        Number of new negatives.
    false_rate : float
        Fraction of background windows that the previous round's model scored as hard.
    negatives : int
        Number of negatives that the model was fitted to.
    """

    detector: Model
    mined: int
    false_rate: float
    negatives: int

    @property
    def summary(self) -> str:
        """See `TrainingStep.summary`."""
        return f"{self.mined:,} new negatives, {self.negatives:,} in all"

    @property
    def mining(self) -> tuple[int, float, None]:
        """See `TrainingStep.mining`."""
        return self.mined, self.false_rate, None


class BootstrapTrainer[Model: FeatureMapDetector](Trainer[Model]):
    """Train in rounds. Iteration yields each `BootstrapRound`; `detector()` returns the result.

    Parameters
    ----------
    patches : array
        Positives, from `cut_patches`.
    backgrounds : sequence of arrays
        Images without the object. A tenth is held out, to set the threshold.
    start : FeatureMapDetector
        An untrained model, which defines the window and the features.
    plan : RoundPlan
    """

    def __init__(
        self, patches: Array, backgrounds: Sequence[Array], start: Model, plan: RoundPlan
    ) -> None:
        self.plan, self.model = plan, start
        self.history, self.stop_reason = [], "it had all its rounds"
        patches = as_pixel_stack(patches)
        check_positives(patches)
        images = list(map(check_image, backgrounds))
        self._patches, self._rng = patches, np.random.default_rng(plan.seed)
        self._counts = {"positives": len(patches), "backgrounds": len(images)}
        images, self._validation_images = split_backgrounds(images, max(start.window), self._rng)
        self._backgrounds = self._desaturate_randomly(images)
        length = self._augment_patches(patches[:1], 1).shape[1]
        self._negatives = np.zeros((0, length), np.float32)
        if (plan.positives + plan.kept + plan.negatives) * length > MAX_VALUES:
            raise ValueError(
                f"A window of {length:,} features is too large to train. Use a smaller one."
            )

    def fit(self, X: Array, is_object: Array) -> tuple[Model, Array]:
        """Fit the next round's model.

        Parameters
        ----------
        X : array of shape (N, features)
        is_object : bool array of shape (N,)

        Returns
        -------
        model : FeatureMapDetector
        scores : array of shape (N,)
        """
        raise NotImplementedError

    def _augment_patches(self, patches: Array, count: int) -> Array:
        size = self.model.padded_window_size
        windows = augment_patches(patches, size, count, self.plan.jitter, self._rng)
        return self.model.compute_descriptors(self._desaturate_randomly(windows))

    def _desaturate_randomly(self, images: Iterable[Array]) -> list[Array]:
        return [to_grey(im) if self._rng.random() < self.plan.grey else im for im in images]

    @override
    def __iter__(self) -> Iterator[BootstrapRound[Model]]:
        plan = self.plan
        copies = max(min(plan.positives // len(self._patches), MAX_COPIES), 1)
        batches = (self._patches[batch] for batch in make_chunk_slices(len(self._patches), 50))
        positives = np.concatenate([self._augment_patches(b, copies * len(b)) for b in batches])
        while len(self.history) < plan.rounds:
            self._rng = np.random.default_rng([plan.seed, 1 + len(self.history)])
            mined = mine_negatives(
                self.model, self._backgrounds, plan.negatives, plan.views, self._rng
            )
            if not len(mined.windows):
                self.stop_reason = "the backgrounds gave no more hard negatives"
                return
            parts = self._mine_object_parts() if plan.parts else mined.windows[:0]
            X = np.concatenate([positives, self._negatives, mined.windows, parts])
            count, mined_count = len(positives), len(mined.windows)
            false_rate = mined.false_positive_rate
            self.model, scores = self.fit(X, np.arange(len(X)) < count)
            self.history.append({"mined": mined_count, "false_rate": false_rate})
            hardest = np.argsort(-scores[count:])[: max(plan.kept - plan.negatives, 0)]
            self._negatives = X[count + hardest]
            del X, mined
            yield BootstrapRound(self.model, mined_count, false_rate, len(scores) - count)

    def _mine_object_parts(self) -> Array:
        """Mine negatives that show part of an object, which no background does.

        A patch is the object at twice the window's scale, so every window in it is such a part.
        Patches are sharpened, or the detector would merely learn that enlargements are blurred.
        """
        sharpen = ImageFilter.UnsharpMask(1.5, 120, 0)
        images = self._desaturate_randomly(
            np.asarray(Image.fromarray(patch).filter(sharpen)) for patch in self._patches[:2000]
        )
        view_count = 4 * max(2 * len(images), 8)
        return mine_negatives(self.model, images, self.plan.parts, view_count, self._rng, 1).windows

    @override
    def get_state(self) -> TrainerState:
        return TrainerState(self.model, self.history, {}, {"negatives": self._negatives})

    @override
    def restore_state(self, state: TrainerState) -> None:
        self.model, self.history = cast(Model, state.model), state.history
        self._negatives = state.arrays["negatives"]

    @override
    def detector(self) -> Model:
        if not self.history:
            raise ValueError("Train at least one round first, by iterating over the trainer.")
        about = {**self._counts, "plan": vars(self.plan), "ending": self.stop_reason}
        rate = _FALSE_POSITIVES_PER_MEGAPIXEL
        threshold = calibrate_threshold(self.model, self._validation_images, rate)
        return replace(self.model, about=about | {"rounds": self.history}, threshold=threshold)


class TemplateTrainer(BootstrapTrainer[TemplateDetector]):
    """Train a HOG template: a linear SVM, with the windows that score above -1 as hard negatives.

    The parameters are those of `BootstrapTrainer`.

    References
    ----------
    Dalal and Triggs, "Histograms of Oriented Gradients for Human Detection", 2005.
    """

    @override
    def fit(self, X: Array, is_object: Array) -> tuple[TemplateDetector, Array]:
        # The optimal template is symmetric, so a feature and its mirror image have a tied weight.
        mirror = self.model.mirror_indices if self.plan.jitter.mirror else np.arange(X.shape[1])
        first = np.flatnonzero(np.arange(len(mirror)) <= mirror)
        # Scaled so that a tied weight has the norm of its pair. A feature may be its own mirror.
        pairs, scale = X.take(first, axis=1), np.where(first == mirror[first], 0.5, 0.5**0.5)
        for rows in make_chunk_slices(len(X), 1_000):
            pairs[rows] = (pairs[rows] + X[rows].take(mirror[first], axis=1)) * np.float32(scale)
        tied, intercept, scores = fit_whitened_svm(pairs, is_object, self.plan.C, self.plan.whiten)
        flat: Array = np.bincount(np.append(first, mirror[first]), np.tile(tied * scale, 2))
        weights, bias = flat.reshape(self.model.weights.shape), -intercept
        if len(self.history) >= 3:  # by now rounds differ mostly by their samples, so average them
            weights, bias = (weights + self.model.weights) / 2, (bias + self.model.bias) / 2
        return replace(self.model, weights=weights.astype(np.float32), bias=bias), scores
