"""Answering as the public URL, whatever a reverse proxy has made of the request.

The server is told its public URL, so it needs no X-Forwarded header, which anyone could forge.
"""

from dataclasses import dataclass
from typing import Self
from urllib.parse import unquote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class PublicAddress:
    """The parts of the public URL, spelled as a browser sends them."""

    scheme: str
    name: str
    host: str  # the name, and any unusual port
    prefix: str

    @classmethod
    def of(cls, url: str) -> Self:
        parts = urlsplit(url)
        name = (parts.hostname or "").encode("idna").decode()
        name = f"[{name}]" if ":" in name else name
        host = name if parts.port in (None, USUAL_PORTS[parts.scheme]) else f"{name}:{parts.port}"
        return cls(parts.scheme, name, host, unquote(parts.path).rstrip("/"))

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.host}"


class AsPublic:
    """Rewrites each request as if it had come straight to the public URL.

    Routes then match with or without the prefix, and links and redirects lead back to the proxy.
    """

    def __init__(self, app: ASGIApp, public: PublicAddress) -> None:
        self._app, self._public = app, public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        public, path, is_http = self._public, scope["path"], scope["type"] == "http"
        if is_http and path == public.prefix:  # the page's relative URLs need the slash
            return await RedirectResponse(f"{public.origin}{path}/")(scope, receive, send)
        scope = {
            **scope,
            "scheme": public.scheme if is_http else public.scheme.replace("http", "ws"),
            "root_path": public.prefix,
            "path": path if path.startswith(f"{public.prefix}/") else public.prefix + path,
        }
        MutableHeaders(scope=scope)["host"] = public.host
        return await self._app(scope, receive, send)
