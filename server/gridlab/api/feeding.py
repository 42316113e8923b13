"""Runs that a user's own training loop feeds. `gridlab.Client.watch` speaks to these routes."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from pydantic import Field

from gridlab.api import answers, requests
from gridlab.api.context import ThePerson, TheRoster, TheRun, answer, while_connected
from gridlab.api.rationing import STORES
from gridlab.api.run_info import RunInfo, run_info
from gridlab.api.world_field import WorldField
from gridlab.live.batches import Batch
from gridlab.live.fed import FedRun
from gridlab.live.given import own_spec
from gridlab.live.run import ConflictError, Status
from gridlab.store.runs import RunRecord
from gridlab.store.schema import new_id, now
from rlcore.exact.solution import Solution
from rlcore.mdp.sampling import require_start
from rlcore.validation import Strict

router = APIRouter(prefix="/runs", tags=["your own agent"])

OWN_RUN_EXAMPLES = requests.examples(a_preset={"world": "cliff", "name": "My Q-learning"})
BATCH_EXAMPLES = requests.examples(
    two_episodes={
        "tables": [{"step": 130, "episode": 2, "policy": "right"}],
        "returns": [-199, -30],
        "lengths": [100, 30],
        "has_lengths": True,
    },
    the_end={"end": "finished"},
)


class OwnRunRequest(Strict):
    world: WorldField
    name: requests.Label | None = None
    tag: requests.Label | None = None


class Receipt(answers.Answer):
    status: Status
    steps: int = Field(description="The step of its latest table")
    episodes: int = Field(description="How many it has been given")


@router.post(
    "/own",
    dependencies=STORES,
    status_code=201,
    response_model=RunInfo,
    responses=answers.problems(429),
)
async def start_own_run(
    body: Annotated[OwnRunRequest, Body(openapi_examples=OWN_RUN_EXAMPLES)],
    request: Request,
    person: ThePerson,
    roster: TheRoster,
) -> Response:
    """Open a run for your own code to send tables to. Open `url` to watch."""

    def compile_world() -> Solution:
        solution = roster.solutions.of(body.world)
        require_start(solution.mdp)
        return solution

    roster.check_room(person.id, None, paused=False)
    roster.quotas.check_world(person.id, body.world)
    solution = await while_connected(request, roster.lanes.solving(body.world).do(compile_world))
    labels = body.name or None, body.tag or None
    record = RunRecord(
        new_id(), now(), own_spec(body.world), *labels, None, "queued", owner=person.id
    )
    await roster.launch(run := roster.admit(record, solution))
    return answer(run_info(run, request), 201)


@router.post("/{id}/tables", response_model=Receipt, responses=answers.problems(404, 409, 429))
async def feed_run(
    body: Annotated[Batch, Body(openapi_examples=BATCH_EXAMPLES)], run: TheRun, request: Request
) -> Response:
    """Give such a run its next episodes and tables, or end it."""
    if not isinstance(run, FedRun):
        raise ConflictError("this run learns by itself; open one with POST /api/runs/own")
    try:
        await run.take(body)
    except ConflictError:
        run_info(run, request)  # it says so if the run was deleted, or the server is closing
        raise
    return answer({name: getattr(run, name) for name in Receipt.model_fields})
