from streamlit.runtime import memory_media_file_storage

from visionsteps.streamlit_patches.media_hashing import disable_partial_hashing


def store_and_read_back(markers):
    storage = memory_media_file_storage.MemoryMediaFileStorage("/media")
    files = (bytes(500_000) + marker + bytes(2_000_000) for marker in markers)
    file_ids = [storage.load_and_get_id(data, "text/csv", "downloadable") for data in files]
    return [storage.get_file(file_id).content[500_000:500_001] for file_id in file_ids]


def test_large_downloads_differing_in_one_byte_get_distinct_ids(restore_after_test):
    restore_after_test(memory_media_file_storage, "_PARTIAL_HASH_THRESHOLD")
    assert store_and_read_back([b"a", b"b"]) == [b"a", b"a"]
    disable_partial_hashing()
    assert store_and_read_back([b"a", b"b"]) == [b"a", b"b"]
