"""Messages and progress bars. They go to standard error, since results go to standard output."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from rich.console import Console
lazy from rich.progress import MofNCompleteColumn, Progress

console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def print_message(message: str, style: str | None = None) -> None:
    """Print a line, escaping control characters, which a file name may contain.

    Parameters
    ----------
    message : str
    style : str, optional
        A Rich style.
    """
    console.print("".join(c if c.isprintable() else repr(c)[1:-1] for c in message), style=style)


def print_error(message: str) -> None:
    """Print a line in red.

    Parameters
    ----------
    message : str
    """
    print_message(message, "red")


class ErrorReporter:
    """A callback that prints each non-fatal error, and counts them in `count`."""

    count = 0

    def __call__(self, message: str) -> None:
        self.count += 1
        print_error(message)


def track_progress[Item](items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """Iterate with a progress bar, if standard error is a terminal.

    Parameters
    ----------
    items : iterable
    total : int
    label : str

    Yields
    ------
    Each of `items`.
    """
    if not console.is_terminal:
        yield from items
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True) as bar:
        yield from bar.track(items, total, description=label)


def check_writable(path: Path) -> None:
    """Raise ValueError now for an output file that would fail after all the work.

    Parameters
    ----------
    path : Path
    """
    if path.is_dir():
        raise ValueError(f"{path} is a directory; give the name of a file.")
    if not path.absolute().parent.is_dir():
        raise ValueError(f"{path} can't be written: there is no directory {path.parent}.")
    if path.exists() and not os.access(path, os.W_OK):
        raise ValueError(f"{path} can't be written: it is read-only.")
