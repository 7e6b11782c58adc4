from unittest.mock import Mock

from streamlit.runtime.uploaded_file_manager import UploadedFile, UploadedFileRec

from visionsteps.streamlit_patches import uploaded_files


def test_claimed_file_leaves_store_and_is_tracked_until_freed(runtime, monkeypatch):
    context = Mock(session_id="session", uploaded_file_mgr=runtime.uploaded_file_mgr)
    monkeypatch.setattr(uploaded_files, "get_script_run_ctx", lambda: context)
    records = [UploadedFileRec(file_id, "", "", b"12345") for file_id in "ab"]
    for record in records:
        runtime.uploaded_file_mgr.add_file("session", record)
    uploaded_files.claim_file(file := UploadedFile(records[0], None))
    assert uploaded_files.count_unclaimed_bytes("session", ["a", "b"]) == 5
    uploaded_files.remove_unclaimed_files("session")
    assert [uploaded_files.is_file_in_memory("session", key) for key in "ab"] == [True, False]
    del file
    assert not uploaded_files.is_file_in_memory("session", "a")
