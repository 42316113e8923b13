"""Steering a run: its pace, its settings, and its place in time."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response

from gridlab.api import answers, requests
from gridlab.api.context import (
    NO_SUCH_RUN,
    RunToRead,
    ThePerson,
    TheRoster,
    answer,
    permitted,
)
from gridlab.api.rationing import check_storage, is_unattended
from gridlab.api.run_info import CommandAnswer, run_info
from gridlab.live import travel
from gridlab.live.fed import FedRun
from gridlab.live.roster import Roster
from gridlab.live.run import ConflictError
from gridlab.live.steered import SteeredRun
from rlcore import InputError
from rlcore.agents.registry import find_algorithm
from rlcore.runs.snapshot import Snapshot
from rlcore.runs.spec import MAX_BUDGET, Spec

router = APIRouter(prefix="/runs", tags=["runs"])

CommandBody = Annotated[requests.Command, Body(openapi_examples=requests.COMMAND_EXAMPLES)]
STORING = requests.Fork, requests.SetWorld, requests.SetParams, requests.Continue
PROBLEMS = answers.problems(404, 409, 429)


@router.post("/{id}/commands", response_model=CommandAnswer, responses=PROBLEMS)
async def command_run(
    command: CommandBody, run: RunToRead, request: Request, person: ThePerson, roster: TheRoster
) -> Response:
    """Answers once it is done, with the run that it took effect on.

    After `fork`, or a change or steered step in the past, that is a new run.
    """
    permitted(person, run, NO_SUCH_RUN, changing=not isinstance(command, requests.Fork))
    if isinstance(command, STORING):
        await check_storage(request)
    explained: dict[str, Any] = {}
    if isinstance(run, FedRun):
        if not isinstance(command, requests.Stop):
            raise ConflictError("this run's tables come from elsewhere; it takes only `stop`")
        await run.stop()
    elif isinstance(command, requests.Step):
        run, explained = await _step(command, run, roster)
    elif isinstance(command, requests.Fork):
        run = await travel.fork(roster, run, person.id)
    else:
        with run.heeded():
            run = await _obey(command, run, roster)
        if isinstance(command, requests.Continue):
            run.unattended |= is_unattended(request, command.steps, command.episodes)
    if not isinstance(run, FedRun):
        await roster.save_progress([run])
    return answer(run_info(run, request) | explained)


async def _obey(command: requests.Command, run: SteeredRun, roster: Roster) -> SteeredRun:
    match command:
        case requests.Stop():
            await run.stop()
        case requests.Pause():
            await run.pause()
        case requests.Resume():
            _check_not_ended(run)
            roster.check_change(run, run.speed, paused=False)
            await run.resume()
        case requests.SetSpeed(speed=speed):
            roster.check_change(run, speed, run.paused)
            await run.set_speed(speed)
        case requests.Seek(step=step):
            await run.seek(step)
        case requests.Continue(steps=steps, episodes=episodes):
            _check_episodes(run.spec, episodes)
            await travel.go_on(roster, run, steps, episodes)
        case requests.SetParams(params=params):
            return await travel.set_params(roster, run, params)
        case requests.SetWorld(world=world):
            return await travel.set_world(roster, run, world)
    return run


async def _step(
    step: requests.Step, run: SteeredRun, roster: Roster
) -> tuple[SteeredRun, dict[str, Any]]:
    _check_episodes(run.spec, step.episodes)
    _check_cell(run.spec, step)
    async with run.stepping:
        if step.action:
            run = await travel.steer(roster, run, step.action)
        else:
            _check_not_ended(run)
        stride = MAX_BUDGET if step.episodes else step.steps or 1, step.episodes or MAX_BUDGET
        if step.paced:
            roster.check_change(run, run.speed, paused=False)
            await run.head_for(*stride)
            return run, {}
        await run.step(*stride)
        snapshot = run.snapshot
        return run, await asyncio.to_thread(_explained, snapshot, step) if snapshot else {}


def _explained(snapshot: Snapshot, step: requests.Step) -> dict[str, Any]:
    return {
        "move": snapshot.moves[-1] if snapshot.moves else None,
        "explanation": snapshot.explanation,
        "backup": snapshot.backup(step.cell, step.held or 0) if step.cell else None,
    }


def _check_not_ended(run: SteeredRun) -> None:
    if run.ended:
        raise ConflictError(f"this run has {run.status}; continue it, or seek into its past")


def _check_episodes(spec: Spec, episodes: int | None) -> None:
    if episodes and (algorithm := find_algorithm(spec.algorithm)).step != "move":
        raise InputError(f"{algorithm.name} plays no episodes; give steps", ("episodes",))


def _check_cell(spec: Spec, step: requests.Step) -> None:
    world = spec.world
    if step.cell and (step.cell[0] >= world.rows or step.cell[1] >= world.cols):
        raise InputError(f"this world has no such cell: {list(step.cell)}", ("cell",))
    if step.held and step.held >> len(world.key_colors()):
        raise InputError("this world has no such keys", ("held",))
