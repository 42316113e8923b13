"""A student's quotas of requests, streams and storage. `live.quotas` has those of runs."""

import asyncio
import math
import shutil
import time
from collections import Counter

from fastapi import Depends, Request
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from gridlab.access.credentials import bearer
from gridlab.access.gate import is_public
from gridlab.limits import Limits
from gridlab.live.run import BusyError
from gridlab.store import usage

BURST_SECONDS = 4  # so many seconds' worth of requests may come at once
PAGE_PATIENCE = 1.0  # seconds for which a page's request waits its turn, rather than be refused
TRY_LATER = 1013  # closes a stream
DISK_IS_LOW = "the server's disk is nearly full, and the rest is kept for the teacher"


class Rationing:
    """Counts by student, so a class behind one address is no crowd. Goes inside the gate."""

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits = app, limits
        self._paid_until: dict[str, float] = {}  # when each one's requests so far are paid for
        self._streams = Counter[str]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        person = scope.get("state", {}).get("person")
        if person is None or person.is_teacher or is_public(scope):
            return await self._app(scope, receive, send)
        # A race on the page sends a request for each step, and should slow down rather than fail.
        patience = PAGE_PATIENCE if bearer(HTTPConnection(scope)) is None else 0
        wait = self._book(person.id, patience)
        if 0 < wait <= patience:
            await asyncio.sleep(wait)
        rate = self._limits.student_requests_per_second
        reason = f"too many requests: a student may send {rate:g} a second"
        if scope["type"] == "websocket":
            refusal = reason if wait > patience else None
            return await self._stream(person.id, refusal, scope, receive, send)
        if wait > patience:
            policy = f'"student";q={math.ceil(rate * BURST_SECONDS)};w={BURST_SECONDS}'
            headers = {"Retry-After": str(math.ceil(wait)), "RateLimit-Policy": policy}
            return await JSONResponse({"detail": reason}, 429, headers)(scope, receive, send)
        return await self._app(scope, receive, send)

    def _book(self, student: str, patience: float) -> float:
        """The seconds until this request's turn. One that will not wait so long costs nothing."""
        now, cost = time.monotonic(), 1 / self._limits.student_requests_per_second
        paid_until = max(now, self._paid_until.get(student, now)) + cost
        if (wait := paid_until - now - BURST_SECONDS) <= patience:
            self._paid_until[student] = paid_until
        return wait

    async def _stream(
        self, student: str, refusal: str | None, scope: Scope, receive: Receive, send: Send
    ) -> None:
        if (count := self._streams[student]) >= self._limits.student_streams:
            refusal = f"you have {count} streams open, a student's limit; close some tabs"
        if refusal:
            socket = WebSocket(scope, receive, send)
            await socket.accept()  # a browser is told nothing of why a handshake failed
            return await socket.close(TRY_LATER, refusal)
        self._streams[student] += 1
        try:
            return await self._app(scope, receive, send)
        finally:
            self._streams[student] -= 1


def is_unattended(request: Request, *budget: int | None) -> bool:
    """Whether this is a script giving a run a budget. The page has a cookie, not a bearer."""
    return bearer(request) is not None and any(part is not None for part in budget)


async def check_storage(request: Request) -> None:
    """Refuse a student who has no room for one more thing, about as large as this request."""
    person, database = request.state.person, request.app.state.database
    if person.is_teacher:
        return
    limits: Limits = request.app.state.roster.limits
    if shutil.disk_usage(database.path.parent).free < limits.teacher_disk_mb * 2**20:
        raise BusyError(DISK_IS_LOW)
    room = limits.student_storage_mb * 2**20 - len(await request.body())
    if room < 0:
        raise BusyError(f"this is larger than the {limits.student_storage_mb:g} MB a student has")
    if await database.read(lambda db: usage.bytes_of(db, person.id)) <= room:
        return
    if (used := await database.write(lambda db: usage.empty_trash_of(db, person.id))) > room:
        raise BusyError(
            f"your worlds, runs and studies take {used / 2**20:,.1f} MB of a student's "
            f"{limits.student_storage_mb:g} MB; delete some in the Library to make room for this"
        )


STORES = [Depends(check_storage)]  # for the routes that add to what is stored
