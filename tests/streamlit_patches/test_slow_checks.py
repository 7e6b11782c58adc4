from unittest.mock import Mock

from streamlit import delta_generator, env_util
from streamlit.components.v2.bidi_component import serialization

from visionsteps.streamlit_patches.slow_checks import disable_slow_checks


def test_dataframe_check_and_repl_check_are_skipped(monkeypatch):
    monkeypatch.setattr(serialization, "is_dataframe_like", is_dataframe := Mock(return_value=0))
    monkeypatch.setattr(env_util, "is_repl", is_repl := Mock(return_value=False))

    def count_checks_after(apply_patch):
        monkeypatch.setattr(delta_generator, "_use_warning_has_been_displayed", False)
        apply_patch()
        serialization._extract_dataframes_from_dict({"key": 1})
        delta_generator._maybe_print_use_warning()
        return is_dataframe.call_count, is_repl.call_count

    assert count_checks_after(lambda: None) == (1, 1)
    assert count_checks_after(disable_slow_checks) == (1, 1)
