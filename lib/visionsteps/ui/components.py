"""Mount a module of ui/static as a Streamlit component."""

from pathlib import Path
from typing import Any

import streamlit as st

STATIC_DIRECTORY = Path(__file__).parent / "static"

# The real code is served as plain modules, so that they can import one another. Two imports of a
# module that is still loading may resolve in either order, which would leave stale data shown. So
# each module is imported once, and all components share this script, which Streamlit imports.
# The browser driver waits until `pendingUpdateCount` is 0.
LOADER = """
export default function (component) {
  const path = component.name.replaceAll("_", "/")
    .replace("visionsteps", "lesson-files/ui/static");
  const imports = (window.lessonImports ??= {});
  imports[path] ??= import(new URL(`${path}.js`, location.href));
  const parent = component.parentElement;
  parent.pendingUpdateCount = (parent.pendingUpdateCount ?? 0) + 1;
  imports[path].then((module) => module.update(component))
    .finally(() => parent.pendingUpdateCount--);
}
"""


def register_component(directory: str, module: str, css: str | None = None) -> Any:
    """Register a component that passes each update to a JavaScript module's `update`.

    Parameters
    ----------
    directory, module : str
        The module is ui/static/<directory>/<module>.js.
    css : str, optional

    Returns
    -------
    callable
        Mounts the component.
    """
    name = f"visionsteps_{directory}_{module}"
    return st.components.v2.component(name, js=LOADER, css=css, isolate_styles=False)


def mount_component(module: str, data: object, key: str, **options: Any) -> None:
    """Mount a module of ui/static/base.

    Parameters
    ----------
    module : str
    data : object
        Passed to the module's `update`.
    key : str
        Keeps the component mounted across runs.
    **options
        Streamlit's callbacks and layout options.
    """
    register_component("base", module)(data=data, key=key, **options)
