"""Proximal policy optimisation (Schulman et al. 2017): several passes over each rollout.

    objective = min(ρ A, clip(ρ, 1 − ε, 1 + ε) A),    ρ = π(a | s) / π_old(a | s)

The advantage A, the critic's loss and the bonus for exploring are as in `a2c.py`.
"""

import numpy as np
import torch
from torch import Tensor

from rlcore.agents.deep.acting import Moves
from rlcore.agents.deep.curiosity import Curious
from rlcore.agents.deep.learner import Lesson
from rlcore.agents.deep.losses import shares, take, value_loss
from rlcore.agents.deep.on_policy import OnPolicy, Rollout, after_epochs
from rlcore.arrays import Ints


def clipped_objective(ratio: Tensor, advantage: Tensor, clip: float) -> Tensor:
    """Past the clip, a move stops pulling. Other moves still can, so the ratio is not bounded."""
    return torch.minimum(ratio * advantage, ratio.clamp(1 - clip, 1 + clip) * advantage)


class PPO(Curious, OnPolicy):
    def update(self) -> Lesson:
        moves, _, here, _ = rollout = self.take_rollout()
        params, (old_policy, values) = self.params, self.consult(rollout)
        bonus = self.bonuses(moves)  # curiosity's; 0 without it
        paid = rollout._replace(moves=moves._replace(reward=moves.reward + bonus))
        seen = self.appraise(paid, values, params.lam)
        old, target = old_policy.numpy()[here, moves.action], seen.value + seen.advantage
        losses = []
        for batch in self.minibatches(len(here)):
            log_policy, values, slots = self.track(moves, batch)
            log_chance = take(log_policy, slots, moves.action[batch])
            ratio = (log_chance - torch.from_numpy(old[batch])).exp()
            gains = clipped_objective(ratio, torch.from_numpy(seen.advantage[batch]), params.clip)
            loss = self.descend(
                -(gains.mean() + self.exploring_bonus(log_policy, shares(slots, len(values)))),
                value_loss(take(values, slots), torch.from_numpy(target[batch])),
            )
            losses.append(loss)

        # The rest lets curiosity learn, and tells the page how far the policy has moved.
        policy, _ = self.consult(rollout)
        ratios = (policy - old_policy).exp().numpy()[here, moves.action]
        metrics = after_epochs(losses, old_policy, policy, here) | self.get_used_to(moves)
        metrics["clipped"] = float(np.mean(np.abs(ratios - 1) > params.clip))
        numbers = moves._asdict() | seen._asdict() | {"old_log_chance": old, "bonus": bonus}
        last = {name: column[batch] for name, column in numbers.items()}
        last |= {"log_chance": log_chance, "ratio": ratio, "limit": params.clip, "objective": gains}
        return Lesson(metrics, last | {"slot": batch})

    def consult(self, rollout: Rollout) -> tuple[Tensor, Tensor]:
        """The log policy and the value at each of its rows."""
        return self.actor(rollout.rows).log_softmax(1), self.critic(rollout.rows)

    def track(self, moves: Moves, batch: Ints) -> tuple[Tensor, Tensor, Ints]:
        """The same for a loss, at the rows of a batch; and each move's place among those."""
        rows, slots = self.distinct(moves.state[batch])
        return self.actor.track(rows).log_softmax(1), self.critic.track(rows), slots
