"""The undocumented URL paths of Streamlit's server, which the middleware must recognise."""

import re

API_PREFIX = "/_stcore/"
HEALTH_PATH = "/_stcore/health"
HOST_CONFIG_PATH = "/_stcore/host-config"
UPLOAD_PATH_PATTERN = re.compile(r"/_stcore/upload_file/(?P<session_id>[^/]+)/(?P<file_id>[^/]+)")
MEDIA_PREFIX = "/media/"
MEDIA_URL_PATTERN = re.compile(rb"/media/([0-9a-f]{32})")  # captures the file id
