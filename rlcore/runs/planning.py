"""A Run of a planner, whose steps are sweeps."""

import numpy as np

from rlcore.agents.algorithm import PlanningAlgorithm
from rlcore.runs.records import Capture, Curves
from rlcore.runs.run import Run

MAX_BACKUPS = 10**11  # with no budget, a planner that has not converged by then is stopped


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
        return self.algorithm.work(self.mdp.n_states, self._backups)

    @property
    def finished(self) -> bool:
        return super().finished or (self.spec.steps is None and self._planner.converged)

    def _budget(self) -> tuple[int, int]:
        steps, episodes = super()._budget()
        most = min(self.algorithm.most_steps, MAX_BACKUPS // self._backups)
        return most if self.spec.steps is None else steps, episodes

    def _least_gap(self) -> int:
        return 1

    def _advance_a_little(self, until_step: int, until_episode: int) -> None:
        gauged = list(self._gauges.latest)  # read after every step
        most = 1 if gauged else min(until_step - self.steps, 1 + 10**6 // (self._backups + 100))
        deltas, improvements = np.zeros((2, most))
        count = self._planner.sweep(deltas, improvements, may_stop=self.spec.steps is None)
        self._buckets.extend(deltas[:count], improvements[:count])
        self.steps += count
        if gauged:
            metrics = self._planner.metrics()
            self._gauges.add(self.steps, {name: metrics[name] for name in gauged})

    def capture(self) -> Capture:
        return Capture(self.steps, self._planner.tables(), self._planner.metrics(), self.era)

    def curves(self) -> Curves:
        return Curves(sweeps=self._buckets.read(), updates=self._gauges.read())
