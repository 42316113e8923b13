"""Dyna-Q+: in planning, a move earns κ √τ more if it was last tried τ steps ago.

    Q(s, a) ← Q(s, a) + α [r + κ √τ + γ max Q(s′, ·) − Q(s, a)]

Real moves get no such bonus. Actions never tried are imagined too, as staying put for no reward.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from rlcore.agents.algorithm import Layer, Tables, Task
from rlcore.agents.journal import PLANNED
from rlcore.agents.settings import Outline, setting
from rlcore.agents.tabular import defaults, model, q_learning
from rlcore.agents.tabular.families import control, planning_work
from rlcore.agents.tabular.loop import compile_loop
from rlcore.agents.tabular.mind import Mind, Step, nudge
from rlcore.agents.tabular.model import Model, PlanningParams, any_seen, imagine, record
from rlcore.arrays import Ints
from rlcore.chance import below
from rlcore.kernels import inline

learn_directly = q_learning.update


class DynaPlusParams(PlanningParams):
    kappa: float = setting(
        "number",
        "Restlessness",
        "How tempting a move becomes, the longer it has gone untried.",
        symbol="κ",
        within=(0, 1e6),
        log=True,
        primary=True,
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return super().defaults(world) | {"kappa": defaults.restlessness(world)}


class DynaPlus(NamedTuple):
    model: Model
    last_tried: Ints  # [observations, A] the step; the clock runs on through episodes
    planning_steps: int = 0
    kappa: float = 0.0


@inline
def update(mind: Mind, step: Step) -> None:
    (known, last_tried, planning_steps, kappa), stream = mind.own, mind.explorer.stream
    learn_directly(mind, step)
    record(known, mind.explorer.tries, step)
    last_tried[step.state, step.column] = now = step.number + 1
    for _ in range(planning_steps):
        state, action = any_seen(known, stream), below(stream, last_tried.shape[1])
        bonus = kappa * math.sqrt(now - last_tried[state, action])
        nudge(mind, step, state, action, imagine(mind, known, state, action, bonus), PLANNED)
        known.planned[state] += 1


class DynaQPlus(model.ModelLearner):
    loop = compile_loop("dyna_q_plus", update)

    def remember(self, params: DynaPlusParams, task: Task) -> DynaPlus:
        return DynaPlus(model.new_model(params, task), np.zeros(self._table.shape, int))

    def tables(self, steps: int, episodes: int) -> Tables:
        tables, last_tried = super().tables(steps, episodes), self.own.last_tried
        is_seen = last_tried.any(axis=1, keepdims=True)
        tables.layers["bonus"] = self.own.kappa * np.sqrt(steps - last_tried) * is_seen
        return tables


ALGORITHM = control(
    id="dyna_q_plus",
    name="Dyna-Q+",
    family=model.FAMILY,
    summary="Dyna-Q that grows curious about moves it has not tried lately, in case they changed.",
    rule="Q(s, a) ← Q(s, a) + α [r + κ √τ + γ max Q(s′, ·) − Q(s, a)], for remembered moves",
    source="Sutton (1990); Sutton & Barto, section 8.3",
    symbols=q_learning.ALGORITHM.symbols | {"planned bonus": "κ √τ"},
    layers=model.LAYERS | {"bonus": Layer("Bonus", "κ √τ: what going untried adds to each action")},
    advice=(
        "Its bonus is part of its values, so it may prefer stale moves to good ones. Lower its "
        "restlessness; if that is tiny already, explore more."
    ),
    params=DynaPlusParams,
    build=DynaQPlus,
    work=planning_work,
    default_steps=defaults.dyna_steps,
)
