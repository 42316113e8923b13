"""Whose each world, run and study is, and whether the teacher has shared it with the class."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, Table, select, true

from gridlab.store import trash
from gridlab.store.schema import TEACHER_ID


@dataclass(frozen=True)
class Claim:
    owner: str
    shared: bool


def seen_by(table: Table, viewer: str) -> ColumnElement[bool]:
    return true() if viewer == TEACHER_ID else (table.c.owner == viewer) | table.c.shared


def claim_on(connection: Connection, table: Table, id: str, deleted: bool = False) -> Claim | None:
    """With `deleted`, also on what is waiting to be erased."""
    which = table.c.id == id if deleted else trash.present(table, id)
    row = connection.execute(select(*table.c["owner", "shared"]).where(which)).first()
    return None if row is None else Claim(row.owner, row.shared)


def share(connection: Connection, table: Table, id: str, shared: bool) -> bool:
    """Returns whether there is such a thing."""
    change = table.update().where(trash.present(table, id)).values(shared=shared)
    return connection.execute(change).rowcount > 0
