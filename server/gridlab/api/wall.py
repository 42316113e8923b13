"""Handing out a world, and the wall that shows how each student is getting on."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Response
from pydantic import Field

from gridlab.api.answers import Answer, Grade, Problem
from gridlab.api.context import TheClassroom, TheDatabase, ThePerson, TheRoster, TheTeacher, answer
from gridlab.api.library import Preview
from gridlab.api.stage import TheStage
from gridlab.api.world_field import WorldField
from gridlab.encoding import to_json
from gridlab.live import wall
from gridlab.live.run import Status
from gridlab.store import handouts
from rlcore import InputError, World
from rlcore.validation import Strict

MOST_KNOWN = 10_000

router = APIRouter(prefix="/class", tags=["class"])

Key = Annotated[str, Field(max_length=64)]


class HandoutRequest(Strict):
    world: WorldField


class Handout(Answer):
    id: str = Field(description="New each time that a world is handed out")
    name: str


class WallRequest(Strict):
    any_world: bool = Field(False, description="Not only the handed-out one, if there is one")
    stamps: dict[Key, Key] = Field(
        default_factory=dict, max_length=MOST_KNOWN, description="Of the seats that you have, by id"
    )
    worlds: list[Key] = Field(
        default_factory=list, max_length=MOST_KNOWN, description="The pictures that you have"
    )


class WallBoard(Answer):
    values: str = Field(description="Base64 of float32 `[row][col]`; NaN where it has not been")
    arrows: str | None = Field(description="Base64 of uint8 `[row][col][action]`, out of 255")


class WallRun(Answer):
    id: str
    algorithm: str
    status: Status
    steps: int
    episodes: int
    grade: Grade | None
    world: str = Field(description="The key of its picture among `worlds`")
    board: WallBoard | None
    copied_from: str | None = Field(description="Whose run it began as, if somebody else's")


class Seat(Answer):
    id: str = Field(description="The student's")
    name: str
    stamp: str = Field(description="Changes whenever the seat does")
    following: bool = Field(description="They have the teacher's screen open")
    run: WallRun | None


class WallChanges(Answer):
    seats: list[Seat] = Field(description="Those that are new or have changed")
    gone: list[str] = Field(description="The students among `stamps` who have left the class")
    worlds: dict[str, Preview] = Field(description="The new pictures that those seats need")


def _brief(given: handouts.Handout | None) -> dict[str, Any] | None:
    return {"id": given.id, "name": given.name} if given else None


@router.get("/handout", response_model=Handout | None)
async def get_handout(_: ThePerson, database: TheDatabase) -> Response:
    """What the teacher has handed out; null if nothing."""
    return answer(_brief(await database.read(handouts.current)))


@router.get(
    "/handout/world",
    response_model=World,
    responses={404: {"model": Problem, "description": "Nothing is handed out"}},
)
async def get_handout_world(_: ThePerson, database: TheDatabase) -> Response:
    """The world itself."""
    if (world := await database.read(handouts.world)) is None:
        raise HTTPException(404, "no world is handed out at present")
    return answer(await asyncio.to_thread(to_json, world))


@router.put("/handout", response_model=Handout)
async def hand_out(_: TheTeacher, body: HandoutRequest, database: TheDatabase) -> Response:
    """Offer every student a world, in place of the last."""
    if not body.world.has_start():
        raise InputError("nobody could train on this world, as it has no start", ("world",))
    return answer(_brief(await database.write(lambda db: handouts.give(db, body.world))))


@router.delete("/handout", status_code=204)
async def withdraw_handout(_: TheTeacher, database: TheDatabase) -> None:
    """Take the offer back. Runs on that world stay."""
    await database.write(handouts.withdraw)


@router.post("/wall", response_model=WallChanges)
async def read_wall(
    _: TheTeacher,
    body: WallRequest,
    classroom: TheClassroom,
    roster: TheRoster,
    database: TheDatabase,
    stage: TheStage,
) -> Response:
    """Each student's latest run, but for what you have already. It does not count as watching."""
    given = None if body.any_world else await database.read(handouts.current)
    digest = given.digest if given else None
    rows = await database.read(lambda db: handouts.latest_runs(db, digest))
    students = classroom.students()
    seats = await asyncio.gather(
        *(
            wall.glance(
                roster,
                each,
                each.id in stage.followers,
                rows.get(each.id),
                body.stamps.get(each.id),
            )
            for each in students
        )
    )
    gone = sorted(body.stamps.keys() - {each.id for each in students})
    changed, known = [seat for seat in seats if seat], set(body.worlds)
    return answer(
        await asyncio.to_thread(lambda: to_json(wall.drawn(changed, known) | {"gone": gone}))
    )
