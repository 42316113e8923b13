"""The lessons that a teacher has loaded. One with the title of an earlier one takes its place."""

from typing import Any

from sqlalchemy import Connection, func, select

from gridlab.store.schema import lessons, new_id, now
from rlcore import InputError

MAX_LESSONS = 100


def keep(connection: Connection, title: str, summary: str, steps: int, text: str) -> str:
    """Returns its id."""
    fields = {"summary": summary, "steps": steps, "text": text}
    if id := connection.scalar(select(lessons.c.id).where(lessons.c.title == title)):
        connection.execute(lessons.update().where(lessons.c.id == id), fields)
        return str(id)
    if (connection.scalar(select(func.count()).select_from(lessons)) or 0) >= MAX_LESSONS:
        raise InputError(f"there is room for {MAX_LESSONS} lessons of your own; remove one first")
    connection.execute(
        lessons.insert(), fields | {"id": (id := new_id()), "title": title, "created": now()}
    )
    return id


def outlines(connection: Connection) -> list[dict[str, Any]]:
    """Oldest first."""
    columns = lessons.c["id", "title", "summary", "steps"]
    query = select(*columns).order_by(lessons.c.created)
    return [{str(key): row[key] for key in row} for row in connection.execute(query).mappings()]


def text_of(connection: Connection, id: str) -> str | None:
    text: str | None = connection.scalar(select(lessons.c.text).where(lessons.c.id == id))
    return text


def remove(connection: Connection, id: str) -> bool:
    return bool(connection.execute(lessons.delete().where(lessons.c.id == id)).rowcount)
