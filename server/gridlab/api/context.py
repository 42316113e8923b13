"""What route handlers are given, and how they answer."""

import asyncio
from collections.abc import Coroutine
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request, Response
from fastapi.requests import HTTPConnection

from gridlab.encoding import to_json
from gridlab.live.roster import AnyRun, Roster
from gridlab.store.database import Database

CLOSING = "the server is shutting down"
NO_SUCH_RUN = "there is no such run: it was deleted or pruned, or is on another server"


async def _roster(connection: HTTPConnection) -> Roster:
    roster: Roster = connection.app.state.roster
    return roster


TheRoster = Annotated[Roster, Depends(_roster)]


async def _database(connection: HTTPConnection) -> Database:
    database: Database = connection.app.state.database
    return database


TheDatabase = Annotated[Database, Depends(_database)]


async def _run(id: str, roster: TheRoster) -> AnyRun:
    if (run := await roster.find(id)) is None:
        raise HTTPException(404, NO_SUCH_RUN)
    return run


TheRun = Annotated[AnyRun, Depends(_run)]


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
