"""Streamlit derives a large download's id from three samples, so two sessions' ids can collide."""

import sys

from streamlit.runtime import memory_media_file_storage


def disable_partial_hashing() -> None:
    """Derive each media file's id from all of its bytes."""
    memory_media_file_storage._PARTIAL_HASH_THRESHOLD = sys.maxsize  # type: ignore[misc]
