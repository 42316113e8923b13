"""The ways in which a request can name its world."""

import re
from contextvars import ContextVar
from typing import Annotated, Any

from fastapi import Request
from fastapi.requests import HTTPConnection
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from gridlab.store import worlds
from gridlab.store.schema import ID_PATTERN
from gridlab.store.worlds import WorldRecord
from rlcore import PRESETS, InputError, World

# The saved world that the present request names.
_fetched: ContextVar[WorldRecord | None] = ContextVar("fetched", default=None)


class PresetVariation(BaseModel):
    """A preset with some of a world's fields changed."""

    model_config = ConfigDict(extra="allow")
    preset: str = Field(json_schema_extra={"enum": list(PRESETS)})


async def fetch_saved_world(request: HTTPConnection) -> None:
    """Every route depends on this, because validation, which follows, cannot wait for the disk."""
    if not (isinstance(request, Request) and request.scope["route"].body_field):
        return
    try:
        id = (await request.json())["world"]
    except ValueError, RecursionError, KeyError, TypeError:
        return  # validation will say what is wrong, if anything is
    if _is_id(id):
        _fetched.set(await request.app.state.database.read(lambda db: worlds.find(db, id)))


def _is_id(world: Any) -> bool:
    return isinstance(world, str) and re.fullmatch(ID_PATTERN, world) is not None


def _by_name(world: Any) -> Any:
    # A string is never a path here: a request must not be able to read the server's files.
    if not _is_id(world):
        return {"preset": world} if isinstance(world, str) else world
    if (saved := _fetched.get()) and saved.id == world:
        return saved.world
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
