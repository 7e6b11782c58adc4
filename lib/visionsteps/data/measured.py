"""Results on research data sets that can't be shipped: published, and from benchmarks/."""

import json
from functools import cache
from typing import Any

from . import DATA_DIRECTORY

# Detection rate (%) on MIT+CMU by false positive count, as listed by Viola and Jones (2004).
PUBLISHED_FACES = {
    "Viola and Jones": {10: 76.1, 31: 88.4, 50: 91.4, 65: 92.0, 78: 92.1, 95: 92.9, 167: 93.9},
    "Viola and Jones, three voting": {
        10: 81.1,
        31: 89.7,
        50: 92.1,
        65: 93.1,
        78: 93.1,
        95: 93.2,
        167: 93.7,
    },
    "Rowley, Baluja and Kanade": {10: 83.2, 31: 86.0, 95: 89.2, 167: 90.1},
    "Schneiderman and Kanade": {65: 94.4},
}
# Leave-one-out errors (%) from Belhumeur, Hespanha and Kriegman (1997), with our results' keys.
PUBLISHED_YALE = {
    "Eigenfaces": {"yale_close": 24.4, "yale_full": 19.4},
    "Eigenfaces without the first three": {"yale_close": 15.3, "yale_full": 10.8},
    "Correlation": {"yale_close": 23.9, "yale_full": 20.0},
    "Textbook Fisherfaces": {"yale_close": 7.3, "yale_full": 0.6},
}
RESULTS_DIRECTORY = DATA_DIRECTORY / "measured"


@cache
def load_measurements(name: str) -> dict[str, Any]:
    """Load the results that `python -m benchmarks.<name>` last wrote.

    Parameters
    ----------
    name : str

    Returns
    -------
    dict
    """
    result: dict[str, Any] = json.loads((RESULTS_DIRECTORY / f"{name}.json").read_bytes())
    return result
