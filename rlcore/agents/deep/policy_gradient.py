"""REINFORCE (Williams 1992) and actor-critic (Sutton & Barto, chapter 13).

    ∇J ≈ Σₜ wₜ ∇ log π(aₜ | sₜ)

    REINFORCE       wₜ = γᵗ [Gₜ − V(sₜ)]
    actor-critic    wₜ = γᵗ [r + γ V(s′) − V(sₜ)]

The two differ only in the weight w. All of its choices but plain 1 aim at the same gradient: the
returns with much variance, the critic's estimates with some bias.
"""

from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch import Tensor

from rlcore.agents.algorithm import Probe, Tables, Task
from rlcore.agents.deep.learner import Lesson, floats
from rlcore.agents.deep.losses import policy_losses, shares, take, value_loss
from rlcore.agents.deep.on_policy import OnPolicy, Rollout, mean_entropy
from rlcore.agents.deep.returns import sums_ahead
from rlcore.arrays import Floats, Ints, Singles

WHOLE_RETURNS = ("whole_return", "return", "baseline")  # these wait for an episode's end
WITH_BASELINE = {"baseline": "value", "advantage": "mean_q", "td_error": "value"}
PACE_ON_Q = 0.15  # an actor that hears only from its critic must not outrun it


def signal(choice: str, terms: dict[str, Singles]) -> Singles:
    """The weight of each move, before discounting."""
    match choice:
        case "whole_return":
            return terms["whole_gain"]
        case "return":
            return terms["gain"]
        case "q":
            return terms["q"]
        case "baseline":
            return terms["gain"] - terms["value"]
        case "advantage":
            return terms["q"] - terms["mean_q"]
        case "td_error":
            return terms["delta"]
    return np.ones_like(terms["value"])


def logit_gradient(policy: Floats, states: Ints, actions: Ints, weights: Singles) -> Floats:
    """[S, A] Σ w ∇ log π(a | s), with respect to the table of logits."""
    pairs = states * policy.shape[1] + actions
    pulls = np.bincount(pairs, weights, policy.size).reshape(policy.shape)
    return np.asarray(pulls - policy * pulls.sum(axis=1, keepdims=True))


def action_values(critic: Tensor) -> Tensor:
    """[rows, A] Q = V + a difference for each action, so that one seldom taken keeps up with V."""
    return critic[:, 1:] + critic[:, :1].detach()


def q_loss(q: Tensor, targets: Tensor, pairs: Ints) -> Tensor:
    """A mean of squared errors in which a rare state and action counts for more than its share."""
    weights = (np.bincount(pairs)[pairs] ** -0.5).astype(np.float32)
    return (q - targets).square().dot(torch.from_numpy(weights / weights.sum()))


class PolicyGradient(OnPolicy):
    """Its critic gives V(s) and then Q(s, ·), whichever weight is in use."""

    def __init__(self, params: Any, task: Task) -> None:
        super().__init__(params, task, params.patience, critic_outputs=1 + task.n_actions)
        self._next_probe = 0.0

    def due(self) -> tuple[int, int]:
        least = self.params.rollout_steps
        return least, len(self.ring.state) if self.params.weight in WHOLE_RETURNS else least

    def update(self) -> Lesson:
        moves, rows, here, _ = rollout = self.take_rollout()
        choice, n_actions = self.params.weight, self.task.n_actions
        log_policy, critic = self.actor.track(rows).log_softmax(1), self.critic.track(rows)
        q = action_values(critic)
        terms = self.terms(rollout, log_policy, critic, q)
        terms["weight"] = weights = terms["timing"] * signal(choice, terms)
        target = terms["gain"] if choice in WHOLE_RETURNS else terms["value"] + terms["delta"]
        spread, probe = self.probe(rollout, weights, terms)

        log_chance, targets = take(log_policy, here, moves.action), torch.from_numpy(target)
        losses = policy_losses(log_chance, torch.from_numpy(weights))
        bonus = self.exploring_bonus(log_policy, shares(here, len(rows), terms["timing"]))
        loss = self.descend(
            losses.mean() - bonus,
            value_loss(take(critic, here), targets)
            + q_loss(take(q, here, moves.action), targets, here * n_actions + moves.action),
            pace=PACE_ON_Q if choice in ("q", "advantage") else 1.0,
        )
        variety = mean_entropy(log_policy, here)
        numbers = moves._asdict() | terms | {"log_chance": log_chance, "loss": losses}
        return Lesson({"loss": loss, "entropy": variety} | spread, numbers, probe)

    def terms(
        self, rollout: Rollout, log_policy: Tensor, critic: Tensor, q: Tensor
    ) -> dict[str, Singles]:
        """For each move, all that its weight may be made of. `timing` is γᵗ."""
        (moves, _, here, _), choice, gamma = rollout, self.params.weight, self.task.gamma
        terms, table = self.appraise(rollout, critic, lam=0)._asdict(), q.detach().numpy()
        terms["q"] = table[here, moves.action]
        terms["mean_q"] = (log_policy.detach().exp().numpy() * table).sum(axis=1)[here]
        if choice in WHOLE_RETURNS:
            terms["gain"] = gains = sums_ahead(moves, moves.reward, gamma)
            terms["whole_gain"] = gains[np.maximum(np.arange(len(here)) - moves.age, 0)]
        is_timed = choice not in ("whole_return", "one")
        terms["timing"] = np.float32(gamma if is_timed else 1) ** moves.age.astype(np.float32)
        return terms

    def survey(self, rows: Ints, steps: int, episodes: int) -> Tables:
        q = floats(action_values(self.critic(rows)))
        return replace(super().survey(rows, steps, episodes), q=q)

    def probe(
        self, rollout: Rollout, weights: Singles, terms: dict[str, Singles]
    ) -> tuple[dict[str, float], Probe | None]:
        """Now and then, measure this batch's gradient, and what it would be with no baseline.

        The variance comes from how far the gradients of the batch's two halves lie apart.
        """
        moves, n_states = rollout.moves, self.task.n_observations
        if self.steps < self._next_probe or len(weights) < 2:
            return {}, None
        self._next_probe = self.steps + max(self.steps / 100, n_states**1.5)
        baseline = terms[name] if (name := WITH_BASELINE.get(self.params.weight)) else 0
        policy, half = self.chances(np.arange(n_states)), len(weights) // 2
        variances, gradients = {}, {}
        for prefix, each in (("", weights), ("plain_", weights + terms["timing"] * baseline)):
            first, second = (
                logit_gradient(policy, moves.state[part], moves.action[part], each[part])
                for part in (slice(half), slice(half, None))
            )
            variances[f"{prefix}variance"] = float(np.sum((first - second) ** 2)) / len(each) ** 2
            gradients[f"{prefix}angle"] = first + second
        return variances, Probe(policy, gradients)
