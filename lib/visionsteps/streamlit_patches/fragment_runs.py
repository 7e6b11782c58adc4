"""Streamlit has no public way to distinguish a fragment's run from a run of the whole app."""

from streamlit.runtime.scriptrunner import get_script_run_ctx


def is_fragment_run() -> bool:
    """Check the scope of the current script run.

    Returns
    -------
    bool
        True if only fragments are running.
    """
    context = get_script_run_ctx()
    return bool(context and context.fragment_ids_this_run)
