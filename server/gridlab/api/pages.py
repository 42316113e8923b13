"""The static page, and the API's own page."""

import mimetypes
import re
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Scope

STATIC = Path(__file__).parents[1] / "static"
HASHED = re.compile(r"-[A-Z0-9]{8}\.\w+$")  # as the bundler names a file after its content
FOR_GOOD, ASK_FIRST = "max-age=31536000, immutable", "no-cache"


class _Assets(StaticFiles):
    """Left to guess, a browser would keep an old app.js, whose chunks an upgrade has removed."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = FOR_GOOD if HASHED.search(path) else ASK_FIRST
        return response


def install(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # some Windows machines say text/plain
    assets = _Assets(directory=STATIC / "assets", check_dir=False)
    app.mount("/assets", GZipMiddleware(assets, compresslevel=5))

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return _built("index.html")

    # FastAPI's own version starts Swagger from an inline script, which the policy forbids.
    @app.get("/docs", include_in_schema=False)
    async def api_page() -> Response:
        return _built("docs.html")


def _built(name: str) -> Response:
    if not (STATIC / name).exists():
        return PlainTextResponse("The page has not been built. Run `make run`.", 503)
    return FileResponse(STATIC / name, headers={"Cache-Control": ASK_FIRST})
