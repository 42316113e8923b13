"""Advantage actor-critic (Mnih et al. 2016): one step up the gradient for each short rollout.

loss = −A log π(a | s) + (V(s) − target)² − β H(π)
"""

import torch

from rlcore.agents.deep.learner import Lesson
from rlcore.agents.deep.losses import entropy, policy_losses, shares, take, value_loss
from rlcore.agents.deep.on_policy import OnPolicy


class A2C(OnPolicy):
    def update(self) -> Lesson:
        moves, rows, here, _ = rollout = self.take_rollout()
        log_policy, critic = self.actor.track(rows).log_softmax(1), self.critic.track(rows)
        seen = self.appraise(rollout, critic, self.params.lam)
        log_chance = take(log_policy, here, moves.action)
        losses = policy_losses(log_chance, torch.from_numpy(seen.advantage))
        share = shares(here, len(rows))
        loss = self.descend(
            losses.mean() - self.bonus(log_policy, share),
            value_loss(take(critic, here), torch.from_numpy(seen.value + seen.advantage)),
        )
        metrics = {"loss": loss, "entropy": entropy(log_policy.detach()).dot(share).item()}
        numbers = {"log_chance": log_chance, "loss": losses}
        return Lesson(metrics, moves._asdict() | seen._asdict() | numbers)
