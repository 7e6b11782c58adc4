"""Latency on a slow network: the first page with an empty cache, then some steps.

python -m benchmarks.slow_network [MEGABITS]

Chromium throttles both files and the websocket. Another student has made the same visit
unthrottled, so the server has its results ready, and what is left is the network's part.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from tools.driver import LessonPage, launch_chromium, start_server
from visionsteps.ui.course import LESSONS

LATENCY_MS = 20  # milliseconds
STEPS = {
    "summed-area-table": (2, 5),
    "face-detection": (4, 6),
    "people-detection": (2, 3, 8),
    "eigenfaces": (5,),
}
# The longest time with no sign of loading in the body of the page.
_LOADING_MONITOR = """
const signs = "[data-testid=stSkeleton], [data-testid=stAppSkeleton], [data-testid=stSpinner]";
const figures = ".vs-stage, .st-key-lesson [data-testid=stColumn]";
const isMarked = (node) => {
    const { content, opacity } = getComputedStyle(node, "::after");
    return content !== "none" && opacity > 0.5;
};
window.silence = { since: 0, longest: 0 };
setInterval(() => {
    const now = performance.now();
    if (document.querySelector(signs) || [...document.querySelectorAll(figures)].some(isMarked))
        silence.since = now;
    silence.longest = Math.max(silence.longest, now - silence.since);
}, 25);
"""


def throttle_network(lesson: LessonPage, megabits: float) -> Counter[str]:
    """Empty the cache and slow the tab down. Return a running count of the bytes received."""
    received: Counter[str] = Counter()
    tab, rate = lesson.page.context.new_cdp_session(lesson.page), megabits * 1e6 / 8
    tab.send("Network.enable")
    tab.send("Network.clearBrowserCache")
    tab.send(
        "Network.emulateNetworkConditions",
        {
            "offline": False,
            "latency": LATENCY_MS,
            "downloadThroughput": rate,
            "uploadThroughput": rate,
        },
    )
    tab.on(
        "Network.loadingFinished", lambda event: received.update(files=event["encodedDataLength"])
    )
    lesson.page.on(
        "websocket",
        lambda socket: socket.on("framereceived", lambda data: received.update(socket=len(data))),
    )
    return received


def list_actions(lesson: LessonPage) -> Iterator[tuple[str, Callable[[], object]]]:
    yield "First page", partial(lesson.open_path, "")
    for entry in LESSONS:
        if entry.url_path in STEPS:
            yield f"{entry.title}, step 1", partial(lesson.change_lesson, entry)
            for step in STEPS[entry.url_path]:
                yield f"{entry.title}, step {step}", partial(lesson.go_to_step, step)


def main(megabits: str = "5") -> None:
    with start_server() as server, launch_chromium() as browser:
        first = LessonPage(browser, server)
        for _, action in list_actions(first):
            action()
        first.page.close()
        lesson = LessonPage(browser, server)
        lesson.page.add_init_script(_LOADING_MONITOR)
        received = throttle_network(lesson, float(megabits))
        print("| Page | Seconds | Files, kB | Websocket, kB | Seconds with no sign of loading |")
        print("| --- | --- | --- | --- | --- |")
        for name, action in list_actions(lesson):
            received.clear()
            lesson.page.evaluate("window.silence = { since: performance.now(), longest: 0 }")
            start = time.perf_counter()
            action()
            seconds, silent = time.perf_counter() - start, lesson.page.evaluate("silence.longest")
            files, socket = received["files"] / 1e3, received["socket"] / 1e3
            print(f"| {name} | {seconds:.1f} | {files:,.0f} | {socket:,.0f} | {silent / 1e3:.1f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
