"""Saved worlds. Each save of one has the next revision, so that a stale save can be refused."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, select

from gridlab.store import contents, trash
from gridlab.store.library import searchable
from gridlab.store.ownership import seen_by
from gridlab.store.schema import TEACHER_ID, new_id, now, worlds
from rlcore import World

Revisions = Collection[str] | None  # those that a client has seen; None if it does not mind


@dataclass(frozen=True)
class WorldRecord:
    id: str
    world: World
    revision: int
    created: datetime
    updated: datetime
    owner: str
    shared: bool


class StaleError(Exception):
    """The world has been saved again since the client read it."""

    def __init__(self, revision: int) -> None:
        super().__init__(revision)
        self.revision = revision


def add(connection: Connection, world: World, owner: str = TEACHER_ID) -> WorldRecord:
    record = WorldRecord(new_id(), world, 1, created := now(), created, owner, shared=False)
    connection.execute(worlds.insert(), _row(connection, record))
    return record


def find(connection: Connection, viewer: str, id: str) -> WorldRecord | None:
    which = trash.present(worlds, id) & seen_by(worlds, viewer)
    return next(iter(_records(connection, which)), None)


def every(connection: Connection, viewer: str) -> list[WorldRecord]:
    """Oldest first."""
    return _records(connection, worlds.c.deleted.is_(None) & seen_by(worlds, viewer))


def replace(connection: Connection, id: str, world: World, seen: Revisions) -> WorldRecord | None:
    _check_revision(connection, id, seen)
    if (old := connection.execute(select(worlds).where(trash.present(worlds, id))).first()) is None:
        return None
    record = WorldRecord(id, world, old.revision + 1, old.created, now(), old.owner, old.shared)
    connection.execute(worlds.update().where(worlds.c.id == id), _row(connection, record))
    contents.release(connection, [old.digest])
    return record


def delete(connection: Connection, id: str, seen: Revisions, undo: timedelta) -> bool:
    _check_revision(connection, id, seen)
    return trash.delete(connection, worlds, id, undo)


def restore(connection: Connection, id: str, undo: timedelta) -> WorldRecord | None:
    trash.restore(connection, worlds, id, undo)
    return next(iter(_records(connection, trash.present(worlds, id))), None)


def _check_revision(connection: Connection, id: str, seen: Revisions) -> None:
    revision = connection.scalar(select(worlds.c.revision).where(trash.present(worlds, id)))
    if seen is not None and revision is not None and str(revision) not in seen:
        raise StaleError(revision)


def _row(connection: Connection, record: WorldRecord) -> dict[str, object]:
    row = dict(vars(record))
    world = row.pop("world")
    return row | {"digest": contents.keep(connection, world), "words": searchable(world.name)}


def _records(connection: Connection, which: ColumnElement[bool]) -> list[WorldRecord]:
    rows = connection.execute(select(worlds).where(which).order_by(worlds.c.created)).all()
    known = contents.read(connection, (row.digest for row in rows))
    return [
        WorldRecord(
            row.id, known[row.digest], row.revision, row.created, row.updated, row.owner, row.shared
        )
        for row in rows
    ]
