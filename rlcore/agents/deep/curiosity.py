"""Curiosity: a learner pays itself for new moves, and learns from r + η · novelty.

The bonus stays inside the learner. The world's books, and so returns and grades, never hold it.
"""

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
        return (self.appetite * self.novelty.of(moves)).astype(np.float32)

    def get_used_to(self, moves: Moves) -> dict[str, float]:
        """Learn from moves that were just made, each once. Returns metrics."""
        if not self.novelty:
            return {}
        count, novelty = len(moves.state), float(self.novelty.of(moves).mean())
        for part in np.array_split(np.arange(count), -(-count // AT_A_TIME)):
            metrics = self.novelty.learn(moves.at(part))
        return metrics | {"novelty": novelty}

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
