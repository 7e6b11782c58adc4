import pytest
from streamlit.runtime import Runtime, RuntimeConfig
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager

from visionsteps.data import APP_ROOT


@pytest.fixture
def runtime(monkeypatch):
    """Streamlit's real runtime, not started."""
    monkeypatch.setattr(Runtime, "_instance", None)
    storage, uploads = MemoryMediaFileStorage("/media"), MemoryUploadedFileManager("/upload")
    return Runtime(RuntimeConfig(str(APP_ROOT / "app.py"), storage, uploads))


@pytest.fixture
def restore_after_test(monkeypatch):
    """Fails if the attribute is missing, and undoes a patch's assignment to it."""
    return lambda owner, name: monkeypatch.setattr(owner, name, getattr(owner, name))
