"""Browsing saved worlds and runs."""

import asyncio
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from gridlab.api.answers import Answer, Grade, Possession
from gridlab.api.context import TheDatabase, ThePerson, TheRoster, answer
from gridlab.encoding import to_json
from gridlab.live.run import Status
from gridlab.store import library
from rlcore import World
from rlcore.worlds.tiles import Tile

router = APIRouter(tags=["library"])


class Preview(Answer):
    world: World = Field(description="Cut down to at most 64 cells a side")
    tiles: dict[str, Tile]


class LibraryItem(Possession):
    id: str
    updated: datetime
    rows: int
    cols: int
    preview: Preview


class WorldItem(LibraryItem):
    name: str
    revision: int


class RunItem(LibraryItem):
    name: str | None
    tag: str | None
    algorithm: str
    world_name: str
    status: Status
    interrupted: bool
    steps: int
    episodes: int
    grade: Grade | None


class LibraryPage(Answer):
    total: int = Field(description="How many match, on all pages")
    items: list[WorldItem] | list[RunItem]


@router.get("/library", response_model=LibraryPage)
async def browse_library(
    person: ThePerson,
    database: TheDatabase,
    roster: TheRoster,
    kind: library.Kind = "worlds",
    q: Annotated[str, Query(max_length=200, description="Words to find, in any case")] = "",
    limit: Annotated[int, Query(ge=0, le=2000)] = 50,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Response:
    """Saved worlds or runs with their thumbnails, the latest changed first."""
    held = dict(roster.runs)
    page = await database.read(lambda db: library.page(db, person.id, kind, q, limit, offset))
    held |= roster.runs  # the disk lags behind a run that has yet to end
    for item in page.items:
        if run := held.get(item["id"]):
            record = run.record()
            item |= {name: getattr(record, name) for name in library.RUN_STATE}
    return answer(await asyncio.to_thread(to_json, page))
