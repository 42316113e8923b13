"""A run's results as one self-contained file: a zip of `run.json` and raw arrays.

It holds results, not only the means to work them out again, so they stay as they were. Every later
release must read every earlier format: to change what is written, raise FORMAT and teach
`unpacking` both.
"""

import io
from dataclasses import dataclass
from typing import Any, Literal
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from numpy.typing import NDArray

from gridlab import __version__
from gridlab.encoding import to_json
from rlcore.mdp.route import Route
from rlcore.mdp.trail import MoveRecord
from rlcore.runs.explanation import Explanation
from rlcore.runs.records import Capture, History
from rlcore.runs.snapshot import Mark
from rlcore.runs.spec import Spec

FORMAT = 2  # 1 had no updates, distribution, predicted and true values, or sample
HEADER = "run.json"
COUNTERS = ("steps", "episodes", "truncated_episodes", "metrics", "state", "reading")

Prints = dict[int, tuple[int, int]]  # by step, what a replay must come to

_SERIES = [("sum", "<f8"), ("min", "<f8"), ("max", "<f8")]
_BUCKET = [("count", "<i8"), ("a", _SERIES), ("b", _SERIES)]
_DTYPES: dict[str, Any] = dict.fromkeys(("lengths", "tried", "path", "updates/step"), "<i8")
_DTYPES["chances"] = "<f4"
_DTYPES |= dict.fromkeys(("curve", "sweeps"), _BUCKET)


@dataclass(frozen=True)
class LastFrame:
    """How a run stood at its end, with what its capture's trail and page said."""

    capture: Capture
    moves: list[MoveRecord]
    route: Route
    explanation: Explanation | None


@dataclass(frozen=True)
class Archive:
    spec: Spec
    name: str | None
    status: Literal["finished", "stopped", "failed"]
    error: str | None
    history: History
    marks: list[Mark]
    prints: Prints
    grade: dict[str, Any] | None  # a Grade's fields, its step and its advice
    last: LastFrame


def dtype_of(name: str) -> np.dtype[Any]:
    """The format fixes each array's type, so a file has no say in it."""
    dtype: np.dtype[Any] = np.dtype(_DTYPES.get(name, "<f8"))
    return dtype


def write_archive(archive: Archive) -> bytes:
    # Not as .npy files: NumPy reads their headers with Python's parser, which is slow.
    arrays, content = _arrays(archive), io.BytesIO()
    shapes = {name: array.shape for name, array in arrays.items()}
    # Tables are mostly untouched or noise; higher levels take far longer and gain little.
    with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr(HEADER, to_json(_header(archive) | {"arrays": shapes}))
        for name, array in arrays.items():
            file.writestr(name, np.asarray(array, dtype_of(name)).ravel().view(np.uint8).data)
    return content.getvalue()


def _header(archive: Archive) -> dict[str, Any]:
    last = archive.last
    header: dict[str, Any] = {"format": FORMAT, "gridlab": __version__}
    header |= {
        name: getattr(archive, name) for name in ("spec", "name", "status", "error", "grade")
    }
    header |= {name: getattr(last.capture, name) for name in COUNTERS}
    header |= {"grades": archive.marks, "prints": sorted(archive.prints.items())}
    header |= {"moves": last.moves, "explanation": last.explanation}
    return header | {"first_episode": archive.history.first_episode, "arrives": last.route.arrives}


def _arrays(archive: Archive) -> dict[str, NDArray[Any]]:
    history, capture = archive.history, archive.last.capture
    arrays = {name: getattr(capture.tables, name) for name in ("values", "q", "policy", "behavior")}
    arrays |= {f"layers/{name}": table for name, table in capture.tables.layers.items()}
    arrays |= {"tried": capture.tried, "path": archive.last.route.cells}
    arrays |= {"returns": history.returns, "lengths": history.lengths}
    arrays |= {"curve": history.curves.episodes, "sweeps": history.curves.sweeps}
    arrays |= {f"updates/{name}": each for name, each in (history.curves.updates or {}).items()}
    arrays |= vars(capture.tables.distribution) if capture.tables.distribution else {}
    return {name: array for name, array in arrays.items() if array is not None}
