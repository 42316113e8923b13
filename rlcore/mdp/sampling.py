"""The world as a learner meets it: `observe`, `step` and `reset`.

The environment also keeps the books (visits, episodes, the latest moves), so learners need not.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rlcore.arrays import Floats, Ints, Records
from rlcore.chance import Stream, below, normal, pick
from rlcore.kernels import inline
from rlcore.mdp.model import MDP, Outcomes
from rlcore.mdp.movement import BUMPED, FELL, HEADING, JUMPED, SLIPPED
from rlcore.validation import InputError
from rlcore.worlds.moves import MOVES, Cell, Move

KEPT_EPISODES = 100_000

_CLOCK = np.dtype(
    [(name, "i8") for name in ("state", "age", "steps", "episodes", "truncated_episodes")]
    + [("earned", "f8")]
)
_EPISODE = np.dtype([("earned", "f8"), ("length", "i8")])
_FOOTPRINT = np.dtype([("reward", "f8"), ("outcome", "u4"), ("truncated", "u4")])


class Environment(NamedTuple):
    """Learners pass this to the functions below and never look inside."""

    outcomes: Outcomes
    starts: Ints
    max_steps: int
    stream: Stream
    clock: Records  # [1]
    tried: Ints  # [S, A] how often each action was taken
    episodes: Records  # a ring of the latest episodes
    trail: Records  # a ring of the latest moves; its length is a power of two


@dataclass(frozen=True)
class MoveRecord:
    """One move, with what is needed to show it."""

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


def require_start(mdp: MDP) -> None:
    if not len(mdp.starts):
        raise InputError("this world has no start: add an S to its grid", ("world", "grid"))


def make_environment(mdp: MDP, stream: Stream, trail: int = 32) -> Environment:
    """An environment that stands at a start and remembers at least `trail` moves."""
    require_start(mdp)
    environment = Environment(
        outcomes=mdp.outcomes,
        starts=mdp.starts,
        max_steps=mdp.max_steps,
        stream=stream,
        clock=np.zeros(1, _CLOCK),
        tried=np.zeros((mdp.n_states, mdp.n_actions), np.int64),
        episodes=np.zeros(KEPT_EPISODES, _EPISODE),
        trail=np.zeros(1 << (trail - 1).bit_length(), _FOOTPRINT),
    )
    with np.errstate(over="ignore"):  # the stream's arithmetic is meant to wrap around
        reset(environment)
    return environment


@inline
def observe(env: Environment) -> int:
    """What the agent sees now: the number of its state."""
    return int(env.clock[0]["state"])


@inline
def elapsed(env: Environment) -> tuple[int, int]:
    """The steps and episodes completed so far."""
    return env.clock[0]["steps"], env.clock[0]["episodes"]


@inline
def reset(env: Environment) -> int:
    """Begin an episode. Returns the first observation."""
    clock = env.clock[0]
    clock["state"] = env.starts[below(env.stream, len(env.starts))]
    clock["age"], clock["earned"] = 0, 0.0
    return observe(env)


@inline
def step(env: Environment, action: int) -> tuple[int, float, bool, bool]:
    """Act. Returns the observation, the reward, `terminated` and `truncated`, never both."""
    clock, outcomes = env.clock[0], env.outcomes
    n_states, n_actions = env.tried.shape
    # Unsigned indices spare numba its check for negative ones.
    pair = np.uint64(clock["state"] * n_actions + action)
    first, end = int(outcomes.first[pair]), int(outcomes.first[pair + np.uint64(1)])
    outcome = np.uint64(pick(env.stream, outcomes.probability, np.int64(first), np.int64(end)))  # type: ignore[arg-type]
    reward = outcomes.reward[outcome]
    if len(outcomes.reward_std) and outcomes.reward_std[outcome]:
        reward += outcomes.reward_std[outcome] * normal(env.stream)
    terminated = outcomes.next_state[outcome] >= n_states
    truncated = not terminated and clock["age"] + 1 >= env.max_steps

    footprint = env.trail[np.uint64(clock["steps"] & (len(env.trail) - 1))]
    footprint["outcome"], footprint["reward"], footprint["truncated"] = outcome, reward, truncated
    env.tried[np.uint64(clock["state"]), np.uint64(action)] += 1
    state = outcomes.landed[outcome] if terminated else outcomes.next_state[outcome]
    clock["state"] = state
    clock["steps"] += 1
    clock["age"] += 1
    clock["earned"] += reward
    if terminated or truncated:
        _log_episode(env, truncated)
    return int(state), reward, terminated, truncated


@inline
def _log_episode(env: Environment, truncated: bool) -> None:
    clock = env.clock[0]
    episode = env.episodes[clock["episodes"] % KEPT_EPISODES]
    episode["earned"], episode["length"] = clock["earned"], clock["age"]
    clock["episodes"] += 1
    clock["truncated_episodes"] += truncated


def latest_episodes(env: Environment, since: int) -> tuple[Floats, Ints]:
    """The returns and lengths of the episodes after the first `since`, which must still be kept."""
    episodes = env.episodes.take(np.arange(since, elapsed(env)[1]), mode="wrap")
    return episodes["earned"].copy(), episodes["length"].copy()


def latest_moves(mdp: MDP, trail: Records, steps: int) -> list[MoveRecord]:
    """Read a trail as it stood after `steps` steps, oldest move first."""
    numbers = np.arange(max(0, steps - len(trail)), steps)
    footprints, outcomes = trail[numbers % len(trail)], mdp.outcomes
    taken = footprints["outcome"]
    pairs = np.searchsorted(outcomes.first, taken, side="right") - 1
    columns = (numbers, pairs, outcomes.landed[taken], outcomes.next_state[taken])
    columns += (outcomes.events[taken], footprints["reward"], footprints["truncated"])  # type: ignore[assignment]
    n_states, n_actions = mdp.n_states, mdp.n_actions
    return [
        MoveRecord(
            step=number + 1,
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
        for number, pair, landed, next_state, events, reward, truncated in zip(
            *(column.tolist() for column in columns), strict=True
        )
    ]
