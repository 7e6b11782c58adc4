"""Cache compiled kernels on disk, keyed on a hash of all kernel sources.

Numba keys a kernel on its own file only. A kernel contains the code of its callees, so after an
upgrade that changes a callee in another file, Numba's own cache would return the old results.
"""

import hashlib
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from numba.core.caching import CompileResultCacheImpl, FunctionCache

_PACKAGE_DIRECTORY = Path(__file__).parents[1]
_KERNEL_SOURCE_PATTERN = re.compile(rb"\n(@\w*kernel|@inline|import numba|from numba)\b")


def read_kernel_sources() -> dict[Path, bytes]:
    """Read each file in the package that defines a kernel or imports Numba.

    Returns
    -------
    dict of Path to bytes
    """
    sources = {path: path.read_bytes() for path in sorted(_PACKAGE_DIRECTORY.rglob("*.py"))}
    return {path: text for path, text in sources.items() if _KERNEL_SOURCE_PATTERN.search(text)}


@cache
def _hash_kernel_sources() -> str:
    return hashlib.sha256(b"\0".join(read_kernel_sources().values())).hexdigest()[:16]


class _HashedFileNames(CompileResultCacheImpl):  # type: ignore[misc]
    def get_filename_base(self, fullname: str, abiflags: str) -> str:
        return f"{super().get_filename_base(fullname, abiflags)}.{_hash_kernel_sources()}"


class _KernelCache(FunctionCache):  # type: ignore[misc]
    _impl_class = _HashedFileNames

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):  # on a full disk, the compiled kernel is still usable
            for path in Path(self.cache_path).glob("*.nb[ic]"):
                if _hash_kernel_sources() not in path.name:
                    path.unlink(missing_ok=True)
            super().save_overload(sig, data)


def enable_disk_cache[Dispatcher](dispatcher: Dispatcher) -> Dispatcher:
    """Cache a Numba dispatcher's compiled code on disk, if any cache directory is writable.

    Parameters
    ----------
    dispatcher : numba.core.dispatcher.Dispatcher
        The result of `numba.njit`: a plain function under `NUMBA_DISABLE_JIT=1`.

    Returns
    -------
    numba.core.dispatcher.Dispatcher
        The same object. Without a writable directory, it compiles once in each process.
    """
    if function := getattr(dispatcher, "py_func", None):
        with suppress(RuntimeError):  # Numba's error for "no writable directory"
            vars(dispatcher)["_cache"] = _KernelCache(function)
    return dispatcher
