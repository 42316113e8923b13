"""Starting, finding and deleting studies."""

import asyncio
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Body, Depends, HTTPException, Query, Request, Response

from gridlab.api import answers, requests
from gridlab.api.context import (
    ThePerson,
    answer,
    is_change,
    owning,
    page_url,
    permitted,
    while_connected,
)
from gridlab.api.rationing import STORES
from gridlab.api.runs import Wait
from gridlab.api.study_info import StudyBrief, StudyInfo, StudyRequest
from gridlab.encoding import to_json
from gridlab.store import schema
from gridlab.store.studies import StudyRecord, WorldBrief
from gridlab.studies.held import HeldStudy
from gridlab.studies.shelf import Shelf
from rlcore.experiments.report import Statistic
from rlcore.experiments.study import Study
from rlcore.validation import Strict

NO_SUCH_STUDY = "there is no such study: it was deleted, or is on another server"
ERASED = "there is no such study to restore; it may have been erased by now"
MISSING = answers.problems(404, thing="study")

_EXAMPLES = requests.examples(
    a_comparison={"world": "cliff", "entries": ["sarsa", "q_learning"], "episodes": 500},
    against_itself={
        "world": "maze",
        "entries": [{"algorithm": "dyna_q", "params": {"planning_steps": n}} for n in (0, 5, 50)],
        "seeds": 30,
        "episodes": 50,
    },
    a_sweep={
        "world": "cliff",
        "entries": ["sarsa"],
        "episodes": 100,
        "over": {"alpha": [0.1, 0.3, 0.5], "world.slip": [0, 0.2]},
    },
)

router = APIRouter(prefix="/experiments", tags=["experiments"])


async def _shelf(request: Request) -> Shelf:
    shelf: Shelf = request.app.state.shelf
    return shelf


TheShelf = Annotated[Shelf, Depends(_shelf)]


async def _study(id: str, request: Request, person: ThePerson, shelf: TheShelf) -> HeldStudy:
    if (held := await shelf.find(id)) is None:
        raise HTTPException(404, NO_SUCH_STUDY)
    permitted(person, held.record, NO_SUCH_STUDY, is_change(request))
    return held


TheStudy = Annotated[HeldStudy, Depends(_study)]


@dataclass
class Describer:
    """Answers with a study, in the form that the query asks for."""

    request: Request
    shelf: Shelf
    statistic: Statistic
    has_runs: bool

    async def __call__(self, held: HeldStudy, status_code: int = 200) -> Response:
        if held.deleted:  # while the request waited
            raise HTTPException(404, NO_SUCH_STUDY)
        record, study = held.record, held.study  # first, so that an ended one's figures are final
        report = partial(held.report, lane=self.shelf.reporting(held))
        table = await report(self.statistic, lambda: to_json(study.table(self.statistic)))
        parts = vars(held.definition) | {"table": table}
        if self.has_runs:
            parts["runs"] = await report("runs", lambda: runs_json(study))
        info = _brief(record, held.world, self.request) | {
            "error": record.error,
            "axis": study.axis,
        }
        return answer(info | {name: orjson.Fragment(parts[name]) for name in parts}, status_code)


def runs_json(study: Study) -> bytes:
    # An arm at a time, as other threads wait while orjson works.
    arms = (to_json(list(study.runs_of(arm)))[1:-1] for arm in range(len(study.plan.arms)))
    return b"[%s]" % b",".join(arms)


async def _describer(
    request: Request,
    shelf: TheShelf,
    statistic: Statistic = "mean",
    runs: Annotated[bool, Query(description="Whether to list every arm and seed")] = True,
) -> Describer:
    return Describer(request, shelf, statistic, runs)


Describe = Annotated[Describer, Depends(_describer)]


def _brief(record: StudyRecord, world: WorldBrief, request: Request) -> dict[str, Any]:
    fields = {
        name: value for name, value in vars(record).items() if name in StudyBrief.model_fields
    }
    return fields | world | {"url": page_url(request, f"compare={record.id}")}


class StudyName(Strict):
    """With null or "", the study goes by its title."""

    name: requests.Label | None


@router.post(
    "",
    dependencies=STORES,
    status_code=201,
    response_model=StudyInfo,
    responses=answers.problems(429),
)
async def start_study(
    body: Annotated[StudyRequest, Body(openapi_examples=_EXAMPLES)],
    request: Request,
    person: ThePerson,
    shelf: TheShelf,
    describe: Describe,
) -> Response:
    """Run many seeds of each entry in the background. Open `url` to watch."""
    preparing = shelf.prepare(body.world, body, body.name or None, person.id)
    held = await while_connected(request, preparing)
    await shelf.start(held, body.world)
    return await describe(held, 201)


@router.get("", response_model=list[StudyBrief])
async def list_studies(request: Request, person: ThePerson, shelf: TheShelf) -> Response:
    """The studies, newest first."""
    briefs = (_brief(record, world, request) for record, world in await shelf.every(person.id))
    return answer(await asyncio.to_thread(lambda: to_json(list(briefs))))


@router.get("/{id}", response_model=StudyInfo, responses=MISSING)
async def get_study(
    held: TheStudy, request: Request, describe: Describe, wait: Wait = 0
) -> Response:
    """A study's status, plan and table, as far as it has got."""
    waiting = held.changed.until(lambda: held.deleted or not held.is_under_way, wait)
    await while_connected(request, waiting)
    return await describe(held)


@router.post("/{id}/stop", response_model=StudyInfo, responses=MISSING)
async def stop_study(
    held: TheStudy, request: Request, shelf: TheShelf, describe: Describe
) -> Response:
    """Keep the seeds that are done, and count the others as unfinished."""
    await while_connected(request, shelf.stop(held))
    return await describe(held)


@router.post(
    "/{id}/resume",
    dependencies=STORES,
    response_model=StudyInfo,
    responses=MISSING | answers.problems(429),
)
async def resume_study(held: TheStudy, shelf: TheShelf, describe: Describe) -> Response:
    """Run the seeds that a stopped or failed study lacks."""
    await shelf.resume(held)
    return await describe(held)


@router.patch("/{id}", response_model=StudyInfo, responses=MISSING)
async def rename_study(
    body: StudyName, held: TheStudy, shelf: TheShelf, describe: Describe
) -> Response:
    """Change a study's name."""
    await shelf.rename(held, body.name or None)
    return await describe(held)


@router.delete(
    "/{id}",
    status_code=204,
    responses=MISSING,
    dependencies=[owning(schema.studies, NO_SUCH_STUDY)],
)
async def delete_study(id: str, shelf: TheShelf) -> None:
    """Stop a study and delete it. It can be restored for 24 hours, by default."""
    if not await shelf.delete(id):
        raise HTTPException(404, NO_SUCH_STUDY)


@router.post(
    "/{id}/restore",
    response_model=StudyInfo,
    responses=MISSING,
    dependencies=[owning(schema.studies, ERASED, deleted=True)],
)
async def restore_study(id: str, shelf: TheShelf, describe: Describe) -> Response:
    """Undo a deletion. A study that had not ended comes back stopped."""
    if (held := await shelf.restore(id)) is None:
        raise HTTPException(404, ERASED)
    return await describe(held)
