"""Signing in and out."""

import unicodedata
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import AfterValidator, Field, StringConstraints

from gridlab.access.classroom import Classroom, FullError
from gridlab.access.credentials import Cookie
from gridlab.access.people import Person, Role
from gridlab.api.answers import Answer, Problem
from gridlab.api.context import TheClassroom, ThePerson, answer
from rlcore.validation import Strict

NOT_SHARED = "this server is not shared, so it has no class and no tokens; see --public-url"
UNCACHED = {"Cache-Control": "no-store"}

router = APIRouter(prefix="/session", tags=["class"])

Responses = dict[int | str, dict[str, object]]
ONLY_SHARED: Responses = {409: {"model": Problem, "description": "The server is not shared"}}
_FULL: Responses = {409: {"model": Problem, "description": "The class is full"}}


async def _shared_classroom(classroom: TheClassroom) -> Classroom:
    if not classroom.is_shared:
        raise HTTPException(409, NOT_SHARED)
    return classroom


SharedClassroom = Annotated[Classroom, Depends(_shared_classroom)]


def _on_one_line(name: str) -> str:
    if any(unicodedata.category(each) in ("Cc", "Zl", "Zp") for each in name):
        raise ValueError("a name is one line of text, without control characters")
    return name


class Session(Answer):
    shared: bool = Field(description="If not, there is no signing in, and everybody is the teacher")
    role: Role
    id: str
    name: str


class NewName(Strict):
    name: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=40),
        AfterValidator(_on_one_line),
    ]


class ScriptToken(Answer):
    token: str = Field(description="Send it as `Authorization: Bearer <token>`")


@router.post("", response_model=Session, responses=_FULL)
async def sign_in(request: Request, classroom: TheClassroom) -> Response:
    """Turn the bearer, a link's token, into a cookie.

    An invite makes a new student, unless the browser is signed in already.
    """
    person: Person | None = request.state.person
    if classroom.public_url is None:
        assert person is not None
        return _session(person, classroom)
    cookie = Cookie(classroom.public_url)
    held = classroom.keys.find(cookie.read(request))
    known = classroom.person(held.person) if held else None
    if known and person in (None, known):
        return _session(known, classroom)
    if request.state.key.use == "script":  # or replacing a leaked one would not end its use
        raise HTTPException(403, "this token is for scripts; a browser signs in with a link")
    if person:
        token = await classroom.token_for(person, "cookie")
    else:
        try:
            person, token = await classroom.join()
        except FullError as full:
            raise HTTPException(409, str(full)) from None
    cookie.set(response := _session(person, classroom), token)
    return response


@router.get("", response_model=Session)
async def get_session(person: ThePerson, classroom: TheClassroom) -> Response:
    """Who is asking."""
    return _session(person, classroom)


@router.patch("", response_model=Session, responses=ONLY_SHARED)
async def rename_self(body: NewName, person: ThePerson, classroom: SharedClassroom) -> Response:
    """Change the name that the teacher sees."""
    return _session(await classroom.rename(person, body.name), classroom)


@router.delete("", status_code=204)
async def sign_out(request: Request, response: Response, classroom: TheClassroom) -> None:
    """End the cookie or script's token that asks. A teacher's link goes on working."""
    if classroom.public_url:
        if request.state.key.use != "link":
            await classroom.revoke(request.state.key)
        Cookie(classroom.public_url).clear(response)


@router.post("/token", response_model=ScriptToken, responses=ONLY_SHARED)
async def make_token(person: ThePerson, classroom: SharedClassroom) -> Response:
    """A token for scripts. It is shown only now, and replaces the last one."""
    return private({"token": await classroom.token_for(person, "script")})


def private(content: object) -> Response:
    """An answer that no cache may keep."""
    response = answer(content)
    response.headers.update(UNCACHED)
    return response


def _session(person: Person, classroom: Classroom) -> Response:
    return private({"shared": classroom.is_shared, **vars(person)})
