"""Streamlit drops unsent messages when a run starts, including responses that carry upload URLs.

An upload to a page that reruns itself, as during training, would then hang.
"""

from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime import forward_msg_queue


def retain_upload_urls() -> None:
    """Keep each `file_urls_response` message when the message queue is cleared."""
    is_retained_by_default = forward_msg_queue._is_retained_on_clear

    def is_retained(msg: ForwardMsg, fragment_ids_this_run: list[str] | None) -> bool:
        is_upload_url = msg.HasField("file_urls_response")
        return is_upload_url or is_retained_by_default(msg, fragment_ids_this_run)

    forward_msg_queue._is_retained_on_clear = is_retained
