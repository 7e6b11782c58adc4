"""The server under test, what Linux records of its process, and images to upload to it."""

import io
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools import driver
from visionsteps.data.embedded import SAMPLES, sample_path

IMAGE_SIZE = (4000, 3000)


class Server(NamedTuple):
    address: str
    process: subprocess.Popen[bytes]
    started: float  # by `time.monotonic`

    def get_cpu_seconds(self) -> float:
        """Seconds used by all its threads, from the clock that `clock_getcpuclockid` would name."""
        return time.clock_gettime(~self.process.pid << 3 | 2)

    def get_megabytes(self, peak: bool = False) -> float:
        """Of resident memory: now, or at its highest."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:" if peak else "VmRSS:")[1].split()[0]) * 1024 / 1e6

    def wait_until_idle(self) -> None:
        """Until the warm-up has ended."""
        before = -1.0
        while (now := self.get_cpu_seconds()) - before > 0.1:
            before = now
            time.sleep(4)  # longer than the warm-up ever pauses


@contextmanager
def start_server() -> Iterator[Server]:
    """The `visionsteps` command, on a free loopback port."""
    started = time.monotonic()
    with driver.start_process(*driver.COMMAND) as (address, process):
        yield Server(address, process, started)


def make_phone_jpeg(seed: int) -> bytes:
    """A simulated 12-megapixel JPEG of 3 to 4 MB: a sample, cropped, enlarged and grained.

    No two numbers give the same pixels.
    """
    rng = np.random.default_rng(seed)
    sample = Image.open(sample_path(list(SAMPLES)[seed % len(SAMPLES)])).convert("RGB")
    width = min(sample.width, sample.height * 4 / 3) * rng.uniform(0.85, 1)
    left, top = rng.uniform(0, sample.width - width), rng.uniform(0, sample.height - width * 3 / 4)
    box = (left, top / 3, left + width, top / 3 + width * 3 / 4)
    pixels = np.array(sample.resize(IMAGE_SIZE, Image.Resampling.BILINEAR, box)).clip(0, 240)
    pixels += np.tile(rng.integers(0, 16, (500, 500, 1), np.uint8), (6, 8, 3))
    jpeg = io.BytesIO()
    Image.fromarray(pixels).save(jpeg, "JPEG", quality=90)
    return jpeg.getvalue()
