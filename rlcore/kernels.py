"""The decorators that turn Python loops into machine code.

Compiled code takes its arrays from the caller and allocates nothing, so reference counting is
switched off (`_nrt`): with it, a loop that calls small functions runs five times slower.
"""

import hashlib
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, cast

import numba
import platformdirs
from llvmlite import ir
from numba.extending import intrinsic, overload, register_jitable

from rlcore.kernel_cache import keep_in

_IMPORT = re.compile(rb"^from (rlcore[\w.]*) import (\([^)]*|.*)", re.MULTILINE)


@cache
def _source(module: str) -> bytes:
    """Empty unless that names a module in a file of its own: not a package, nor a function."""
    path = Path(getattr(sys.modules.get(module), "__file__", None) or "")
    return path.read_bytes() if path.is_file() and path.stem != "__init__" else b""


@cache
def _with_imports(module: str) -> frozenset[str]:
    """It, and every module that it imports, however indirectly."""
    found = {module}
    for package, names in _IMPORT.findall(_source(module)):
        inside = (package + b"." + name for name in re.findall(rb"\w+", names))
        named = [package] if _source(package.decode()) else inside
        found = found.union(*(_with_imports(name.decode()) for name in named))
    return frozenset(found)


def _modules_of(function: Any) -> frozenset[str]:
    enclosed = (cell.cell_contents for cell in getattr(function, "__closure__", None) or ())
    return _with_imports(function.__module__).union(*map(_modules_of, filter(callable, enclosed)))


def cache_folder(function: Any) -> str:
    """numba checks only the file that defines a kernel, so after an edit to a function that it
    calls it would run the old code. The folder is named after all the code that it could call.
    """
    sources = (_source(module) for module in sorted(_modules_of(function)))
    digest = hashlib.sha256(b"".join(text for text in sources if b"rlcore.kernels" in text))
    return str(platformdirs.user_cache_path("gridlab") / "kernels" / digest.hexdigest()[:16])


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a loop that Python calls. It releases the GIL and is cached on disk."""
    compiled = numba.njit(nogil=True, _nrt=False, error_model="numpy")(function)
    keep_in(cache_folder(function), compiled, function)
    return cast(Function, compiled)


def inline[Function: Callable[..., Any]](function: Function) -> Function:
    """Mark a small function that kernels call. From Python it stays a plain function."""
    compiler = register_jitable(_nrt=False, forceinline=True, error_model="numpy")
    return cast(Function, compiler(function))


def subroutine[Function: Callable[..., Any]](function: Function) -> Function:
    """As `inline`, for a larger function on a rare path: it is called, not copied in."""
    return cast(Function, register_jitable(_nrt=False, error_model="numpy")(function))


def seldom(condition: bool) -> bool:
    """The same, with a hint to keep the loop's registers for when it is false."""
    return condition


@intrinsic  # type: ignore[untyped-decorator]
def _expect_false(typing: Any, condition: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        bit = arguments[0].type
        kind = ir.FunctionType(bit, [bit, bit])
        expect = builder.module.declare_intrinsic("llvm.expect", [bit], kind)
        return builder.call(expect, [arguments[0], bit(0)])

    return numba.boolean(condition), emit


overload(seldom, inline="always")(lambda condition: lambda condition: _expect_false(condition))
