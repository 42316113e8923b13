"""The application, put together."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from gridlab import __version__
from gridlab.api import (
    catalogue,
    description,
    designing,
    errors,
    files,
    pages,
    results,
    runs,
    solving,
    stream,
    tables,
)
from gridlab.api.guard import Guard
from gridlab.limits import Limits
from gridlab.live.frames import Encoder
from gridlab.live.roster import Roster
from gridlab.live.warmup import warm_up


def create_app(limits: Limits | None = None, hosts: Collection[str] = ()) -> FastAPI:
    """`hosts` are names that it answers to besides localhost."""
    limits = limits or Limits()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.roster, app.state.encoder = Roster(limits), Encoder()
        app.state.warming = asyncio.create_task(asyncio.to_thread(warm_up))
        yield
        app.state.roster.close()

    app = FastAPI(
        title="Gridlab",
        version=__version__,
        description=description.INTRODUCTION,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
    )
    for routes in (catalogue, solving, designing, files, runs, results, tables, stream):
        app.include_router(routes.router, prefix="/api")
    for part in (errors, pages, description):
        part.install(app)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=limits.body_mb * 2**20)
    app.add_middleware(Guard, hosts=hosts, body_mb=limits.body_mb)
    return app
