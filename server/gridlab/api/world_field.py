"""The ways in which a request can name its world."""

import re
from collections.abc import Mapping
from contextvars import ContextVar
from typing import Annotated, Any

from fastapi import Request
from fastapi.requests import HTTPConnection
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from gridlab.store import worlds
from gridlab.store.schema import ID_PATTERN
from rlcore import PRESETS, InputError, World
from rlcore.experiments.plan import MAX_ENTRIES

# The saved worlds that the present request names, by id.
_fetched: ContextVar[Mapping[str, World]] = ContextVar("fetched", default=frozendict())


class PresetVariation(BaseModel):
    """A preset with some of a world's fields changed."""

    model_config = ConfigDict(extra="allow")
    preset: str = Field(json_schema_extra={"enum": list(PRESETS)})


async def fetch_saved_world(request: HTTPConnection) -> None:
    """Every route depends on this, because validation, which follows, cannot wait for the disk."""
    if not (isinstance(request, Request) and request.scope["route"].body_field):
        return
    try:
        body = await request.json()
    except ValueError, RecursionError:
        return  # validation will say what is wrong
    await fetch_worlds(request, _worlds_in(body))


async def fetch_worlds(request: Request, named: list[Any]) -> None:
    """Those of them that are ids, for this request's validation to find."""
    if ids := {world for world in named if _is_id(world)}:
        database, viewer = request.app.state.database, request.state.person.id
        found = await database.read(lambda db: [worlds.find(db, viewer, id) for id in ids])
        _fetched.set({saved.id: saved.world for saved in found if saved})


def _worlds_in(body: Any) -> list[Any]:
    """The body's own world, and those of a study's entries. It has yet to be validated."""
    if not isinstance(body, dict):
        return []
    entries = body.get("entries")
    holders = [body, *(entries[:MAX_ENTRIES] if isinstance(entries, list) else [])]
    return [holder.get("world") for holder in holders if isinstance(holder, dict)]


def _is_id(world: Any) -> bool:
    return isinstance(world, str) and re.fullmatch(ID_PATTERN, world) is not None


def _by_name(world: Any) -> Any:
    # A string is never a path here: a request must not be able to read the server's files.
    if not _is_id(world):
        return {"preset": world} if isinstance(world, str) else world
    if saved := _fetched.get().get(world):
        return saved
    raise InputError(f"there is no saved world {world!r}; it may have been deleted")


WorldField = Annotated[
    World,
    BeforeValidator(_by_name, json_schema_input_type=str | World | PresetVariation),
    Field(description="A preset's name, a saved world's id, a preset with changes, or the world"),
]


def _fields(world: Any) -> Any:
    named = _by_name(world)
    return named.model_dump() if isinstance(named, World) else named


WorldChange = Annotated[
    dict[str, Any],
    BeforeValidator(_fields, json_schema_input_type=str | World | dict[str, Any]),
    Field(description="A whole world, as a run takes it, or only the fields to change"),
]
