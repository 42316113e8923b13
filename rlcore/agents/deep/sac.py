"""Soft actor-critic (Haarnoja et al. 2018), with discrete actions (Christodoulou 2019).

    the actor climbs    E[min(Q₁, Q₂)(s, a)] + α H(π)
    both critics learn  r + γ (E[min(Q₁⁻, Q₂⁻)(s′, a′)] + α min(H(π) − H̄, 0))

The temperature α is tuned so that the entropy H stays near its target H̄. The paper's critics count
all of α H. Where episodes end, that pays the agent to dither, and at γ = 1 the values run away. So
these count only the entropy that is lacking.
"""

import math
from typing import Any

import numpy as np
import torch
from torch import Tensor

from rlcore.agents.algorithm import Tables, Task
from rlcore.agents.deep.acting import Moves
from rlcore.agents.deep.learner import Lesson, floats
from rlcore.agents.deep.losses import chances_of, entropy, shares, take, value_loss
from rlcore.agents.deep.off_policy import OffPolicy
from rlcore.agents.deep.returns import discounts
from rlcore.arrays import Floats, Ints
from rlcore.mdp.tables import greedy

TUNING_RATE = 0.03
LAST_TARGET = 0.3  # what fading leaves of the target entropy
TEMPERATURES = 1e-6, 1e2  # its limits, over the scale of values


def actor_losses(worth: Tensor, variety: Tensor, temperature: float) -> Tensor:
    """[rows] −(E[Q] + α H), which is least for π ∝ exp(Q / α). `worth` is E[Q]; `variety`, H."""
    return -worth.add(variety, alpha=temperature)


def soft_values(worth: Tensor, variety: Tensor, temperature: float, target: float) -> Tensor:
    """[rows] E[Q] + α min(H − H̄, 0)"""
    return worth.add((variety - target).clamp(max=0), alpha=temperature)


def tuned(temperature: float, variety: float, target: float) -> float:
    """A step of log α down the loss log α · (H − H̄): warmer if there is too little entropy."""
    return temperature * math.exp(TUNING_RATE * min(max(target - variety, -1), 1))


class SAC(OffPolicy):
    """A subclass changes the kind of action by overriding `expect` and `judge`."""

    def __init__(self, params: Any, task: Task, widths: tuple[int, int] | None = None) -> None:
        super().__init__(params, task, has_aims=widths is not None)
        actor_outputs, critic_outputs = widths or (task.n_actions, task.n_actions)
        self.actor = self.network(actor_outputs, is_critic=False)
        self.critics = [self.network(critic_outputs, is_critic=True) for _ in range(2)]
        self.targets = [critic.frozen() for critic in self.critics]
        self.temperature: float = params.temperature

    def expect(self, actor: Tensor, *critics: Tensor) -> tuple[Tensor, ...]:
        """[rows] The policy's entropy, then the mean of each table under it."""
        log_policy = actor.log_softmax(1)
        policy = log_policy.exp()
        return entropy(log_policy), *((policy * table).sum(1) for table in critics)

    def judge(self, critic: Tensor, here: Ints, moves: Moves) -> Tensor:
        """[B] Q(s, a) for the moves made."""
        return take(critic, here, moves.action)

    def target_entropy(self) -> float:
        share = self.params.target_entropy * LAST_TARGET**self.progress
        return float(share * math.log(self.task.n_actions))

    def chances(self, rows: Ints) -> Floats:
        return chances_of(self.actor(rows))

    def update(self) -> Lesson:
        moves = self.ring.at(self.draw_evenly())
        rows, here, there = self.locate(moves)
        temperature, aim = self.temperature, self.target_entropy()

        first, second = (critic.track(rows) for critic in self.critics)
        lower = torch.minimum(first.detach(), second.detach())
        older = torch.minimum(*(target(rows) for target in self.targets))
        variety, worth, older_worth = self.expect(self.actor.track(rows), lower, older)
        future = soft_values(older_worth.detach(), variety.detach(), temperature, aim).numpy()
        discount, share = discounts(moves, self.task.gamma), shares(here, len(rows))
        target = torch.from_numpy(moves.reward + discount * future[there])
        q_1, q_2 = self.judge(first, here, moves), self.judge(second, here, moves)
        critic_loss = value_loss(q_1, target) + value_loss(q_2, target)
        (critic_loss + actor_losses(worth, variety, temperature).dot(share)).backward()

        self.actor.descend(self.rate)
        for critic, trailing in zip(self.critics, self.targets, strict=True):
            critic.descend(self.rate)
            self.trail(trailing, critic, rows)
        mean_entropy, scale = variety.detach().dot(share).item(), self.params.value_scale
        coldest, warmest = (limit * scale for limit in TEMPERATURES)
        self.temperature = min(max(tuned(temperature, mean_entropy, aim), coldest), warmest)

        # The rest is for the page, which explains one move of the batch.
        metrics = {"loss": critic_loss.item() / 2, "temperature": temperature}
        numbers = {"q_1": q_1, "q_2": q_2, "discount": discount, "temperature": temperature}
        numbers |= {"worth": older_worth.detach().numpy()[there], "aim": aim, "target": target}
        numbers |= {"variety": variety.detach().numpy()[there], "soft": future[there]}
        entropies = {"entropy": mean_entropy, "target_entropy": aim}
        return Lesson(metrics | entropies, moves._asdict() | numbers)

    def answer(self, actor: Tensor, critic: Tensor) -> tuple[Floats, Floats, Floats]:
        """The policy to grade, Q, and the entropy."""
        return greedy(floats(actor)), floats(critic), floats(entropy(actor.log_softmax(1)))

    def survey(self, rows: Ints, steps: int, episodes: int) -> Tables:
        lower = torch.minimum(*(critic(rows) for critic in self.critics))
        (policy, q, variety), behavior = self.answer(self.actor(rows), lower), self.chances(rows)
        layers = {"coverage": self.totals(), "entropy": variety}
        return Tables(np.einsum("sa,sa->s", behavior, q), q, policy, behavior, layers)
