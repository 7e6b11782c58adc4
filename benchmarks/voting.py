"""Three cascades, alone and voting, on MIT+CMU. Run: python -m benchmarks.voting

They differ only in their seeds. Each is lighter than the shipped one, and trains in about a minute.
"""

from dataclasses import replace

import numpy as np

import visionsteps as vs
from benchmarks.common import DATA_DIRECTORY, publish_result
from benchmarks.faces import load_scenes, report_curve
from visionsteps.data.directories import list_images, read_images
from visionsteps.detection.training.positives import Margin, read_positives
from visionsteps.detection.voting import collect_votes

SMALL_PLAN = vs.Plan(
    positives=12_000, negatives=6_000, pool=4_096, views=600, max_features=80, final_false_rate=3e-5
)


def main() -> None:
    sources = {"viola_jones_24": 0, "caltech_36": 4}
    directory, window = DATA_DIRECTORY / "faces", (24, 24)
    stacks = (
        read_positives(directory / "train" / f"{name}.npz", window, Margin(margin), print)
        for name, margin in sources.items()
    )
    patches, test_scenes = np.concatenate(list(stacks)), load_scenes()
    backgrounds = [image for _, image in read_images(list_images(directory / "backgrounds"), print)]
    labels, detections, single_results = [boxes for _, boxes in test_scenes], [], []
    for seed in (1, 2, 3):
        trainer = vs.CascadeTrainer(patches, backgrounds, window, replace(SMALL_PLAN, seed=seed))
        list(trainer)
        detector = trainer.detector()
        detections.append([detector.detect(image, keep_weak=True) for image, _ in test_scenes])
        single_results.append(
            report_curve(f"Seed {seed}", vs.evaluate(zip(detections[-1], labels, strict=True)))
        )
    votes = (
        collect_votes(per_model).select_majority() for per_model in zip(*detections, strict=True)
    )
    ensemble_curve = vs.evaluate(zip(votes, labels, strict=True))
    publish_result(
        "voting",
        {
            "faces": ensemble_curve.positives,
            "alone": single_results,
            "voting": report_curve("Voting", ensemble_curve),
        },
    )


if __name__ == "__main__":
    main()
