import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import visionsteps
from visionsteps.runtime.kernel_cache import read_kernel_sources

PACKAGE_DIRECTORY = Path(visionsteps.__file__).parent
CALLEE = "from .runtime.compilation import kernel\n@kernel\ndef get_constant():\n    return {}\n"
CALLER = """from .callee import get_constant
from .runtime.compilation import kernel
@kernel
def call():
    return get_constant()
print(call(), len(call.stats.cache_hits))
"""


@pytest.fixture
def package(tmp_path):
    """A copy of the package's runtime, with a kernel that calls a kernel in another file."""
    directory = tmp_path / "package"
    shutil.copytree(
        PACKAGE_DIRECTORY / "runtime",
        directory / "runtime",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    (directory / "callee.py").write_text(CALLEE.format(1))
    (directory / "caller.py").write_text(CALLER)
    return directory


def run_caller(package, **variables):
    """Return the kernel's result and its count of cache hits."""
    environment = os.environ | {"NUMBA_CACHE_DIR": ""} | variables
    command = [sys.executable, "-B", "-c", "import package.caller"]
    output = subprocess.check_output(command, cwd=package.parent, env=environment)
    return tuple(map(int, output.split()))


@pytest.mark.slow
def test_changed_callee_invalidates_cached_caller(package):
    assert [run_caller(package), run_caller(package)] == [(1, 0), (1, 1)]
    previous_files = set(package.glob("__pycache__/*"))
    (package / "callee.py").write_text(CALLEE.format(2))
    assert run_caller(package) == (2, 0)
    assert previous_files and not any(path.exists() for path in previous_files)


@pytest.mark.slow
def test_kernels_run_without_a_writable_directory(package):
    blocker = package / "__pycache__"
    blocker.touch()  # even root can't create a directory below a file
    assert run_caller(package, HOME=str(blocker), XDG_CACHE_HOME=str(blocker)) == (1, 0)


def find_imported_files(path, tree):
    """Map each name that `path` imports from the package to the file that it comes from."""
    files = {}
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and node.level:
            module = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            for alias in node.names:
                submodule = module / f"{alias.name}.py"
                source = submodule if submodule.exists() else module.with_suffix(".py")
                files[alias.asname or alias.name] = source
    return files


def test_kernels_read_no_constant_from_a_file_outside_the_hash():
    sources, used_files = read_kernel_sources(), set()
    for path, text in sources.items():
        tree = ast.parse(text)
        imported_files = find_imported_files(path, tree)
        for function in tree.body:
            decorators = map(ast.unparse, getattr(function, "decorator_list", []))
            if any(name.endswith(("kernel", "inline")) for name in decorators):
                nodes = (node for statement in function.body for node in ast.walk(statement))
                names = {node.id for node in nodes if isinstance(node, ast.Name)}
                names.discard("Array")  # only an annotation
                used_files |= {imported_files[name] for name in names & imported_files.keys()}
    assert used_files
    assert used_files <= sources.keys()
