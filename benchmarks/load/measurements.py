"""Time a client's actions, and summarise them."""

import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from websockets.exceptions import WebSocketException

from .client import Client, ServerBusyError

FAILURES = (OSError, RuntimeError, WebSocketException)
_KINDS = ("join", "step", "upload")


class Measurement(NamedTuple):
    location: tuple[str, int]  # the lesson and the step
    action: str  # one of `_KINDS`, or a setting's key
    seconds: float
    size: int  # in bytes, over the websocket
    outcome: str  # "ok", "busy" or an error


async def time_action(client: Client, name: str, action: Awaitable[None]) -> Measurement:
    start, before, outcome = time.monotonic(), client.received, "ok"
    try:
        await action
    except ServerBusyError:
        outcome = "busy"
    except FAILURES as error:
        outcome = repr(error)
    location = client.lesson, int(client.query.get("step", 1))
    return Measurement(location, name, time.monotonic() - start, client.received - before, outcome)


def format_latencies(seconds: Iterable[float]) -> str:
    times = 1000 * np.array(list(seconds))
    if not len(times):
        return "none"
    return (
        f"{len(times):,}, median {np.median(times):,.0f} ms, 95th percentile "
        f"{np.percentile(times, 95):,.0f} ms, worst {times.max():,.0f} ms"
    )


def print_steps(results: Sequence[Measurement]) -> None:
    groups = defaultdict(list)
    for result in results:
        groups[result.location].append(result)
    print("| Step | Answers | Median ms | Worst ms | Median kB | Most kB |\n" + "| --- " * 6 + "|")
    for (lesson, step), group in sorted(groups.items()):
        times, sizes = [1000 * item.seconds for item in group], [item.size / 1000 for item in group]
        numbers = len(group), np.median(times), max(times), np.median(sizes), max(sizes)
        print(f"| {lesson} {step} | {' | '.join(f'{number:,.0f}' for number in numbers)} |")


def print_failures(results: Sequence[Measurement]) -> int:
    """Return the number of errors."""
    failed = [result for result in results if result.outcome != "ok"]
    busy = Counter(
        a.action if a.action in _KINDS else "setting" for a in failed if a.outcome == "busy"
    )
    errors = Counter((*a.location, a.action, a.outcome) for a in failed if a.outcome != "busy")
    print(f"Busy refusals: {busy.total()} {dict(busy) or ''}\nErrors: {errors.total()}")
    for (lesson, step, action, outcome), count in errors.most_common(20):
        print(f"  {count} x {lesson} {step}, {action}: {outcome}")
    return errors.total()
