from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage
from streamlit.web.server.starlette import starlette_routes as routes

from visionsteps.streamlit_patches import endpoints


def test_paths_match_streamlit_routes():
    assert f"/{routes.BASE_ROUTE_CORE}/" == endpoints.API_PREFIX
    assert f"/{routes.ROUTE_HEALTH}" == endpoints.HEALTH_PATH
    assert f"/{routes.ROUTE_HOST_CONFIG}" == endpoints.HOST_CONFIG_PATH
    assert f"/{routes.BASE_ROUTE_MEDIA}/" == endpoints.MEDIA_PREFIX
    ids = {"session_id": "a", "file_id": "b"}
    upload_path = f"/{routes._ROUTE_UPLOAD_FILE}".format(**ids)
    assert endpoints.UPLOAD_PATH_PATTERN.fullmatch(upload_path).groupdict() == ids


def test_media_pattern_captures_whole_file_id():
    storage = MemoryMediaFileStorage("/media")
    file_id = storage.load_and_get_id(b"data", "text/csv", "downloadable")
    url = storage.get_url(file_id).encode()
    assert endpoints.MEDIA_URL_PATTERN.findall(url) == [file_id.encode()]
