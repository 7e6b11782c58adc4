"""Write files atomically, and read arrays and JSON within size limits."""

import json
import os
import shutil
import stat
import uuid
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import numpy as np

from ..runtime.arrays import Array

MAX_JSON_NUMBERS = 10_000_000
MAX_JSON_OBJECTS = 2_000_000  # lists, dicts and strings


def read_json(data: bytes, error_message: str) -> Any:
    """Parse JSON, after counting its objects, since parsing expands each about twentyfold.

    Parameters
    ----------
    data : bytes
    error_message : str
        The message of the ValueError for invalid JSON.

    Returns
    -------
    object
    """
    object_count = data.count(b"[") + data.count(b"{") + data.count(b'"') // 2
    if object_count > MAX_JSON_OBJECTS or data.count(b",") > MAX_JSON_NUMBERS:
        raise ValueError(
            f"It is over the limit of {MAX_JSON_NUMBERS:,} numbers, or of {MAX_JSON_OBJECTS:,} "
            "lists and strings."
        )
    try:
        return json.loads(data)
    except ValueError, RecursionError:
        raise ValueError(error_message) from None


def read_arrays(file: Path | IO[bytes], max_bytes: int) -> dict[str, Array]:
    """Read an .npz file. Pickled arrays are rejected.

    Parameters
    ----------
    file : Path or binary file
    max_bytes : int
        The limit on the total uncompressed size.

    Returns
    -------
    dict of str to array
    """
    try:
        with zipfile.ZipFile(file) as archive:
            entries = archive.infolist()
            is_small = sum(e.file_size for e in entries) <= max_bytes and len(entries) < 100
            is_standard = all(e.compress_type in (0, zipfile.ZIP_DEFLATED) for e in entries)
            if is_small and is_standard:
                return {
                    e.filename.removesuffix(".npy"): np.lib.format.read_array(archive.open(e))
                    for e in entries
                }
    except Exception:  # zipfile, zlib and NumPy's header parser each raise several types
        raise ValueError("It is not a complete .npz file of plain arrays.") from None
    raise ValueError(
        f"It is over the limit of {max_bytes // 10**6:,} MB unpacked, or has an unsupported layout."
    )


def create_with_permissions(path: Path, data: bytes, original: Path) -> None:
    """Create a file that is at no time more accessible than `original`.

    Parameters
    ----------
    path : Path
        Must not exist.
    data : bytes
    original : Path
        The file whose owner and permissions are copied, if it exists.
    """
    previous = original.stat() if original.exists() else None
    initial_mode = 0o600 if previous else 0o666
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, initial_mode)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if previous is None:
        return
    if hasattr(os, "chown"):
        for owner_ids in ((-1, previous.st_gid), (previous.st_uid, -1)):
            with suppress(OSError):  # only root may change the owner
                os.chown(path, *owner_ids)
    with suppress(OSError):  # some file systems, such as FAT, have no permissions
        shutil.copystat(original, path)  # the mode, and extended attributes such as access lists
        if path.stat().st_gid != previous.st_gid:
            path.chmod(previous.st_mode & ~stat.S_IRWXG)
    path.touch()


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Write a file atomically: a failure or an interruption leaves the old one unchanged.

    Parameters
    ----------
    path : path
        An existing file keeps its permissions and owner. A read-only one raises ValueError.
    data : bytes
    """
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"Give a path to save to, not {type(path).__name__}.")
    target = Path(path).resolve()
    temporary = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        if target.is_char_device() or target.is_fifo():
            target.write_bytes(data)
            return
        if target.exists() and not os.access(target, os.W_OK):
            raise ValueError(f"{path} can't be written: it is read-only.")
        try:
            create_with_permissions(temporary, data, target)
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise ValueError(f"{path} can't be written: {error.strerror}.") from error
