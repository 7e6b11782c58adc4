"""Make Streamlit read this app's configuration only.

A user's `~/.streamlit/config.toml` and `STREAMLIT_*` variables are meant for their own apps. Here
they could move the app's URLs, turn usage statistics on, or listen on every interface.
"""

import os
import sys

from streamlit import config

from ..data import APP_ROOT


def _remove_environment_variables() -> bool:
    """Remove each `STREAMLIT_*` variable but the port's, and return whether there was any."""
    names = {name for name in os.environ if name.startswith("STREAMLIT_")}
    names.discard("STREAMLIT_SERVER_PORT")
    for name in names:
        del os.environ[name]
    return bool(names)


def _list_config_files(file_name: str) -> list[str]:
    return [str(APP_ROOT / ".streamlit" / file_name)]


def ignore_user_configuration() -> None:
    """Hide the user's files and variables from Streamlit. Call it before Streamlit starts."""
    _remove_environment_variables()
    os.environ.pop("STREAMLIT_SERVER_PORT", None)
    config.get_config_files = _list_config_files


def reload_configuration() -> None:
    """Drop the user's configuration after `streamlit run app.py` has read it. Flags are kept."""
    if config._server_mode is None or config.get_config_files is _list_config_files:
        return
    if _remove_environment_variables():
        # The socket is already bound, perhaps to a variable's address, and it is inheritable.
        os.closerange(3, 1024)
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
    flags = {
        name: option.value
        for name, option in config.get_config_options().items()
        if option.where_defined == config._DEFINED_BY_FLAG or name == "server.port"
    }
    config.get_config_files = _list_config_files
    config.get_config_options(force_reparse=True, options_from_flags=flags)
