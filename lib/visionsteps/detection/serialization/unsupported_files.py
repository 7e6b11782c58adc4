"""Identify the files that are commonly saved by mistake in place of a model file."""

import re

HEADER_BYTES = 2**20
_DOWNLOAD_ADVICE = (
    "not the model file itself. Download the raw file (on GitHub, with the button "
    '"Download raw file").'
)
# Each pattern matches at the start of the text, in linear time.
_SIGNATURES = {
    r"(?:\s++|<!--.*?-->|<\?.*?\?>)*+<(?:!doctype\s++html|html|head|body|meta|title|script|div)\b"
    r"|This XML file does not appear to have any style": (
        f"It is a saved web page (HTML), {_DOWNLOAD_ADVICE}"
    ),
    r"(?=.{0,4096}?MIME-Version:).{0,4096}?multipart/related": (
        f"It is a saved web page (MHTML), {_DOWNLOAD_ADVICE}"
    ),
    r"bplist00.*?WebMainResource": f"It is a saved web page (Safari archive), {_DOWNLOAD_ADVICE}",
    r'\s*+\{.{0,4096}?"payload"\s*+:\s*+\{': (
        f"It is the JSON data of a GitHub web page, {_DOWNLOAD_ADVICE}"
    ),
    r"\s*+version https://git-lfs": (
        "It is a Git LFS pointer, not the model file itself. Run `git lfs pull` in its "
        "repository, or download the raw file."
    ),
    r"\s*+%YAML": (
        "It is in OpenCV's YAML format, which can't be read. Use the cascade's XML or JSON form."
    ),
}


def describe_unsupported_file(header: str) -> str | None:
    """Identify a file that is not a model from its signature.

    Parameters
    ----------
    header : str
        The file's first `HEADER_BYTES` bytes, decoded.

    Returns
    -------
    str or None
        A message that names the format and the remedy; None if the format is unknown.
    """
    for pattern, message in _SIGNATURES.items():
        if re.match(pattern, header, re.DOTALL | re.IGNORECASE):
            return message
    return None
