"""Marking a policy and its values against the exact solution."""

import math
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from rlcore.arrays import Bools, Floats
from rlcore.exact.chain import LARGE, Chain
from rlcore.exact.elimination import SMALL
from rlcore.exact.estimate import MOST_EPISODES, Estimate, Estimator
from rlcore.exact.solution import Solution
from rlcore.mdp.players import Player
from rlcore.mdp.tables import row_any, top_actions

AGREEMENT = 1e-6
GLANCE = 8  # episodes


@dataclass(frozen=True)
class Grade:
    """A number that is not finite, or not known, is NaN."""

    policy_value: float
    optimal_value: float
    optimal: bool
    success_rate: float
    expected_steps: float
    value_error: float
    arrows: int  # cells where the policy prefers some actions to others
    wrong_arrows: int  # those of them where a preferred action is not optimal
    _: KW_ONLY
    upper_bound: bool = False  # `optimal_value` takes full sight, which this world does not give
    estimated: bool = False  # from so many rollouts, with 95% intervals; otherwise it is exact
    rollouts: int = 0
    value_low: float = math.nan
    value_high: float = math.nan
    success_low: float = math.nan
    success_high: float = math.nan


class Judge:
    """Grades tables by state. Values are compared with `truth`'s, or else the optimal ones."""

    def __init__(self, solution: Solution, truth: Solution | None = None) -> None:
        self.solution, self.mdp = solution, solution.mdp
        self.truth = truth or solution
        self._latest: tuple[Player, Estimate] | None = None

    def solve(self) -> None:
        """Do the long solves now, rather than in the middle of the first grade."""
        _ = self.solution.optimum, self.truth.state_q

    def grade(self, policy: Floats, values: Floats | None, player: Player | None = None) -> Grade:
        """A `player` with memory is graded in place of the policy, which then only pictures it."""
        scores = self._played(player) if player else self._solved(policy)
        preferred = self.preferred(policy)
        return Grade(
            **scores,
            optimal_value=self.solution.start_value,
            optimal=self.is_optimal(scores["policy_value"]),
            upper_bound=self.mdp.world.is_hidden,
            value_error=np.nan if values is None else self.value_error(values),
            arrows=int(np.count_nonzero(row_any(preferred))),
            wrong_arrows=int(np.count_nonzero(self.wrong(preferred))),
        )

    def _solved(self, policy: Floats) -> dict[str, Any]:
        chain = Chain(self.mdp, policy)
        scores = {"policy_value": chain.start_value(), "success_rate": chain.success_rate()}
        return scores | {"expected_steps": chain.expected_steps()}

    def _played(self, player: Player) -> dict[str, Any]:
        found = self.estimate(player)
        return {
            **dict(zip(("policy_value", "value_low", "value_high"), found.value, strict=True)),
            **dict(
                zip(("success_rate", "success_low", "success_high"), found.success, strict=True)
            ),
            "expected_steps": found.steps,
            "estimated": True,
            "rollouts": found.rollouts,
        }

    @cached_property
    def _estimator(self) -> Estimator:
        return Estimator(self.solution)

    def estimate(self, player: Player) -> Estimate:
        """The latest is kept, as a planner's mind never changes."""
        latest = self._latest
        if latest is None or latest[0].mind is not player.mind or latest[0].seed != player.seed:
            latest = self._latest = player, self._estimator.estimate(player)
        return latest[1]

    def plays_optimally(self, player: Player) -> bool:
        """As `is_optimal` of its estimate. The first few episodes usually show that it is not."""
        glance = self._estimator.estimate(player, GLANCE).value[0]
        if not glance >= self.solution.start_value - self.tolerance * MOST_EPISODES / GLANCE:
            return False
        return self.is_optimal(self.estimate(player).value[0])

    def is_optimal(self, policy_value: float) -> bool:
        return bool(policy_value >= self.solution.start_value - self.tolerance)

    @property
    def tolerance(self) -> float:
        """How far an optimal policy's value may fall short."""
        return AGREEMENT * abs(self.solution.start_value) + self.solution.optimum.slack

    def policy_value(self, policy: Floats) -> float:
        return Chain(self.mdp, policy).start_value()

    def policy_values(self, policies: list[Floats]) -> list[float]:
        """As `policy_value` of each, to the last bit.

        In a small world most of a solve is its fixed cost, so they share one.
        """
        mdp, count = self.mdp, len(policies)
        if count < 4 or mdp.n_cells >= SMALL or count * mdp.n_states >= LARGE:
            return [self.policy_value(policy) for policy in policies]
        chain = Chain(mdp.repeated(count), np.concatenate(policies))
        return [mdp.from_start(each) for each in chain.values(chain.reached).reshape(count, -1)]

    def value_error(self, values: Floats) -> float:
        """The root mean square error, over cells where the agent acts and the truth is finite."""
        truth = self.truth.state_values
        counted = self.solution.possible & np.isfinite(truth)
        errors = values[counted] - truth[counted]
        return float(np.sqrt(np.mean(errors**2))) if len(errors) else np.nan

    def preferred(self, policy: Floats) -> Bools:
        """[S, A] The likeliest actions; none where all are alike, as before anything is learned."""
        top = top_actions(policy)
        has_preference = row_any(~top) | (self.mdp.n_actions == 1)
        return top & (has_preference & self.mdp.acts)[:, None]

    def wrong(self, preferred: Bools) -> Bools:
        """[S] Where a preferred action is not optimal."""
        return row_any(preferred & ~self.solution.optimum.actions)
