"""Parse OpenCV's FileStorage containers (XML, JSON, gzip) into an element tree.

OpenCV's parser accepts files that are not well-formed XML, so they are normalised before parsing.
"""

import json
import re
import zlib
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from xml.parsers.expat import ExpatError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from ...images import MAX_BYTES
from .model import MAX_NODES

_MAX_TAGS = 30 * MAX_NODES  # checked before parsing, which needs many times a tag's size
_MAX_ATTRIBUTES = 100_000
# An unterminated comment or declaration matches to the end of the text, so the time is linear.
_COMMENT_OR_DECLARATION = re.compile(r"<!--.*?(?:-->|\Z)|<\?.*?(?:\?>|\Z)", re.DOTALL)
_ROOT_WITH_ATTRIBUTES = re.compile(r"\A\s*+<opencv_storage\s[^<>]*+>")
_ROOT_END = re.compile(r"</opencv_storage\s*+>")
# A letter replaces each invalid character: it is valid in a name, and never part of a number.
_CONTROL_TO_LETTER = bytes(b if b >= 32 or b in b"\t\n\r" else ord("z") for b in range(256))


def decompress_gzip(data: bytes) -> bytes:
    """Decompress a gzip file, raising ValueError if it is corrupt or exceeds `MAX_BYTES`.

    Parameters
    ----------
    data : bytes

    Returns
    -------
    bytes
    """
    decompressor = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
    try:
        content = decompressor.decompress(data, MAX_BYTES + 1)
    except zlib.error:
        raise ValueError("It is a corrupt gzip file.") from None
    if len(content) > MAX_BYTES:
        raise ValueError(f"Decompressed, it is over the limit of {MAX_BYTES // 10**6} MB.")
    if not decompressor.eof:
        raise ValueError("It is a truncated gzip file.")
    return content


def decode_text(data: bytes) -> str:
    """Decode a cascade file. Its values are ASCII, so invalid bytes are replaced.

    Parameters
    ----------
    data : bytes
        UTF-8, UTF-16 or UTF-32.

    Returns
    -------
    str
    """
    return data.decode(json.detect_encoding(data), "replace")


def _normalise_xml(data: bytes) -> bytes:
    """Remove what OpenCV ignores: comments, declarations, root attributes and trailing bytes."""
    # A comment separates numbers. Its line breaks stay, for the line numbers in error messages.
    text = _COMMENT_OR_DECLARATION.sub(
        lambda match: "\n" * match[0].count("\n") or " ", decode_text(data)
    )
    if root_end := _ROOT_END.search(text):
        text = text[: root_end.end()]
    text = _ROOT_WITH_ATTRIBUTES.sub("<opencv_storage>", text)
    return text.replace("\N{REPLACEMENT CHARACTER}", "z").encode().translate(_CONTROL_TO_LETTER)


def parse_xml(data: bytes) -> Element:
    """Parse an XML file as leniently as OpenCV does.

    Entities, default attributes and namespaces raise ValueError: each lets a small file exhaust the
    memory.

    Parameters
    ----------
    data : bytes

    Returns
    -------
    Element
        The root.
    """
    if data.count(b"<") > _MAX_TAGS:
        raise ValueError(f"It is over the limit of {_MAX_TAGS:,} XML tags.")
    data = _normalise_xml(data)
    if data.count(b"=") > _MAX_ATTRIBUTES:
        raise ValueError(f"It is over the limit of {_MAX_ATTRIBUTES:,} XML attributes.")

    def reject_namespace(prefix: str, uri: str) -> None:
        raise DefusedXmlException

    # defusedxml builds trees slowly, in Python. So it only validates, and the C parser builds.
    parser = DefusedXMLParser(forbid_dtd=True).parser
    parser.StartElementHandler = parser.EndElementHandler = parser.CharacterDataHandler = None
    parser.DefaultHandlerExpand, parser.StartNamespaceDeclHandler = None, reject_namespace
    try:
        parser.Parse(data, True)
        return fromstring(data)
    except DefusedXmlException:
        raise ValueError(
            "It defines XML entities, a document type or a namespace, which no cascade needs."
        ) from None
    except ExpatError as error:
        raise ValueError(f"Its XML is broken: {error!s:.200}.") from None


def convert_json(value: Any, tag: str = "opencv_storage", depth: int = 0) -> Element:
    """Convert parsed JSON to the equivalent element of OpenCV's XML format.

    Parameters
    ----------
    value : dict, list or scalar
    tag : str
        The element's tag.
    depth : int
        The nesting depth of `value`.

    Returns
    -------
    Element
    """
    if depth > 16:
        raise ValueError("Its JSON is nested more than 16 levels deep, which no cascade is.")
    element = Element(tag)
    if isinstance(value, dict):
        element.extend([convert_json(item, key, depth + 1) for key, item in value.items()])
    elif not isinstance(value, list):
        element.text = str(value)
    elif {dict, list}.isdisjoint(map(type, value)):
        if len(value) > MAX_NODES:
            raise ValueError(f"Its {tag!r:.40} is over the limit of {MAX_NODES:,} numbers.")
        element.text = " ".join(map(str, value))
    else:
        children = (item for item in value if isinstance(item, dict | list))
        element.extend([convert_json(child, "_", depth + 1) for child in children])
    return element
