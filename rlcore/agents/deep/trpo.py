"""Trust region policy optimisation (Schulman et al. 2015).

    maximise mean(ρ A)  subject to  mean KL(π_old ‖ π) ≤ δ

Near the old weights, KL is ½ xᵀ F x. So the best step is along F⁻¹ g, which conjugate gradient
finds without forming F. A line search then shortens it until the true KL is within the limit.
"""

import math
from collections.abc import Callable

import torch
from torch import Tensor

from rlcore.agents.deep.learner import Lesson
from rlcore.agents.deep.losses import divergence, shares, take, value_loss
from rlcore.agents.deep.on_policy import OnPolicy, Rollout, after_epochs

HALVINGS = 10


def surrogate(log_chance: Tensor, old_log_chance: Tensor, advantage: Tensor) -> Tensor:
    """ρ A: what the new policy would gain, judged on each of the old one's moves."""
    return (log_chance - old_log_chance).exp() * advantage


def conjugate_gradient(times: Callable[[Tensor], Tensor], goal: Tensor, rounds: int) -> Tensor:
    """Solve F x = goal, given only a way to multiply by F."""
    x, residual, direction = torch.zeros_like(goal), goal, goal
    left = first = goal.dot(goal).item()
    for _ in range(rounds):
        if left <= 1e-8 * first:
            break
        image = times(direction)
        if not (curvature := direction.dot(image).item()) > 0:  # rounding has taken over
            break
        x, residual = x + left / curvature * direction, residual - left / curvature * image
        before, left = left, residual.dot(residual).item()
        direction = residual + left / before * direction
    return x


def line_search(judge: Callable[[float], tuple[float, float]], limit: float) -> float:
    """The longest of the steps 1, ½, ¼, … whose (gain, KL) is a gain within the limit; or 0."""
    for length in (0.5**halvings for halvings in range(HALVINGS)):
        gain, kl = judge(length)
        if gain > 0 and kl <= limit:
            return length
    return 0.0


def _flat(parts: tuple[Tensor, ...]) -> Tensor:
    return torch.cat([part.flatten() for part in parts])


class TRPO(OnPolicy):
    def update(self) -> Lesson:
        moves, rows, here, _ = rollout = self.take_rollout()
        seen = self.appraise(rollout, self.critic(rows), self.params.lam)
        old_policy, advantage = self.actor(rows).log_softmax(1), torch.from_numpy(seen.advantage)
        length = self.improve(rollout, old_policy, advantage)
        target, losses = seen.value + seen.advantage, []
        for batch in self.minibatches(len(here)):
            few, slots = self.distinct(moves.state[batch])
            loss = value_loss(take(self.critic.track(few), slots), torch.from_numpy(target[batch]))
            loss.backward()
            self.critic.descend(self.rate)
            losses.append(loss.item())

        policy = self.actor(rows).log_softmax(1)
        metrics = after_epochs(losses, old_policy, policy, here) | {"step_taken": length}
        old, new = (take(each, here, moves.action) for each in (old_policy, policy))
        numbers = {"old_log_chance": old, "log_chance": new, "ratio": (new - old).exp()}
        numbers["objective"] = surrogate(new, old, advantage)
        return Lesson(metrics, moves._asdict() | seen._asdict() | numbers)

    def improve(self, rollout: Rollout, old_policy: Tensor, advantage: Tensor) -> float:
        """Step the actor. Returns the share of the full step that was taken."""
        (moves, rows, here, _), params = rollout, self.params
        share, old = shares(here, len(rows)), take(old_policy, here, moves.action)

        def measure(weights: list[Tensor]) -> tuple[Tensor, Tensor]:
            policy = self.actor.run(weights).log_softmax(1)
            gain = surrogate(take(policy, here, moves.action), old, advantage).mean()
            gain = gain + self.exploring_bonus(policy, share)
            return gain / params.value_scale, divergence(old_policy, policy).dot(share)

        weights = self.actor.weights(rows)
        free = [each for each in weights if each.requires_grad]  # coordinates are not
        before, kl = measure(weights)
        gradient = _flat(torch.autograd.grad(before, free, retain_graph=True))
        slope = _flat(torch.autograd.grad(kl, free, create_graph=True))

        def fisher_times(x: Tensor) -> Tensor:
            product = torch.autograd.grad(slope, free, x, retain_graph=True)
            return _flat(product).add(x, alpha=params.damping)

        direction = conjugate_gradient(fisher_times, gradient, params.cg_steps)
        if not 0 < (size := direction.dot(gradient).item()) < math.inf:  # this is xᵀ F x
            return 0.0
        limit = params.max_kl * self.size_left
        step = (direction * math.sqrt(2 * limit / size)).split([each.numel() for each in free])

        def moved(length: float) -> list[Tensor]:
            parts = [w.detach() + length * s.view(w.shape) for w, s in zip(free, step, strict=True)]
            return weights[: len(weights) - len(free)] + parts

        def judge(length: float) -> tuple[float, float]:
            after, kl = measure(moved(length))
            return after.item() - before.item(), kl.item()

        if length := line_search(judge, limit):
            self.actor.assign(rows, moved(length))
        return length
