"""Saved worlds."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Header, HTTPException, Response
from pydantic import Field

from gridlab.api.answers import Possession, Problem
from gridlab.api.context import TheDatabase, ThePerson, TheRoster, answer, owning
from gridlab.api.rationing import STORES
from gridlab.api.requests import examples
from gridlab.encoding import to_json
from gridlab.store import schema, worlds
from gridlab.store.worlds import Revisions, StaleError, WorldRecord
from rlcore import World

NO_SUCH_WORLD = "there is no such saved world; it may have been deleted"
ERASED = "there is no such world to restore; it may have been erased by now"

router = APIRouter(prefix="/worlds", tags=["worlds"])

_Responses = dict[int | str, dict[str, Any]]
_MISSING: _Responses = {404: {"model": Problem, "description": "There is no such saved world"}}
_STALE: _Responses = {412: {"model": Problem, "description": "It has been saved again since"}}
_OWN = [owning(schema.worlds, NO_SUCH_WORLD)]
_EXAMPLES = examples(
    a_drawn_world={"name": "Icy corner", "grid": ["S..#G", ".#...", "...H."], "slip": 0.1},
    a_preset_varied={"preset": "bridge", "slip": 0},
)


class SavedWorld(Possession):
    id: str = Field(description="Can stand for the world in any request")
    world: World
    revision: int = Field(description="Counts its saves; also the answer's ETag")
    created: datetime
    updated: datetime


async def _revisions(
    if_match: Annotated[
        str | None, Header(description='The revision that was read, as in `"3"`; 412 if stale')
    ] = None,
) -> Revisions:
    if if_match is None or if_match == "*":
        return None
    return [tag.strip().removeprefix("W/").strip('"') for tag in if_match.split(",")]


WorldBody = Annotated[World, Body(openapi_examples=_EXAMPLES)]
Seen = Annotated[Revisions, Depends(_revisions)]


@router.post("", dependencies=STORES, status_code=201, response_model=SavedWorld)
async def save_world(world: WorldBody, person: ThePerson, database: TheDatabase) -> Response:
    """Save a new world. It need not have a start or a goal yet."""
    return await _saved(await database.write(lambda db: worlds.add(db, world, person.id)), 201)


@router.get("", response_model=list[SavedWorld])
async def list_worlds(person: ThePerson, database: TheDatabase) -> Response:
    """Every saved world in full, oldest first. `/api/library` is lighter, and searches."""
    return answer(await database.read(lambda db: to_json(worlds.every(db, person.id))))


@router.get("/{id}", response_model=SavedWorld, responses=_MISSING)
async def get_world(id: str, person: ThePerson, database: TheDatabase) -> Response:
    """A saved world."""
    return await _saved(await database.read(lambda db: worlds.find(db, person.id, id)))


@router.put(
    "/{id}", response_model=SavedWorld, responses=_MISSING | _STALE, dependencies=_OWN + STORES
)
async def replace_world(id: str, world: WorldBody, seen: Seen, database: TheDatabase) -> Response:
    """Save over a world. With `If-Match`, only if nobody else has meanwhile."""
    with _refusing_stale():
        return await _saved(await database.write(lambda db: worlds.replace(db, id, world, seen)))


@router.delete("/{id}", status_code=204, responses=_MISSING | _STALE, dependencies=_OWN)
async def delete_world(id: str, seen: Seen, database: TheDatabase, roster: TheRoster) -> None:
    """Delete a world; its runs stay. It can be restored for 24 hours, by default."""
    with _refusing_stale():
        if not await database.write(lambda db: worlds.delete(db, id, seen, roster.limits.undo)):
            raise HTTPException(404, NO_SUCH_WORLD)


@router.post(
    "/{id}/restore",
    response_model=SavedWorld,
    responses=_MISSING,
    dependencies=[owning(schema.worlds, ERASED, deleted=True)],
)
async def restore_world(id: str, database: TheDatabase, roster: TheRoster) -> Response:
    """Undo a deletion."""
    if record := await database.write(lambda db: worlds.restore(db, id, roster.limits.undo)):
        return await _saved(record)
    raise HTTPException(404, ERASED)


async def _saved(record: WorldRecord | None, status_code: int = 200) -> Response:
    if record is None:
        raise HTTPException(404, NO_SUCH_WORLD)
    response = answer(await asyncio.to_thread(to_json, record), status_code)
    response.headers.update(_etag(record.revision))
    return response


@contextmanager
def _refusing_stale() -> Iterator[None]:
    try:
        yield
    except StaleError as stale:
        reason = f"this world has been saved again elsewhere, and is at revision {stale.revision}"
        raise HTTPException(412, f"{reason}; nothing was changed", _etag(stale.revision)) from None


def _etag(revision: int) -> dict[str, str]:
    return {"ETag": f'"{revision}"'}
