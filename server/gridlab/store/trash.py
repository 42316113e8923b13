"""Deleting with undo. A deleted world, run or study is only marked, and erased some time later."""

from datetime import timedelta

from sqlalchemy import ColumnElement, Connection, Table, select

from gridlab.store import contents
from gridlab.store.schema import now, runs, studies, worlds


def present(table: Table, id: str) -> ColumnElement[bool]:
    return (table.c.id == id) & table.c.deleted.is_(None)


def delete(connection: Connection, table: Table, id: str, undo: timedelta) -> bool:
    """Returns whether there was such a thing."""
    marked = connection.execute(table.update().where(present(table, id)).values(deleted=now()))
    empty(connection, undo)
    return marked.rowcount > 0


def restore(connection: Connection, table: Table, id: str, undo: timedelta) -> None:
    empty(connection, undo)
    connection.execute(table.update().where(table.c.id == id).values(deleted=None))


def empty(connection: Connection, undo: timedelta) -> None:
    """Erase what was deleted longer ago than `undo`."""
    for table in (worlds, runs, studies):
        erase(connection, table, table.c.deleted <= now() - undo)


def erase(connection: Connection, table: Table, which: ColumnElement[bool]) -> None:
    if digests := connection.scalars(select(table.c.digest).where(which)).all():
        connection.execute(table.delete().where(which))
        contents.release(connection, digests)
