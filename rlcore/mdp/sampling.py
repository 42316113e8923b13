"""The world as a learner meets it: `observe`, `step` and `reset`.

The environment also keeps the books (visits, episodes, the latest moves), so learners need not.
"""

from typing import NamedTuple

import numpy as np

from rlcore.arrays import Floats, Ints, Records
from rlcore.chance import Stream, below, normal, pick
from rlcore.kernels import inline, seldom
from rlcore.mdp.model import MDP, Outcomes
from rlcore.mdp.senses import BEGINS, ENDS, FULL_SIGHT, GAZE, Senses, look
from rlcore.validation import InputError

KEPT_EPISODES = 100_000

_CLOCK = np.dtype(
    [
        (name, "i8")
        for name in ("state", "age", "last_length", "steps", "episodes", "truncated_episodes")
    ]
    + [(name, "i8") for name in GAZE]
    + [("earned", "f8")]
)
_EPISODE = np.dtype([("earned", "f8"), ("length", "i8")])
_FOOTPRINT = np.dtype([("reward", "f8"), ("outcome", "u4"), ("truncated", "u4")])


class Environment(NamedTuple):
    """Learners pass this to the functions below and never look inside."""

    outcomes: Outcomes
    starts: Ints
    acting: Ints  # every state that an episode could begin in
    max_steps: int
    stream: Stream
    clock: Records  # [1]
    tried: Ints  # [S, A] how often each action was taken
    episodes: Records  # a ring of the latest episodes
    trail: Records  # a ring of the latest moves; its length is a power of two
    senses: Senses


def require_start(mdp: MDP) -> None:
    if not len(mdp.starts):
        raise InputError("this world has no start: add an S to its grid", ("world", "grid"))
    for index, change in enumerate(mdp.world.changes):
        if not mdp.world.at(change.at_step).has_start():
            raise InputError("this grid has no start", ("world", "changes", index, "grid"))


def make_environment(
    mdp: MDP, stream: Stream, trail: int = 32, senses: Senses = FULL_SIGHT
) -> Environment:
    """An environment that stands at a start and remembers at least `trail` moves."""
    require_start(mdp)
    episodes, footprints = new_books(trail)
    environment = Environment(
        outcomes=mdp.outcomes,
        starts=mdp.starts,
        acting=mdp.acting,
        max_steps=mdp.max_steps,
        stream=stream,
        clock=np.zeros(1, _CLOCK),
        tried=np.zeros((mdp.n_states, mdp.n_actions), np.int64),
        episodes=episodes,
        trail=footprints,
        senses=senses,
    )
    with np.errstate(over="ignore"):  # the stream's arithmetic is meant to wrap around
        reset(environment)
    return environment


def new_books(moves: int) -> tuple[Records, Records]:
    """An environment's `episodes` and `trail`."""
    return np.empty(KEPT_EPISODES, _EPISODE), np.empty(1 << (moves - 1).bit_length(), _FOOTPRINT)


def moved_to(env: Environment, mdp: MDP, senses: Senses) -> Environment:
    """The same agent and books in a changed world."""
    rules = {"outcomes": mdp.outcomes, "starts": mdp.starts, "acting": mdp.acting}
    return env._replace(**rules, max_steps=mdp.max_steps, senses=senses)  # type: ignore[arg-type]


def restart(env: Environment) -> None:
    """Cut the episode short where it stands, and begin another."""
    if env.clock[0]["age"]:
        _log_episode(env, True)
    with np.errstate(over="ignore"):
        reset(env)


@inline
def observe(env: Environment) -> int:
    """What the agent sees now. With full sight, that is the number of its state."""
    return int(env.clock[0]["seen"] if len(env.senses.signs) else env.clock[0]["state"])


@inline
def whereabouts(env: Environment) -> int:
    """The true state, for those who watch. Not for learners."""
    return int(env.clock[0]["state"])


@inline
def elapsed(env: Environment) -> tuple[int, int]:
    """The steps and episodes completed so far."""
    return env.clock[0]["steps"], env.clock[0]["episodes"]


@inline
def is_plain(env: Environment) -> bool:
    """Four moves, full sight, and rewards without noise."""
    return (
        env.tried.shape[1] == 4 and not len(env.senses.signs) and not len(env.outcomes.reward_std)
    )


@inline
def reset(env: Environment) -> int:
    """Begin an episode. Returns the first observation."""
    return _begin_at(env, env.starts[below(env.stream, len(env.starts))])


@inline
def reset_anywhere(env: Environment) -> int:
    """As `reset`, in any cell where the agent could act."""
    return _begin_at(env, env.acting[below(env.stream, len(env.acting))])


@inline
def _begin_at(env: Environment, state: int) -> int:
    clock = env.clock[0]
    clock["state"], clock["age"], clock["earned"] = state, 0, 0.0
    if seldom(len(env.senses.signs) > 0):
        look(env.senses, clock, env.stream, np.int64(state), np.int64(BEGINS))  # type: ignore[arg-type]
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
    seen = np.int64(state)
    if seldom(len(env.senses.signs) > 0):
        seen = look(env.senses, clock, env.stream, seen, np.int64(ENDS if terminated else action))  # type: ignore[arg-type, assignment]
    return int(seen), reward, terminated, truncated


@inline
def give_up(env: Environment) -> None:
    """End the episode at the move just made, as a time limit would. A `reset` must follow."""
    env.trail[(env.clock[0]["steps"] - 1) & (len(env.trail) - 1)]["truncated"] = True
    _log_episode(env, True)


@inline
def _log_episode(env: Environment, truncated: bool) -> None:
    clock = env.clock[0]
    episode = env.episodes[clock["episodes"] % KEPT_EPISODES]
    episode["earned"], episode["length"] = clock["earned"], clock["age"]
    clock["last_length"] = clock["age"]
    clock["episodes"] += 1
    clock["truncated_episodes"] += truncated


def latest_episodes(env: Environment, since: int) -> tuple[Floats, Ints]:
    """The returns and lengths of the episodes after the first `since`, which must still be kept."""
    first = since % KEPT_EPISODES
    end = first + elapsed(env)[1] - since
    parts = env.episodes[first:end], env.episodes[: max(0, end - KEPT_EPISODES)]
    returns, lengths = (
        np.concatenate([part[name] for part in parts]) for name in ("earned", "length")
    )
    return returns, lengths
