"""The application, put together."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress

from fastapi import Depends, FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from gridlab import __version__
from gridlab.access.classroom import Classroom
from gridlab.access.gate import Gate
from gridlab.api import (
    catalogue,
    classes,
    commands,
    description,
    designing,
    errors,
    feeding,
    files,
    grading,
    introduction,
    lessons,
    library,
    pages,
    results,
    run_files,
    runs,
    session,
    solving,
    stage,
    stream,
    studies,
    study_results,
    tables,
    wall,
    worlds,
)
from gridlab.api.guard import Guard
from gridlab.api.policy import Policy
from gridlab.api.proxy import AsPublic
from gridlab.api.rationing import Rationing
from gridlab.api.world_field import fetch_saved_world
from gridlab.limits import Limits
from gridlab.live.frames import Encoder
from gridlab.live.roster import Roster
from gridlab.live.stage import Stage
from gridlab.live.warmup import warm_up
from gridlab.store.database import Database
from gridlab.studies.shelf import Shelf

CHECKPOINT_SECONDS = 0.2


def create_app(
    database: Database,
    limits: Limits,
    hosts: Collection[str] = (),
    scheduler: str | None = None,
    public_url: str | None = None,
) -> FastAPI:
    """`hosts` are names that it answers to besides localhost. Studies go to a Dask `scheduler`.

    With a `public_url` it is shared, and lets in only those who have a token.
    """

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.roster = Roster(limits, database, app.state.classroom.is_shared)
        app.state.encoder = Encoder()
        app.state.stage = Stage(app.state.roster)
        app.state.warming = asyncio.create_task(warm_up())
        app.state.shelf = Shelf(app.state.roster, database, scheduler)
        await app.state.classroom.open_up()
        await app.state.roster.open_up()
        await app.state.shelf.open_up()
        yield
        await asyncio.gather(app.state.roster.close(), app.state.shelf.close())
        with suppress(Exception):  # nothing is lost without it, and Ctrl-C must not wait
            await asyncio.wait_for(database.checkpoint(), CHECKPOINT_SECONDS)

    app = FastAPI(
        title="Gridlab",
        version=__version__,
        description=introduction.TEXT,
        openapi_tags=introduction.GROUPS,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.database = database
    app.state.classroom = Classroom(database, public_url, limits.class_size)
    # `files` comes before `worlds`, whose /worlds/{id} would take its paths for ids.
    for routes in (
        catalogue,
        solving,
        designing,
        files,
        worlds,
        library,
        runs,
        commands,
        feeding,
        grading,
        run_files,
        results,
        tables,
        stream,
        studies,
        study_results,
        lessons,
        session,
        classes,
        wall,
        stage,
    ):
        app.include_router(routes.router, prefix="/api", dependencies=[Depends(fetch_saved_world)])
    for part in (errors, pages, description):
        part.install(app)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=limits.body_mb * 2**20)
    app.add_middleware(Rationing, limits=limits)
    app.add_middleware(Gate, classroom=app.state.classroom)
    if public_url := app.state.classroom.public_url:
        app.add_middleware(AsPublic, public_url=public_url)
    app.add_middleware(Guard, hosts=hosts, public_url=public_url, body_mb=limits.body_mb)
    app.add_middleware(Policy)
    return app
