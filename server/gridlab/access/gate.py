"""Finding out who is asking, before any route is chosen or any body read.

Whatever is not declared open here is closed to strangers, so a new route starts closed.
"""

import asyncio
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketDisconnect

from gridlab.access.classroom import Classroom
from gridlab.access.credentials import Cookie, bearer
from gridlab.access.keyring import RevokedError
from gridlab.access.people import TEACHER
from gridlab.store.people import Key

OPEN_PATHS = ("/", "/docs", "/openapi.json", "/api/health")
OPEN_FOLDER = "/assets/"
SIGNING_IN = ("POST", "/api/session")

NO_TOKEN = "this server is shared: open a link from its teacher, or send a token as the bearer"
BAD_TOKEN = "this link or token is not valid: it was mistyped or replaced, or its owner removed"
ONLY_AN_INVITE = (
    "this token is an invite: open its link in a browser, and copy your own token there"
)
CHALLENGE = {"WWW-Authenticate": "Bearer"}

SIGNED_OUT = 4401  # closes a stream
FAREWELL_SECONDS = 1


class Gate:
    """Leaves the `person` and their `key` in the connection's state; both None for a stranger."""

    def __init__(self, app: ASGIApp, classroom: Classroom) -> None:
        self._app, self._classroom = app, classroom
        self._cookie = Cookie(classroom.public_url) if classroom.public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        if self._cookie is None:
            connection.state.person, connection.state.key = TEACHER, None
            return await self._app(scope, receive, send)
        token = bearer(connection)
        key = self._classroom.keys.find(self._cookie.read(connection) if token is None else token)
        person = self._classroom.person(key.person) if key else None
        connection.state.person, connection.state.key = person, key
        if scope["type"] == "websocket":
            if key and person:
                return await self._stream(key, scope, receive, send)
            return await send({"type": "websocket.close", "code": 1008})
        if person or _is_open(scope, has_invite=key is not None and key.use == "invite"):
            return await self._app(scope, receive, send)
        reason = NO_TOKEN if token is None else ONLY_AN_INVITE if key else BAD_TOKEN
        return await JSONResponse({"detail": reason}, 401, CHALLENGE)(scope, receive, send)

    async def _stream(self, key: Key, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            async with self._classroom.keys.while_valid(key):
                await self._app(scope, receive, send)
        except RevokedError:
            farewell = {"code": SIGNED_OUT, "reason": "you are no longer signed in"}
            with suppress(OSError, RuntimeError, WebSocketDisconnect):  # it has gone, or is stuck
                async with asyncio.timeout(FAREWELL_SECONDS):
                    await send({"type": "websocket.close", **farewell})


def _route_path(scope: Scope) -> str:
    """Without the public URL's prefix, which `AsPublic` has put before every path."""
    return str(scope["path"].removeprefix(scope.get("root_path", "")))


def is_public(scope: Scope) -> bool:
    """Whether anybody may ask for this."""
    path = _route_path(scope)
    is_read = scope.get("method") in ("GET", "HEAD")
    return is_read and (path in OPEN_PATHS or path.startswith(OPEN_FOLDER))


def _is_open(scope: Scope, has_invite: bool) -> bool:
    is_signing_in = (scope["method"], _route_path(scope)) == SIGNING_IN
    return is_public(scope) or (has_invite and is_signing_in)
