"""Infer the person in each image of a set from its directory and file names."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath

from .file_names import (
    CONDITION,
    DATE,
    FileName,
    make_ambiguity_error,
    normalize_name,
    parse_file_name,
    resolve_names,
)

_NOT_PEOPLE = re.compile(
    r"(train(ing)?|test(ing)?|valid(ation)?)([ _-]?(set|data|images))?|gallery|probes?"
    r"|images?|photos?|pictures?|faces?|data([ _-]?set)?|archive|\.\."
    r"|dcim|camera( roll)?|new folder|(day|week|session|batch|part|set)[ _-]?\d+"
)
# Inside a person's directory these name a subset of the images. At the top level they can be IDs.
_SUBSET = re.compile(rf"(19|20)\d\d|{DATE}|{CONDITION}", re.IGNORECASE)
_GROUP = re.compile(
    r"(class|group|team|year|grade)([ _-]?\d+[a-z]?|[ _-]?[a-d]|[ _-].+)?|\d\d?[a-z]"
    r"|(fe)?males?|(wo)?men|boys|girls|students|teachers|staff|family|friends",
    re.IGNORECASE,
)

type _Directory = tuple[str, ...]


def _get_name_directories(paths: Sequence[PurePosixPath]) -> list[_Directory]:
    """Return, for each image, the parent directories that could be a person's name."""
    # "Val" is a person's name, unless there is also a training directory.
    is_split = any(part.lower().startswith("train") for path in paths for part in path.parent.parts)
    return [
        tuple(
            part
            for part in path.parent.parts
            if not _NOT_PEOPLE.fullmatch(part.lower()) and not (is_split and part.lower() == "val")
        )
        for path in paths
    ]


def unify_spellings(people: Sequence[str]) -> list[str]:
    """Replace names that differ only in case or separators with their first spelling.

    Parameters
    ----------
    people : sequence of str

    Returns
    -------
    list of str
    """
    spelling: dict[str, str] = {}
    return [spelling.setdefault(normalize_name(person), person) for person in people]


def infer_person_names(paths: Sequence[PurePosixPath]) -> list[str]:
    """Infer the person's name for each image. Ambiguous names raise ValueError.

    With one directory per person, the directories give the names. Images outside such directories
    are named by their file names. If most of those contain no name, all images are of one person,
    named by their directory.

    Parameters
    ----------
    paths : sequence of PurePosixPath

    Returns
    -------
    list of str
        "" for an image with no name.
    """
    files, directories = [parse_file_name(path) for path in paths], _get_name_directories(paths)
    levels = zip(*directories, strict=False)
    root_depth = next((i for i, level in enumerate(levels) if len(set(level)) > 1), None)
    root_depth = min(map(len, directories), default=0) if root_depth is None else root_depth
    owners = _find_owners(directories, root_depth)
    if root_depth and len(set(owners) - {()}) < 2 and _is_one_person(files):
        return [directories[0][root_depth - 1]] * len(paths)

    indices_by_owner: defaultdict[_Directory, list[int]] = defaultdict(list)
    for index, owner in enumerate(owners):
        indices_by_owner[owner].append(index)
    for owner, indices in indices_by_owner.items():
        owned_files = [files[index] for index in indices]
        if not owner or (_GROUP.fullmatch(owner[-1]) and not _is_one_person(owned_files)):
            names = unify_spellings(resolve_names(owned_files))
            for index, name in zip(indices, names, strict=True):
                owners[index] = (*owner, name)
    _check_unique_owners(paths, owners, root_depth)
    return unify_spellings([owner[-1] for owner in owners])


def _is_one_person(files: Sequence[FileName]) -> bool:
    """Return whether most files have no name, and the numbered ones have at most one."""
    numbered_names = {normalize_name(file.name) for file in files if file.has_suffix}
    return 2 * sum(bool(file.name) for file in files) <= len(files) and len(numbered_names) < 2


def _find_owners(directories: Sequence[_Directory], root_depth: int) -> list[_Directory]:
    """Return the outermost directory below `root_depth` that contains images, or () for none."""
    start = root_depth + 1
    directories = [
        (*parts[:start], *(part for part in parts[start:] if not _SUBSET.fullmatch(part)))
        for parts in directories
    ]
    with_images = set(directories)
    first_subdirectories: dict[_Directory, _Directory] = {}
    owners = []
    for parts in directories:
        prefixes = (parts[:depth] for depth in range(start, len(parts) + 1))
        owners.append(owner := next((prefix for prefix in prefixes if prefix in with_images), ()))
        if owner and parts != owner:
            subdirectory = parts[: len(owner) + 1]
            first = first_subdirectories.setdefault(owner, subdirectory)
            if first != subdirectory:
                cause = f"{owner[-1]} also contains images, so it could be a person or a group"
                raise make_ambiguity_error("/".join(first), "/".join(subdirectory), cause)
    return owners


def _check_unique_owners(
    paths: Sequence[PurePosixPath], owners: Sequence[_Directory], root_depth: int
) -> None:
    """Reject one name in two groups (classA/ann, classB/ann), and siblings such as Ann and ann."""
    first_groups: dict[str, tuple[_Directory, PurePosixPath]] = {}
    first_siblings: dict[tuple[_Directory, str], tuple[str, PurePosixPath]] = {}
    for path, owner in zip(paths, owners, strict=True):
        if not (name := owner[-1]):
            continue
        key, group = normalize_name(name), tuple(map(normalize_name, owner[root_depth:-1]))
        first_group, first_path = first_groups.setdefault(key, (group, path))
        if first_group != group:
            cause = f"{name} is in two directories, and could be one person or two"
            raise make_ambiguity_error(first_path, path, cause)
        if name in (parts := path.parent.parts):
            parent = parts[: parts.index(name)]
            first_name, first_path = first_siblings.setdefault((parent, key), (name, path))
            if first_name != name:
                cause = "their directories differ only in case or separators"
                raise make_ambiguity_error(first_path, path, cause)
