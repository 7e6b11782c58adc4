"""The reference package is independent of the kernels, and each function fits on a slide."""

import ast
import sys
from pathlib import Path

import pytest

from visionsteps import reference

MAX_BODY_LINES = 20
PATHS = sorted(Path(reference.__file__).parent.glob("[!_]*.py"))
each_module = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)


def find_nodes(path, node_type):
    return [node for node in ast.parse(path.read_bytes()).body if isinstance(node, node_type)]


@each_module
def test_module_imports_only_numpy_the_standard_library_and_its_siblings(path):
    modules = [alias.name for node in find_nodes(path, ast.Import) for alias in node.names]
    for node in find_nodes(path, ast.ImportFrom):
        assert node.level <= 1
        if node.level == 0:
            modules.append(node.module)
    assert {name.split(".")[0] for name in modules} <= {"numpy", *sys.stdlib_module_names}


@each_module
def test_functions_are_within_the_line_limit_and_exported(path):
    for function in find_nodes(path, ast.FunctionDef):
        docstring = function.body[0]
        assert function.end_lineno - docstring.end_lineno <= MAX_BODY_LINES, function.name
        assert function.name.startswith("_") or function.name in reference.__all__
