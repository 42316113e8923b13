"""Grading a policy with memory, which no table by state describes: play it, and count.

For any table b, a return has the same mean as

    b(start) + Σ γᵗ [r + γ b(s′) − b(s)],    with each bracket replaced by its expectation.

With b = V*, a bracket is minus what its action gave away. So the world's luck mostly drops out,
and no run of luck makes a policy look better than the best. A policy far from the best may be
measured more closely with b = 0, and then that is used.
"""

import math
from dataclasses import dataclass

import numpy as np

from rlcore.arrays import Floats
from rlcore.exact.optimal import look_ahead
from rlcore.exact.solution import Solution
from rlcore.kernels import kernel
from rlcore.mdp.players import Player, Plays

Z = 1.96  # for 95%
MOST_EPISODES, FEWEST_EPISODES = 2000, 30
STEPS, WORK = 100_000, 2_000_000  # no episode past the fewest begins after either
LONGEST = 20_000  # steps of one episode, unless the best route is over a quarter of that
PATIENCE = 10  # however costly its steps, a player gets so many times as long as the best needs
NEGLIGIBLE = 1e-4  # a discount below which nothing is worth playing for


@dataclass(frozen=True)
class Estimate:
    """Each triple is a mean and its 95% interval. NaN stands for an episode that may never end."""

    rollouts: int
    value: tuple[float, float, float]
    success: tuple[float, float, float]
    steps: float


class Estimator:
    def __init__(self, solution: Solution) -> None:
        self.mdp, optimum = solution.mdp, solution.optimum
        self._baseline = np.where(np.isfinite(optimum.values), optimum.values, 0)
        gains = look_ahead(self.mdp, self._baseline) - self._baseline[:, None]
        self._gains = np.where(optimum.actions & np.isfinite(optimum.q), 0, gains)
        self._rewards = self.mdp.expected_reward.reshape(gains.shape)
        self._solution, self._ceiling = solution, solution.start_value
        # Like an exact grade, it looks past the world's time limit.
        gamma, limit = self.mdp.gamma, self.mdp.max_steps
        worst = float(self._rewards[self.mdp.acts].min())
        self._floor = min(worst, worst / (1 - gamma)) if gamma < 1 else -math.inf
        far = math.log(NEGLIGIBLE) / math.log(gamma) if 0 < gamma < 1 else 0
        longest = max(LONGEST, 4 * (solution.path_steps or 0))
        self._horizon = int(min(max(far if gamma < 1 else 2000, 2 * limit), longest))

    def estimate(self, player: Player, most: int = MOST_EPISODES) -> Estimate:
        plays = self._play(player, most)
        count, arrived = len(plays.lengths), np.count_nonzero(plays.success(self.mdp))
        steps = math.nan if plays.truncated.any() else float(plays.lengths.mean())
        return Estimate(count, self._value(plays), wilson(int(arrived), count), steps)

    def _play(self, player: Player, most: int) -> Plays:
        horizon = self._horizon_for(player)
        each = horizon + 1
        enough = min(STEPS, WORK // player.cost) + 1
        plays, _ = player.play(self.mdp, most, enough + each, enough, horizon)
        if len(plays.lengths) < (fewest := min(most, FEWEST_EPISODES)):
            plays, _ = player.play(self.mdp, fewest, fewest * each, limit=horizon)
        return plays

    def _horizon_for(self, player: Player) -> int:
        if (affordable := WORK // player.cost) >= self._horizon:
            return self._horizon
        needed = PATIENCE * np.nan_to_num(self._solution.expected_steps)
        return int(min(max(affordable, needed, 200), self._horizon))

    def _value(self, plays: Plays) -> tuple[float, float, float]:
        mean, margin = self._mean(plays, self._gains, self._baseline)
        plain = self._mean(plays, self._rewards, np.zeros_like(self._baseline))
        if plain[1] < margin and sum(plain) < self._ceiling:
            mean, margin = plain
        high = self._ceiling if mean + margin > self._ceiling else mean + margin
        low = self._floor if mean - margin < self._floor else mean - margin
        return mean, min(low, mean), max(high, mean)

    def _mean(self, plays: Plays, gains: Floats, baseline: Floats) -> tuple[float, float]:
        """With half the width of its interval."""
        totals = np.empty(count := len(plays.lengths))
        stake = _add_up(plays, gains, baseline, self._rewards, self.mdp.gamma, totals)
        mean = self.mdp.from_start(baseline) + float(totals.mean())
        # What happens in under 3 of so many episodes may well not have shown at all.
        unseen = 3 * max(stake, self._ceiling - mean) / count
        return mean, max(Z * float(totals.std()) / math.sqrt(max(1, count - 1)), unseen)


def wilson(hits: int, count: int) -> tuple[float, float, float]:
    """A share, and its 95% interval (Wilson 1927)."""
    middle, scale = hits + Z**2 / 2, count + Z**2
    margin, share = Z * math.sqrt(hits * (count - hits) / count + Z**2 / 4), hits / count
    low, high = np.clip([(middle - margin) / scale, (middle + margin) / scale], 0, 1).tolist()
    return share, min(low, share), max(high, share)


@kernel
def _add_up(
    plays: Plays, gains: Floats, baseline: Floats, rewards: Floats, gamma: float, totals: Floats
) -> float:
    """Each episode's Σ γᵗ gain. Returns the most that one action could have lost along the way.

    An episode that is cut is taken to go on earning as it did in its second half.
    """
    index, stake = 0, 0.0
    for episode, length in enumerate(plays.lengths):
        total, weight, late, is_earning = 0.0, 1.0, 0.0, False
        for age in range(length):
            state, action = plays.states[index + age], plays.actions[index + age]
            total += weight * gains[state, action]
            for gain in gains[state]:
                stake = max(stake, weight * abs(gain))
            weight *= gamma
            if age >= length // 2:
                late += rewards[state, action] / (length - length // 2)
                is_earning |= rewards[state, action] != 0
        index += length + 1
        if plays.truncated[episode]:
            rest = late / (1 - gamma) if gamma < 1 else math.nan if is_earning else 0.0
            total += weight * (rest - baseline[plays.states[index - 1]])
        totals[episode] = total
    return stake
