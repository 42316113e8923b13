"""Marking a policy and its values against the exact solution."""

from dataclasses import dataclass

import numpy as np

from rlcore.arrays import Bools, Floats
from rlcore.exact.chain import LARGE, Chain
from rlcore.exact.elimination import SMALL
from rlcore.exact.solution import Solution
from rlcore.mdp.tables import row_any, top_actions

AGREEMENT = 1e-6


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


class Judge:
    """Grades tables by state. Values are compared with `truth`'s, or else the optimal ones."""

    def __init__(self, solution: Solution, truth: Solution | None = None) -> None:
        self.solution, self.mdp = solution, solution.mdp
        self.truth = truth or solution

    def solve(self) -> None:
        """Do the long solves now, rather than in the middle of the first grade."""
        _ = self.solution.optimum, self.truth.state_q

    def grade(self, policy: Floats, values: Floats | None) -> Grade:
        chain, best = Chain(self.mdp, policy), self.solution.start_value
        value = chain.start_value()
        preferred = self.preferred(policy)
        return Grade(
            policy_value=value,
            optimal_value=best,
            optimal=self.is_optimal(value),
            success_rate=chain.success_rate(),
            expected_steps=chain.expected_steps(),
            value_error=np.nan if values is None else self.value_error(values),
            arrows=int(np.count_nonzero(row_any(preferred))),
            wrong_arrows=int(np.count_nonzero(self.wrong(preferred))),
        )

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
