"""Responses for the middleware: self-contained HTML pages, errors and cookie options."""

import html
from pathlib import Path
from string import Template
from typing import Any

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.types import ASGIApp
from starlette.websockets import WebSocketClose

_TEMPLATE_DIRECTORY = Path(__file__).parent / "templates"
NO_STORE = {"Cache-Control": "no-store"}


def _fill_template(name: str, **fields: str) -> str:
    return Template((_TEMPLATE_DIRECTORY / f"{name}.html").read_text("utf-8")).substitute(fields)


def render_page(name: str, status: int, **fields: str) -> Response:
    """Render an HTML template.

    Parameters
    ----------
    name : str
        The stem of a file in templates/.
    status : int
        The HTTP status code.
    **fields : str
        The placeholders' values, which are escaped here.

    Returns
    -------
    Response
        A page that cannot be cached or framed.
    """
    body = _fill_template(name, **{key: html.escape(text) for key, text in fields.items()})
    headers = NO_STORE | {"X-Frame-Options": "DENY"}
    return HTMLResponse(_fill_template("frame", body=body), status, headers)


def is_page_request(request: HTTPConnection) -> bool:
    """Check whether a request is a browser's navigation.

    Parameters
    ----------
    request : HTTPConnection

    Returns
    -------
    bool
        True for a GET request that accepts HTML.
    """
    return request.scope.get("method") == "GET" and "text/html" in request.headers.get("accept", "")


def make_error_response(request: HTTPConnection, status: int, message: str) -> ASGIApp:
    """Make the response that rejects a request.

    Parameters
    ----------
    request : HTTPConnection
    status : int
        The HTTP status code. A websocket is closed with code 1008 instead.
    message : str

    Returns
    -------
    ASGIApp
    """
    if request.scope["type"] == "websocket":
        return WebSocketClose(1008, message)
    return PlainTextResponse(message, status, NO_STORE)


def get_cookie_options(request: HTTPConnection) -> dict[str, Any]:
    """Return the attributes of the app's cookies: 30 days, HttpOnly, and Secure over https.

    Parameters
    ----------
    request : HTTPConnection

    Returns
    -------
    dict
        Keyword arguments for `Response.set_cookie`.
    """
    is_https = request.scope["scheme"] == "https"
    return {"max_age": 30 * 24 * 3600, "httponly": True, "secure": is_https}
