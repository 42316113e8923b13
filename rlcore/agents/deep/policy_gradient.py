"""REINFORCE (Williams 1992) and actor-critic (Sutton & Barto, chapter 13).

    ∇J ≈ Σₜ wₜ ∇ log π(aₜ | sₜ)

The two differ only in the weight w. All of its choices but plain 1 aim at the same gradient: the
returns with much variance, the critic's estimates with some bias.
"""

from typing import Any

import numpy as np
import torch

from rlcore.agents.algorithm import Probe, Task
from rlcore.agents.deep.learner import Lesson
from rlcore.agents.deep.losses import entropy, policy_losses, shares, take, value_loss
from rlcore.agents.deep.on_policy import OnPolicy, Rollout
from rlcore.agents.deep.returns import sums_ahead
from rlcore.arrays import Floats, Ints, Singles

WHOLE_RETURNS = ("whole_return", "return", "baseline")  # these wait for an episode's end
WITH_BASELINE = {"baseline": "value", "advantage": "mean_q", "td_error": "value"}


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
        choice, gamma = self.params.weight, self.task.gamma
        log_policy, critic = self.actor.track(rows).log_softmax(1), self.critic.track(rows)
        terms, q = self.appraise(rollout, critic, lam=0)._asdict(), critic.detach().numpy()[:, 1:]
        terms["q"] = q[here, moves.action]
        terms["mean_q"] = (log_policy.detach().exp().numpy() * q).sum(axis=1)[here]
        target = terms["value"] + terms["delta"]
        if choice in WHOLE_RETURNS:
            terms["gain"] = target = sums_ahead(moves, moves.reward, gamma)
            terms["whole_gain"] = target[np.maximum(np.arange(len(here)) - moves.age, 0)]
        is_timed = choice not in ("whole_return", "one")
        terms["timing"] = np.float32(gamma if is_timed else 1) ** moves.age.astype(np.float32)
        terms["weight"] = weights = terms["timing"] * signal(choice, terms)

        spread, probe = self.probe(rollout, weights, terms)
        log_chance, targets = take(log_policy, here, moves.action), torch.from_numpy(target)
        losses = policy_losses(log_chance, torch.from_numpy(weights))
        metrics = self.descend(
            losses.mean(),
            value_loss(take(critic, here), targets)
            + value_loss(take(critic, here, 1 + moves.action), targets),
            entropy(log_policy).dot(shares(here, len(rows), terms["timing"])),
        )
        numbers = moves._asdict() | terms | {"log_chance": log_chance, "loss": losses}
        return Lesson(metrics | spread, numbers, probe)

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
