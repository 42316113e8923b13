"""The world that the teacher has handed out, and each student's latest run."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, case, func, select

from gridlab.store import contents, schema
from gridlab.store.schema import handouts, new_id, runs
from rlcore import World


@dataclass(frozen=True)
class Handout:
    id: str  # new each time that a world is handed out
    digest: str
    name: str


def current(connection: Connection) -> Handout | None:
    query = select(*handouts.c["id", "digest"], schema.contents.c.name)
    row = connection.execute(query.join_from(handouts, schema.contents)).mappings().first()
    return None if row is None else Handout(**row)


def world(connection: Connection) -> World | None:
    given = current(connection)
    return contents.read(connection, [given.digest])[given.digest] if given else None


def give(connection: Connection, world: World) -> Handout:
    """It takes the place of any other."""
    withdraw(connection)
    given = Handout(new_id(), contents.keep(connection, world), world.name)
    connection.execute(handouts.insert(), {"id": given.id, "digest": given.digest})
    return given


def withdraw(connection: Connection) -> None:
    digests = connection.scalars(handouts.delete().returning(handouts.c.digest)).all()
    contents.release(connection, digests)


def latest_runs(connection: Connection, digest: str | None) -> dict[str, dict[str, Any]]:
    """By owner, the run that each started last: on the world with this digest, or on any.

    One that has made no step, as on opening a lesson or taking a copy, displaces none that has.
    """
    # Beside max(), SQLite takes the other columns from the row that has it.
    columns = runs.c[
        "owner", "id", "digest", "status", "steps", "last_step", "grade", "copied_from"
    ]
    given = case((runs.c.copied_from.is_(None), 0), else_=runs.c.forked_from["step"].as_integer())
    rank = func.printf("%d %s", runs.c.last_step > given, runs.c.created)
    query = select(*columns, func.max(rank)).where(runs.c.deleted.is_(None))
    if digest:
        query = query.where(runs.c.digest == digest)
    rows = connection.execute(query.group_by(runs.c.owner)).mappings()
    return {row["owner"]: dict(row) for row in rows}
