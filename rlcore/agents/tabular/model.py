"""A learned model of the world: the last k outcomes of each state and action.

With k = 1 it is the textbook's, which takes the world to be deterministic. More are right on ice.
"""

from typing import Any, NamedTuple

import numpy as np

from rlcore.agents.algorithm import Layer, Task
from rlcore.agents.journal import ANY, Target
from rlcore.agents.settings import Outline, setting
from rlcore.agents.tabular import defaults
from rlcore.agents.tabular.exploration import visits
from rlcore.agents.tabular.learner import TabularLearner
from rlcore.agents.tabular.mind import Mind, Step
from rlcore.agents.tabular.params import ControlParams
from rlcore.arrays import Floats, Ints
from rlcore.chance import Stream, below
from rlcore.kernels import inline
from rlcore.mdp.tables import best
from rlcore.validation import InputError

ENDED = -1  # as a next state
MAX_OUTCOMES = 2**25
FAMILY = "Learned model"
LAYERS = {"planning": Layer("Planning", "How many imagined updates each cell has had", "count")}


class PlanningParams(ControlParams):
    planning_steps: int = setting(
        "integer",
        "Planning steps",
        "How many imagined moves it learns from after each real one.",
        default=5,
        symbol="n",
        within=(0, 10_000),
        log=True,
        primary=True,
    )
    model_memory: int = setting(
        "integer",
        "Outcomes kept",
        "How many of each action's latest outcomes the model keeps. Ice needs many.",
        symbol="k",
        within=(1, 10_000),
        log=True,
        live=False,
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.dyna(world)

    def check(self, world: Outline) -> None:
        if self.model_memory > (most := max(1, MAX_OUTCOMES // world.table_size)):
            message = f"a world this large has room for {most:,} outcomes of each action"
            raise InputError(message, ("params", "model_memory"))


class Model(NamedTuple):
    next_state: Ints  # [observations, A, k] rings, written in turn as `tries` counts
    reward: Floats  # [observations, A, k]
    seen: Ints  # the states acted in so far: the first `n_seen`
    n_seen: Ints  # [1]
    planned: Ints  # [observations] imagined updates


def new_model(params: PlanningParams, task: Task) -> Model:
    n, shape = task.n_observations, (task.n_observations, task.n_actions, params.model_memory)
    counts = np.zeros(n, int), np.zeros(1, int), np.zeros(n, int)
    return Model(np.zeros(shape, np.int32), np.zeros(shape), *counts)


@inline
def slot_of(model: Model, tries: Ints, step: Step) -> int:
    """Where this step's outcome belongs: in place of the oldest."""
    k = model.reward.shape[2]
    return 0 if k == 1 else int((tries[step.state, step.column] - 1) % k)


@inline
def record(model: Model, tries: Ints, step: Step) -> None:
    entry = step.state, step.column, slot_of(model, tries, step)
    model.next_state[entry] = ENDED if step.terminated else step.next_state
    model.reward[entry] = step.reward
    if tries[step.state, step.column] == 1 and visits(tries, step.state) == 1:
        model.seen[model.n_seen[0]] = step.state
        model.n_seen[0] += 1


@inline
def any_seen(model: Model, stream: Stream) -> int:
    return model.seen[below(stream, model.n_seen[0])]  # type: ignore[no-any-return]


@inline
def imagine(mind: Mind, model: Model, state: int, action: int, bonus: float) -> Target:
    """r + bonus + γ max Q(s′, ·) for one of the outcomes kept. An untried action does nothing."""
    kept = min(mind.explorer.tries[state, action], model.reward.shape[2])
    entry = state, action, below(mind.explorer.stream, kept) if kept > 1 else 0
    following = np.int64(model.next_state[entry]) if kept else state
    if following == ENDED:
        return Target(model.reward[entry], bonus, 0.0, 0.0, ANY, ANY, 1)
    future = best(mind.table[following])
    return Target(model.reward[entry], bonus, mind.gamma, future, int(following), ANY, 1)


class ModelLearner(TabularLearner):
    """Its `own` has a `model`, and `planning_steps`."""

    def retune(self, params: Any, task: Task) -> None:
        super().retune(params, task)
        settings = self.own._fields & type(params).model_fields.keys()
        self.own = self.own._replace(**{name: getattr(params, name) for name in settings})

    def layers(self) -> dict[str, Floats]:
        return {"planning": self.own.model.planned.astype(np.float64)}
