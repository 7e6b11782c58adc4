"""Store a trainer's state on disk, so that an interrupted run can resume."""

import hashlib
import io
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from ...data.files import read_arrays, write_atomically
from ...runtime.arrays import Array
from ..base import Detector
from ..serialization.model_json import decode_model
from .protocol import TrainerState

_MAX_BYTES = 4_000_000_000


class Checkpoint:
    """The checkpoint file of one training run.

    Parameters
    ----------
    path : Path
    settings : object
    examples : iterable of arrays
        With the `repr` of `settings`, they identify the run: no other can resume from the file.
    """

    def __init__(self, path: Path, settings: object, examples: Iterable[Array]) -> None:
        digest = hashlib.sha256(repr(settings).encode())
        for array in examples:
            digest.update(np.ascontiguousarray(array).data)
        self.path, self._run_digest = path, digest.digest()

    def save_state(self, state: TrainerState) -> None:
        """Replace the file atomically.

        Parameters
        ----------
        state : TrainerState
        """
        blobs = {
            "run": self._run_digest,
            "model": state.model.to_json(),
            "history": json.dumps([state.history, state.rng_state]).encode(),
        }
        arrays: dict[str, Any] = {key: np.frombuffer(blob, np.uint8) for key, blob in blobs.items()}
        file = io.BytesIO()
        arrays |= state.arrays
        np.savez(file, **arrays)
        write_atomically(self.path, file.getvalue())

    def load_state(self, detector_class: type[Detector]) -> TrainerState | None:
        """Read the file. Another run's raises ValueError, so that it is not overwritten.

        Parameters
        ----------
        detector_class : type of Detector

        Returns
        -------
        TrainerState or None
            None if there is no file.
        """
        if not self.path.exists():
            return None
        try:
            arrays = read_arrays(self.path, _MAX_BYTES)
            run, model, history = (arrays.pop(key).tobytes() for key in ("run", "model", "history"))
        except KeyError, ValueError:
            run = b""
        if run != self._run_digest:
            raise ValueError(
                f"{self.path} is not from a run with these examples and settings. Repeat that "
                "run's command to finish it, or delete the file."
            )
        _, record = decode_model(json.loads(model), {detector_class.kind: detector_class.schema})
        steps, rng_state = json.loads(history)
        return TrainerState(detector_class.from_record(record), steps, rng_state, arrays)
