"""Report to the browser driver which of its requests a completed run has answered.

Streamlit's protocol has no request id, so tools/request_tracker.js sends one as the time zone of
the browser context, which `st.rerun` and `st.switch_page` pass on to the next run.
"""

import streamlit as st

from ..streamlit_patches.fragment_runs import is_fragment_run
from .components import register_component

_PREFIX = "request-id:"
_HIDDEN = ".st-key-request-id-app, .st-key-request-id-fragment { display: none; }"


def echo_request_id(*, in_fragment: bool = False) -> None:
    """Send the run's request id to the browser. A run without an id sends nothing.

    Parameters
    ----------
    in_fragment : bool
        False at the end of the app. True at the end of a fragment, where the id is sent only if
        the fragment runs alone: in a full run, the rest of the page has yet to be sent.
    """
    timezone = st.context.timezone or ""
    if timezone.startswith(_PREFIX) and in_fragment == is_fragment_run():
        key = "request-id-fragment" if in_fragment else "request-id-app"
        data = {"id": timezone.removeprefix(_PREFIX)}
        register_component("serving", "echo", _HIDDEN)(data=data, key=key)
