"""A run's results as one self-contained file: a zip of `run.json` and raw arrays.

It holds results, not the means to work them out again, so they stay as they were. Every later
release must read every earlier format: to change what is written, raise FORMAT and teach
`read_archive` both.
"""

import io
import math
import zlib
from dataclasses import dataclass
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import numpy as np
import orjson
from numpy.lib.format import descr_to_dtype, dtype_to_descr
from numpy.typing import NDArray

from gridlab import __version__
from gridlab.encoding import to_json
from gridlab.store.database import StorageError
from rlcore.agents.algorithm import Tables
from rlcore.mdp.route import Route
from rlcore.mdp.trail import MoveRecord
from rlcore.runs.records import Capture, Curves, History
from rlcore.runs.snapshot import Mark
from rlcore.runs.spec import Spec

FORMAT = 1
HEADER = "run.json"

Arrays = dict[str, NDArray[Any]]

_COUNTERS = ("steps", "episodes", "truncated_episodes", "metrics", "state")
_TABLES = ("values", "q", "policy", "behavior")


@dataclass(frozen=True)
class LastFrame:
    """How a run stood at its end. `moves` takes the place of the capture's trail."""

    capture: Capture
    moves: list[MoveRecord]
    route: Route


@dataclass(frozen=True)
class Archive:
    spec: Spec
    history: History
    marks: list[Mark]
    grade: dict[str, Any] | None  # a Grade's fields, and its step
    last: LastFrame | None  # None if it ended before it had tables


def write_archive(archive: Archive) -> bytes:
    history, curves = archive.history, archive.history.curves
    header: dict[str, Any] = {"format": FORMAT, "gridlab": __version__, "spec": archive.spec}
    header |= {"grade": archive.grade, "grades": archive.marks, "last": None}
    header["first_episode"] = history.first_episode
    arrays: Arrays = {"returns": history.returns, "lengths": history.lengths}
    optional = {"curve": curves.episodes, "sweeps": curves.sweeps}
    if last := archive.last:
        header["last"] = _frame_header(last)
        optional |= _frame_arrays(last)
    arrays |= {name: array for name, array in optional.items() if array is not None}
    return _zip(header, arrays)


def read_archive(content: bytes) -> Archive:
    try:
        header, arrays = _unzip(content)
        curves = Curves(arrays.get("curve"), arrays.get("sweeps"))
        return Archive(
            spec=(spec := Spec.model_validate(header["spec"])),
            history=History(curves, header["first_episode"], arrays["returns"], arrays["lengths"]),
            marks=[Mark(**_with_nan(mark)) for mark in header["grades"]],
            grade=header["grade"] and _with_nan(header["grade"]),
            last=header["last"] and _read_frame(header["last"], arrays, spec),
        )
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError) as error:
        raise StorageError(f"this run's stored results are damaged: {error}") from error


def _frame_header(last: LastFrame) -> dict[str, Any]:
    header = {name: getattr(last.capture, name) for name in _COUNTERS}
    layers = list(last.capture.tables.layers)
    return header | {"layers": layers, "moves": last.moves, "path_arrives": last.route.arrives}


def _frame_arrays(last: LastFrame) -> dict[str, NDArray[Any] | None]:
    tables = last.capture.tables
    arrays = {name: getattr(tables, name) for name in _TABLES}
    arrays |= {f"layers/{name}": table for name, table in tables.layers.items()}
    return arrays | {"tried": last.capture.tried, "path": last.route.cells}


def _read_frame(header: dict[str, Any], arrays: Arrays, spec: Spec) -> LastFrame:
    layers = {name: arrays[f"layers/{name}"] for name in header["layers"]}
    tables = Tables(arrays["values"], arrays.get("q"), arrays["policy"], arrays["behavior"], layers)
    counters = {name: header[name] for name in _COUNTERS}
    return LastFrame(
        Capture(
            tables=tables, era=spec.era_at(header["steps"]), tried=arrays.get("tried"), **counters
        ),
        [MoveRecord(**_with_cells(move)) for move in header["moves"]],
        Route(arrays["path"], header["path_arrives"]),
    )


def _with_nan(numbers: dict[str, Any]) -> dict[str, Any]:
    return {name: math.nan if value is None else value for name, value in numbers.items()}


def _with_cells(move: dict[str, Any]) -> dict[str, Any]:
    return move | {name: tuple(move[name]) for name in ("cell", "landed", "to")}


def _zip(header: dict[str, Any], arrays: Arrays) -> bytes:
    # Not as .npy files: NumPy reads their headers with Python's parser, which is slow, and in
    # Python 3.11 can fail when two threads use it at once.
    index = {
        name: {"dtype": dtype_to_descr(array.dtype), "shape": array.shape}
        for name, array in arrays.items()
    }
    content = io.BytesIO()
    # Tables are mostly untouched or noise; higher levels take far longer and gain little.
    with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr(HEADER, to_json(header | {"arrays": index}))
        for name, array in arrays.items():
            file.writestr(name, array.ravel().view(np.uint8).data)
    return content.getvalue()


def _unzip(content: bytes) -> tuple[dict[str, Any], Arrays]:
    with ZipFile(io.BytesIO(content)) as file:
        header = orjson.loads(file.read(HEADER))
        if header["format"] > FORMAT:
            raise StorageError(f"this run is from a newer Gridlab, {header['gridlab']}; upgrade")
        index = header["arrays"]
        return header, {name: _array(file.read(name), **index[name]) for name in index}


def _array(content: bytes, dtype: Any, shape: list[int]) -> NDArray[Any]:
    # A copy, as every kernel would be compiled again for an array that cannot be written.
    return np.frombuffer(content, descr_to_dtype(dtype)).reshape(shape).copy()
