"""A Run of a planner, whose steps are sweeps."""

import numpy as np

from rlcore.agents.algorithm import PlanningAlgorithm
from rlcore.runs.records import Capture, Curves
from rlcore.runs.run import Run

# A planner that has not converged by now is going round in circles, as γ = 1 allows.
MAX_SWEEPS = 10_000_000
MAX_BACKUPS = 10**11


class PlanningRun(Run):
    algorithm: PlanningAlgorithm

    def _begin(self) -> None:
        self._planner = self.algorithm.build(self._params(), self.mdp)
        self._backups = max(1, len(self.mdp.outcomes.probability))

    def _adapt(self) -> None:
        earlier, self._planner = self._planner, self.algorithm.build(self._params(), self.mdp)
        self._planner.inherit(earlier)

    @property
    def cost(self) -> int:
        return 1 + self._backups // 10

    @property
    def finished(self) -> bool:
        return super().finished or (self.spec.steps is None and self._planner.converged)

    def _budget(self) -> tuple[int, int]:
        steps, episodes = super()._budget()
        most = min(MAX_SWEEPS, MAX_BACKUPS // self._backups)
        return most if self.spec.steps is None else steps, episodes

    def _least_gap(self) -> int:
        return 1

    def _advance_a_little(self, until_step: int, until_episode: int) -> None:
        most = min(until_step - self.steps, 1 + 10**6 // (self._backups + 100))
        deltas, improvements = np.zeros((2, most))
        count = self._planner.sweep(deltas, improvements, may_stop=self.spec.steps is None)
        self._buckets.extend(deltas[:count], improvements[:count])
        self.steps += count

    def capture(self) -> Capture:
        return Capture(self.steps, self._planner.tables(), self._planner.metrics(), self.era)

    def curves(self) -> Curves:
        return Curves(sweeps=self._buckets.read())
