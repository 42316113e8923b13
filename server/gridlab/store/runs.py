"""Runs. One that has yet to end is `live`: its spec and progress are enough to resume it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, RowMapping, bindparam, func, select

from gridlab.store import contents, schema, trash
from gridlab.store.library import searchable
from gridlab.store.ownership import seen_by
from gridlab.store.schema import TEACHER_ID, archives, now, runs
from rlcore import World
from rlcore.agents.own import OWN
from rlcore.agents.registry import ALGORITHMS
from rlcore.runs.events import Event
from rlcore.runs.spec import Spec

Status = Literal["queued", "running", "paused", "finished", "stopped", "failed"]

ENDINGS = ("finished", "stopped", "failed")
MAX_CRASHES = 3
INTERRUPTED = f"interrupted: the server died {MAX_CRASHES} times while resuming this run"

_ON_SHOW = ("speed", "steps", "episodes", "grade")  # all that changes once a run has ended
_PROGRESS = (*_ON_SHOW, "status", "last_step", "crashes", "unattended")
_STATE = (*_PROGRESS, "error", "interrupted")
_CLAIM = ("owner", "shared")
_EVENTS = TypeAdapter(list[Event])
_UPDATE = runs.update().where(runs.c.id == bindparam("wanted"))
_UPDATE_LIVE = _UPDATE.where(runs.c.live)
_UPDATE_ENDED = _UPDATE.where(~runs.c.live)
_ARCHIVE = archives.insert().prefix_with("OR REPLACE")
_SURPLUS = (
    select(runs.c.id)
    .where(*(column.is_(None) for column in runs.c["name", "tag", "deleted"]), ~runs.c.live)
    .where(runs.c.owner == bindparam("whose"))
    .order_by(runs.c.updated.desc())
    .offset(bindparam("kept"))
)


@dataclass(frozen=True)
class Origin:
    id: str
    step: int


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
    last_step: int = 0
    grade: dict[str, Any] | None = None
    forked_from: Origin | None = None
    diverged: bool = False  # not stored, as another version may replay it rightly
    crashes: int = 0  # servers in a row that died while resuming it
    owner: str = TEACHER_ID
    shared: bool = False
    unattended: bool = False  # a script gave it a budget, so it plays on with nobody watching
    ending: Status | None = None  # at `last_step`; it is paused while an earlier step is on show


def begin(connection: Connection, record: RunRecord) -> None:
    spec = record.spec
    row = _state(record) | {name: getattr(record, name) for name in ("forked_from", *_CLAIM)}
    row |= {"id": record.id, "created": record.created, "updated": record.created, "live": True}
    row |= _labels(record.name, record.tag, spec.algorithm, spec.world.name)
    row |= {"algorithm": spec.algorithm, "settings": _settings(spec)}
    row["copied_from"] = _first_owner(connection, record)
    connection.execute(runs.insert(), row | {"digest": contents.keep(connection, spec.world)})


def _first_owner(connection: Connection, record: RunRecord) -> str | None:
    """Noted as a fork is made, since its parent may be erased. None if it is the fork's own."""
    if record.forked_from is None:
        return None
    first = func.coalesce(runs.c.copied_from, runs.c.owner)
    owner = connection.scalar(select(first).where(runs.c.id == record.forked_from.id))
    return None if owner == record.owner else owner


def amend(connection: Connection, record: RunRecord) -> None:
    """Give a run new events or a new budget. If it had ended, it is live again."""
    row = _state(record) | {"settings": _settings(record.spec), "updated": now(), "live": True}
    connection.execute(_UPDATE, row | {"wanted": record.id})


def save_progress(connection: Connection, records: Collection[RunRecord]) -> None:
    live, ended = ([r for r in records if bool(r.ending) == wanted] for wanted in (False, True))
    for update, names, some in ((_UPDATE_LIVE, _PROGRESS, live), (_UPDATE_ENDED, _ON_SHOW, ended)):
        if rows := [{"wanted": each.id} | {n: getattr(each, n) for n in names} for each in some]:
            connection.execute(update, rows)


def end(connection: Connection, record: RunRecord, archive: bytes | None) -> None:
    row = _state(record) | {"wanted": record.id, "updated": now(), "live": False}
    if connection.execute(_UPDATE, row).rowcount and archive is not None:
        connection.execute(_ARCHIVE, {"run": record.id, "archive": archive})


def prune(connection: Connection, owner: str, kept: int, spared: Collection[str]) -> list[str]:
    """Erase one owner's unlabelled ended runs, but for the latest `kept`. Returns their ids."""
    oldest = connection.scalars(_SURPLUS, {"whose": owner, "kept": kept})
    surplus = [id for id in oldest if id not in spared]
    for id in surplus:
        trash.erase(connection, runs, runs.c.id == id)
    return surplus


def tidy(connection: Connection, undo: timedelta) -> None:
    """For when a server starts: end the runs that it is not to resume."""
    stop = (
        runs.update()
        .where(runs.c.live)
        .values(live=False, status="stopped", steps=runs.c.last_step)
    )
    connection.execute(stop.where(runs.c.deleted.is_not(None)))
    fatal = stop.where(runs.c.crashes >= MAX_CRASHES)
    connection.execute(fatal.values(interrupted=True, error=INTERRUPTED, crashes=0))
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


def every(connection: Connection, viewer: str, tag: str | None) -> list[RunRecord]:
    """Oldest first."""
    tagged = [] if tag is None else [runs.c.tag == tag]
    return _records(connection, seen_by(runs, viewer), *tagged)


def unfinished(connection: Connection) -> list[RunRecord]:
    return _records(connection, runs.c.live, runs.c.crashes < MAX_CRASHES)


def archive_of(connection: Connection, id: str) -> bytes | None:
    archive: bytes | None = connection.scalar(select(archives.c.archive).filter_by(run=id))
    return archive


def _state(record: RunRecord) -> dict[str, Any]:
    return {name: getattr(record, name) for name in _STATE}


def _settings(spec: Spec) -> dict[str, Any]:
    return spec.model_dump(exclude={"world"})


def _labels(name: str | None, tag: str | None, algorithm: str, world_name: str) -> dict[str, Any]:
    title = known.name if (known := (ALGORITHMS | {OWN.id: OWN}).get(algorithm)) else None
    return {"name": name, "tag": tag, "words": searchable(name, tag, algorithm, title, world_name)}


def _records(connection: Connection, *which: ColumnElement[bool]) -> list[RunRecord]:
    query = select(runs, schema.status_on_show.label("on_show"))
    query = query.where(runs.c.deleted.is_(None), *which).order_by(runs.c.created)
    rows = connection.execute(query).mappings().all()
    worlds = contents.read(connection, (row["digest"] for row in rows))
    return [_record(row, worlds[row["digest"]]) for row in rows]


def _record(row: RowMapping, world: World) -> RunRecord:
    settings = row["settings"] | {"events": _EVENTS.validate_python(row["settings"]["events"])}
    fields = {name: row[name] for name in ("id", "created", "name", "tag", *_CLAIM, *_STATE)}
    return RunRecord(
        spec=Spec.model_construct(world=world, **settings),
        forked_from=row["forked_from"] and Origin(**row["forked_from"]),
        ending=None if row["live"] else row["status"],
        **fields | {"status": row["on_show"]},
    )
