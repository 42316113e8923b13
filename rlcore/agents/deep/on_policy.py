"""What the policy-gradient methods share: an actor, a critic, and a rollout that is used once."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from torch import Tensor

from rlcore.agents.algorithm import Tables, Task
from rlcore.agents.deep.acting import Moves
from rlcore.agents.deep.learner import LAST_ENTROPY, DeepLearner, floats
from rlcore.agents.deep.losses import chances_of, divergence, entropy, exploring_bonus, shares
from rlcore.agents.deep.network import Network
from rlcore.agents.deep.returns import discounts, sums_ahead, td_errors
from rlcore.arrays import Floats, Ints, Singles
from rlcore.mdp.tables import greedy


class Rollout(NamedTuple):
    moves: Moves
    rows: Ints  # its distinct observations
    here: Ints  # for each move, the place of its state among those
    there: Ints  # and of its next state


class Appraisal(NamedTuple):
    """What the critic made of each move, before the update."""

    value: Singles
    next_value: Singles
    discount: Singles
    delta: Singles
    later: Singles  # the part of the advantage that later TD errors make up
    advantage: Singles


def mean_entropy(log_policy: Tensor, here: Ints) -> float:
    return entropy(log_policy.detach()).dot(shares(here, len(log_policy))).item()


def after_epochs(losses: list[float], old: Tensor, new: Tensor, here: Ints) -> dict[str, float]:
    """The metrics of an update that took the log policy from `old` to `new`."""
    kl = divergence(old, new).dot(shares(here, len(new))).item()
    return {"loss": sum(losses) / len(losses), "entropy": mean_entropy(new, here), "kl": kl}


def policy_tables(logits: Tensor, critic: Tensor) -> Tables:
    layers = {"entropy": floats(entropy(logits.log_softmax(1)))}
    return Tables(floats(critic[:, 0]), None, greedy(floats(logits)), chances_of(logits), layers)


class OnPolicy(DeepLearner):
    def __init__(self, params: Any, task: Task, spare: int = 0, critic_outputs: int = 1) -> None:
        super().__init__(params, task, params.rollout_steps + spare)
        self.actor = self.head(task.n_actions, is_critic=False)
        self.critic = self.head(critic_outputs, is_critic=True)

    def head(self, outputs: int, is_critic: bool) -> Network:
        return self.network(outputs, is_critic)

    def exploring_bonus(self, log_policy: Tensor, share: Tensor) -> Tensor:
        """For keeping every action in play, as a mean over moves."""
        entropy_bonus = self.params.entropy_bonus * LAST_ENTROPY**self.progress
        return exploring_bonus(log_policy, entropy_bonus, self.params.barrier).dot(share)

    def chances(self, rows: Ints) -> Floats:
        return chances_of(self.actor(rows))

    def due(self) -> tuple[int, int]:
        return self.params.rollout_steps, self.params.rollout_steps

    def take_rollout(self) -> Rollout:
        """Empties the ring."""
        count, self.habits.book["count"] = self.count, 0
        moves = self.ring.at(np.arange(count))
        return Rollout(moves, *self.locate(moves))

    def appraise(self, rollout: Rollout, critic: Tensor, lam: float) -> Appraisal:
        moves, gamma, values = rollout.moves, self.task.gamma, critic.detach().numpy()[:, 0]
        value, next_value = values[rollout.here], values[rollout.there]
        delta = td_errors(moves, value, next_value, gamma)
        advantage, discount = sums_ahead(moves, delta, gamma * lam), discounts(moves, gamma)
        return Appraisal(value, next_value, discount, delta, advantage - delta, advantage)

    def minibatches(self, count: int) -> Iterator[Ints]:
        """Each epoch takes the moves in a new order."""
        for _ in range(self.params.epochs):
            order = self.rng.permutation(count)
            for first in range(0, count, self.params.batch_size):
                yield order[first : first + self.params.batch_size]

    def descend(self, actor_loss: Tensor, critic_loss: Tensor, pace: float = 1.0) -> float:
        """One step of both networks, the actor's at this pace. Returns the critic's loss."""
        (actor_loss + critic_loss).backward()
        self.actor.descend(self.rate * pace)
        self.critic.descend(self.rate)
        return critic_loss.item()

    def survey(self, rows: Ints, steps: int, episodes: int) -> Tables:
        return policy_tables(self.actor(rows), self.critic(rows))
