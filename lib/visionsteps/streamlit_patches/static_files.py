"""Starlette sends static files without Cache-Control, and has no documented way to add it."""

from typing import Any, override

from starlette.responses import Response
from starlette.staticfiles import StaticFiles


class RevalidatedStaticFiles(StaticFiles):
    """Static files that browsers must revalidate, so an upgrade never mixes module versions."""

    @override
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "no-cache"
        return response
