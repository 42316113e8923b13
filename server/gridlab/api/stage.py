"""The teacher's screen, for the class to follow."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal, Self

from fastapi import APIRouter, Depends, Response, WebSocket, WebSocketDisconnect
from fastapi.requests import HTTPConnection
from pydantic import Field, model_validator

from gridlab.access.links import qr_svg
from gridlab.api import answers
from gridlab.api.classes import Link
from gridlab.api.context import NO_SUCH_RUN, ThePerson, TheRoster, TheTeacher, answer, permitted
from gridlab.api.requests import Index, Label
from gridlab.api.session import ONLY_SHARED, SharedClassroom, private
from gridlab.live.stage import Stage
from rlcore import InputError
from rlcore.chance import Seed
from rlcore.runs.spec import Wish
from rlcore.validation import Strict
from rlcore.worlds import World

LARGEST_SETUP = 100_000  # characters of JSON, since every follower gets it with every change
MOST_POINTS = 2500  # in all the lines of a figure, for the same reason
NEWS_SECONDS = 0.1  # between messages to one follower, who gets only the latest
SEND_SECONDS = 30  # a follower that takes nothing for this long is dropped

router = APIRouter(prefix="/stage", tags=["class"])


class Caption(Strict):
    """Plain text."""

    title: Label
    text: str = Field(max_length=4000)
    place: Label | None = Field(None, description='Such as "2 of 7"')


class StagedSetup(Wish):
    world: World

    @model_validator(mode="after")
    def _is_small(self) -> Self:
        if len(self.model_dump_json(exclude_unset=True)) > LARGEST_SETUP:
            raise InputError(f"this is over {LARGEST_SETUP:,} characters; show a run of it instead")
        return self


class Trace(Strict):
    label: Label
    look: Index = Field(description="Picks its colour and its marker")
    x: list[float]
    y: list[float | None]
    low: list[float | None]
    high: list[float | None]

    def points(self) -> int:
        return max(1, len(self.x), len(self.y), len(self.low), len(self.high))


class Tick(Strict):
    x: float
    label: Label


class Figure(Strict):
    """A study's chart."""

    title: Label = Field(description="Empty while there is only the note to show")
    unit: Label
    note: Label
    traces: list[Trace] = Field(max_length=100)
    across: tuple[float, float]
    up: tuple[float, float]
    stops: list[Tick] | None = Field(max_length=500, description="A sweep's values")
    shares: bool = Field(description="Its values are shown as percentages")

    @model_validator(mode="after")
    def _is_small(self) -> Self:
        if sum(trace.points() for trace in self.traces) > MOST_POINTS:
            raise InputError(f"this has over {MOST_POINTS:,} points; thin its lines out")
        return self


class Showing(Strict):
    run: Label | None = Field(None, description="Its id. It is shared while it is on stage")
    setup: StagedSetup | None = Field(None, description="What to show while there is no run")
    layer: Label = "value"
    curve: Label = Field("worth", description="`none` leaves the screen to the board")
    cell: tuple[Index, Index] | None = None
    held: Index | None = Field(None, description="The keys to show; null follows the agent")
    arrows: Literal["chances", "greedy"] | None = None
    yardstick: Literal["own", "best"] = Field("own", description="For the Truth layer")
    watch: Seed | None = Field(None, description="The seed of a rollout that is being played")
    caption: Caption | None = None
    figure: Figure | None = Field(None, description="Beside a caption that has no run or setup")

    @model_validator(mode="after")
    def _has_one_subject(self) -> Self:
        if self.run is not None and self.setup:
            raise InputError("give a run or a setup, not both")
        return self


class StageInfo(answers.Answer):
    showing: Showing | None = Field(description="Null until the teacher first presents")
    live: bool = Field(description="False once the teacher has left; `showing` is then the last")
    followers: int


class OwnOnStage(answers.Answer):
    run: str | None = Field(description="Its id; null if the stage holds no run of yours")


async def _stage(connection: HTTPConnection) -> Stage:
    stage: Stage = connection.app.state.stage
    return stage


TheStage = Annotated[Stage, Depends(_stage)]


@router.get("", response_model=StageInfo)
async def get_stage(stage: TheStage) -> Response:
    """What the teacher is showing. The websocket `/api/stage/stream` sends this at each change."""
    return answer(stage.info())


@router.get("/mine", response_model=OwnOnStage)
async def get_own_on_stage(person: ThePerson, stage: TheStage) -> Response:
    """Which of your runs the class can see because the teacher has presented it."""
    owner, id = stage.run or (None, None)
    return answer({"run": id if owner == person.id else None})


@router.put("", status_code=204, responses=answers.problems(404))
async def put_on_stage(
    teacher: TheTeacher, body: Showing, stage: TheStage, roster: TheRoster
) -> None:
    """Show this to everybody who follows."""
    run = None
    if body.run is not None:
        run = permitted(teacher, await roster.find(body.run), NO_SUCH_RUN, changing=True)
    await stage.show(body, run)


@router.delete("", status_code=204)
async def leave_stage(_: TheTeacher, stage: TheStage) -> None:
    """Tell the followers that the teacher has left. They can still copy what was shown last."""
    await stage.leave()


@router.post("/link", response_model=Link, responses=ONLY_SHARED)
async def make_follow_link(_: TheTeacher, classroom: SharedClassroom) -> Response:
    """An invite to the class that opens on the teacher's screen."""
    url = await classroom.invite_link("follow")
    return private({"url": url, "qr": qr_svg(url)})


@router.websocket("/stream")
async def follow_stage(socket: WebSocket, person: ThePerson, stage: TheStage) -> None:
    await socket.accept()
    telling = asyncio.create_task(_tell(socket, stage))
    leaving = asyncio.create_task(_until_gone(socket))
    stage.followers.append(person.id)
    try:
        await asyncio.wait((telling, leaving), return_when=asyncio.FIRST_COMPLETED)
    finally:
        stage.followers.remove(person.id)
        telling.cancel()
        leaving.cancel()


async def _tell(socket: WebSocket, stage: Stage) -> None:
    told = None
    with suppress(WebSocketDisconnect, TimeoutError):
        while True:
            if stage.news == told:
                await stage.changed.next()
                continue
            told = stage.news
            async with asyncio.timeout(SEND_SECONDS):
                await socket.send_text(told)
            await asyncio.sleep(NEWS_SECONDS)


async def _until_gone(socket: WebSocket) -> None:
    """Followers have nothing to say."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
