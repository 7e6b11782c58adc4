"""Write a command's output without destroying a user's edits.

A moved box looks like a detected one, so content can't show an edit. Each output therefore has a
hidden checksum file beside it, which records what the command wrote.
"""

import hashlib
import itertools
import sys
from pathlib import Path

from ..data.files import create_with_permissions, write_atomically
from .terminal import print_message


def _get_checksum_path(path: Path) -> Path:
    target = path.resolve()
    return target.with_name(f".{target.name}.sha256")


def _compute_checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()


def is_edited(path: Path) -> bool | None:
    """Return whether a file differs from what `replace_output` wrote.

    Parameters
    ----------
    path : Path

    Returns
    -------
    bool or None
        None if there is no checksum file.
    """
    checksum_path = _get_checksum_path(path)
    if not checksum_path.is_file():
        return None
    return checksum_path.read_bytes() != _compute_checksum(path.read_bytes())


def find_unused_path(path: Path) -> Path:
    """Find a file name that is not in use.

    Parameters
    ----------
    path : Path

    Returns
    -------
    Path
        `path` if it does not exist, else the first unused of name-2.ext, name-3.ext, ...
    """
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    candidates = itertools.chain([path], numbered)
    return next(c for c in candidates if not c.exists(follow_symlinks=False))


def replace_output(path: Path, data: bytes) -> None:
    """Write a file, after backing up any content that is not a recorded output.

    Parameters
    ----------
    path : Path
    data : bytes
    """
    previous = path.read_bytes() if path.is_file() else b""
    if previous not in (b"", data) and is_edited(path) is not False:
        backup_path = find_unused_path(path.with_stem(f"{path.stem}-backup"))
        create_with_permissions(backup_path, previous, path)
        print_message(f"{path} may hold your edits, so its content is kept as {backup_path}.")
    write_atomically(path, data)
    if path.is_file():  # not a pipe or a device
        write_atomically(_get_checksum_path(path), _compute_checksum(data))


def write_standard_output(text: str) -> None:
    """Write all of a text as UTF-8, or raise OSError. One unbuffered write may be partial.

    Parameters
    ----------
    text : str
    """
    sys.stdout.flush()
    stream = getattr(sys.stdout.buffer, "raw", sys.stdout.buffer)
    remaining = memoryview(text.encode("utf-8", "backslashreplace"))
    while remaining:
        remaining = remaining[stream.write(remaining) or 0 :]
