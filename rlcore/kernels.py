"""The decorators that turn Python loops into machine code.

Compiled code takes its arrays from the caller and allocates nothing, so reference counting is
switched off (`_nrt`): with it, a loop that calls small functions runs five times slower.
"""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import numba
import platformdirs
from numba.extending import register_jitable


def _cache_folder() -> str:
    # numba checks only the file that defines a kernel, so after an edit to a function that it
    # calls it would run the old code. The folder is named after every file with compiled code.
    sources = (path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))
    digest = hashlib.sha256(b"".join(text for text in sources if b"rlcore.kernels" in text))
    return str(platformdirs.user_cache_path("gridlab") / "kernels" / digest.hexdigest()[:16])


CACHE_FOLDER = _cache_folder()


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a loop that Python calls. It releases the GIL and is cached on disk."""
    users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, CACHE_FOLDER
    try:
        compiler = numba.njit(cache=True, nogil=True, _nrt=False, error_model="numpy")
        return cast(Function, compiler(function))
    finally:
        numba.config.CACHE_DIR = users_folder


def inline[Function: Callable[..., Any]](function: Function) -> Function:
    """Mark a small function that kernels call. From Python it stays a plain function."""
    compiler = register_jitable(_nrt=False, forceinline=True, error_model="numpy")
    return cast(Function, compiler(function))


def subroutine[Function: Callable[..., Any]](function: Function) -> Function:
    """As `inline`, for a larger function on a rare path: it is called, not copied in."""
    return cast(Function, register_jitable(_nrt=False, error_model="numpy")(function))
