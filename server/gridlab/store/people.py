"""The class, and the keys that let its people in. A key is a token's hash, never the token."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, select

from gridlab.store.schema import keys, now, people

Use = Literal["invite", "link", "cookie", "script"]


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    joined: datetime


@dataclass(frozen=True)
class Key:
    digest: str
    use: Use
    person: str | None  # an invite is nobody's


def everyone(connection: Connection) -> list[Member]:
    """In the order that they joined."""
    return [Member(*row) for row in connection.execute(select(people).order_by(people.c.joined))]


def every_key(connection: Connection) -> list[Key]:
    """Oldest first."""
    query = select(*keys.c["digest", "use", "person"]).order_by(keys.c.created)
    return [Key(*row) for row in connection.execute(query)]


def save(connection: Connection, member: Member) -> None:
    connection.execute(people.insert().prefix_with("OR REPLACE"), vars(member))


def remove(connection: Connection, ids: Collection[str]) -> None:
    connection.execute(keys.delete().where(keys.c.person.in_(ids)))
    connection.execute(people.delete().where(people.c.id.in_(ids)))


def add_key(connection: Connection, key: Key) -> None:
    connection.execute(keys.insert(), vars(key) | {"created": now()})


def drop_keys(connection: Connection, dropped: Collection[Key]) -> None:
    connection.execute(keys.delete().where(keys.c.digest.in_([key.digest for key in dropped])))
