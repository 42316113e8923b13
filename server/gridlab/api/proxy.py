"""Answering as the public URL, whatever a reverse proxy has made of the request.

The server is told its public URL, so it needs no X-Forwarded header, which anyone could forge.
"""

from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send


class AsPublic:
    """Rewrites each request as if it had come straight to the public URL.

    Routes then match with or without the prefix, and links and redirects lead back to the proxy.
    """

    def __init__(self, app: ASGIApp, public_url: str) -> None:
        self._app, self._public = app, urlsplit(public_url)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        public, path, is_http = self._public, scope["path"], scope["type"] == "http"
        if is_http and path == public.path:  # the page's relative URLs need the slash
            return await RedirectResponse(f"{public.geturl()}/")(scope, receive, send)
        scope = {
            **scope,
            "scheme": public.scheme if is_http else public.scheme.replace("http", "ws"),
            "root_path": public.path,
            "path": path if path.startswith(f"{public.path}/") else public.path + path,
        }
        MutableHeaders(scope=scope)["host"] = public.netloc
        return await self._app(scope, receive, send)
