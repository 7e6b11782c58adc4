"""List the files of a directory, a zip or an upload. Nothing is extracted to disk."""

import io
import os
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..images import MAX_BYTES, Source
from .directories import list_files

MAX_IMAGES = 5_000
MAX_INPUT_BYTES = 200_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
_MAX_ENTRIES = 10 * MAX_IMAGES  # including directories, documents and system files
_MAX_PATH, _MAX_DEPTH = 1_000, 40  # characters, and directory levels
_UNNAMED_ZIP = "The .zip"
_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")
_DOCUMENTS = (
    *(".txt", ".md", ".csv", ".json", ".pdf", ".doc", ".docx", ".rtf", ".html", ".xml"),
    *(".xlsx", ".pptx", ".odt", ".ods", ".pages", ".mov", ".mp4", ".aae", ".xmp"),
)
_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz")

type Files = Source | Iterable[tuple[str, bytes]]


class Member(NamedTuple):
    """One file of a directory, zip or upload, read on demand.

    Attributes
    ----------
    path : PurePosixPath
    size : int
        Uncompressed, in bytes.
    source : callable
        Returns a source for `read_image`, or raises ValueError.
    """

    path: PurePosixPath
    size: int
    source: Callable[[], Source]

    @property
    def is_system_file(self) -> bool:
        """Whether this is a hidden file or operating system metadata."""
        return any(
            part.lower() in _SYSTEM_FILES or (part.startswith(".") and part != "..")
            for part in self.path.parts
        )

    @property
    def is_document(self) -> bool:
        """Whether this is a document, video or sidecar file rather than an image."""
        suffix, stem = self.path.suffix.lower(), self.path.stem.lower()
        return suffix in _DOCUMENTS or stem in ("readme", "license")

    @property
    def is_archive(self) -> bool:
        """Whether this is an unopened archive: a nested zip, or another format."""
        return self.path.suffix.lower() in _ARCHIVES


def _parse_path(name: str) -> PurePosixPath:
    name = name.replace("\\", "/").lstrip("/")
    if len(name) > _MAX_PATH or name.count("/") > _MAX_DEPTH:
        raise ValueError(
            f"The path {name[:40]}… is over the limit of {_MAX_PATH:,} characters or "
            f"{_MAX_DEPTH} directory levels."
        )
    return PurePosixPath(unicodedata.normalize("NFC", name))


def _read_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise ValueError("It is protected by a password. Zip it again without one.")
    if entry.file_size > MAX_BYTES:
        raise ValueError(f"It is over the limit of {MAX_BYTES // 10**6} MB per image.")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile decompresses the other methods without bound, whatever the declared size.
        raise ValueError("Its compression method is unsupported. Zip it again with the default.")
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size)
    except Exception as error:  # zipfile and zlib each raise several types
        raise ValueError(f"It is damaged in the zip ({error}).") from None


def _list_zip(name: str, data: bytes, limit: int) -> list[Member]:
    """List the entries under the zip's name, since ann.zip may be all that names the person."""
    if data.count(b"PK\x01\x02") > limit:  # before each entry becomes an object
        raise ValueError(f"{name} is over the limit of {MAX_IMAGES:,} images.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception:
        raise ValueError(f"{name} is not a complete zip file.") from None

    def decode_name(entry: zipfile.ZipInfo) -> str:
        """macOS omits the UTF-8 flag, so zipfile decodes its names as code page 437."""
        if entry.flag_bits & 0x800:
            return entry.filename
        try:
            return entry.filename.encode("cp437").decode()
        except UnicodeError:  # Windows does use the code page
            return entry.filename

    entries = (entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\")))
    root = _parse_path("" if name == _UNNAMED_ZIP else re.sub(r"(?i)\.zip$", "", name))
    return [
        Member(root / _parse_path(decode_name(e)), e.file_size, partial(_read_entry, archive, e))
        for e in entries
    ]


def list_members(files: Files) -> list[Member]:
    """List the files of a set, sorted by path and without system files.

    Parameters
    ----------
    files : path, bytes or iterable of (name, bytes)
        A directory, a zip, or named files, any of which may be zips.

    Returns
    -------
    list of Member
    """
    if isinstance(files, str | os.PathLike) and Path(files).is_dir():
        root = Path(files).resolve()
        paths = (path for path in list_files(root) if path.is_file())
        members = [
            Member(_parse_path(str(p.relative_to(root.parent))), p.stat().st_size, partial(Path, p))
            for p in paths
        ]
    else:
        members = []
        for name, data in _read_inputs(files):
            is_zip = name.lower().endswith(".zip") or data.startswith(b"PK\x03\x04")
            file = Member(_parse_path(name), len(data), partial(bytes, data))
            limit = _MAX_ENTRIES - len(members)
            members += _list_zip(name, data, limit) if is_zip and not file.is_document else [file]
    members = sorted((m for m in members if not m.is_system_file), key=lambda member: member.path)
    if sum(not member.is_document for member in members) > MAX_IMAGES:
        raise ValueError(f"The set is over the limit of {MAX_IMAGES:,} images.")
    if sum(member.size for member in members) > MAX_UNPACKED_BYTES:
        raise ValueError("The set is over the limit of 1 GB unpacked.")
    return members


def _is_named_bytes(pair: object) -> bool:
    match pair:
        case (str(), bytes() | bytearray()):
            return True
    return False


def _read_inputs(files: Files) -> list[tuple[str, bytes]]:
    if isinstance(files, str | os.PathLike):
        try:
            with Path(files).open("rb") as file:
                pairs = [(Path(files).name, file.read(MAX_INPUT_BYTES + 1))]
        except OSError as error:
            raise ValueError(f"{files} can't be opened: {error.strerror}.") from None
    elif isinstance(files, bytes | bytearray | memoryview):
        pairs = [(_UNNAMED_ZIP, bytes(files))]
    else:
        pairs = list(files) if isinstance(files, Iterable) else [files]
        if not all(map(_is_named_bytes, pairs)):
            raise ValueError("Expected a directory, a zip's path or bytes, or (name, bytes) pairs.")
    if sum(len(data) for _, data in pairs) > MAX_INPUT_BYTES:
        raise ValueError(f"The set is over the limit of {MAX_INPUT_BYTES // 10**6} MB.")
    return pairs
