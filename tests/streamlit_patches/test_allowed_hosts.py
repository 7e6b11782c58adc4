from streamlit.testing.v1.util import patch_config_options

from visionsteps.streamlit_patches.allowed_hosts import is_host_allowed


def test_host_check_follows_allowed_hosts_option():
    with patch_config_options({"server.allowedHosts": ["class.test"]}):
        assert is_host_allowed("class.test:8501")
        assert not is_host_allowed("other.invalid")
        assert not is_host_allowed(None)
