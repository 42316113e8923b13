"""Reading the environment's trail: the latest moves, with what is needed to show them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlcore.arrays import Ints, Records
from rlcore.kernels import inline, kernel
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
    first, outcomes = max(since, steps - len(trail)), mdp.outcomes
    moves = np.empty(max(0, steps - first), _MOVE)
    ends = outcomes.landed, outcomes.next_state, outcomes.events
    _read(trail, first, outcomes.first, *ends, moves)
    return moves


@kernel
def _read(
    trail: Records,
    first_step: int,
    first_outcome: Ints,
    landed: Ints,
    next_state: Ints,
    events: Ints,
    moves: Records,
) -> None:
    for index in range(len(moves)):
        move, footprint = moves[index], trail[(first_step + index) % len(trail)]
        taken = footprint["outcome"]
        move["step"], move["pair"] = first_step + index + 1, pair_of(first_outcome, taken)
        move["reward"], move["truncated"] = footprint["reward"], footprint["truncated"]
        move["landed"], move["next_state"] = landed[taken], next_state[taken]
        move["events"] = events[taken]


@inline
def pair_of(first_outcome: Ints, outcome: int) -> int:
    """The state and action that an outcome belongs to, as `state * A + action`."""
    low, high = 0, len(first_outcome) - 1
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if first_outcome[middle] <= outcome else (low, middle)
    return low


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
