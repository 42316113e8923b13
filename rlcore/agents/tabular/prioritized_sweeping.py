"""Prioritized sweeping: plan where the error is largest, then look at what leads there.

Q(s, a) ← Q(s, a) + α [mean r + γ mean max Q(s′, ·) − Q(s, a)], over the outcomes kept

A real move only teaches the model and queues its pair. Every update comes off the queue.
"""

from typing import Any, NamedTuple

import numpy as np

from rlcore.agents.algorithm import Reading, Task
from rlcore.agents.journal import ANY, PLANNED, Target, value_of
from rlcore.agents.settings import Outline, setting
from rlcore.agents.tabular import defaults, model
from rlcore.agents.tabular.exploration import reward_bonus
from rlcore.agents.tabular.families import control, planning_work
from rlcore.agents.tabular.links import Links, new_links, tally, with_room
from rlcore.agents.tabular.loop import compile_loop
from rlcore.agents.tabular.mind import Mind, Step, nudge
from rlcore.agents.tabular.model import Model, PlanningParams, record, slot_of
from rlcore.agents.tabular.priority_queue import Queue, new_queue, pop, push
from rlcore.arrays import Floats
from rlcore.kernels import inline
from rlcore.mdp.sampling import Environment, elapsed
from rlcore.mdp.tables import best

PIECE = 8192  # steps at a time; each may add a link


class SweepingParams(PlanningParams):
    tolerance: float = setting(
        "number",
        "Threshold",
        "Smaller errors are not worth planning for.",
        symbol="θ",
        within=(1e-15, 1e9),
        log=True,
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.sweeping(world)


class Sweeping(NamedTuple):
    model: Model
    graph: Links
    queue: Queue  # of pairs
    values: Floats  # [observations] max Q(s, ·)
    planning_steps: int = 0
    tolerance: float = 0.0


@inline
def update(mind: Mind, step: Step) -> None:
    own, pair = mind.own, _learn_model(mind, step)
    target = _expect(mind, pair, step.state, step.column)
    _queue_if_wrong(own, pair, value_of(target) - mind.table[step.state, step.column])
    for _ in range(own.planning_steps):
        if not own.queue.size[0]:
            break
        pair = pop(own.queue)
        state, action = _split(pair, mind.table.shape[1])
        target = _expect(mind, pair, state, action)
        nudge(mind, step, state, action, target, PLANNED)
        own.graph.pairs[pair]["error"] = value_of(target) - mind.table[state, action]
        own.model.planned[state] += 1
        _pass_back(mind, state)


@inline
def _pass_back(mind: Mind, state: int) -> None:
    """A change in this state's value adds to the error of every pair that leads here."""
    own, value = mind.own, best(mind.table[state])
    change, own.values[state] = mind.gamma * (value - own.values[state]), value
    index = own.graph.first_in[state]
    while index and change:
        link = own.graph.links[index]
        summary = own.graph.pairs[link["pair"]]
        _queue_if_wrong(
            own, link["pair"], summary["error"] + link["count"] * summary["share"] * change
        )
        index = link["next_in"]


@inline
def _queue_if_wrong(own: Sweeping, pair: int, error: float) -> None:
    own.graph.pairs[pair]["error"] = error
    if abs(error) > own.tolerance:
        push(own.queue, pair, abs(error))


@inline
def _expect(mind: Mind, pair: int, state: int, action: int) -> Target:
    """mean r + γ mean max Q(s′, ·)"""
    graph, future, next_state = mind.own.graph, 0.0, ANY
    summary = graph.pairs[pair]
    index, share = summary["first"], summary["share"]
    while index:
        link = graph.links[index]
        future += link["count"] * share * mind.own.values[link["to"]]
        next_state = int(link["to"]) if link["count"] == summary["kept"] else next_state
        index = link["next_out"]
    bonus = reward_bonus(mind.explorer, state, action)
    return Target(summary["rewards"] * share, bonus, mind.gamma, future, next_state, ANY, 1)


@inline
def _learn_model(mind: Mind, step: Step) -> int:
    """Put this step's outcome in place of its pair's oldest. Returns the pair."""
    known, graph, tries = mind.own.model, mind.own.graph, mind.explorer.tries
    pair: int = step.state * tries.shape[1] + step.column
    entry = step.state, step.column, slot_of(known, tries, step)
    if tries[step.state, step.column] > known.reward.shape[2]:
        tally(graph, pair, known.next_state[entry], known.reward[entry], -1)
    record(known, tries, step)
    tally(graph, pair, known.next_state[entry], known.reward[entry], 1)
    return pair


@inline
def _split(pair: int, n_actions: int) -> tuple[int, int]:
    state = int(np.uint32(pair) // np.uint32(n_actions))
    return state, int(pair) - state * n_actions


class PrioritizedSweeping(model.ModelLearner):
    loop = compile_loop("prioritized_sweeping", update)

    def remember(self, params: SweepingParams, task: Task) -> Sweeping:
        graph, queue = new_links(*self._table.shape), new_queue(self._table.size)
        values = np.full(task.n_observations, params.initial_q)
        return Sweeping(model.new_model(params, task), graph, queue, values)

    def learn(self, env: Environment, until_step: int, until_episode: int) -> list[Reading]:
        while (now := elapsed(env))[0] < until_step and now[1] < until_episode:
            self.own = self.own._replace(graph=with_room(self.own.graph, PIECE))
            super().learn(env, min(until_step, now[0] + PIECE), until_episode)
        return []


ALGORITHM = control(
    id="prioritized_sweeping",
    name="Prioritized sweeping",
    family=model.FAMILY,
    summary="Plans backwards from each surprise, the largest errors first.",
    rule="Q(s, a) ← Q(s, a) + α [r + γ max Q(s′, ·) − Q(s, a)], averaged over the model's outcomes",
    source="Moore & Atkeson (1993); Sutton & Barto, section 8.4",
    symbols={"reward": "mean r", "future": "mean max Q(s′, ·)"},
    layers=model.LAYERS,
    averages_outcomes=True,
    params=SweepingParams,
    build=PrioritizedSweeping,
    work=planning_work,
    default_steps=defaults.sweeping_steps,
)
