"""Run the cases_*.py files in a subprocess with limits on memory and CPU time.

A crash or a hang in a kernel then fails one test instead of aborting the whole run.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

CASES_DIRECTORY = Path(__file__).parent
MEMORY_BYTES = 2_000_000_000
CPU_SECONDS = 400  # enough to compile every kernel
LIMITED_PYTEST = f"""
import resource, sys, pytest
resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY_BYTES},) * 2)
resource.setrlimit(resource.RLIMIT_CPU, ({CPU_SECONDS},) * 2)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
sys.exit(pytest.main(sys.argv[1:]))
"""


@pytest.mark.parametrize("names", ["sizes fuzzing", "links"])
@pytest.mark.slow
def test_cases_pass_under_resource_limits(names):
    files = [str(CASES_DIRECTORY / f"cases_{name}.py") for name in names.split()]
    command = [
        sys.executable,
        "-c",
        LIMITED_PYTEST,
        "-n0",
        "-v",
        "-p",
        "no:cacheprovider",
        "--tb=short",
    ]
    threads = {"OPENBLAS_NUM_THREADS": "1", "NUMBA_NUM_THREADS": "2"}  # each reserves memory
    process = subprocess.run(
        [*command, *files], env=os.environ | threads, capture_output=True, text=True, timeout=1800
    )
    assert process.returncode == 0, process.stdout[-8000:] + process.stderr[-2000:]
