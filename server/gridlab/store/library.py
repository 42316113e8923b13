"""Pages of saved worlds or runs for browsing, with search. They never touch a whole world."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, func, select

from gridlab.store import contents, schema
from gridlab.store.ownership import seen_by
from gridlab.store.schema import runs, worlds

Kind = Literal["worlds", "runs"]

RUN_STATE = ("status", "interrupted", "steps", "episodes", "grade")

_CONTENT = schema.contents.c
_KINDS = {
    "worlds": (worlds, [_CONTENT.name, worlds.c.revision]),
    "runs": (
        runs,
        [
            _CONTENT.name.label("world_name"),
            schema.status_on_show.label("status"),
            *runs.c["name", "tag", "algorithm", *RUN_STATE[1:]],
        ],
    ),
}


@dataclass(frozen=True)
class Page:
    total: int
    items: list[dict[str, Any]]


def searchable(*texts: str | None) -> str:
    """Text without case, in any script. SQLite's own matching knows only A to Z."""
    folded = unicodedata.normalize("NFKC", " ".join(filter(None, texts))).casefold()
    return folded.replace("i\N{COMBINING DOT ABOVE}", "i")  # what İ folds to


def page(
    connection: Connection, viewer: str, kind: Kind, search: str, limit: int, offset: int
) -> Page:
    """The latest changed first, of those that hold every word of the search."""
    table, own_columns = _KINDS[kind]
    found = [func.instr(table.c.words, word) > 0 for word in set(searchable(search).split())]
    which = [table.c.deleted.is_(None), seen_by(table, viewer), *found]
    total = connection.scalars(select(func.count()).select_from(table).where(*which)).one()
    columns = [*table.c["id", "updated", "digest", "owner", "shared"], *_CONTENT["rows", "cols"]]
    columns += own_columns
    query = select(*columns).join_from(table, schema.contents).where(*which)
    query = query.order_by(table.c.updated.desc(), table.c.id).limit(limit).offset(offset)
    names = [str(column.name) for column in columns]  # orjson takes no subclass of str as a key
    items = [dict(zip(names, row, strict=True)) for row in connection.execute(query)]
    thumbnails = previews(connection, (item["digest"] for item in items))
    for item in items:
        item["preview"] = thumbnails[item.pop("digest")]
    return Page(total, items)


def previews(connection: Connection, digests: Iterable[str]) -> dict[str, dict[str, Any]]:
    small = contents.read(connection, digests, "preview")
    return {digest: {"world": world, "tiles": world.tiles()} for digest, world in small.items()}
