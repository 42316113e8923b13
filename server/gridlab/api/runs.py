"""Starting, finding and steering runs."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, HTTPException, Query, Request, Response

from gridlab.api import answers, requests
from gridlab.api.context import NO_SUCH_RUN, TheRoster, TheRun, answer, while_connected
from gridlab.api.run_info import RunInfo
from gridlab.live.lanes import is_small
from gridlab.live.run import Labels, LiveRun
from rlcore import InputError
from rlcore.agents.registry import ALGORITHMS
from rlcore.runs.spec import MAX_BUDGET, Spec

router = APIRouter(prefix="/runs", tags=["runs"])

RunBody = Annotated[requests.RunRequest, Body(openapi_examples=requests.RUN_EXAMPLES)]
CommandBody = Annotated[requests.Command, Body(openapi_examples=requests.COMMAND_EXAMPLES)]
Wait = Annotated[
    float, Query(ge=0, le=86_400, description="Seconds to wait while it is queued or running")
]


@router.post("", status_code=201, response_model=RunInfo, responses=answers.problems(429))
async def start_run(body: RunBody, request: Request, roster: TheRoster) -> Response:
    """Start training in the background. Open `url` to watch."""
    roster.check_room(body.speed, body.paused)
    solution, spec = await while_connected(request, roster.resolve(body.world, body))
    run = roster.start(solution, spec, Labels(body.name, body.tag), body.speed, body.paused)
    return answer(_info(run, request), 201)


@router.post("/resolve", response_model=Spec)
async def resolve_run(body: RunBody, request: Request, roster: TheRoster) -> Response:
    """The spec that this request would run, with every default filled in. Starts nothing."""
    _, spec = await while_connected(request, roster.resolve(body.world, body))
    return answer(spec)


@router.get("", response_model=list[RunInfo])
async def list_runs(request: Request, roster: TheRoster, tag: str | None = None) -> Response:
    """The runs, oldest first; with `tag`, only those that have it."""
    runs = [run for run in roster.runs.values() if tag in (None, run.labels.tag)]
    return answer([_info(run, request) for run in runs])


@router.get("/{id}", response_model=RunInfo, responses=answers.problems(404))
async def get_run(run: TheRun, request: Request, wait: Wait = 0) -> Response:
    """A run's status, spec and grade."""
    waiting = run.changed.until(lambda: run.status not in ("queued", "running"), wait)
    await while_connected(request, waiting)
    if run.status in ("running", "paused") and is_small(run.spec.world):
        await run.refresh()
    return answer(_info(run, request))


@router.delete("/{id}", status_code=204, responses=answers.problems(404))
async def delete_run(run: TheRun, roster: TheRoster) -> None:
    """Stop a run and forget it."""
    roster.delete(run)


@router.post("/{id}/commands", response_model=RunInfo, responses=answers.problems(404, 409, 429))
async def command_run(
    command: CommandBody, run: TheRun, request: Request, roster: TheRoster
) -> Response:
    """Pause, resume, stop, step or change speed. Answers once that is done."""
    match command:
        case requests.Stop():
            await run.stop()
        case requests.Pause():
            await run.pause()
        case _ if run.ended:
            raise HTTPException(409, f"this run has {run.status}; start a new one")
        case requests.Resume():
            roster.check_room(run.speed, paused=False, moving=run)
            await run.resume()
        case requests.SetSpeed(speed=speed):
            roster.check_room(speed, run.paused, moving=run)
            await run.set_speed(speed)
        case requests.Step(episodes=None):
            await run.step(command.steps or 1, MAX_BUDGET)
        case requests.Step(episodes=int(episodes)):
            if ALGORITHMS[run.spec.algorithm].step == "sweep":
                raise InputError("a planner plays no episodes; give steps", ("episodes",))
            await run.step(MAX_BUDGET, episodes)
    return answer(_info(run, request))


def _info(run: LiveRun, request: Request) -> dict[str, Any]:
    if run.deleted:  # while the request waited
        raise HTTPException(404, NO_SUCH_RUN)
    return {
        "id": run.id,
        "url": f"{request.base_url}#run={run.id}",
        "status": run.status,
        "error": run.error,
        **vars(run.labels),
        "speed": run.speed,
        "created": run.created,
        "spec": run.spec,
        "steps": run.progress.steps,
        "episodes": run.progress.episodes,
        "grade": run.grade,
    }
