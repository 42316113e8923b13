"""Worlds by their content, shared by the saved worlds, runs and studies that have it."""

import hashlib
from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, exists, select

from gridlab.store.previews import preview
from gridlab.store.schema import contents, handouts, runs, studies, worlds
from rlcore import World

_IS_IT = contents.c.digest == bindparam("wanted")
_FIND = select(contents.c.digest).where(_IS_IT)
_RELEASE = contents.delete().where(
    _IS_IT,
    *(
        ~exists().where(user.c.digest == contents.c.digest)
        for user in (handouts, runs, studies, worlds)
    ),
)


def keep(connection: Connection, world: World) -> str:
    """Returns the digest by which to refer to it."""
    text = world.model_dump_json()
    digest = hashlib.sha256(text.encode()).hexdigest()
    if connection.scalar(_FIND, {"wanted": digest}) is None:
        row = {"digest": digest, "name": world.name, "rows": world.rows, "cols": world.cols}
        row |= {"preview": preview(world).model_dump_json(), "world": text}
        connection.execute(contents.insert(), row)
    return digest


def read(connection: Connection, digests: Iterable[str], column: str = "world") -> dict[str, World]:
    """Each distinct world once, or with the column `preview` its thumbnail."""
    query = select(contents.c[column]).where(_IS_IT)
    return {
        digest: World.model_validate_json(connection.scalars(query, {"wanted": digest}).one())
        for digest in set(digests)
    }


def release(connection: Connection, digests: Iterable[str]) -> None:
    """Erase those that nothing refers to any more."""
    for digest in set(digests):
        connection.execute(_RELEASE, {"wanted": digest})
