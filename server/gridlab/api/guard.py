"""Keeping other websites out.

A page elsewhere can make a browser send requests here. Its Origin gives it away; and if it has
pointed its own name at this machine (DNS rebinding), its Host does.
"""

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from gridlab.access.address import bracketed

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
UNKNOWN_HOST = (
    "this server answers only as localhost, at the address it listens on, or at its --public-url"
)


class Guard:
    def __init__(
        self, app: ASGIApp, hosts: Collection[str], public_url: str | None, body_mb: int
    ) -> None:
        self._app, self._body_mb = app, body_mb
        self._hosts = {*LOOPBACK, *(host.lower() for host in hosts)}
        # A proxy may put its own Host in place of the one that the Origin would match.
        self._public_origin = None
        if public_url:
            public = urlsplit(public_url)
            self._public_origin = f"{public.scheme}://{public.netloc}"
            self._hosts.add(bracketed(public.hostname or ""))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else self._refusal(Headers(scope=scope))
        if refusal is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await JSONResponse({"detail": refusal[1]}, refusal[0])(scope, receive, send)

    def _refusal(self, headers: Headers) -> tuple[int, str] | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        name, _, port = host.rpartition(":")
        if (name if port.isdigit() else host) not in self._hosts:
            return 400, UNKNOWN_HOST
        own = (f"http://{host}", f"https://{host}", self._public_origin)
        if origin is not None and origin.lower() not in own:
            return 403, "requests from other websites are refused"
        if int(headers.get("content-length", 0)) > self._body_mb * 2**20:
            return 413, too_large_body(self._body_mb)
        return None


def too_large_body(body_mb: int) -> str:
    return f"the request's body is larger than the limit of {body_mb} MB (GRIDLAB_BODY_MB)"
