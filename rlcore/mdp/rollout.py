"""Playing a policy without learning."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rlcore.arrays import Bools, Floats, Ints
from rlcore.mdp.model import MDP
from rlcore.mdp.players import Player
from rlcore.mdp.sampling import elapsed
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


def roll_out(mdp: MDP, player: Player, episodes: int) -> Rollout:
    plays, _ = player.play(mdp, episodes, min(episodes * (mdp.max_steps + 1), MAX_ROLLOUT_STEPS))
    states, _, returns, lengths, truncated = plays
    if len(lengths) < episodes:
        limit = f"these episodes take more than {MAX_ROLLOUT_STEPS:,} steps in all"
        raise InputError(f"{limit}; ask for fewer, or lower the world's max_steps", ("episodes",))
    return Rollout(player.seed, returns, lengths, plays.success(mdp), truncated, mdp, states)


def play_episode(mdp: MDP, player: Player, limit: int) -> list[MoveRecord]:
    """One episode move by move, cut after `limit` moves at the latest."""
    limit = min(limit, mdp.max_steps)
    _, env = player.play(mdp, 1, limit + 1, limit=limit)
    return latest_moves(mdp, env.trail, elapsed(env)[0])
