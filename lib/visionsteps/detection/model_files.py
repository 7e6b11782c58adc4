"""Load detectors from files in the native format or in OpenCV's."""

import os
import re
from functools import cache
from typing import Literal, overload

from ..data import MODELS
from ..data.files import read_json
from ..images import Source, read_source
from .base import Detector
from .cascade.detector import CascadeDetector
from .cascade.opencv_storage import convert_json, decode_text, decompress_gzip, parse_xml
from .cascade.opencv_xml import read_cascade
from .feature_maps.channels import ChannelDetector
from .feature_maps.template import TemplateDetector
from .registry import DETECTOR_KINDS
from .serialization.model_json import decode_model
from .serialization.unsupported_files import HEADER_BYTES, describe_unsupported_file

_OPENCV_THRESHOLD = 4.0  # OpenCV's default keeps groups of more than three windows
_GZIP_SIGNATURE = b"\x1f\x8b"
_XML_START = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*+<")  # after a byte order mark, if any
_INVALID_JSON = "It is neither OpenCV's XML nor a complete visionsteps model."


@overload
def load_detector(model: Literal["faces", "profiles", "eyes"]) -> CascadeDetector: ...
@overload
def load_detector(model: Literal["people-hog"]) -> TemplateDetector: ...
@overload
def load_detector(model: Literal["people"]) -> ChannelDetector: ...
@overload
def load_detector(model: Source, *, name: str | None = None) -> Detector: ...
def load_detector(model: Source, *, name: str | None = None) -> Detector:
    """Load a detector.

    Parameters
    ----------
    model : str, path-like or bytes
        The name of a shipped detector, or a file in the native format or in OpenCV's.
    name : str, optional
        The file's name in error messages.

    Returns
    -------
    Detector
    """
    if isinstance(model, str) and model in MODELS:
        return _load_shipped_detector(model)
    if isinstance(model, str) and not os.path.exists(model):  # noqa: PTH110 (Path.exists can raise)
        raise ValueError(f"{model} is neither a file nor a shipped detector ({', '.join(MODELS)}).")
    data, name = read_source(model, name, "model file")
    try:
        if data.startswith(_GZIP_SIGNATURE):
            data = decompress_gzip(data)
        return _parse_detector(data)
    except ValueError as error:
        cause = describe_unsupported_file(decode_text(data[:HEADER_BYTES])) or error
        raise ValueError(f"{name} can't be used as a detector. {cause}") from None


def _parse_detector(data: bytes) -> Detector:
    if _XML_START.match(data):
        storage = parse_xml(data)
    elif _is_opencv_cascade(document := read_json(data, _INVALID_JSON)):
        storage = convert_json(document)
    else:
        schemas = {kind: entry.detector_class.schema for kind, entry in DETECTOR_KINDS.items()}
        kind, record = decode_model(document, schemas)
        return DETECTOR_KINDS[kind].detector_class.from_record(record)
    return CascadeDetector(read_cascade(storage), _OPENCV_THRESHOLD, like_opencv=True)


def _is_opencv_cascade(document: object) -> bool:
    """Return whether the parsed JSON is in OpenCV's format, which has no "format" key."""
    if not isinstance(document, dict) or "format" in document:
        return False
    return any(isinstance(node, dict) and "stages" in node for node in document.values())


@cache
def _load_shipped_detector(name: str) -> Detector:
    return load_detector(MODELS[name])


def load_detector_of_kind[Kind: Detector](
    kind: type[Kind], model: Source, name: str | None = None
) -> Kind:
    """Load a detector that must be of one class.

    Parameters
    ----------
    kind : type of Detector
    model, name
        As for `load_detector`.

    Returns
    -------
    instance of `kind`
    """
    detector = load_detector(model, name=name)
    if not isinstance(detector, kind):
        raise ValueError(
            f"{name or 'It'} is a {detector.kind} model; a {kind.kind} one is needed here."
        )
    return detector
