"""The static page, and the API's own page."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

STATIC = Path(__file__).parents[1] / "static"

# Another site could otherwise frame the page and steer the user's clicks.
PAGE_HEADERS = {"Content-Security-Policy": "frame-ancestors 'self'", "Cache-Control": "no-cache"}


def install(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # some Windows machines say text/plain
    app.mount("/assets", GZipMiddleware(StaticFiles(directory=STATIC / "assets", check_dir=False)))

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        if not (STATIC / "index.html").exists():
            return PlainTextResponse("The page has not been built. Run `make run`.", 503)
        return FileResponse(STATIC / "index.html", headers=PAGE_HEADERS)

    @app.get("/docs", include_in_schema=False)
    async def api_page() -> Response:
        response = get_swagger_ui_html(
            openapi_url="openapi.json",
            title="Gridlab API",
            swagger_js_url="assets/swagger-ui-bundle.js",
            swagger_css_url="assets/swagger-ui.css",
            swagger_favicon_url="assets/favicon.svg",
            swagger_ui_parameters={"validatorUrl": None},  # its default is another host
        )
        response.headers.update(PAGE_HEADERS)
        return response
