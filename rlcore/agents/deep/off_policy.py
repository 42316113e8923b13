"""What DQN and SAC share: a replay buffer, and target networks that trail their critics."""

from typing import Any

import numpy as np

from rlcore.agents.algorithm import Task
from rlcore.agents.deep.learner import DeepLearner
from rlcore.agents.deep.network import Network
from rlcore.arrays import Floats, Ints


class OffPolicy(DeepLearner):
    def __init__(self, params: Any, task: Task, has_aims: bool = False) -> None:
        super().__init__(params, task, params.buffer_size, has_aims)

    @property
    def filled(self) -> int:
        return min(self.count, len(self.ring.state))

    def due(self) -> tuple[int, int]:
        every, earliest = self.params.train_every, max(self.count + 1, self.params.learning_starts)
        count = -(-earliest // every) * every
        return count, count

    def draw_evenly(self) -> Ints:
        return np.asarray(self.rng.random(self.params.batch_size) * self.filled, np.int64)

    def trail(self, target: Network, critic: Network, rows: Ints) -> None:
        if self.params.target == "polyak":
            target.follow(critic, self.params.tau, rows)
        elif (self.updates + 1) % self.params.target_every == 0:
            target.follow(critic)

    def totals(self, weights: Floats | None = None) -> Floats:
        """[S, A] How many moves of each kind the buffer holds; or the sum of their weights."""
        shape, kept = self.habits.chances.shape, slice(self.filled)
        pairs = self.ring.state[kept] * shape[1] + self.ring.action[kept]
        return np.bincount(pairs, weights, shape[0] * shape[1]).reshape(shape).astype(np.float64)
