"""DQN (Mnih et al. 2015), with the six switches of Rainbow (Hessel et al. 2018).

    loss = (r + γ max Q⁻(s′, ·) − Q(s, a))²,    Q⁻ being an older copy of Q

double          `next_actions`      prioritized     `replay.Priorities`
dueling         `dueling`           n steps         `replay.spans`
distributional  `c51.py`            noisy           `Network.shake`
"""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from rlcore.agents.algorithm import Distribution, Tables, Task
from rlcore.agents.deep.c51 import distribution_losses, project
from rlcore.agents.deep.curiosity import Curious
from rlcore.agents.deep.learner import Lesson, floats
from rlcore.agents.deep.losses import take
from rlcore.agents.deep.off_policy import OffPolicy
from rlcore.agents.deep.replay import Priorities, importance, spans
from rlcore.agents.schedules import level
from rlcore.arrays import Floats, Ints, Singles
from rlcore.mdp.tables import greedy, row_max

LEAST_PRIORITY = 0.01  # of the scale of values, so that every move can be drawn again


def dueling(outputs: Tensor) -> Tensor:
    """Q = V + A − mean A (Wang et al. 2016), from [rows, 1 + A, …]. The mean is over actions."""
    value, advantages = torch.split(outputs, [1, outputs.shape[1] - 1], 1)
    return advantages + (value - advantages.mean(1, keepdim=True))


def next_actions(q: Tensor, target_q: Tensor, is_double: bool) -> Ints:
    """Double DQN lets one network choose and the other judge (van Hasselt et al. 2016)."""
    return np.asarray((q if is_double else target_q).detach().numpy().argmax(1))


def td_losses(q: Tensor, targets: Tensor) -> Tensor:
    """[B] The squared TD errors."""
    return torch.nn.functional.mse_loss(q, targets, reduction="none")


