from unittest.mock import Mock

import pytest
from streamlit.web import bootstrap, cli

from visionsteps.data import APP_ROOT
from visionsteps.streamlit_patches.command_line import run_streamlit


def test_script_and_flags_reach_streamlit_in_this_process(monkeypatch):
    monkeypatch.setattr(bootstrap, "load_config_options", Mock())
    monkeypatch.setattr(cli, "_main_run", main_run := Mock())
    with pytest.raises(SystemExit, match="0"):
        run_streamlit(APP_ROOT / "app.py", "--server.port=8600")
    assert main_run.call_args.args[0] == str(APP_ROOT / "app.py")
    assert main_run.call_args.kwargs["flag_options"]["server_port"] == 8600
