"""One episode whose actions a person chose."""

from dataclasses import dataclass

import numpy as np

from rlcore.arrays import Ints
from rlcore.chance import streams
from rlcore.kernels import kernel
from rlcore.mdp.model import MDP
from rlcore.mdp.sampling import (
    Environment,
    elapsed,
    make_environment,
    observe,
    step,
    whereabouts,
)
from rlcore.mdp.senses import make_senses
from rlcore.mdp.trail import MoveRecord, latest_moves
from rlcore.validation import InputError, Location
from rlcore.worlds.moves import Cell, Move


@dataclass(frozen=True)
class Played:
    cell: Cell
    held: int
    steps: int
    moves: list[MoveRecord]  # the latest
    total_reward: float
    discounted_return: float
    success: bool
    terminated: bool
    truncated: bool
    reading: int | None  # what an agent with partial sight would see now


def action_of(mdp: MDP, move: str, field: Location) -> int:
    if move not in mdp.world.moves:
        raise InputError(f"{move!r:.40} is not among the moves {', '.join(mdp.world.moves)}", field)
    return mdp.world.moves.index(move)


def play_by_hand(mdp: MDP, moves: list[Move], seed: int) -> tuple[int, Played]:
    """The state that it started in, and how it went. More moves never change the earlier ones."""
    actions = [action_of(mdp, move, ("actions", index)) for index, move in enumerate(moves)]
    env = make_environment(mdp, streams(seed, 1)[0], senses=make_senses(mdp))
    start = whereabouts(env)
    total, discounted, terminated, truncated = _act(env, np.array(actions, int), mdp.gamma)
    state, steps = whereabouts(env), int(elapsed(env)[0])
    success = terminated and bool(mdp.cells_of("goal")[state])
    place = mdp.cell(state), mdp.held(state), steps, latest_moves(mdp, env.trail, steps)
    reading = observe(env) if mdp.world.is_hidden else None
    return start, Played(*place, total, discounted, success, terminated, truncated, reading)


@kernel
def _act(env: Environment, actions: Ints, gamma: float) -> tuple[float, float, bool, bool]:
    total, discounted, weight, terminated, truncated = 0.0, 0.0, 1.0, False, False
    for action in actions:
        _, reward, terminated, truncated = step(env, action)
        total, discounted, weight = total + reward, discounted + weight * reward, weight * gamma
        if terminated or truncated:
            break
    return total, discounted, terminated, truncated
