"""Runs to and from files."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

from gridlab.api import answers
from gridlab.api.context import ThePerson, TheRoster, TheRun, answer
from gridlab.api.files import BYTES
from gridlab.api.rationing import STORES
from gridlab.api.results import no_tables
from gridlab.api.run_info import RunInfo, run_info
from gridlab.live import importing

ZIP = "application/zip"

router = APIRouter(prefix="/runs", tags=["files"])


@router.get(
    "/{id}/download",
    response_class=Response,
    responses={200: {"content": {ZIP: BYTES}}, **answers.problems(404, 409)},
)
async def download_run(run: TheRun, roster: TheRoster) -> Response:
    """The whole run up to `last_step`, as a `.gridlab` file that another Gridlab can open."""
    if (results := await run.whole()) is None:
        raise no_tables(run)
    record = replace(run.record(), status=run.ending or "stopped")
    headers = {"Content-Disposition": f'attachment; filename="run-{run.id}.gridlab"'}
    return Response(await roster.keeper.pack(record, results), headers=headers, media_type=ZIP)


@router.post(
    "/import",
    dependencies=STORES,
    status_code=201,
    response_model=RunInfo,
    openapi_extra={"requestBody": {"required": True, "content": {ZIP: BYTES}}},
)
async def import_run(request: Request, person: ThePerson, roster: TheRoster) -> Response:
    """Store a downloaded run as a new one. If it had not ended, it is `stopped`."""
    run = await importing.import_run(roster, await request.body(), person.id)
    return answer(run_info(run, request), 201)
