"""Print the tables of docs/speed.md. Arguments select a section, or rows by a substring."""

import sys

from . import browser, commands, images, learners
from .timing import SIZE_HEADINGS, format_header, measure_case


def main(*filters: str) -> None:
    print(format_header("Work", *SIZE_HEADINGS, "Peak memory", "Peer", "Goal"))
    for section, cases in {"pictures": images.CASES, "learners": learners.CASES}.items():
        for case in cases:
            if not filters or section in filters or any(text in case.name for text in filters):
                print(measure_case(case), flush=True)
    for section, measure_rows in {
        "commands": commands.measure_commands,
        "browser": browser.measure_browser,
    }.items():
        if not filters or section in filters:
            for line in measure_rows():
                print(line, flush=True)


main(*sys.argv[1:])
