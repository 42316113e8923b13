"""The teacher's own routes: the students, the links, and what is shared."""

import asyncio
from collections.abc import Collection
from datetime import datetime
from typing import Literal

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import Field

from gridlab.access.links import qr_svg
from gridlab.api.answers import Answer, problems
from gridlab.api.context import TheClassroom, TheDatabase, TheRoster, answer, the_teacher
from gridlab.api.session import ONLY_SHARED, SharedClassroom, private
from gridlab.api.studies import TheShelf
from gridlab.live.roster import Roster
from gridlab.store import ownership, schema
from gridlab.studies.shelf import Shelf
from rlcore.validation import Strict

router = APIRouter(prefix="/class", tags=["class"], dependencies=[Depends(the_teacher)])


class Student(Answer):
    id: str
    name: str
    joined: datetime


class ClassList(Answer):
    size: int = Field(description="The most students that can join")
    students: list[Student] = Field(description="In the order that they joined")


class LinkRequest(Strict):
    replace: bool = Field(False, description="Whether the earlier links stop working")


class Link(Answer):
    url: str
    qr: str = Field(description="The same as a QR code, in SVG")


class Sharing(Strict):
    shared: bool = Field(description="Whether every student can read it and take a copy")


@router.get("", response_model=ClassList)
async def get_class(classroom: TheClassroom) -> Response:
    """The students."""
    return answer({"size": classroom.size, "students": classroom.enrolled()})


@router.delete("/students/{id}", status_code=204, responses=problems(404, thing="student"))
async def remove_student(
    id: str, classroom: TheClassroom, roster: TheRoster, shelf: TheShelf
) -> None:
    """Sign a student out for good, and stop their runs and studies, which the teacher keeps."""
    if all(student.id != id for student in classroom.enrolled()):
        raise HTTPException(404, "there is no such student; they may have been removed")
    await classroom.remove([id])
    await _stop_work({id}, roster, shelf)


@router.delete("/students", status_code=204)
async def remove_students(classroom: TheClassroom, roster: TheRoster, shelf: TheShelf) -> None:
    """The same for every student, to make room for another class."""
    await classroom.remove(ids := {student.id for student in classroom.enrolled()})
    await _stop_work(ids, roster, shelf)


@router.post("/invite", response_model=Link, responses=ONLY_SHARED)
async def make_invite(classroom: SharedClassroom, body: LinkRequest | None = None) -> Response:
    """A link that makes a new student of whoever opens it. Replacing it signs nobody out."""
    return await _link(await classroom.invite_link(replace=bool(body and body.replace)))


@router.post("/teacher-link", response_model=Link, responses=ONLY_SHARED)
async def make_teacher_link(
    request: Request, classroom: SharedClassroom, body: LinkRequest | None = None
) -> Response:
    """A link that signs the teacher in. Replacing it signs out every browser but this one."""
    spared = key if (key := request.state.key).use == "cookie" else None
    return await _link(await classroom.teacher_link(bool(body and body.replace), spared))


@router.put("/shared/{kind}/{id}", status_code=204, responses=problems(404, thing="thing"))
async def share(
    kind: Literal["worlds", "runs", "experiments"],
    id: str,
    body: Sharing,
    database: TheDatabase,
    roster: TheRoster,
    shelf: TheShelf,
) -> None:
    """Show a world, run or study to every student, or stop doing so. They cannot change it."""
    if kind == "runs" and (run := await roster.find(id)):
        await roster.share(run, body.shared)
    elif kind == "experiments" and (held := await shelf.find(id)):
        await shelf.share(held, body.shared)
    elif kind != "worlds" or not await database.write(
        lambda db: ownership.share(db, schema.worlds, id, body.shared)
    ):
        raise HTTPException(404, f"there is no such id among the {kind}; it may have been deleted")


async def _link(url: str) -> Response:
    return private({"url": url, "qr": await asyncio.to_thread(qr_svg, url)})


async def _stop_work(owners: Collection[str], roster: Roster, shelf: Shelf) -> None:
    runs = [run for run in roster.runs.values() if run.owner in owners and not run.ended]
    studies = [held for held in shelf.under_way() if held.record.owner in owners]
    stops = [*(run.stop() for run in runs), *map(shelf.stop, studies)]
    await asyncio.gather(*stops, return_exceptions=True)  # one may have been deleted meanwhile
