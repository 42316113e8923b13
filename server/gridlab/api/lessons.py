"""Lessons: the built-in ones, and those that the teacher has loaded."""

import asyncio
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Body, Depends, HTTPException, Request, Response
from pydantic import Field

from gridlab.api import answers
from gridlab.api.context import TheDatabase, TheRoster, TheTeacher, answer, while_connected
from gridlab.api.files import BYTES, file_in
from gridlab.api.requests import SolveRequest, examples
from gridlab.encoding import to_json
from gridlab.lessons import course
from gridlab.lessons.matrix import check_tiny, matrix_of
from gridlab.lessons.model import Lesson
from gridlab.lessons.reading import decode, outline, read_lesson
from gridlab.store import lessons
from rlcore.worlds.moves import Cell

NO_SUCH_LESSON = "there is no such lesson: it was removed, or is on another server"
MISSING = answers.problems(404, thing="lesson")
A_FILE = {"application/octet-stream": BYTES | {"example": "# A title\n\n## A step\n\nIts text.\n"}}
CHAINS = examples(a_corridor={"world": {"grid": ["S..G"], "gamma": 0.9}, "policy": "uniform"})

router = APIRouter(tags=["lessons"])


class LessonOutline(answers.Answer):
    id: str
    title: str
    summary: str = Field(description="HTML, in which the author's own tags are escaped")
    steps: int
    builtin: bool


class RewardProcess(answers.Answer):
    cells: list[Cell] = Field(description="The states that act")
    gamma: float
    P: list[list[float]] = Field(description="What a row lacks of 1 is the chance of ending")
    r: list[float]
    v: list[float]


@lru_cache(maxsize=32)
def _as_json(content: bytes) -> bytes:
    return to_json(read_lesson(content))


async def _file(id: str, database: TheDatabase) -> bytes:
    if id in course.FILES:
        return course.FILES[id].read_bytes()
    if (text := await database.read(lambda db: lessons.text_of(db, id))) is None:
        raise HTTPException(404, NO_SUCH_LESSON)
    return text.encode()


TheFile = Annotated[bytes, Depends(_file)]


@router.get("/lessons", response_model=list[LessonOutline])
async def list_lessons(database: TheDatabase) -> Response:
    """The teacher's own, then the built-in ones in their order."""
    own, builtin = await database.read(lessons.outlines), await asyncio.to_thread(course.outlines)
    return answer([each | {"builtin": each["id"] in course.FILES} for each in (*own, *builtin)])


@router.post(
    "/lessons",
    status_code=201,
    response_model=LessonOutline,
    openapi_extra={"requestBody": {"required": True, "content": A_FILE}},
)
async def load_lesson(request: Request, database: TheDatabase, _: TheTeacher) -> Response:
    """Keep the body as a lesson for everyone, in place of any with its title. Nothing is run."""
    text = decode(await file_in(request))
    await asyncio.to_thread(_as_json, text.encode())
    brief = await asyncio.to_thread(outline, text.encode())
    id = await database.write(lambda db: lessons.keep(db, text=text, **brief))
    return answer(brief | {"id": id, "builtin": False}, 201)


@router.get("/lessons/{id}", response_model=Lesson, responses=MISSING)
async def get_lesson(content: TheFile) -> Response:
    """Its steps, as the page plays them."""
    return answer(await asyncio.to_thread(_as_json, content))


@router.get(
    "/lessons/{id}/lesson.md",
    response_class=Response,
    responses=MISSING | {200: {"content": {"text/markdown": BYTES}}},
)
async def get_lesson_file(content: TheFile) -> Response:
    """Its Markdown, to begin another from."""
    headers = {"Content-Disposition": "attachment"}
    return Response(content, headers=headers, media_type="text/markdown")


@router.delete("/lessons/{id}", status_code=204, responses=MISSING)
async def remove_lesson(id: str, database: TheDatabase, _: TheTeacher) -> None:
    """One that the teacher loaded."""
    if not await database.write(lambda db: lessons.remove(db, id)):
        raise HTTPException(404, "there is no such lesson among those that were loaded")


@router.post("/matrix", response_model=RewardProcess)
async def get_matrix(
    body: Annotated[SolveRequest, Body(openapi_examples=CHAINS)],
    request: Request,
    roster: TheRoster,
) -> Response:
    """P, r and v = (I − γP)⁻¹ r under a policy, for a world with at most 8 states that act."""

    def job() -> bytes:
        check_tiny((solution := roster.solutions.of(body.world)).mdp)
        return to_json(vars(matrix_of(solution.under(body.policy or "optimal", body.epsilon))))

    roster.quotas.check_world(request.state.person.id, body.world)
    return answer(await while_connected(request, roster.lanes.solving(body.world).do(job)))
