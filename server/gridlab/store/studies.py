"""Studies. One that is queued or running is resumed by the next server, from its stored results."""

from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, select

from gridlab.store import contents, library, schema, trash
from gridlab.store.ownership import seen_by
from gridlab.store.runs import MAX_CRASHES
from gridlab.store.schema import TEACHER_ID, studies, study_results
from rlcore import World

StudyStatus = Literal["queued", "running", "finished", "stopped", "failed"]
WorldBrief = dict[str, Any]  # its `world_name` and `preview`

UNDER_WAY = ("queued", "running")
INTERRUPTED = f"interrupted: the server died {MAX_CRASHES} times while resuming this study"


@dataclass(frozen=True)
class StudyRecord:
    """What a list says of a study."""

    id: str
    created: datetime
    name: str | None
    title: str
    total: int
    status: StudyStatus = "queued"
    error: str | None = None
    done: int = 0
    crashes: int = 0  # servers in a row that died while resuming it
    owner: str = TEACHER_ID
    shared: bool = False


@dataclass(frozen=True)
class Definition:
    """What a study is, as JSON."""

    request: str
    plan: str


@dataclass(frozen=True)
class Stored:
    record: StudyRecord
    world: WorldBrief
    definition: Definition
    results: bytes | None


_RECORD = [field.name for field in fields(StudyRecord)]
_STATE = ("status", "error", "done", "crashes")
_RESULTS = study_results.insert().prefix_with("OR REPLACE")


def begin(
    connection: Connection, record: StudyRecord, world: World, definition: Definition
) -> WorldBrief:
    row = vars(record) | vars(definition) | {"digest": contents.keep(connection, world)}
    connection.execute(studies.insert(), row)
    return _with_worlds(connection, studies.c.id == record.id)[0][1]


def save(connection: Connection, record: StudyRecord, results: bytes | None) -> None:
    """How it stands, and its results if they have changed."""
    state = {name: getattr(record, name) for name in _STATE}
    updated = connection.execute(studies.update().filter_by(id=record.id), state)
    if updated.rowcount and results is not None:
        connection.execute(_RESULTS, {"study": record.id, "results": results})


def requeue(connection: Connection, id: str) -> None:
    connection.execute(studies.update().filter_by(id=id), {"status": "queued", "error": None})


def rename(connection: Connection, id: str, name: str | None) -> None:
    connection.execute(studies.update().filter_by(id=id), {"name": name})


def delete(connection: Connection, id: str, undo: timedelta) -> bool:
    return trash.delete(connection, studies, id, undo)


def restore(connection: Connection, id: str, undo: timedelta) -> bool:
    """Returns whether there is such a study now."""
    trash.restore(connection, studies, id, undo)
    return connection.scalar(select(studies.c.id).filter_by(id=id)) is not None


def tidy(connection: Connection) -> None:
    """For when a server starts: end the studies that it is not to resume."""
    stop = studies.update().where(studies.c.status.in_(UNDER_WAY)).values(status="stopped")
    connection.execute(stop.where(studies.c.deleted.is_not(None)))
    fatal = stop.where(studies.c.crashes >= MAX_CRASHES)
    connection.execute(fatal.values(error=INTERRUPTED, crashes=0))


def under_way(connection: Connection) -> list[str]:
    """Their ids, oldest first."""
    which = studies.c.status.in_(UNDER_WAY), studies.c.deleted.is_(None)
    return list(connection.scalars(select(studies.c.id).where(*which).order_by(studies.c.created)))


def find(connection: Connection, id: str) -> Stored | None:
    query = select(*studies.c["request", "plan"], study_results.c.results).outerjoin(study_results)
    if (row := connection.execute(query.where(trash.present(studies, id))).first()) is None:
        return None
    ((record, world),) = _with_worlds(connection, studies.c.id == id)
    return Stored(record, world, Definition(row.request, row.plan), row.results)


def every(connection: Connection, viewer: str) -> list[tuple[StudyRecord, WorldBrief]]:
    """Newest first."""
    return _with_worlds(connection, studies.c.deleted.is_(None) & seen_by(studies, viewer))


def _with_worlds(
    connection: Connection, which: ColumnElement[bool]
) -> list[tuple[StudyRecord, WorldBrief]]:
    query = select(*studies.c["digest", *_RECORD], schema.contents.c.name.label("world_name"))
    query = query.join_from(studies, schema.contents).where(which)
    rows = connection.execute(query.order_by(studies.c.created.desc())).all()
    previews = library.previews(connection, (row.digest for row in rows))
    return [
        (StudyRecord(*record), {"world_name": world_name, "preview": previews[digest]})
        for digest, *record, world_name in rows
    ]
