"""Streamlit's check of the Host header, for responses that are sent before Streamlit applies it."""

from streamlit.web.server.starlette.starlette_websocket import is_host_allowed

__all__ = ["is_host_allowed"]
