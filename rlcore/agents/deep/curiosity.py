"""Curiosity: a learner pays itself for new moves, and learns from that with the reward.

bonus = c (ν − ν̄),    ν being a move's novelty and ν̄ the mean over the batch

A bonus that is never negative would make known cells look better than unknown ones, whose values
start at 0, and ending an episode look like a loss. The world's books never hold the bonus, so
neither do returns and grades.
"""

from statistics import fmean
from typing import Any

import numpy as np

from rlcore.agents.algorithm import Tables, Task
from rlcore.agents.deep.acting import Moves
from rlcore.agents.deep.learner import DeepLearner
from rlcore.agents.deep.network import Network
from rlcore.agents.deep.novelty import MEASURES, Novelty
from rlcore.agents.deep.threads import own_settings
from rlcore.arrays import Singles

AT_A_TIME = 256  # moves in a step of the predictor, so that a long rollout makes several


class Curious(DeepLearner):
    """What DQN and PPO add to their loop. With curiosity off, it has no `novelty`."""

    def __init__(self, params: Any, task: Task) -> None:
        super().__init__(params, task)  # type: ignore[call-arg]
        self.novelty: Novelty | None = None
        self.usual = 1.0  # ν̄
        if params.curiosity != "none":
            with own_settings():
                self.novelty = MEASURES[params.curiosity](task, self._predictor)

    @property
    def appetite(self) -> float:
        """What a novelty of 1 pays now. It falls to 0, which leaves the world's own problem."""
        left = max(0.0, 1 - self.steps / (self.params.curiosity_steps or np.inf))
        return float(self.params.curiosity_weight * left)

    def bonuses(self, moves: Moves) -> Singles:
        if not (self.novelty and self.appetite):
            return np.zeros_like(moves.reward)
        novelty = self.novelty.of(moves)
        # A small batch says little of the mean, so earlier ones count too.
        self.usual += min(1.0, len(novelty) / AT_A_TIME) * (float(novelty.mean()) - self.usual)
        return (self.appetite * (novelty - self.usual)).astype(np.float32)

    def get_used_to(self, moves: Moves) -> dict[str, float]:
        """Learn from moves that were just made, each once. Returns metrics."""
        if not self.novelty:
            return {}
        parts = np.array_split(np.arange(len(moves.state)), -(-len(moves.state) // AT_A_TIME))
        readings = [self.novelty.learn(moves.at(part)) for part in parts]
        return {name: fmean(each[name] for each in readings) for name in readings[0]}

    def tables(self, steps: int, episodes: int) -> Tables:
        tables = super().tables(steps, episodes)
        if self.novelty:
            with own_settings():
                tables.layers["novelty"] = self.novelty.survey(np.arange(len(tables.values)))
        return tables

    def _predictor(self, outputs: int, **options: Any) -> Network:
        network = self.network(outputs, is_critic=False, **options)
        network.loss_scale = 1.0
        return network
