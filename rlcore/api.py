"""The library's front door. Every function takes as a world whatever `load` takes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import Field

from rlcore.chance import Seed, draw_seed
from rlcore.mdp.build import build_mdp
from rlcore.mdp.players import Player
from rlcore.mdp.policies import PolicyLike
from rlcore.mdp.rollout import Rollout, roll_out
from rlcore.runs.kinds import start_run
from rlcore.runs.local_files import with_files
from rlcore.runs.result import Result
from rlcore.runs.spec import Wish, resolve
from rlcore.solving import solve
from rlcore.validation import Strict
from rlcore.worlds import WorldLike, load


def train(
    world: WorldLike,
    algorithm: str,
    *,
    seed: int | None = None,
    steps: int | None = None,
    episodes: int | None = None,
    stop_when_optimal: bool = False,
    events: Sequence[Any] = (),
    **params: Any,
) -> Result:
    """Run an algorithm to the end of its budget. Other keywords are its parameters."""
    budget = {"steps": steps, "episodes": episodes, "stop_when_optimal": stop_when_optimal}
    given = {"algorithm": algorithm, "params": with_files(params), "seed": seed, "events": events}
    solution = solve(world)
    run = start_run(solution, resolve(solution.mdp, Wish.parse(given | budget)))
    run.advance()
    return Result(run)


class _RolloutWish(Strict):
    episodes: int = Field(ge=1, le=10_000_000)
    seed: Seed


def rollout(
    world: WorldLike, policy: PolicyLike | Result, episodes: int = 1, seed: int | None = None
) -> Rollout:
    """Play a policy without learning. Each episode ends by the world's `max_steps`.

    A table is followed cell by cell. A whole Result goes by what it sees and remembers.
    """
    wish = _RolloutWish.parse({"episodes": episodes, "seed": draw_seed() if seed is None else seed})
    if isinstance(policy, Result):
        mdp = build_mdp(load(world))
        player = policy.player_for(mdp)
    else:
        solution = solve(world, policy)
        mdp, player = solution.mdp, Player(solution.state_policy)
    return roll_out(mdp, replace(player, seed=wish.seed), wish.episodes)
