"""Reading an archive, which anybody may have written. No size in it is taken on trust."""

import io
import math
import re
import zlib
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import numpy as np
import orjson
from numpy.typing import NDArray
from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from gridlab.store import archive
from gridlab.store.archive import COUNTERS, HEADER, Archive, LastFrame, dtype_of
from gridlab.store.database import StorageError
from rlcore import InputError, World
from rlcore.agents.algorithm import Distribution, Tables
from rlcore.exact.grade import Grade
from rlcore.mdp.route import Route
from rlcore.mdp.sampling import KEPT_EPISODES
from rlcore.mdp.trail import MoveRecord
from rlcore.runs.buckets import MAX_BUCKETS
from rlcore.runs.events import Budget
from rlcore.runs.explanation import Explanation
from rlcore.runs.gauges import MAX_STRETCHES
from rlcore.runs.records import Capture, Curves, History
from rlcore.runs.snapshot import Mark
from rlcore.runs.spec import Spec
from rlcore.validation import explain

MAX_ARRAYS, MAX_MARKS, MAX_ATOMS = 48, 100_000, 256
STORED_HEADER_BYTES = 2**30

Arrays = dict[str, NDArray[Any]]

_NULLABLE = (
    "advice",
    "chance",
    "entry",
    "action",
    "sample",
    "belief",
    "next",
    "formula",
    "search",
    "imagined",
    "real",
    "q",
    "prior",
)
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OverflowError)


