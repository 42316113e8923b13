"""What the dynamic-programming methods share: the Bellman backup, and sweeps of it."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from rlcore.agents.algorithm import Layer, Tables
from rlcore.agents.settings import Outline, Params, setting
from rlcore.arrays import Floats, Ints
from rlcore.exact.optimal import look_ahead
from rlcore.kernels import inline, kernel
from rlcore.mdp.model import MDP, N_ENDS

LAYERS = {"change": Layer("Last change", "How far the latest sweep moved each value", "signed")}
METRICS = {"delta": "Largest change", "iterations": "Iterations", "converged": "Converged"}


class SweepParams(Params):
    tolerance: float = setting(
        "number",
        "Tolerance",
        "Sweeping stops once no value changes by this much.",
        symbol="θ",
        within=(1e-15, 1),
        log=True,
        primary=True,
    )
    in_place: bool = setting(
        "boolean",
        "In place",
        "Use each new value at once, row by row, instead of the last sweep's values.",
        default=False,
        primary=True,
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        # The error left is up to θ / (1 − γ), so this keeps it below a millionth.
        horizon = min(1 / (1 - world.gamma), 1e4) if world.gamma < 1 else 1e4
        return {"tolerance": 10.0 ** (-6 - np.ceil(np.log10(horizon) - 1e-9))}


class Model(NamedTuple):
    """The true dynamics, and the tables that a sweep works on."""

    first: Ints
    next_state: Ints
    probability: Floats
    reward: Floats  # [S, A]
    gamma: float
    states: Ints  # those to sweep
    policy: Floats  # [S, A]
    values: Floats  # [N]
    before: Floats  # [N] the values before the latest sweep


@inline
def action_value(model: Model, values: Floats, state: int, action: int) -> float:
    """Σ p(s', r | s, a) [r + γ V(s')]"""
    pair, future = np.uint64(state * model.reward.shape[1] + action), 0.0
    for outcome in range(model.first[pair], model.first[pair + np.uint64(1)]):
        future += model.probability[outcome] * values[model.next_state[outcome]]
    return float(model.reward[state, action] + model.gamma * future)


Backup = Callable[[Model, Floats, int], float]
Sweeps = Callable[[Model, bool, float, Floats], int]


def compile_sweeps(backup: Backup) -> Sweeps:
    def sweeps(model: Model, in_place: bool, stop_below: float, deltas: Floats) -> int:
        """Sweep once for each entry of `deltas`, or until one is small. Returns how many."""
        values, before = model.values, model.before
        source = values if in_place else before
        for count in range(len(deltas)):
            for state in model.states:
                before[state] = values[state]
            delta = 0.0
            for state in model.states:
                values[state] = backup(model, source, state)
                change = abs(values[state] - before[state])
                # Huge values can flicker in their last digit for ever. That is no change.
                delta = max(delta, change if change > 5e-16 * abs(values[state]) else 0.0)
            deltas[count] = delta
            if delta < stop_below:
                return count + 1
        return len(deltas)

    sweeps.__qualname__ = backup.__name__  # the name that its machine code is cached under
    return kernel(sweeps)


class SweepPlanner:
    """Repeats a backup over every state. `start` [N] is 0, or infinite where sweeps are futile."""

    def __init__(
        self, sweeps: Sweeps, params: SweepParams, mdp: MDP, policy: Floats, start: Floats
    ) -> None:
        self._sweeps, self.params, self.mdp = sweeps, params, mdp
        outcomes = mdp.outcomes
        self.model = Model(
            *(outcomes.first, outcomes.next_state, outcomes.probability),
            reward=mdp.expected_reward.reshape(policy.shape),
            gamma=mdp.gamma,
            states=np.flatnonzero(mdp.acts & np.isfinite(start[:-N_ENDS])),
            policy=policy,
            values=start.copy(),
            before=start.copy(),
        )
        self.delta, self.iterations, self.converged = np.nan, 0, False

    def inherit(self, earlier: SweepPlanner) -> None:
        model = self.model
        kept = model.states[np.isfinite(earlier.model.values[model.states])]
        model.values[kept] = model.before[kept] = earlier.model.values[kept]
        self.iterations = earlier.iterations

    def sweep(self, deltas: Floats, improvements: Floats, may_stop: bool) -> int:
        count = self._repeat(deltas, may_stop)
        self.iterations += count
        self.converged = self.delta < self.params.tolerance
        return count

    def _repeat(self, deltas: Floats, may_stop: bool) -> int:
        stop_below = self.params.tolerance if may_stop else 0.0
        count = self._sweeps(self.model, self.params.in_place, stop_below, deltas)
        self.delta = float(deltas[count - 1])
        return count

    def answer(self, q: Floats) -> Floats:
        """The policy to report."""
        return self.model.policy.copy()

    def look_ahead(self) -> Floats:
        return look_ahead(self.mdp, self.model.values[:-N_ENDS])

    def tables(self) -> Tables:
        model, q = self.model, self.look_ahead()
        policy, change = self.answer(q), np.zeros(self.mdp.n_states)
        change[model.states] = model.values[model.states] - model.before[model.states]
        return Tables(model.values[:-N_ENDS].copy(), q, policy, policy, {"change": change})

    def metrics(self) -> dict[str, Any]:
        return {"delta": self.delta, "iterations": self.iterations, "converged": self.converged}
