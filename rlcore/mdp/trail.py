"""Reading the environment's trail: the latest moves, with what is needed to show them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlcore.arrays import Records
from rlcore.mdp.model import MDP
from rlcore.mdp.movement import BUMPED, FELL, HEADING, JUMPED, SLIPPED
from rlcore.worlds.moves import MOVES, Cell, Move

_NUMBERS = ("step", "pair", "landed", "next_state", "events", "truncated")
_MOVE = np.dtype([(name, "i8") for name in _NUMBERS] + [("reward", "f8")])
NO_MOVES: Records = np.empty(0, _MOVE)


@dataclass(frozen=True)
class MoveRecord:
    """One move."""

    step: int
    cell: Cell
    action: Move
    heading: Move  # what the action became after mirror and slip
    landed: Cell  # where the move ended: the cliff itself, on a fall
    to: Cell  # where the agent then stands
    held: int  # the keys that it then holds
    reward: float
    slipped: bool
    bumped: bool
    fell: bool
    jumped: bool
    terminated: bool
    truncated: bool


def read_trail(mdp: MDP, trail: Records, since: int, steps: int) -> Records:
    """Those of the moves between two steps that it still has, oldest first, by state."""
    numbers = np.arange(max(since, steps - len(trail)), steps)
    footprints, outcomes = trail.take(numbers % len(trail)), mdp.outcomes
    moves, taken = np.empty(len(numbers), _MOVE), footprints["outcome"]
    moves["step"], moves["pair"] = numbers + 1, outcomes.first.searchsorted(taken, "right") - 1
    moves["reward"], moves["truncated"] = footprints["reward"], footprints["truncated"]
    for name in ("landed", "next_state", "events"):
        moves[name] = getattr(outcomes, name)[taken]
    return moves


def on_cells(mdp: MDP, moves: Records) -> list[MoveRecord]:
    return [move_on_cells(mdp, row) for row in moves.tolist()]


def move_on_cells(mdp: MDP, row: tuple[Any, ...]) -> MoveRecord:
    step, pair, landed, next_state, events, truncated, reward = row
    n_states, n_actions = mdp.n_states, mdp.n_actions
    return MoveRecord(
        step=step,
        cell=mdp.cell(pair // n_actions),
        action=mdp.world.moves[pair % n_actions],
        heading=MOVES[events & HEADING],
        landed=mdp.cell(landed),
        to=mdp.cell(next_state if next_state < n_states else landed),
        held=mdp.held(landed),
        reward=reward,
        slipped=bool(events & SLIPPED),
        bumped=bool(events & BUMPED),
        fell=bool(events & FELL),
        jumped=bool(events & JUMPED),
        terminated=next_state >= n_states,
        truncated=bool(truncated),
    )


def latest_moves(mdp: MDP, trail: Records, steps: int) -> list[MoveRecord]:
    return on_cells(mdp, read_trail(mdp, trail, 0, steps))
