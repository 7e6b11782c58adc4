"""Starlette writes any upload over 1 MB to a temporary file. Uploads must never reach the disk."""

import sys

from starlette.formparsers import MultiPartParser


def disable_upload_spooling() -> None:
    """Keep uploads of any size in memory."""
    MultiPartParser.spool_max_size = sys.maxsize
