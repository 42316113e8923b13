"""Acting in compiled code, from a table of what the network would do.

The network changes only at an update, and observations repeat. So it is asked once about a whole
patch of the grid, when the agent first sets foot there, and the steps read its answer.
"""

import math
from typing import NamedTuple

import numpy as np

from rlcore.agents.journal import UNDECIDED
from rlcore.agents.schedules import Curve, level
from rlcore.arrays import Bools, Floats, Ints, Records, Singles
from rlcore.chance import Stream, below, normal, pick, uniform
from rlcore.kernels import inline, kernel
from rlcore.mdp.headings import move_towards
from rlcore.mdp.sampling import Environment, elapsed, give_up, observe, reset, reset_anywhere, step

PAUSED, DUE, UNSURE = range(3)

BOOK = np.dtype(
    [(name, "i8") for name in ("count", "age", "edition", "steered", "was_steered")]
    + [("own_chance", "f8"), ("chance", "f8")]
)


class Moves(NamedTuple):
    """What happened in some steps. Each array has an entry for each."""

    state: Ints
    action: Ints
    reward: Singles
    next_state: Ints
    terminated: Bools
    truncated: Bools
    age: Ints  # steps since the episode began
    heading: Singles

    def at(self, slots: Ints) -> Moves:
        return Moves._make(column[slots] for column in self)


def new_moves(capacity: int) -> Moves:
    kinds = "i4", "i4", "f4", "i4", "?", "?", "i4", "f4"
    return Moves(*(np.zeros(capacity, kind) for kind in kinds))


class Habits(NamedTuple):
    """The network's answers. A row holds while its edition is the book's."""

    chances: Floats  # [S, A]
    aims: Floats  # [S, 2, 2] the stick's mean and spread on each axis; no rows if it picks moves
    editions: Ints  # [S]
    bearings: Floats  # [A]
    book: Records  # [1] the moves written and their age; how the latest action came about
    stream: Stream


@kernel
def play(
    env: Environment,
    habits: Habits,
    ring: Moves,
    epsilon: Curve,
    starts_anywhere: bool,
    patience: int,
    until: tuple[int, int],
    due: tuple[int, int],
) -> int:
    """Act up to a step or an episode, and write the moves in the ring.

    An update is DUE once an episode ends with `due[0]` moves written, or else at `due[1]`.
    It is UNSURE where the network must be asked first.
    """
    book = habits.book[0]
    steps, episodes = elapsed(env)
    while steps < until[0] and episodes < until[1]:
        state, slot = observe(env), book["count"] % len(ring.state)
        if habits.editions[state] != book["edition"]:
            return UNSURE
        action, ring.heading[slot] = _decide(env, habits, state, level(epsilon, steps, episodes))
        next_state, reward, terminated, truncated = step(env, action)
        if book["age"] + 1 >= patience and not (terminated or truncated):
            give_up(env)
            truncated = True
        ring.state[slot], ring.action[slot], ring.age[slot] = state, action, book["age"]
        ring.reward[slot], ring.next_state[slot] = reward, next_state
        ring.terminated[slot], ring.truncated[slot] = terminated, truncated
        book["count"] += 1
        book["age"] += 1
        if terminated or truncated:
            book["age"] = 0
            reset_anywhere(env) if starts_anywhere else reset(env)
        if book["count"] >= due[0 if terminated or truncated else 1]:
            return DUE
        steps, episodes = elapsed(env)
    return PAUSED


@inline
def _decide(env: Environment, habits: Habits, state: int, epsilon: float) -> tuple[int, float]:
    book, chances, stream, heading = habits.book[0], habits.chances[state], habits.stream, 0.0
    action, book["steered"] = book["steered"], UNDECIDED
    book["was_steered"] = action != UNDECIDED
    if action != UNDECIDED:
        heading = habits.bearings[action]
    elif len(habits.aims):
        mean, spread = habits.aims[state, 0], habits.aims[state, 1]
        right = math.tanh(mean[0] + spread[0] * normal(stream))
        heading = math.atan2(right, math.tanh(mean[1] + spread[1] * normal(stream))) / math.tau
        action = move_towards(env, habits.bearings, heading)
    elif epsilon and uniform(stream) < epsilon:
        action = below(stream, len(chances))
    else:
        action = pick(stream, chances, np.int64(0), len(chances))  # type: ignore[arg-type]
    book["own_chance"] = chances[action]
    book["chance"] = (1 - epsilon) * chances[action] + epsilon / len(chances)
    return action, heading
