"""The static page, and the API's own page."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

STATIC = Path(__file__).parents[1] / "static"


def install(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # some Windows machines say text/plain
    app.mount("/assets", GZipMiddleware(StaticFiles(directory=STATIC / "assets", check_dir=False)))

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
    return FileResponse(STATIC / name, headers={"Cache-Control": "no-cache"})
