"""Double Q-learning: one table picks the best next action, and the other says what it is worth.

Q₁(s, a) ← Q₁(s, a) + α [r + γ Q₂(s′, argmax Q₁(s′, ·)) − Q₁(s, a)]

A coin decides which is updated. The agent acts by their mean.
"""

from typing import Any, NamedTuple

import numpy as np

from rlcore.agents.algorithm import Layer, Task
from rlcore.agents.journal import Q_A, Q_B, note, value_of
from rlcore.agents.settings import Outline
from rlcore.agents.tabular import defaults
from rlcore.agents.tabular.exploration import any_best
from rlcore.agents.tabular.families import control
from rlcore.agents.tabular.learner import TabularLearner
from rlcore.agents.tabular.loop import compile_loop
from rlcore.agents.tabular.mind import Mind, Step, bootstrap
from rlcore.agents.tabular.params import ControlParams
from rlcore.arrays import Floats
from rlcore.chance import below
from rlcore.kernels import inline


class DoubleParams(ControlParams):
    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.double(world)


class Twins(NamedTuple):
    q: Floats  # [2, observations, A]


@inline
def update(mind: Mind, step: Step) -> None:
    q, stream, state, action = mind.own.q, mind.explorer.stream, step.state, step.column
    this = below(stream, 2)
    favourite = any_best(q[this, step.next_state], stream)
    target = bootstrap(mind, step, q[1 - this, step.next_state, favourite], favourite)
    old = q[this, state, action]
    q[this, state, action] = new = old + step.alpha * (value_of(target) - old)
    mind.table[state, action] = (new + q[1 - this, state, action]) / 2
    kind = Q_B if this else Q_A
    note(mind.journal, step.is_noted, kind, state, action, old, new, step.alpha, target, 1.0, old)


class DoubleQLearning(TabularLearner):
    loop = compile_loop("double_q_learning", update)

    def remember(self, params: ControlParams, task: Task) -> Twins:
        return Twins(np.full((2, task.n_observations, task.n_actions), params.initial_q))

    def layers(self) -> dict[str, Floats]:
        return dict(zip(("q_a", "q_b"), self.own.q.copy(), strict=True))


def advice(world: Outline) -> str:
    return (
        "Where its two tables disagree, it underrates a move and drops it. Keep them close "
        f"with a step size of 0.01, and give it {3 * defaults.double_steps(world):,} steps."
    )


ALGORITHM = control(
    id="double_q_learning",
    name="Double Q-learning",
    summary="Keeps two tables that check each other, so that lucky noise is not taken for merit.",
    rule="Q₁(s, a) ← Q₁(s, a) + α [r + γ Q₂(s′, argmax Q₁(s′, ·)) − Q₁(s, a)], or the reverse",
    source="van Hasselt (2010); Sutton & Barto, section 6.7",
    layers={
        "q_a": Layer("Q₁", "The first table", "worth"),
        "q_b": Layer("Q₂", "The second table", "worth"),
    },
    advice=advice,
    params=DoubleParams,
    build=DoubleQLearning,
    default_steps=defaults.double_steps,
)
