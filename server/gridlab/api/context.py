"""What route handlers are given, and how they answer."""

import asyncio
from collections.abc import Coroutine
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request, Response
from fastapi.requests import HTTPConnection
from sqlalchemy import Table

from gridlab.access.classroom import Classroom
from gridlab.access.people import Owned, Person
from gridlab.encoding import to_json
from gridlab.live.roster import AnyRun, Roster
from gridlab.store.database import Database
from gridlab.store.ownership import claim_on

CLOSING = "the server is shutting down"
NO_SUCH_RUN = "there is no such run: it was deleted or pruned, or is on another server"
ONLY_TEACHER = "only the teacher can do this"
READ_ONLY = "this is shared with you only to read; take a copy of your own to change it"


async def _roster(connection: HTTPConnection) -> Roster:
    roster: Roster = connection.app.state.roster
    return roster


TheRoster = Annotated[Roster, Depends(_roster)]


async def _database(connection: HTTPConnection) -> Database:
    database: Database = connection.app.state.database
    return database


TheDatabase = Annotated[Database, Depends(_database)]


async def _classroom(connection: HTTPConnection) -> Classroom:
    classroom: Classroom = connection.app.state.classroom
    return classroom


TheClassroom = Annotated[Classroom, Depends(_classroom)]


async def _person(connection: HTTPConnection) -> Person:
    person: Person = connection.state.person  # the gate has turned strangers away
    return person


ThePerson = Annotated[Person, Depends(_person)]


async def the_teacher(person: ThePerson) -> Person:
    if not person.is_teacher:
        raise HTTPException(403, ONLY_TEACHER)
    return person


TheTeacher = Annotated[Person, Depends(the_teacher)]


def permitted[Thing: Owned](
    person: Person, thing: Thing | None, missing: str, changing: bool
) -> Thing:
    """Somebody else's thing is refused in the same words as one that is `missing`."""
    if thing is None or not person.may_see(thing):
        raise HTTPException(404, missing)
    if changing and not person.may_change(thing):
        raise HTTPException(403, READ_ONLY)
    return thing


def is_change(request: Request) -> bool:
    return request.method not in ("GET", "HEAD")


def owning(table: Table, missing: str, deleted: bool = False) -> Any:
    """A dependency for routes that change a stored thing, perhaps a `deleted` one, by its id."""

    async def check(id: str, person: ThePerson, database: TheDatabase) -> None:
        if not person.is_teacher:
            claim = await database.read(lambda db: claim_on(db, table, id, deleted))
            permitted(person, claim, missing, changing=True)

    return Depends(check)


async def _run_to_read(id: str, person: ThePerson, roster: TheRoster) -> AnyRun:
    return permitted(person, await roster.find(id), NO_SUCH_RUN, changing=False)


async def _run(id: str, request: Request, person: ThePerson, roster: TheRoster) -> AnyRun:
    return permitted(person, await roster.find(id), NO_SUCH_RUN, is_change(request))


TheRun = Annotated[AnyRun, Depends(_run)]
RunToRead = Annotated[AnyRun, Depends(_run_to_read)]  # for a POST that leaves it as it is


def page_url(request: Request, fragment: str) -> str:
    public_url = request.app.state.classroom.public_url
    return f"{public_url}/#{fragment}" if public_url else f"{request.base_url}#{fragment}"


def answer(content: Any, status_code: int = 200) -> Response:
    """Answer with JSON, or with JSON that is already encoded."""
    body = content if isinstance(content, bytes) else to_json(content)
    return Response(body, status_code, media_type="application/json")


async def while_connected[Result](request: Request, work: Coroutine[Any, Any, Result]) -> Result:
    """Do the work, but abandon it if the client goes away or the server is told to stop."""

    async def disconnection() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, leaving = asyncio.create_task(work), asyncio.create_task(disconnection())
    closing = asyncio.create_task(request.app.state.roster.closing.wait())
    try:
        await asyncio.wait((working, leaving, closing), return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        if closing.done():
            raise HTTPException(503, CLOSING)
        raise HTTPException(499, "the client went away")
    finally:
        for task in (working, leaving, closing):
            task.cancel()
