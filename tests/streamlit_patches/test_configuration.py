import os

from streamlit import config

from visionsteps.streamlit_patches import configuration


def test_reload_drops_user_file_and_keeps_flags(monkeypatch, restore_after_test, tmp_path):
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit/config.toml").write_text("[server]\ndisconnectedSessionTTL = 1")
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path)})
    monkeypatch.setattr(config, "_server_mode", "starlette-app")
    monkeypatch.setattr(config, "_config_options", None)
    restore_after_test(config, "get_config_files")
    config.get_config_options(options_from_flags={"server.maxUploadSize": 7})
    assert config.get_option("server.disconnectedSessionTTL") == 1
    configuration.reload_configuration()
    assert config.get_option("server.disconnectedSessionTTL") == 120
    assert config.get_option("server.maxUploadSize") == 7
