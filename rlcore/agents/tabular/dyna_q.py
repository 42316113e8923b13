"""Dyna-Q: Q-learning on each real move, then on moves replayed from a learned model.

    Q(s, a) ← Q(s, a) + α [r + γ max Q(s′, ·) − Q(s, a)]

After each real move it draws n pairs (s, a) that it has tried, and the model gives r and s′.
"""

from typing import NamedTuple

from rlcore.agents.algorithm import Task
from rlcore.agents.journal import PLANNED
from rlcore.agents.tabular import defaults, model, q_learning
from rlcore.agents.tabular.exploration import reward_bonus
from rlcore.agents.tabular.families import control, planning_work
from rlcore.agents.tabular.loop import compile_loop
from rlcore.agents.tabular.mind import Mind, Step, nudge
from rlcore.agents.tabular.model import Model, PlanningParams, any_seen, imagine, record
from rlcore.chance import below
from rlcore.kernels import inline

learn_directly = q_learning.update


class Dyna(NamedTuple):
    model: Model
    planning_steps: int = 0


@inline
def update(mind: Mind, step: Step) -> None:
    (known, planning_steps), tries, stream = mind.own, mind.explorer.tries, mind.explorer.stream
    learn_directly(mind, step)
    record(known, tries, step)
    for _ in range(planning_steps):
        state, action = any_seen(known, stream), below(stream, tries.shape[1])
        while not tries[state, action]:
            action = below(stream, tries.shape[1])
        target = imagine(mind, known, state, action, reward_bonus(mind.explorer, state, action))
        nudge(mind, step, state, action, target, PLANNED)
        known.planned[state] += 1


class DynaQ(model.ModelLearner):
    loop = compile_loop("dyna_q", update)

    def remember(self, params: PlanningParams, task: Task) -> Dyna:
        return Dyna(model.new_model(params, task))


ALGORITHM = control(
    id="dyna_q",
    name="Dyna-Q",
    family=model.FAMILY,
    summary="Remembers where each move led, and rehearses those moves between real ones.",
    rule="Q(s, a) ← Q(s, a) + α [r + γ max Q(s′, ·) − Q(s, a)], for real and remembered moves",
    source="Sutton (1990); Sutton & Barto, section 8.2",
    symbols=q_learning.ALGORITHM.symbols,
    layers=model.LAYERS,
    params=PlanningParams,
    build=DynaQ,
    work=planning_work,
    default_steps=defaults.dyna_steps,
)
