"""Shared links hold query parameters and option values, and an unknown one gives the default.

So every one that was released must keep its step, its values and its default. The snapshot omits
`own-point-N`, whose N is a hash of a trained threshold, and which no shared link holds.
"""

import json
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from streamlit.testing.v1 import AppTest

from visionsteps.data import APP_ROOT

DIRECTORY = Path(__file__).parent / "2"
RELEASED = json.loads((DIRECTORY / "query_parameters.json").read_bytes())
GUIDE_LINKS = (DIRECTORY / "guide_links.txt").read_text().split()
pytestmark = pytest.mark.slow


@cache
def open_session(address, sample):
    """Return one session for each `sample`, since a session keeps the first that a link names."""
    app = AppTest.from_file(APP_ROOT / "app.py", default_timeout=900).run()
    return app.switch_page(f"pages/{address.replace('-', '_')}.py")


def open_step(address, query):
    """Return the stepper's data, and the description of each setting that the step shows."""
    app = open_session(address, query.get("picture"))
    app.query_params = dict(query)
    assert not app.run().exception
    stepper, settings = None, {}
    for component in (element.proto for element in app.get("bidi_component")):
        if component.component_name.endswith("_stepper"):
            stepper = json.loads(component.json or component.mixed.json)
        elif component.component_name.endswith("_view"):
            header_length = int.from_bytes(component.bytes[:4], "little")
            header = json.loads(component.bytes[4 : 4 + header_length])
            settings |= {setting["key"]: setting for setting in header["settings"]}
    return stepper, settings


def summarize_setting(setting):
    """Return the part of a setting's description that gives a link its meaning."""
    if setting["kind"] == "numbers":  # the default may depend on the image
        return {"count": len(setting["default"])}
    summary = {"default": setting["default"]}
    if setting["kind"] == "choice":
        summary["options"] = [value for value, _ in setting["options"]]
    if setting["kind"] == "slider":
        summary["range"] = [setting["low"], setting["high"], setting["step"]]
    return summary


@pytest.mark.parametrize("address", RELEASED["lessons"])
def test_every_step_keeps_its_released_parameters(address):
    for query, expected in RELEASED["lessons"][address].items():
        parameters = dict(parse_qsl(query))
        stepper, settings = open_step(address, parameters)
        assert stepper["step"] == int(parameters["step"])
        actual = {key: summarize_setting(settings[key]) for key in expected.keys() & settings}
        assert actual == expected, query


def test_every_released_sample_can_be_linked():
    for name in RELEASED["picture"]:
        stepper, _ = open_step("summed-area-table", {"picture": name})
        assert (stepper["picture"] or "astronaut") == name


@pytest.mark.parametrize("link", GUIDE_LINKS)
def test_released_guide_link_opens_its_step_with_its_settings(link):
    query = dict(parse_qsl(urlsplit(link).query))
    stepper, settings = open_step(urlsplit(link).path.strip("/") or "home", query)
    assert stepper["step"] == int(query.pop("step", 1))
    assert stepper["picture"] == query.pop("picture", None)
    for key in query.keys() - {"hide", "present"}:
        text, kind = query[key], settings[key]["kind"]
        parse_text = {"choice": str, "numbers": lambda text: list(map(float, text.split("_")))}
        assert settings[key]["value"] == parse_text.get(kind, json.loads)(text)
    assert set(query.get("hide", "step").split(".")) <= {"step", "picture", *settings}
