"""Extract a person's name from each file name of a face set, or reject an ambiguous scheme."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from ..data.directories import SUFFIXES

DATE = (
    r"(?:(?:19|20)\d\d[-_.]?(?:0[1-9]|1[0-2])[-_.]?(?:[0-2]\d|3[01])(?:\d{6})?"
    r"|\d\d?[-_.]\d\d?[-_.](?:19|20)\d\d)(?!\d)"
)
# Words for a pose, an expression or the lighting, which distinguish images of one person.
CONDITION = (
    r"(?:(?:left|right|cent(?:er|re))(?:light)?|front(?:al)?|profile|smil(?:e|ing)|neutral|normal"
    r"|happy|sad|angry|sleepy|surprised|wink|(?:no|sun)?glasses|ambient|indoors?|outdoors?)"
)
_ROLE = (
    r"(?:user|person|people|subj(?:ect)?|sub|id|student|pupil|employee|participant|individual"
    r"|identity|member|patient|client|actor)"
)
_CAMERA = re.compile(
    r"((mv)?img|dsc[nf]?|pxl|p\d{7}|win(?=_[_\d])|image|photo|picture|screen ?shot|whatsapp image"
    r"|face|frame|pic|signal|untitled|unnamed|download|selfie|[0-9a-f]{8}(?=-))?([\W_\d].*)?"
)
_SEPARATORS = re.compile(r"[\s_.-]+")
_EXPORT_SUFFIX = re.compile(r"[._](jpe?g|png)(\.rf\.\w+)?$", re.IGNORECASE)
_TIMESTAMP = re.compile(rf"(?<!\d){DATE}(?:[\s_.T-]+(?:at|\d+|[AP]M\b))*")
_COPY_SUFFIX = re.compile(r"\s*\(\d+\)|[\s_.-]+copy(?: \d+)?(?![^\W_])", re.IGNORECASE)
_CONDITION_SUFFIX = re.compile(rf"[\s_.-]+{CONDITION}\d*(?![^\W_])", re.IGNORECASE)
_COUNTER = re.compile(r"([\s_.-]+\d+[a-z]?)+$")
_LEADING_NUMBER = re.compile(r"^\d+[\s_.-]+(?=[^\W\d_]{2})")
_IDENTIFIER = re.compile(
    rf"""{_ROLE}[\s_.-]*\d+  # person_1, User.1.2, subject01.sad
    | (?:[a-z]|face)[\s_.-]\d+(?=[\s_.-]\d)  # m-001-01
    | [a-z]+\d+(?=\.|[\s_-](?!.*[^\W\d_]{{3}}))  # s1_1, yaleB01_P00A+000E+00
    | \d{{1,4}}(?=[\s_.-]+\d[\d\s_.-]*$)  # 001_01
    """,
    re.IGNORECASE | re.VERBOSE,
)
_MAX_STEM_LENGTH = 255  # a zip allows names long enough to make the patterns above slow


class FileName(NamedTuple):
    """The components of one file name, before it is compared with the others of its set.

    Attributes
    ----------
    path : PurePosixPath
    name : str
        Empty for a camera-generated file name.
    counters : tuple of str
        The numbers after `name`.
    leading_number : str
        The number before `name`, with its separator.
    is_identifier : bool
        Whether `name` includes the person's number.
    has_suffix : bool
        Whether a counter, date or condition followed `name`.
    """

    path: PurePosixPath
    name: str = ""
    counters: tuple[str, ...] = ()
    leading_number: str = ""
    is_identifier: bool = False
    has_suffix: bool = False


def normalize_name(name: str) -> str:
    """Return a key under which names that differ only in case or separators are equal.

    Parameters
    ----------
    name : str

    Returns
    -------
    str
    """
    return _SEPARATORS.sub(" ", name.casefold()).strip() or name


def make_ambiguity_error(first: object, second: object, cause: str) -> ValueError:
    """Return the error for two paths that may or may not be of the same person.

    Parameters
    ----------
    first, second : path or str
    cause : str
        A clause that explains the ambiguity.

    Returns
    -------
    ValueError
    """
    return ValueError(
        f"The names {first!s:.120} and {second!s:.120} are ambiguous: {cause}. Give each person "
        "one directory with a unique name, or use file names such as ann_1.jpg and bob_1.jpg."
    )


def parse_file_name(path: PurePosixPath) -> FileName:
    """Split a file name: ann_2.jpg, 01 ann.jpg and ann (3).png give ann; User.1.2 gives User.1.

    Parameters
    ----------
    path : PurePosixPath

    Returns
    -------
    FileName
    """
    stem = path.stem if path.suffix.lower() in SUFFIXES else path.name
    if len(stem) > _MAX_STEM_LENGTH or re.match(r"[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-", stem):  # a UUID
        return FileName(path)
    stem = _EXPORT_SUFFIX.sub("", stem)
    text = _CONDITION_SUFFIX.sub("", _COPY_SUFFIX.sub("", stem))
    if re.fullmatch(r"\d{1,4}", text) and text != stem:  # 001_left
        return FileName(path, text, is_identifier=True, has_suffix=True)
    if not re.match(rf"(?i){_ROLE}[\s_.-]*\d+[\s_.-]\d+$", text):  # student_20240105_1 has no date
        text = _TIMESTAMP.sub("", text).strip(" _.-")
    if (match := _IDENTIFIER.match(text)) and (
        re.match(r"(?i)\d|face", text) or not _CAMERA.fullmatch(match[0].lower())
    ):
        return FileName(path, match[0], is_identifier=True, has_suffix=match[0] != stem)
    unnumbered = _LEADING_NUMBER.sub("", text)
    leading_number = text.removesuffix(unnumbered)
    name = _COUNTER.sub("", unnumbered).strip()
    if _CAMERA.fullmatch(name.lower()):
        return FileName(path)
    counters = tuple(re.findall(r"\d+", unnumbered.removeprefix(name)))
    has_suffix = not stem.endswith(name)
    is_identifier = has_suffix and name[-1].isdigit() and not _COPY_SUFFIX.search(stem)
    return FileName(path, name, counters, leading_number, is_identifier, has_suffix)


def resolve_names(files: Sequence[FileName]) -> list[str]:
    """Determine each file's person by comparing the file names of a set.

    Parameters
    ----------
    files : sequence of FileName

    Returns
    -------
    list of str
        "" for a file with no name.

    Raises
    ------
    ValueError
        If two files could equally be of one person or of two.
    """
    free_form = [file for file in files if file.name and not file.is_identifier]
    _check_counters(free_form)
    _check_words(free_form)
    renamed = _strip_attached_counters(free_form)
    return [renamed.get(file.path, file.name) for file in files]


def _check_counters(files: Sequence[FileName]) -> None:
    """Reject emp_1_1 with emp_2_1: the first number is either a person or a session."""
    first_files: dict[str, FileName] = {}
    for file in files:
        if len(file.counters) > 1:
            first = first_files.setdefault(normalize_name(file.name), file)
            if first.counters[:-1] != file.counters[:-1]:
                cause = "the first numbers could identify people or sessions"
                raise make_ambiguity_error(first.path, file.path, cause)


def _check_words(files: Sequence[FileName]) -> None:
    """Reject names with two parts if either part could be the person."""
    paths: dict[tuple[str, str], PurePosixPath] = {}
    for file in files:
        head, _, tail = normalize_name(file.leading_number + file.name).partition(" ")
        is_full_name = file.has_suffix and file.name.istitle()  # Ann_Smith_0001
        if tail and not is_full_name:
            paths[head, tail] = file.path
    heads, tails = Counter(head for head, _ in paths), Counter(tail for _, tail in paths)
    # Most heads combine with most tails in ann_beach, ann_party, bob_beach and bob_party.
    crossed = [(head, tail) for head, tail in paths if heads[head] > 1 and tails[tail] > 1]
    if 2 * len(crossed) <= len(paths):
        crossed = []
    # In ann_1_beach and class_1_ann the person is on opposite sides of the number.
    numbered = {file.path for file in files if re.search(r"\d[\s_.-]", file.name)}
    numbered -= {file.path for file in files if file.has_suffix}
    crossed += [key for key, path in paths.items() if heads[key[0]] > 1 and path in numbered]
    for key in crossed:
        other = next(other for other in paths if other[0] == key[0] and other != key)
        cause = "either part of the name could identify the person"
        raise make_ambiguity_error(paths[key], paths[other], cause)


def _strip_attached_counters(files: Sequence[FileName]) -> dict[PurePosixPath, str]:
    """Strip image counters: ann1, ann2 and bob1 are two people, but so are s1 and s2."""
    stems = {file.path: file.name.rstrip("0123456789") for file in files}
    groups: defaultdict[str, dict[str, PurePosixPath]] = defaultdict(dict)
    for file in files:
        groups[normalize_name(stems[file.path])][normalize_name(file.name)] = file.path
    for stem, paths in groups.items():
        is_letter = len(stem) == 1 and stem.isascii()
        if is_letter and len(groups) == 1 and stem not in paths:
            return {}
        if len(paths) > 1 and stem not in paths and (is_letter or len(groups) == 1):
            first, second, *_ = paths.values()
            if normalize_name(first.parent.name) != stem:
                cause = "the numbers could identify people or images of one person"
                raise make_ambiguity_error(first, second, cause)
    return stems
