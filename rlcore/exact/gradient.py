"""The exact gradient of a softmax policy's value (Sutton, McAllester, Singh & Mansour 2000).

    ∂J / ∂θ(s, a) = d(s) π(a | s) [Q(s, a) − V(s)]

θ is the table of logits, and d(s) counts an episode's visits to s, those at time t as γ^t.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rlcore.arrays import Floats, Ints
from rlcore.exact.chain import Chain
from rlcore.exact.continuing import Continuing
from rlcore.exact.elimination import Elimination
from rlcore.exact.optimal import NOISE, look_ahead
from rlcore.mdp.model import MDP
from rlcore.mdp.senses import reading_chances, signs_of


@dataclass(frozen=True, eq=False)
class Slope:
    """An objective at one policy, and the parts of its gradient there."""

    objective: float  # NaN if it is not finite
    policy: Floats
    weight: Floats  # [S] d
    q: Floats  # [S, A] NaN where it is not finite

    @cached_property
    def baseline(self) -> Floats:
        """[S] V"""
        values: Floats = np.einsum("sa,sa->s", self.policy, np.where(self.policy > 0, self.q, 0))
        return values

    @cached_property
    def advantage(self) -> Floats:
        """[S, A] Q − V; 0 where that is only rounding, or has no finite value."""
        advantage = self.q - self.baseline[:, None]
        return np.where(np.abs(advantage) > NOISE / 100 * np.abs(self.q), advantage, 0)

    @cached_property
    def gradient(self) -> Floats:
        return self.weight[:, None] * self.policy * self.advantage


def value_slope(mdp: MDP, policy: Floats, starts: Ints) -> Slope:
    """Of the expected discounted return, for episodes that begin evenly at `starts`."""
    chain = Chain(mdp, policy)
    graph, infinite = chain.graph, chain.infinite
    live = graph.owners(graph.pairs) & ~infinite
    if mdp.gamma == 1:
        live &= ~chain.loops  # nothing is earned there, however long the agent stays
    system = Elimination(graph, mdp.gamma, live, mdp.shape, chain.reward, keep_lower=True)
    values = np.where(infinite[: mdp.n_states], np.nan, system.solution())
    visits = system.visits(graph.mask(starts) / max(1, len(starts)))
    objective = float(values[starts].mean()) if len(starts) else np.nan
    return Slope(objective, policy, visits, look_ahead(mdp, values))


def average_reward_slope(task: Continuing) -> Slope:
    """Of the reward per step in the long run. d is then the stationary distribution."""
    return Slope(task.average_reward, task.policy, *task.weighted_actions())


def value_gradient(mdp: MDP, policy: Floats, starts: Ints | None = None) -> Floats:
    """[S, A] From `starts`, by default the world's own. All NaN if the return is not finite."""
    policy = np.ascontiguousarray(policy, np.float64)
    slope = value_slope(mdp, policy, mdp.starts if starts is None else starts)
    return np.full(policy.shape, np.nan) if np.isnan(slope.objective) else slope.gradient


def reading_gradient(mdp: MDP, policy: Floats, starts: Ints | None = None) -> Floats:
    """[readings, A] The same for a policy that goes by its latest reading alone."""
    signs, chances = signs_of(mdp), reading_chances(mdp.world)
    slope = value_slope(mdp, (chances @ policy)[signs], mdp.starts if starts is None else starts)
    if np.isnan(slope.objective):
        return np.full(policy.shape, np.nan)
    by_sign = np.zeros(policy.shape)
    np.add.at(by_sign, signs, slope.weight[:, None] * slope.advantage)
    return Slope(slope.objective, policy, np.ones(len(policy)), chances.T @ by_sign).gradient
