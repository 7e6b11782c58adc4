"""Streamlit leaves Nagle's algorithm on, which delays a response's last message by 40 ms.

asyncio disables it only on sockets whose protocol is IPPROTO_TCP, and Streamlit's has protocol 0.
`streamlit run` binds that socket before it imports the app, so the option is set on each accepted
connection instead.
"""

import asyncio
import socket
from typing import Any

from uvicorn.protocols.http.auto import AutoHTTPProtocol


def enable_tcp_nodelay() -> None:
    """Set TCP_NODELAY on each connection that the server accepts from now on."""
    connection_made = AutoHTTPProtocol.connection_made

    def configure_connection(protocol: Any, transport: asyncio.BaseTransport) -> None:
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection_made(protocol, transport)

    AutoHTTPProtocol.connection_made = configure_connection  # type: ignore[method-assign,assignment]
