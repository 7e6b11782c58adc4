"""A user's own Streamlit configuration does not reach the app, whichever way it is started."""

import os

import psutil
import pytest

from tools import driver

USER_CONFIGURATION = """
[server]
baseUrlPath = "mine"
disconnectedSessionTTL = 1
[browser]
gatherUsageStats = true
[theme]
backgroundColor = "#ff00ff"
"""
USER_VARIABLES = {
    "STREAMLIT_SERVER_BASE_URL_PATH": "mine",
    "STREAMLIT_SERVER_ADDRESS": "127.0.0.2",
    "STREAMLIT_BROWSER_GATHER_USAGE_STATS": "true",
    "STREAMLIT_THEME_BACKGROUND_COLOR": "#ff00ff",
}


@pytest.mark.parametrize(
    ("command", "variables"),
    [((), {}), ((), USER_VARIABLES), (driver.COMMAND, USER_VARIABLES)],
    ids=["streamlit, file", "streamlit, file and variables", "visionsteps, file and variables"],
)
def test_app_configuration_overrides_user_configuration(open_lesson, tmp_path, command, variables):
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit/config.toml").write_text(USER_CONFIGURATION)
    environment = os.environ | {"HOME": str(tmp_path)} | variables
    with driver.start_process(*command, cwd=tmp_path, env=environment) as (address, process):
        lesson = open_lesson("summed-area-table", address)  # the fixture rejects foreign requests
        app = lesson.page.get_by_test_id("stApp")
        color = app.evaluate("(app) => getComputedStyle(app).backgroundColor")
        assert color == "rgb(255, 255, 255)"
        connections = psutil.Process(process.pid).net_connections()
        assert {connection.laddr.ip for connection in connections} == {"127.0.0.1"}