class DQN(Curious, OffPolicy):
    is_greedy = True

    def __init__(self, params: Any, task: Task) -> None:
        super().__init__(params, task)
        self.atoms = np.linspace(params.v_min, params.v_max, params.atoms, dtype=np.float32)
        outputs = (task.n_actions + params.dueling) * (params.atoms if params.distributional else 1)
        self.online = self.network(outputs, not params.distributional, is_noisy=params.noisy)
        if params.distributional:
            self.online.loss_scale = 1.0
        self.target = self.online.frozen()
        self.online.shake(self.rng)
        self.priorities, self.familiar = None, 0  # the count of moves that curiosity has met
        if params.prioritized:
            self.priorities = Priorities(params.buffer_size, params.priority_exponent)

    def head(self, outputs: Tensor) -> tuple[Tensor, Tensor]:
        """Q [rows, A], and what the loss is on: Q again, or the atoms' log chances [rows, A, K]."""
        if self.params.distributional:
            outputs = outputs.view(len(outputs), -1, len(self.atoms))
        if self.params.dueling:
            outputs = dueling(outputs)
        if not self.params.distributional:
            return outputs, outputs
        return outputs.detach().softmax(2) @ torch.from_numpy(self.atoms), outputs.log_softmax(2)

    def chances(self, rows: Ints) -> Floats:
        return greedy(floats(self.head(self.online(rows))[0]))

    def update(self) -> Lesson:
        params, ring, size = self.params, self.ring, self.params.batch_size
        slots, weights = self.draw()
        state, action = ring.state[slots], ring.action[slots]
        rows, here, ahead = self.locate_spans(slots)

        self.target.shake(self.rng)
        q, own = self.head(self.online.track(rows))
        target_q, older = self.head(self.target.recall(rows))
        q_now = q.detach().numpy()
        span = spans(ring, self.count, slots, ahead, q_now, self.task.gamma)
        best = next_actions(q, target_q, params.double)[span.last]
        bonus = self.replayed_bonuses(slots, ahead, q_now) if self.novelty else 0.0
        paid, future = span.reward + bonus, target_q.numpy()[span.last, best]
        guess, target = take(own, here, action), paid + span.discount * future
        if params.distributional:
            returns = paid[:, None] + span.discount[:, None] * self.atoms
            atoms, chances = torch.from_numpy(self.atoms), take(older, span.last, best).exp()
            losses = distribution_losses(guess, project(atoms, torch.from_numpy(returns), chances))
        else:
            losses = td_losses(guess, torch.from_numpy(target))

        losses.dot(torch.from_numpy(weights.astype(np.float32) / size)).backward()
        self.online.descend(self.rate)
        self.online.shake(self.rng)
        self.trail(self.target, self.online, rows)
        missed = losses.detach().numpy()
        self.reprioritize(slots, missed)
        metrics = {"loss": float(weights @ missed) / size} | self.meet_new_moves()

        # The rest is for the page, which explains one move of the batch.
        numbers: dict[str, Any] = {"state": state, "action": action, "next_state": rows[span.last]}
        numbers |= span._asdict() | {"q": q_now[here, action], "future": future, "target": target}
        numbers |= {"error": target - numbers["q"], "loss": missed, "weight": weights}
        return Lesson(metrics, numbers | {"weighted": weights * missed, "bonus": bonus})

    def locate_spans(self, slots: Ints) -> tuple[Ints, Ints, Ints]:
        """As `locate`, with the places [B, n] of the n states that follow each move."""
        ring, size = self.ring, len(slots)
        ahead = ring.next_state.take(slots[:, None] + np.arange(self.params.n), mode="wrap")
        rows, places = self.distinct(np.concatenate([ring.state[slots], ahead.ravel()]))
        return rows, places[:size], places[size:].reshape(size, -1)

    def reprioritize(self, slots: Ints, losses: Singles) -> None:
        """A move's priority is the size of its TD error; or its KL, if it learns distributions."""
        if self.priorities:
            params = self.params
            errors = np.abs(losses) if params.distributional else losses**0.5 / params.value_scale
            self.priorities.update(slots, errors.astype(np.float64) + LEAST_PRIORITY)

    def meet_new_moves(self) -> dict[str, float]:
        """Show curiosity the moves made since the last update. Returns its metrics."""
        if not self.novelty:
            return {}
        fresh = np.arange(max(self.familiar, self.count - self.filled), self.count)
        self.familiar = self.count
        return self.get_used_to(self.ring.at(fresh % len(self.ring.state)))

    def replayed_bonuses(self, slots: Ints, ahead: Ints, q: Singles) -> Singles:
        """Summed as the rewards are. They are today's: a stored bonus would never wear off."""
        ring = self.ring._replace(reward=np.empty_like(self.ring.reward))
        covered = (slots[:, None] + np.arange(self.params.n)).ravel() % len(ring.state)
        ring.reward[covered] = self.bonuses(self.ring.at(covered))
        return spans(ring, self.count, slots, ahead, q, self.task.gamma).reward

    def draw(self) -> tuple[Ints, Floats]:
        """The slots of a batch, and their weights."""
        size = self.params.batch_size
        if not self.priorities:
            return self.draw_evenly(), np.ones(size)
        self.priorities.admit(self.count)
        slots, first = self.priorities.draw(self.rng.random(size)), self.params.weight_exponent
        exponent = first + (1 - first) * self.progress
        return slots, importance(self.priorities.chances(slots), exponent)

    def survey(self, rows: Ints, steps: int, episodes: int) -> Tables:
        values, own = self.head(self.online(rows, with_noise=False))
        q, epsilon = floats(values), level(self.epsilon, steps, episodes)
        policy = greedy(q)
        acting = self.chances(rows) if self.params.noisy else policy
        layers = {"coverage": self.totals(), "priority": np.zeros_like(q)}
        if self.priorities:
            shares = self.priorities.chances(np.arange(self.filled)) * self.filled
            layers["priority"] = self.totals(shares) / np.maximum(layers["coverage"], 1)
        returns = None
        if self.params.distributional:
            returns = Distribution(self.atoms.astype(np.float64), own.exp().numpy())
        behavior = (1 - epsilon) * acting + epsilon / q.shape[1]
        return Tables(row_max(q), q, policy, behavior, layers, returns)
