"""Encode and decode the native model format: one JSON object, described in docs/formats.md.

The standard library reads and writes the text, since msgspec's parser rejects UTF-16, a byte order
mark, and the NaN that "about" may hold.
"""

import json
from collections.abc import Mapping
from typing import Any

import msgspec

from ...features.hog_settings import HogSettings
from .schemas import ModelSchema

FORMAT = "visionsteps-model"
VERSION = 2


def decode_model(
    document: Any, schemas: Mapping[str, type[ModelSchema]]
) -> tuple[str, ModelSchema]:
    """Validate a parsed model file against the schema of its kind.

    Parameters
    ----------
    document : object
        The parsed JSON. Unknown keys are ignored.
    schemas : mapping
        The schema of each supported kind.

    Returns
    -------
    kind : str
    record : ModelSchema
        The file's values, upgraded to the current version.
    """
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError("It is JSON, but not a visionsteps model.")
    kind, version = document.get("kind"), document.get("version")
    if version not in (1, VERSION) or not isinstance(kind, str) or kind not in schemas:
        raise ValueError(
            f"It is a {kind!r:.20} model in format version {version!r:.20}; this release reads "
            f"versions 1 to {VERSION} of {', '.join(schemas)}. A newer visionsteps may open it."
        )
    schema = schemas[kind]
    if version == 1:
        document = document | schema.version_1_values
    # msgspec can't encode a key that has a lone surrogate, not even to ignore it.
    known = {key: document[key] for key in schema.__struct_fields__ if key in document}
    try:
        return kind, msgspec.convert(known, schema)
    except ValueError as error:
        raise ValueError(f"It does not match the {kind} schema: {error!s:.200}.") from None


def encode_model(kind: str, record: ModelSchema) -> bytes:
    """Serialise a model in the current format version.

    Parameters
    ----------
    kind : str
    record : ModelSchema
        Its values may be NumPy arrays and scalars.

    Returns
    -------
    bytes
    """
    document = {"format": FORMAT, "version": VERSION, "kind": kind, **_to_builtin(record)}
    try:
        return json.dumps(document, separators=(",", ":"), default=_to_builtin).encode()
    except AttributeError, TypeError:
        raise ValueError("'about' may hold only strings, numbers, lists and dicts.") from None


def _to_builtin(value: Any) -> Any:
    if isinstance(value, msgspec.Struct):
        return msgspec.structs.asdict(value)
    return vars(value) if isinstance(value, HogSettings) else value.tolist()
