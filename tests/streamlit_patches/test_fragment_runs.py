from streamlit.testing.v1 import AppTest


def run_page():
    import streamlit as st
    from streamlit.runtime.scriptrunner import get_script_run_ctx

    from visionsteps.streamlit_patches.fragment_runs import is_fragment_run

    st.session_state["in_app_run"] = st.fragment(is_fragment_run)()
    get_script_run_ctx().fragment_ids_this_run = ["id"]  # AppTest cannot rerun a fragment
    st.session_state["in_fragment_run"] = is_fragment_run()


def test_fragment_within_app_run_is_not_a_fragment_run():
    state = AppTest.from_function(run_page, default_timeout=60).run().session_state
    assert (state["in_app_run"], state["in_fragment_run"]) == (False, True)
