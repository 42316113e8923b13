"""Advantage actor-critic (Mnih et al. 2016): one step up the gradient for each short rollout.

    loss = −A log π(a | s) + (V(s) − target)² − β H(π) − κ mean log π
    A = δ₀ + γλ δ₁ + (γλ)² δ₂ + …,    δ = r + γ V(s′) − V(s),    target = V(s) + A

The paper has λ = 1, and no log barrier: κ = 0.
"""

import torch

from rlcore.agents.deep.learner import Lesson
from rlcore.agents.deep.losses import policy_losses, shares, take, value_loss
from rlcore.agents.deep.on_policy import OnPolicy, mean_entropy


class A2C(OnPolicy):
    def update(self) -> Lesson:
        moves, rows, here, _ = rollout = self.take_rollout()
        log_policy, critic = self.actor.track(rows).log_softmax(1), self.critic.track(rows)
        seen = self.appraise(rollout, critic, self.params.lam)
        log_chance = take(log_policy, here, moves.action)
        losses = policy_losses(log_chance, torch.from_numpy(seen.advantage))
        loss = self.descend(
            losses.mean() - self.exploring_bonus(log_policy, shares(here, len(rows))),
            value_loss(take(critic, here), torch.from_numpy(seen.value + seen.advantage)),
        )
        metrics = {"loss": loss, "entropy": mean_entropy(log_policy, here)}
        numbers = {"log_chance": log_chance, "loss": losses}
        return Lesson(metrics, moves._asdict() | seen._asdict() | numbers)
