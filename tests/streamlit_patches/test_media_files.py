from pathlib import PurePosixPath

from visionsteps.streamlit_patches import media_files


def test_file_is_listed_until_orphans_are_removed(runtime):
    url = runtime.media_file_mgr.add(b"data", "text/csv", "coordinates")
    runtime.media_file_mgr.clear_session_refs()
    assert media_files.list_media_file_ids() == [PurePosixPath(url).stem]
    media_files.remove_orphaned_media_files()
    assert media_files.list_media_file_ids() == []
