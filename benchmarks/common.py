"""Where benchmarks find the research data, and where they store results."""

import json
from pathlib import Path
from typing import Any

from visionsteps.data.measured import RESULTS_DIRECTORY

DATA_DIRECTORY = Path(__file__).parents[2] / "shared" / "data"


def publish_result(name: str, result: dict[str, Any]) -> None:
    """Store a result for the lessons to show."""
    RESULTS_DIRECTORY.mkdir(exist_ok=True)
    text = json.dumps(result, separators=(",", ":"), default=lambda array: array.tolist())
    (RESULTS_DIRECTORY / f"{name}.json").write_text(text + "\n")
