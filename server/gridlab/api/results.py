"""What a run has learned and earned."""

import asyncio
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from gridlab.api import answers
from gridlab.api.context import RunToRead, TheRoster, TheRun, answer, while_connected
from gridlab.api.requests import RolloutRequest
from gridlab.encoding import to_json
from gridlab.live.fed import FedRun
from gridlab.live.grader import graded
from gridlab.live.roster import AnyRun
from gridlab.live.run import ConflictError
from rlcore.chance import draw_seed
from rlcore.mdp.players import Player
from rlcore.mdp.rollout import play_episode
from rlcore.runs.episode import Episode
from rlcore.runs.snapshot import Snapshot

MAX_MOVES = 2000

router = APIRouter(prefix="/runs/{id}", tags=["results"], responses=answers.problems(404))


@router.get("/snapshot", response_model=answers.Snapshot, responses=answers.problems(409))
async def get_snapshot(run: TheRun, request: Request, roster: TheRoster) -> Response:
    """The run's tables as they are now, with their grade."""
    snapshot = await fresh_snapshot(run)

    def encode() -> bytes:
        return to_json(snapshot.to_dict() | {"grade": graded(snapshot)})

    return answer(await while_connected(request, roster.lanes.solving(run.spec.world).do(encode)))


@router.get("/returns", response_model=answers.History)
async def get_returns(run: TheRun) -> Response:
    """The latest 100,000 episodes one by one, and the whole run's curves."""
    await run.refresh(history=True)
    history, marks, spec, last_step = run.history, list(run.marks), run.spec, run.last_step

    def encode() -> bytes:
        return to_json(history.to_dict() | {"grades": marks, "moments": spec.moments(last_step)})

    return answer(await asyncio.to_thread(encode))


@router.post("/rollout", response_model=answers.Rollout, responses=answers.problems(409))
async def roll_out(run: RunToRead, body: RolloutRequest | None = None) -> Response:
    """One episode of the run's present policy, without learning; at most 2,000 moves."""
    snapshot = await fresh_snapshot(run)
    mdp, seed = snapshot.mdp, draw_seed() if body is None or body.seed is None else body.seed
    player = snapshot.capture.tables.player
    if player is None and snapshot.has_memory and not isinstance(run, FedRun):
        player = await run.player()
    player = replace(player or Player(snapshot.capture.tables.policy), seed=seed)
    moves = await asyncio.to_thread(play_episode, mdp, player, MAX_MOVES)
    row, col = moves[-1].to
    arrived = moves[-1].terminated and bool(mdp.cells_of("goal")[row * mdp.world.cols + col])
    outcome = {"success": arrived, "truncated": moves[-1].truncated}
    return answer({"moves": moves, "total_reward": sum(move.reward for move in moves), **outcome})


@router.get("/episode", response_model=Episode | None, responses=answers.problems(409))
async def get_episode(run: TheRun, request: Request) -> Response:
    """The last whole episode before the present step, with its returns and its probability."""
    if isinstance(run, FedRun):
        raise ConflictError(
            "this run's episodes were played elsewhere; only their returns are here"
        )
    if not run.episodes:
        return answer(None)
    return answer(await while_connected(request, run.last_episode()))


async def fresh_snapshot(run: AnyRun) -> Snapshot:
    await run.refresh()
    if run.snapshot is None:
        raise no_tables(run)
    return run.snapshot


def no_tables(run: AnyRun) -> ConflictError:
    reason = f": {run.error}" if run.error else ""
    return ConflictError(f"this run {run.status} before it had any tables{reason}")
