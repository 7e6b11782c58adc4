"""Access to Streamlit's store of media files, which holds the data of download buttons."""

from streamlit import runtime


def list_media_file_ids() -> list[str]:
    """List the stored media files.

    Returns
    -------
    list of str
        The file ids, over all sessions.
    """
    return list(runtime.get_instance().media_file_mgr._file_metadata)


def remove_orphaned_media_files() -> None:
    """Free the files that no page references. Streamlit does so only after a script run."""
    runtime.get_instance().media_file_mgr.remove_orphaned_files()
