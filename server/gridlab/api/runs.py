"""Starting, finding and deleting runs."""

import asyncio
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Body, HTTPException, Query, Request, Response

from gridlab.api import answers, requests
from gridlab.api.context import (
    NO_SUCH_RUN,
    ThePerson,
    TheRoster,
    TheRun,
    answer,
    owning,
    while_connected,
)
from gridlab.api.rationing import STORES, is_unattended
from gridlab.api.run_info import RunInfo, describe, run_info
from gridlab.encoding import to_json
from gridlab.live.lanes import is_small
from gridlab.live.run import Status
from gridlab.store import schema
from gridlab.store.runs import RunRecord
from gridlab.store.schema import new_id, now
from rlcore.runs.spec import Spec
from rlcore.validation import Strict

ERASED = "there is no such run to restore; it may have been erased by now"

router = APIRouter(prefix="/runs", tags=["runs"])

RunBody = Annotated[requests.RunRequest, Body(openapi_examples=requests.RUN_EXAMPLES)]
Wait = Annotated[
    float, Query(ge=0, le=86_400, description="Seconds to wait while it is queued or running")
]


class Labels(Strict):
    """A label that is left out stays as it is; null or "" removes it."""

    name: requests.Label | None = None
    tag: requests.Label | None = None


@router.post(
    "",
    dependencies=STORES,
    status_code=201,
    response_model=RunInfo,
    responses=answers.problems(429),
)
async def start_run(
    body: RunBody, request: Request, person: ThePerson, roster: TheRoster
) -> Response:
    """Start training in the background. Open `url` to watch."""
    roster.check_room(person.id, body.speed, body.paused)
    roster.quotas.check_world(request.state.person.id, body.world)
    solution, spec = await while_connected(request, roster.resolve(body.world, body))
    status: Status = "paused" if body.paused else "queued"
    labels = body.name or None, body.tag or None
    record = RunRecord(new_id(), now(), spec, *labels, body.speed, status, owner=person.id)
    record = replace(record, unattended=is_unattended(request, body.steps, body.episodes))
    await roster.launch(roster.admit(record, solution))
    return answer(describe(record, request), 201)


@router.post("/resolve", response_model=Spec)
async def resolve_run(body: RunBody, request: Request, roster: TheRoster) -> Response:
    """The spec that this request would run, with every default filled in. Starts nothing."""
    roster.quotas.check_world(request.state.person.id, body.world)
    _, spec = await while_connected(request, roster.resolve(body.world, body))
    return answer(spec)


@router.get("", response_model=list[RunInfo])
async def list_runs(
    request: Request, person: ThePerson, roster: TheRoster, tag: str | None = None
) -> Response:
    """The runs, oldest first; with `tag`, only those that have it."""
    records = await roster.records(person.id, tag)
    infos = (describe(record, request) for record in records)
    return answer(await asyncio.to_thread(lambda: to_json(list(infos))))


@router.get("/{id}", response_model=RunInfo, responses=answers.problems(404))
async def get_run(run: TheRun, request: Request, wait: Wait = 0) -> Response:
    """A run's status, spec and grade."""
    if wait:
        waiting = run.changed.until(lambda: run.status not in ("queued", "running"), wait)
        with run.heeded():
            await while_connected(request, waiting)
    if run.status in ("running", "paused") and is_small(run.spec.world) and not run.is_replaying:
        await run.refresh()
    return answer(run_info(run, request))


@router.patch("/{id}", response_model=RunInfo, responses=answers.problems(404))
async def relabel_run(body: Labels, run: TheRun, request: Request, roster: TheRoster) -> Response:
    """Change a run's name or tag. A run that has either is never pruned."""
    changes = {label: text or None for label, text in body.model_dump(exclude_unset=True).items()}
    await roster.relabel(run, changes)
    return answer(run_info(run, request))


@router.delete("/{id}", status_code=204, responses=answers.problems(404))
async def delete_run(run: TheRun, roster: TheRoster) -> None:
    """Stop a run and delete it. It can be restored for 24 hours, by default."""
    if not await roster.delete(run):
        raise HTTPException(404, NO_SUCH_RUN)


@router.post(
    "/{id}/restore",
    response_model=RunInfo,
    responses=answers.problems(404),
    dependencies=[owning(schema.runs, ERASED, deleted=True)],
)
async def restore_run(id: str, request: Request, roster: TheRoster) -> Response:
    """Undo a deletion. A run that had not ended comes back stopped."""
    if (run := await roster.restore(id)) is None:
        raise HTTPException(404, ERASED)
    return answer(run_info(run, request))