def _with_nan(value: Any) -> Any:
    """JSON has null for a number that is not finite."""
    if isinstance(value, list):
        return [_with_nan(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {
        name: math.nan if part is None and name not in _NULLABLE else _with_nan(part)
        for name, part in value.items()
    }


_WITH_NAN = BeforeValidator(_with_nan)


@dataclass(frozen=True)
class _Graded(Grade):
    step: int
    advice: str | None


class _Version(BaseModel):
    format: int
    gridlab: str = Field(max_length=100)


class _Header(BaseModel):
    spec: Spec
    name: str | None = Field(max_length=200)
    status: Literal["finished", "stopped", "failed"]
    error: str | None
    steps: Budget
    episodes: Budget
    truncated_episodes: Budget
    first_episode: Budget
    state: Budget | None
    reading: int | None = Field(None, ge=0, lt=16)
    metrics: dict[str, bool | int | float | str | None] = Field(max_length=100)
    grade: Annotated[_Graded | None, _WITH_NAN]
    grades: list[Annotated[Mark, _WITH_NAN]] = Field(max_length=MAX_MARKS)
    prints: list[tuple[Budget, tuple[Budget, Budget]]] = Field(max_length=MAX_MARKS)
    moves: list[Annotated[MoveRecord, _WITH_NAN]] = Field(max_length=1024)
    explanation: Annotated[Explanation | None, _WITH_NAN]
    arrives: bool
    arrays: dict[str, list[Budget]] = Field(max_length=MAX_ARRAYS)


def read_stored(content: bytes) -> Archive:
    try:
        return read_archive(content, STORED_HEADER_BYTES, lambda spec: spec)
    except InputError as error:
        raise StorageError(f"this run's stored results cannot be read: {error}") from error


def read_archive(content: bytes, header_bytes: int, admit: Callable[[Spec], Spec]) -> Archive:
    """`admit` may refuse the spec before any table is unpacked, or return it filled in."""
    try:
        with ZipFile(io.BytesIO(content)) as file:
            header = _read_header(file, header_bytes)
            spec = admit(header.spec)
            arrays = {
                name: _array(file, name, *shape, world=spec.world)
                for name, shape in header.arrays.items()
            }
        return _assemble(header, spec, arrays)
    except InputError:
        raise
    except ValidationError as failure:
        raise InputError(f"its {HEADER} is damaged: {explain(failure.errors()[0])}") from None
    except _DAMAGE as error:
        reason = f"it lacks a part ({error.args[0]})" if isinstance(error, KeyError) else error
        raise InputError(f"it is damaged, or is not a Gridlab run: {reason!s:.200}") from error


def _read_header(file: ZipFile, most: int) -> _Header:
    if (size := file.getinfo(HEADER).file_size) > most:
        raise InputError(f"its {HEADER} unpacks to more than {most >> 20} MB (GRIDLAB_BODY_MB)")
    fields = orjson.loads(_member(file, HEADER, size))
    if (version := _Version.model_validate(fields)).format > archive.FORMAT:
        raise InputError(f"it is from a newer Gridlab, {version.gridlab}; upgrade this one")
    return _Header.model_validate(fields)


def _member(file: ZipFile, name: str, size: int) -> bytes:
    entry = file.getinfo(name)
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others cannot be unpacked in part
        raise ValueError(f"{name} is compressed in an unknown way")
    if entry.file_size != size:
        raise ValueError(f"{name} has {entry.file_size:,} bytes, not {size:,}")
    with file.open(entry) as member:
        return member.read(size)


def _array(file: ZipFile, name: str, *shape: int, world: World) -> NDArray[Any]:
    if not _fits(name, shape, world):
        raise ValueError(f"a run on its world has no {name!r:.50} of shape {shape}")
    dtype = dtype_of(name)
    content = _member(file, name, math.prod(shape) * dtype.itemsize)
    # A copy, as every kernel would be compiled again for an array that cannot be written.
    return np.frombuffer(content, dtype).reshape(shape).copy()


def _fits(name: str, shape: tuple[int, ...], world: World) -> bool:
    by_state, by_action = (world.n_states,), (world.n_states, len(world.moves))
    match name, shape:
        case "values", _:
            return shape == by_state
        case "q" | "policy" | "behavior" | "tried", _:
            return shape == by_action
        case "returns" | "lengths", (length,):
            return length <= KEPT_EPISODES
        case "curve" | "sweeps", (length,):
            return length <= MAX_BUCKETS
        case "path", (length, 2):
            return length <= 2 * (world.n_states + 1)
        case "atoms", (length,):
            return length <= MAX_ATOMS
        case "chances", (*pairs, length):
            return tuple(pairs) == by_action and length <= MAX_ATOMS
        case _, (length,) if re.fullmatch(r"updates/[a-z_]{1,40}", name):
            return length <= MAX_STRETCHES
    return bool(re.fullmatch(r"layers/[a-z_]{1,40}", name)) and shape in (by_state, by_action)


def _folder(arrays: Arrays, prefix: str) -> Arrays:
    return {name.removeprefix(prefix): a for name, a in arrays.items() if name.startswith(prefix)}


def _tables(arrays: Arrays) -> Tables:
    distribution = None
    if arrays.keys() & {"atoms", "chances"}:
        distribution = Distribution(arrays["atoms"], arrays["chances"])
        if distribution.chances.shape[-1] != len(distribution.atoms):
            raise ValueError("its chances of returns do not match its atoms")
    policies, layers = (arrays["policy"], arrays["behavior"]), _folder(arrays, "layers/")
    return Tables(arrays["values"], arrays.get("q"), *policies, layers, distribution)


def _curves(arrays: Arrays) -> Curves:
    updates = _folder(arrays, "updates/")
    if any(len(series) != len(arrays["updates/step"]) for series in updates.values()):
        raise ValueError("its updates differ in length")
    return Curves(arrays.get("curve"), arrays.get("sweeps"), updates or None)


def _assemble(header: _Header, spec: Spec, arrays: Arrays) -> Archive:
    tables, curves = _tables(arrays), _curves(arrays)
    counters = {name: getattr(header, name) for name in COUNTERS}
    if header.metrics.get("delta", 0) is None:  # a planner's backup takes it for a number
        header.metrics["delta"] = math.nan
    capture = Capture(
        tables=tables, era=spec.era_at(header.steps), tried=arrays.get("tried"), **counters
    )
    return Archive(
        spec=spec,
        name=header.name,
        status=header.status,
        error=header.error,
        history=History(curves, header.first_episode, arrays["returns"], arrays["lengths"]),
        marks=header.grades,
        prints=dict(header.prints),
        grade=asdict(header.grade) if header.grade else None,
        last=LastFrame(
            capture, header.moves, Route(arrays["path"], header.arrives), header.explanation
        ),
    )
