"""Policy iteration: evaluate the policy, make it greedy, and repeat until it stays the same.

    evaluate    V(s) ← Σₐ π(a | s) Σ p(s′, r | s, a) [r + γ V(s′)]
    improve     π(s) ← argmaxₐ Σ p(s′, r | s, a) [r + γ V(s′)]

A step is one sweep of either phase.
"""

from typing import Any

import numpy as np

from rlcore.agents.algorithm import PlanningAlgorithm
from rlcore.agents.planning.policy_evaluation import EVALUATION_SWEEPS
from rlcore.agents.planning.sweeping import (
    LAYERS,
    METRICS,
    SweepParams,
    SweepPlanner,
)
from rlcore.agents.settings import setting
from rlcore.arrays import Bools, Floats
from rlcore.exact.finite import finiteness
from rlcore.exact.optimal import best_actions
from rlcore.exact.solution import Solution
from rlcore.mdp.model import MDP
from rlcore.mdp.tables import row_any, row_max, share


class IterationParams(SweepParams):
    evaluation_sweeps: int = setting(
        "integer",
        "Sweeps to evaluate",
        "The most sweeps between improvements. Evaluation ends sooner if its values settle.",
        default=50,
        symbol="k",
        within=(1, 1_000_000),
        log=True,
        primary=True,
    )
    initial_policy: Any = setting(
        "choice",
        "First policy",
        "Where it starts from: uniform, always one move, or a table of chances.",
        default="uniform",
        symbol="π₀",
        choices=["uniform", "up", "right", "down", "left"],
        live=False,
    )


class PolicyIteration(SweepPlanner):
    params: IterationParams

    def __init__(self, params: IterationParams, mdp: MDP) -> None:
        self._finite = finiteness(mdp)
        policy = Solution(mdp).under(params.initial_policy).state_policy
        super().__init__(EVALUATION_SWEEPS, params, mdp, policy, self._finite.floor)
        self._shun_traps()
        self._phase, self._changed, self._sweeps_left = "evaluation", 0, params.evaluation_sweeps

    def inherit(self, earlier: SweepPlanner) -> None:
        super().inherit(earlier)
        self.model.policy[:] = earlier.model.policy
        self._shun_traps()

    def _shun_traps(self) -> None:
        """At γ = 1, a move that risks a trap would make every value before it −∞ for good."""
        policy = self.model.policy
        safe = self._finite.safe.reshape(policy.shape)
        risky = row_any((policy > 0) & ~safe) & row_any(safe)
        policy[risky] = share(safe[risky])

    def sweep(self, deltas: Floats, improvements: Floats, may_stop: bool) -> int:
        count = 0
        while count < len(deltas) and not (may_stop and self.converged):
            if self._sweeps_left:
                count += self._evaluate(deltas[count : count + self._sweeps_left])
            else:
                self._improve()
                deltas[count], improvements[count] = self.delta, 1
                count += 1
        return count

    def _evaluate(self, deltas: Floats) -> int:
        count = self._repeat(deltas, may_stop=True)
        self._sweeps_left = 0 if self.delta < self.params.tolerance else self._sweeps_left - count
        self._phase = "evaluation"
        return count

    def _improve(self) -> None:
        policy, q = self.model.policy, self.look_ahead()
        best = best_actions(q)
        # Changing only where something is really better keeps it from cycling among ties.
        outdone = row_any((policy > 0) & ~best)
        policy[outdone] = share(best[outdone])
        rested = self._rest_where_better(q)
        self._changed = int(np.count_nonzero(outdone | rested))
        self.converged = not self._changed and self.delta < self.params.tolerance
        self.iterations += 1
        self._phase, self._sweeps_left = "improvement", self.params.evaluation_sweeps

    def _rest_where_better(self, q: Floats) -> Bools:
        """At γ = 1 a free loop is worth 0, which no look-ahead from negative values reveals."""
        resting = self._finite.resting.reshape(q.shape)
        states = row_any(resting) & (row_max(q) < 0)
        self.model.policy[states] = share(resting[states])
        self.model.values[: len(states)][states] = 0.0
        return states

    def answer(self, q: Floats) -> Floats:
        return share(best_actions(q)) if self.converged else super().answer(q)

    def metrics(self) -> dict[str, Any]:
        return super().metrics() | {"phase": self._phase, "changed": self._changed}


ALGORITHM = PlanningAlgorithm(
    id="policy_iteration",
    name="Policy iteration",
    family="Planning",
    summary="Knows the rules, and takes turns: value the policy, then point it at the best values.",
    rule=(
        "Evaluate: V(s) ← Σₐ π(a | s) Σ p(s′, r | s, a) [r + γ V(s′)]\n"
        "Improve: π(s) ← argmaxₐ Σ p(s′, r | s, a) [r + γ V(s′)]"
    ),
    source="Howard (1960); Sutton & Barto, section 4.3",
    params=IterationParams,
    layers=LAYERS,
    metrics=METRICS | {"phase": "Phase", "changed": "Cells changed"},
    build=PolicyIteration,
)
