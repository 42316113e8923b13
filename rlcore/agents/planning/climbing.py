"""A table of logits that climbs an exact slope: what follows from it, and when to stop."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from rlcore.agents.algorithm import Tables
from rlcore.arrays import Bools, Floats, Ints
from rlcore.exact.chain import Chain
from rlcore.exact.continuing import Continuing
from rlcore.exact.finite import finiteness
from rlcore.exact.gradient import Slope, average_reward_slope, value_slope
from rlcore.exact.optimal import NOISE
from rlcore.exact.solution import Solution
from rlcore.mdp.model import MDP
from rlcore.mdp.tables import greedy, row_any, row_max
from rlcore.validation import TrainingError

FLOOR = -25.0  # the least logit, beside a cell's largest of 0: no move is ever given up for good
TINY = 1e-300


def in_play(policy: Floats, advantage: Floats) -> Bools:
    """[S, A] All but the actions that are on the floor and would sink further."""
    return (advantage > 0) | (policy > math.exp(FLOOR + 1e-9) * row_max(policy)[:, None])


def length(table: Floats, weights: Floats | float = 1.0, axis: int | None = None) -> Floats:
    """√(Σ w x²), never 0. The pull of a far goal is so faint that its square would underflow."""
    largest = np.maximum(np.abs(table).max(axis, keepdims=True), TINY)
    squares = (weights * np.square(table / largest)).sum(axis, keepdims=True)
    return np.asarray(np.maximum(largest * np.sqrt(squares), TINY))


@dataclass(frozen=True, eq=False)
class Hill:
    """An objective in a world."""

    mdp: MDP
    objective: str

    @cached_property
    def allowed(self) -> Bools:
        """[S, A] At γ = 1, the least chance of walking into a trap would make a value −∞."""
        if self.objective == "average_reward":
            return np.ones_like(self._safe)
        return self._safe | ~row_any(self._safe)[:, None]

    @cached_property
    def hopeless(self) -> Bools:
        """[S] Where not even the best policy has a finite value."""
        return self.mdp.acts & ~row_any(self._safe)

    @cached_property
    def origins(self) -> Ints:
        if self.objective == "average_value":
            return np.flatnonzero(Solution(self.mdp).possible & ~self.hopeless)
        return self.mdp.starts

    @cached_property
    def _safe(self) -> Bools:
        return finiteness(self.mdp).safe.reshape(-1, self.mdp.n_actions)


class Position:
    """One policy on a hill. Each solve is made when it is first needed."""

    def __init__(self, hill: Hill, logits: Floats) -> None:
        logits = np.where(hill.allowed, logits, -np.inf)
        self.hill, self.logits = hill, np.maximum(logits - row_max(logits)[:, None], FLOOR)
        odds = np.exp(self.logits) * hill.allowed
        self.policy = odds / odds.sum(axis=1, keepdims=True)

    @cached_property
    def discounted(self) -> Slope:
        hill = self.hill
        slope = value_slope(hill.mdp, self.policy, hill.origins)
        objective = np.nan if hill.hopeless[hill.origins].any() else slope.objective
        q = np.where(hill.hopeless[:, None], np.nan, slope.q)
        return replace(slope, objective=objective, q=q)

    @cached_property
    def continuing(self) -> Continuing:
        return Continuing(self.hill.mdp, self.policy)

    @cached_property
    def slope(self) -> Slope:
        if self.hill.objective == "average_reward":
            return average_reward_slope(self.continuing)
        return self.discounted

    @cached_property
    def shortfall(self) -> Floats:
        """[S] What each state would gain by taking only its best action."""
        advantage = self.slope.advantage
        losses = (row_max(advantage)[:, None] - advantage) * in_play(self.policy, advantage)
        shortfall = (self.policy * losses).sum(axis=1)
        return np.where(shortfall > NOISE * np.abs(self.slope.baseline), shortfall, 0)

    @cached_property
    def gradient_norm(self) -> float:
        return length(self.slope.gradient).item() if self.slope.gradient.any() else 0.0

    @cached_property
    def entropy(self) -> float:
        """The mean over states, each weighed as the objective weighs it."""
        each = -(self.policy * np.log(np.maximum(self.policy, TINY))).sum(axis=1)
        weight = self.slope.weight
        return float(each @ weight / weight.sum()) if weight.any() else np.nan

    @cached_property
    def answer(self) -> Floats:
        """The likeliest actions. At γ = 1 they may form a free loop, which only chance leaves."""
        mdp, answer = self.hill.mdp, greedy(self.policy)
        if mdp.gamma == 1:
            chain = Chain(mdp, answer)
            circling = chain.trapped & ~chain.infinite & ~Chain(mdp, self.policy).trapped
            answer[circling[: mdp.n_states]] = self.policy[circling[: mdp.n_states]]
        return answer


class Climber:
    """A Planner. `ascent` gives the change of the logits at a learning rate of 1."""

    def __init__(self, ascent: Callable[[Slope, str], Floats], params: Any, mdp: MDP) -> None:
        self._ascent, self.params = ascent, params
        self._at = Position(Hill(mdp, params.objective), np.zeros((mdp.n_states, mdp.n_actions)))
        self._change = np.zeros(mdp.n_states)
        self.delta, self.iterations, self.converged = np.nan, 0, False

    def inherit(self, earlier: Climber) -> None:
        self._at, self.iterations = Position(self._at.hill, earlier._at.logits), earlier.iterations

    def sweep(self, deltas: Floats, improvements: Floats, may_stop: bool) -> int:
        for count in range(len(deltas)):
            if self.converged:
                self._change = np.zeros_like(self._change)
            else:
                self._step()
            deltas[count] = self.delta = float(np.abs(self._change).max())
            self.iterations += 1
            if may_stop and self.converged:
                return count + 1
        return len(deltas)

    @np.errstate(over="ignore", invalid="ignore")
    def _step(self) -> None:
        before, params = self._at, self.params
        logits = before.logits + params.learning_rate * self._ascent(before.slope, params.direction)
        if not np.isfinite(logits).all():
            raise TrainingError(
                "Training blew up: the gradient is too large to hold. Lower the learning rate, "
                "or follow the natural gradient."
            )
        self._at = at = Position(before.hill, logits)
        change = at.discounted.baseline - before.discounted.baseline
        self._change = np.where(np.isfinite(change), change, 0)
        # Only the natural gradient has anything to say of a state that is never visited.
        counted = (at.slope.weight > 0) | (params.direction == "natural")
        self.converged = bool(at.shortfall.max(initial=0, where=counted) < params.tolerance)

    @np.errstate(over="ignore", invalid="ignore")
    def tables(self) -> Tables:
        at = self._at
        layers = {
            "stationary": at.continuing.stationary,
            "weight": at.slope.weight,
            "advantage": at.slope.advantage,
            "gradient": at.slope.gradient,
            "change": self._change,
        }
        tables = at.discounted.baseline, at.discounted.q, at.answer, at.policy
        values, q, policy, behavior = (table.copy() for table in tables)
        return Tables(values, q, policy, behavior, {n: each.copy() for n, each in layers.items()})

    @np.errstate(over="ignore", invalid="ignore")
    def metrics(self) -> dict[str, Any]:
        return {
            "objective": self._at.slope.objective,
            "gradient_norm": self._at.gradient_norm,
            "entropy": self._at.entropy,
            "delta": self.delta,
            "iterations": self.iterations,
            "converged": self.converged,
        }
