"""Runs. Each is stored as interrupted when it starts, and put right when it ends.

So a crash needs no repair: whatever the server did not live to end already says so.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, bindparam, select

from gridlab.store import contents, schema, trash
from gridlab.store.library import searchable
from gridlab.store.schema import archives, now, runs
from rlcore.agents.registry import ALGORITHMS
from rlcore.runs.spec import Spec

Status = Literal["queued", "running", "paused", "finished", "stopped", "failed"]

INTERRUPTED = "interrupted: the server stopped before this run had ended"

_STATE = ("status", "error", "interrupted", "speed", "steps", "episodes", "grade")
_UPDATE = runs.update().where(runs.c.id == bindparam("wanted"))
_ARCHIVE = archives.insert().prefix_with("OR REPLACE")
_SURPLUS = (
    select(runs.c.id)
    .where(*(column.is_(None) for column in runs.c["name", "tag", "deleted"]), ~runs.c.live)
    .order_by(runs.c.updated.desc())
    .offset(bindparam("kept"))
)


@dataclass(frozen=True)
class RunRecord:
    """All of a run but its results."""

    id: str
    created: datetime
    spec: Spec
    name: str | None
    tag: str | None
    speed: float | None
    status: Status
    error: str | None = None
    interrupted: bool = False
    steps: int = 0
    episodes: int = 0
    grade: dict[str, Any] | None = None


def begin(connection: Connection, record: RunRecord) -> None:
    spec = record.spec
    row = _state(record) | {"status": "stopped", "interrupted": True, "error": INTERRUPTED}
    row |= {"id": record.id, "created": record.created, "updated": record.created, "live": True}
    row |= _labels(record.name, record.tag, spec.algorithm, spec.world.name)
    row |= {"algorithm": spec.algorithm, "settings": spec.model_dump(exclude={"world"})}
    connection.execute(runs.insert(), row | {"digest": contents.keep(connection, spec.world)})


def end(connection: Connection, record: RunRecord, archive: bytes | None) -> None:
    row = _state(record) | {"wanted": record.id, "updated": now(), "live": False}
    if connection.execute(_UPDATE, row).rowcount and archive is not None:
        connection.execute(_ARCHIVE, {"run": record.id, "archive": archive})


def prune(connection: Connection, kept: int, spared: Collection[str]) -> list[str]:
    """Erase ended runs with no name or tag, but for the latest `kept`. Returns their ids."""
    surplus = [id for id in connection.scalars(_SURPLUS, {"kept": kept}) if id not in spared]
    for id in surplus:
        trash.erase(connection, runs, runs.c.id == id)
    return surplus


def tidy(connection: Connection, undo: timedelta) -> None:
    """For when a server starts: the last one's runs are over."""
    connection.execute(runs.update().where(runs.c.live).values(live=False))
    trash.empty(connection, undo)


def relabel(connection: Connection, id: str, changes: Mapping[str, str | None]) -> None:
    query = select(*runs.c["name", "tag", "algorithm"], schema.contents.c.name.label("world_name"))
    query = query.join_from(runs, schema.contents).where(trash.present(runs, id))
    if old := connection.execute(query).mappings().first():
        labels = _labels(**{**old, **changes})
        connection.execute(_UPDATE, labels | {"wanted": id, "updated": now()})


def delete(connection: Connection, id: str, undo: timedelta) -> bool:
    return trash.delete(connection, runs, id, undo)


def restore(connection: Connection, id: str, undo: timedelta) -> bool:
    """Returns whether there is such a run now."""
    trash.restore(connection, runs, id, undo)
    # As the newest, it is not the next to be pruned.
    return connection.execute(_UPDATE, {"wanted": id, "updated": now()}).rowcount > 0


def find(connection: Connection, id: str) -> RunRecord | None:
    return next(iter(_records(connection, runs.c.id == id)), None)


def every(connection: Connection, tag: str | None) -> list[RunRecord]:
    """Oldest first."""
    return _records(connection) if tag is None else _records(connection, runs.c.tag == tag)


def archive_of(connection: Connection, id: str) -> bytes | None:
    archive: bytes | None = connection.scalar(select(archives.c.archive).filter_by(run=id))
    return archive


def _state(record: RunRecord) -> dict[str, Any]:
    return {name: getattr(record, name) for name in _STATE}


def _labels(name: str | None, tag: str | None, algorithm: str, world_name: str) -> dict[str, Any]:
    title = ALGORITHMS[algorithm].name if algorithm in ALGORITHMS else None
    return {"name": name, "tag": tag, "words": searchable(name, tag, algorithm, title, world_name)}


def _records(connection: Connection, *which: ColumnElement[bool]) -> list[RunRecord]:
    query = select(runs).where(runs.c.deleted.is_(None), *which).order_by(runs.c.created)
    rows = connection.execute(query).mappings().all()
    worlds = contents.read(connection, (row["digest"] for row in rows))
    return [
        RunRecord(
            spec=Spec.model_construct(world=worlds[row["digest"]], **row["settings"]),
            **{name: row[name] for name in ("id", "created", "name", "tag", *_STATE)},
        )
        for row in rows
    ]
