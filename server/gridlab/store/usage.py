"""How much of the database one person's things take."""

from functools import reduce
from operator import add

from sqlalchemy import (
    ColumnElement,
    Connection,
    LargeBinary,
    Text,
    bindparam,
    cast,
    func,
    select,
    union,
)

from gridlab.store import trash
from gridlab.store.schema import archives, contents, runs, studies, study_results, worlds

ROW_BYTES = 1024  # for the short columns and the indexes

_WHOSE = bindparam("whose", type_=Text)
_TABLES = worlds, runs, studies


def _bytes(*texts: ColumnElement[str]) -> ColumnElement[int]:
    return reduce(add, [func.length(cast(text, LargeBinary)) for text in texts])


_DIGESTS = union(*(select(table.c.digest).where(table.c.owner == _WHOSE) for table in _TABLES))
_SUMS = (
    select(func.total(_bytes(*contents.c["preview", "world"]))).where(
        contents.c.digest.in_(_DIGESTS)
    ),
    select(func.count() * ROW_BYTES).where(worlds.c.owner == _WHOSE),
    select(func.total(_bytes(runs.c.settings) + ROW_BYTES)).where(runs.c.owner == _WHOSE),
    select(func.total(func.length(archives.c.archive)))
    .join_from(runs, archives)
    .where(runs.c.owner == _WHOSE),
    select(func.total(_bytes(*studies.c["request", "plan"]) + ROW_BYTES)).where(
        studies.c.owner == _WHOSE
    ),
    select(func.total(func.length(study_results.c.results)))
    .join_from(studies, study_results)
    .where(studies.c.owner == _WHOSE),
)
_USAGE = select(*(each.scalar_subquery() for each in _SUMS))


def bytes_of(connection: Connection, owner: str) -> int:
    """Their worlds, runs and studies, with those that they have deleted but could restore."""
    return int(sum(connection.execute(_USAGE, {"whose": owner}).one()))


def empty_trash_of(connection: Connection, owner: str) -> int:
    """Returns the bytes that remain theirs."""
    for table in _TABLES:
        trash.erase(connection, table, (table.c.owner == owner) & table.c.deleted.is_not(None))
    return bytes_of(connection, owner)
