from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime import forward_msg_queue

from visionsteps.streamlit_patches.upload_urls import retain_upload_urls

URL_RESPONSE = ForwardMsg(file_urls_response={"response_id": "1"})


def get_messages_after_rerun():
    queue = forward_msg_queue.ForwardMsgQueue()
    queue.enqueue(URL_RESPONSE)
    queue.enqueue(ForwardMsg(delta={"new_element": {"text": {"body": "stale"}}}))
    queue.clear(retain_lifecycle_msgs=True)
    return queue.flush()


def test_upload_url_survives_rerun(restore_after_test):
    restore_after_test(forward_msg_queue, "_is_retained_on_clear")
    assert get_messages_after_rerun() == []
    retain_upload_urls()
    assert get_messages_after_rerun() == [URL_RESPONSE]
