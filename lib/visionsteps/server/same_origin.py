"""Reject cross-origin requests.

Streamlit rejects cross-origin websockets too, but first queries an external service for this
machine's public IP address.
"""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from .responses import make_error_response


class SameOriginMiddleware:
    """Responds with status 403 if the Origin header does not match the Host header.

    Parameters
    ----------
    app : ASGIApp
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        handler = self._app
        if scope["type"] != "lifespan":
            connection = HTTPConnection(scope)
            origin = connection.headers.get("origin")
            if origin is not None and urlsplit(origin).netloc != connection.headers.get("host"):
                handler = make_error_response(connection, 403, "Forbidden")
        await handler(scope, receive, send)
