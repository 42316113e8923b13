"""Playing a policy without learning."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rlcore.arrays import Bools, Floats, Ints
from rlcore.chance import Stream, pick, streams
from rlcore.kernels import kernel
from rlcore.mdp.model import MDP
from rlcore.mdp.sampling import (
    Environment,
    elapsed,
    make_environment,
    observe,
    reset,
    step,
)
from rlcore.mdp.trail import MoveRecord, latest_moves
from rlcore.validation import InputError

MAX_ROLLOUT_STEPS = 100_000_000


@dataclass(frozen=True, repr=False)
class Rollout:
    """Episodes played by a policy. Each array has one entry an episode."""

    seed: int
    returns: Floats  # undiscounted
    lengths: Ints
    success: Bools  # whether it reached a goal within `max_steps`
    truncated: Bools
    _mdp: MDP
    _states: Ints

    @cached_property
    def paths(self) -> list[Ints]:
        """For each episode, the cells [length + 1, 2] where the agent stood."""
        return np.split(self._mdp.cells(self._states), np.cumsum(self.lengths + 1)[:-1])

    @property
    def success_rate(self) -> float:
        return float(self.success.mean())

    def __repr__(self) -> str:
        arrived = f"{self.success.sum()} of {len(self.success)} episodes reached a goal"
        return f"<Rollout: {arrived}, mean return {self.returns.mean():.4g}>"


def roll_out(mdp: MDP, policy: Floats, episodes: int, seed: int) -> Rollout:
    world_stream, policy_stream = streams(seed, 2)
    env = make_environment(mdp, world_stream)
    states = np.empty(min(episodes * (mdp.max_steps + 1), MAX_ROLLOUT_STEPS), np.int32)
    returns, lengths = np.zeros(episodes), np.zeros(episodes, np.int64)
    truncated = np.zeros(episodes, bool)
    count = _play(env, policy, policy_stream, states, returns, lengths, truncated)
    if elapsed(env)[1] < episodes:
        limit = f"these episodes take more than {MAX_ROLLOUT_STEPS:,} steps in all"
        raise InputError(f"{limit}; ask for fewer, or lower the world's max_steps", ("episodes",))
    success = mdp.cells_of("goal")[states[np.cumsum(lengths + 1) - 1]] & ~truncated
    return Rollout(seed, returns, lengths, success, truncated, mdp, states[:count].copy())


def play_episode(mdp: MDP, policy: Floats, seed: int, limit: int) -> list[MoveRecord]:
    """One episode move by move, cut after `limit` moves at the latest."""
    world_stream, policy_stream = streams(seed, 2)
    env = make_environment(mdp, world_stream, trail=limit)
    env = env._replace(max_steps=min(limit, env.max_steps))
    totals = np.zeros(1), np.zeros(1, np.int64), np.zeros(1, bool)
    _play(env, policy, policy_stream, np.empty(limit + 1, np.int32), *totals)
    return latest_moves(mdp, env.trail, elapsed(env)[0])


@kernel
def _play(
    env: Environment,
    policy: Floats,
    stream: Stream,
    states: Ints,
    returns: Floats,
    lengths: Ints,
    truncated: Bools,
) -> int:
    """Play until every episode is over or `states` is full. Returns how much of it is used."""
    count = 0
    for episode in range(len(returns)):
        state, over = observe(env), False
        while not over:
            if count + 2 > len(states):
                return count
            states[count] = state
            action = pick(stream, policy[state], 0, policy.shape[1])
            state, reward, terminated, truncated[episode] = step(env, action)
            returns[episode] += reward
            lengths[episode] += 1
            count, over = count + 1, terminated or truncated[episode]
        states[count] = state
        count += 1
        reset(env)
    return count
