"""Streamlit expires a disconnected session only lazily, and then without freeing its uploads."""

import gc
import time
from typing import Any

from streamlit import runtime

GRACE_SECONDS = 90  # must be under Streamlit's own expiry time of 120 s

_disconnect_times: dict[str, float] = {}  # by session id


def _close_session(manager: Any, session_id: str) -> None:
    """Also clear its state: an idle server's main loop references the last session it served."""
    session = manager.get_session_info(session_id).session
    manager.close_session(session_id)
    session.session_state.clear()
    session.session_state._new_widget_state.widget_metadata.clear()  # callbacks' arguments
    session._fragment_storage.clear()


def close_expired_sessions() -> None:
    """Close each session that has been disconnected for `GRACE_SECONDS`, and free its files."""
    manager, now = runtime.get_instance()._session_mgr, time.monotonic()
    session_ids = (info.session.id for info in manager.list_sessions())
    inactive = {key for key in session_ids if not manager.is_active_session(key)}
    for key in _disconnect_times.keys() - inactive:
        del _disconnect_times[key]
    expired = [k for k in inactive if now - _disconnect_times.setdefault(k, now) >= GRACE_SECONDS]
    for key in expired:
        _close_session(manager, key)
    if expired:
        gc.collect()
