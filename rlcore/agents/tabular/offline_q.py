"""Offline Q-learning: replay a fixed set of transitions, and never touch the world.

Q(s, a) ← Q(s, a) + α [r + γ max Q(s′, ·) − Q(s, a)]

Nothing corrects the value of an action that the data lacks, so by default the max, and the policy,
keep to the actions in the data.
"""

from typing import Any, Literal, NamedTuple

import numpy as np

from rlcore.agents.algorithm import Layer, OfflineAlgorithm, Tables, Task
from rlcore.agents.journal import (
    ANY,
    REAL,
    REPLAYED,
    Journal,
    Page,
    Target,
    new_journal,
    note,
    read_page,
    value_of,
)
from rlcore.agents.schedules import Curve, Rate, as_curve, level
from rlcore.agents.settings import Outline, Params, setting
from rlcore.agents.tabular import defaults
from rlcore.agents.tabular.learner import METRICS
from rlcore.agents.tabular.params import (
    POLICIES,
    alpha_setting,
    initial_setting,
    randomness_setting,
)
from rlcore.arrays import Floats, Records
from rlcore.kernels import kernel
from rlcore.mdp.tables import greedy, row_any, row_max, share
from rlcore.validation import InputError

MAX_TRANSITIONS = 10_000_000
GATHERED: dict[str, list[Any]] = {"data": [None]}


class OfflineParams(Params):
    behavior_policy: Any = setting(
        "choice",
        "Gathered by",
        "The policy that gathers the data, once, before learning.",
        default="uniform",
        symbol="b",
        choices=POLICIES,
        primary=True,
        live=False,
        only_with=GATHERED,
    )
    epsilon: float = randomness_setting("behavior_policy", live=False)
    gather_from: Literal["anywhere", "start"] = setting(
        "choice",
        "Gathered from",
        "Short walks from random cells, or whole episodes from the start.",
        default="anywhere",
        choices=["anywhere", "start"],
        primary=True,
        live=False,
        only_with=GATHERED,
    )
    transitions: int = setting(
        "integer",
        "Transitions",
        "How many moves are gathered.",
        within=(1, MAX_TRANSITIONS),
        log=True,
        primary=True,
        live=False,
        only_with=GATHERED,
    )
    data: str | None = setting(
        "file",
        "Your own data",
        "CSV with the columns row, col, action, reward, next_row, next_col and terminated.",
        default=None,
        blank="Gathered",
        live=False,
    )
    keep_to_data: bool = setting(
        "boolean",
        "Keep to the data",
        "Trust only actions that the data has. Otherwise an untried one keeps its starting value.",
        default=True,
    )
    alpha: Rate = alpha_setting()
    initial_q: float = initial_setting("What every action is believed to be worth at first.", "Q₀")

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        return defaults.offline(world)

    def check(self, world: Outline) -> None:
        if getattr(self.alpha, "per", "step") != "step":
            message = 'it plays no episodes, so a schedule needs "per": "step"'
            raise InputError(message, ("params", "alpha"))


class Replay(NamedTuple):
    data: Records  # shuffled
    q: Floats
    barred: Floats  # as `q`: −∞ for an action that the max may not take, and otherwise 0
    gamma: float
    alpha: Curve
    journal: Journal


@kernel
def replay(mind: Replay, first: int, until: int) -> None:
    q, journal = mind.q, mind.journal
    journal.counts[0]["latest"] = 0
    for number in range(first, until):
        move, future = mind.data[number % len(mind.data)], -np.inf
        state, action, following = move["state"], move["action"], move["next_state"]
        for option in range(q.shape[1]):
            future = max(future, q[following, option] + mind.barred[following, option])
        discount = 0.0 if move["terminated"] else mind.gamma
        target = Target(move["reward"], 0.0, discount, future, following, ANY, 1)
        old, alpha = q[state, action], level(mind.alpha, number, 0)
        q[state, action] = new = old + alpha * (value_of(target) - old)
        note(journal, number + 1 == until, REAL, state, action, old, new, alpha, target, 1.0, old)


class OfflineQ:
    def __init__(self, params: OfflineParams, task: Task, data: Records) -> None:
        shape = task.n_observations, task.n_actions
        pairs = data["state"].astype(int) * task.n_actions + data["action"]
        self._coverage = np.bincount(pairs, minlength=shape[0] * shape[1]).reshape(shape)
        self._data, self._q, self._journal = data, np.full(shape, params.initial_q), new_journal()
        self._journal.decisions[0] = 0, REPLAYED, np.nan
        self.retune(params, task)

    def retune(self, params: OfflineParams, task: Task) -> None:
        covered = self._coverage > 0
        allowed = covered | ~row_any(covered)[:, None] | (not params.keep_to_data)
        rest = task.gamma, as_curve(params.alpha), self._journal
        self._mind = Replay(self._data, self._q, np.where(allowed, 0, -np.inf), *rest)

    def learn(self, step: int, until_step: int) -> None:
        replay(self._mind, step, until_step)

    def page(self) -> Page:
        return read_page(self._journal)

    def tables(self, steps: int, episodes: int) -> Tables:
        trusted, counts = self._q + self._mind.barred, self._coverage
        totals = counts.sum(axis=1, keepdims=True)
        behavior = np.divide(counts, totals, share(counts > 0), where=totals > 0)
        layers = {"coverage": counts.astype(np.float64)}
        return Tables(row_max(trusted), self._q.copy(), greedy(trusted), behavior, layers)

    def metrics(self, steps: int, episodes: int) -> dict[str, Any]:
        counts = {"updates": steps, "transitions": len(self._data)}
        return counts | {
            "alpha": level(self._mind.alpha, steps, 0),
            "pairs": int(np.count_nonzero(self._coverage)),
        }


ALGORITHM = OfflineAlgorithm(
    id="offline_q",
    name="Offline Q-learning",
    family="Tabular control",
    summary="Never acts. It learns from a fixed record of moves, and knows only what that covers.",
    rule="Q(s, a) ← Q(s, a) + α [r + γ max Q(s′, ·) − Q(s, a)], for each move of the data in turn",
    source="Levine et al. (2020); Fujimoto et al. (2019)",
    symbols={"future": "max Q(s′, ·)"},
    layers={"coverage": Layer("Coverage", "How often the data has each action", "count")},
    metrics=METRICS | {"transitions": "Transitions", "pairs": "Actions covered"},
    advice=(
        "It knows only what its data covers. Gather more transitions, from anywhere and by the "
        "uniform policy."
    ),
    params=OfflineParams,
    build=OfflineQ,
    default_steps=defaults.offline_steps,
)
