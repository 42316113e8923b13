"""The bookkeeping around the loop: building a mind, retuning it, and reading its tables."""

import operator
from typing import Any, ClassVar

import numpy as np

from rlcore.agents.album import NO_ALBUM
from rlcore.agents.algorithm import Layer, Reading, Tables, Task
from rlcore.agents.journal import STEERED, UNDECIDED, Page, new_journal, read_page
from rlcore.agents.schedules import as_curve, level
from rlcore.agents.tabular import exploration
from rlcore.agents.tabular.exploration import FOLLOW, STRATEGIES, Explorer
from rlcore.agents.tabular.loop import Loop
from rlcore.agents.tabular.mind import Mind
from rlcore.agents.tabular.params import PredictionParams
from rlcore.arrays import Floats
from rlcore.mdp.sampling import Environment
from rlcore.mdp.tables import advantages, greedy, row_max

METRICS = {"alpha": "Step size now", "updates": "Updates"}
CONTROL_METRICS = METRICS | {"epsilon": "Exploration now"}
CONTROL_LAYERS = {
    "advantage": Layer(
        "Advantage", "How much better each action is than its usual behaviour there", "signed"
    ),
    "bonus": Layer("Bonus", "What doubt adds to each action, with UCB, Thompson or a count bonus"),
}


class TabularLearner:
    """Learns Q; or V, given PredictionParams. A subclass keeps more by overriding `remember`."""

    loop: ClassVar[Loop]
    _mind: tuple[tuple[Any, ...], Mind] | None = None  # with what it was made of

    def __init__(self, params: Any, task: Task) -> None:
        self.predicts = isinstance(params, PredictionParams)
        shape = task.n_observations, task.n_actions
        first = params.initial_value if self.predicts else params.initial_q
        self._table = np.full((shape[0], 1) if self.predicts else shape, first)
        self._tries, self._journal = np.zeros(shape, np.int64), new_journal()
        self.own, self.album = self.remember(params, task), NO_ALBUM
        self.retune(params, task)

    def remember(self, params: Any, task: Task) -> Any:
        """What the method keeps beside its table."""
        return 0

    def layers(self) -> dict[str, Floats]:
        return {}

    def retune(self, params: Any, task: Task) -> None:
        self.params, self.task = params, task

    def interrupt(self) -> None:
        self._journal.decisions["action"][1] = UNDECIDED

    def steer(self, action: int) -> None:
        self._journal.decisions[1] = action, STEERED, 1.0

    def learn(self, env: Environment, until_step: int, until_episode: int) -> list[Reading]:
        type(self).loop(env, self.mind(), self.album, until_step, until_episode)
        return []

    def mind(self) -> Mind:
        """Kept between calls, as building it takes longer than a few steps do."""
        parts = self.params, self.task, self._table, self.own
        if self._mind is None or not all(map(operator.is_, parts, self._mind[0], strict=True)):
            self._mind = parts, self._new_mind()
        return self._mind[1]

    def _new_mind(self) -> Mind:
        params, task = self.params, self.task
        if self.predicts:
            strategy, scale, epsilon = FOLLOW, 0.0, 0.0
            policy = task.policies.get("behavior_policy", task.policies["policy"])
        else:
            strategy, epsilon = STRATEGIES.index(params.exploration), params.epsilon
            scale = params.temperature if strategy == exploration.BOLTZMANN else params.bonus
            policy = np.empty((0, 0))
        explorer = Explorer(
            strategy, scale, policy, self._tries, np.empty(task.n_actions), task.stream
        )
        rates = as_curve(params.alpha or 0.0), as_curve(epsilon)
        anywhere = getattr(params, "exploring_starts", False)
        return Mind(self._table, task.gamma, *rates, anywhere, explorer, self._journal, self.own)

    def page(self) -> Page:
        return read_page(self._journal)

    def tables(self, steps: int, episodes: int) -> Tables:
        mind, table = self.mind(), self._table.copy()
        if self.predicts:
            policy = self.task.policies["policy"]
            return Tables(table[:, 0], None, policy, mind.explorer.policy, self.layers())
        behavior, bonus = np.empty(table.shape), np.zeros(table.shape)
        exploration.survey(mind.explorer, table, level(mind.epsilon, steps, episodes), behavior)
        if self.params.exploration in ("ucb", "thompson", "count_bonus"):
            exploration.survey_optimism(mind.explorer, bonus)
        layers = {"advantage": advantages(table, behavior), "bonus": bonus} | self.layers()
        return Tables(row_max(table), table, greedy(table), behavior, layers)

    def metrics(self, steps: int, episodes: int) -> dict[str, Any]:
        mind = self.mind()
        rates = {"alpha": None if self.params.alpha is None else mind.alpha}
        if not self.predicts:
            is_used = self.params.exploration in ("epsilon_greedy", "count_bonus")
            rates["epsilon"] = mind.epsilon if is_used else None
        levels = {
            name: None if rate is None else level(rate, steps, episodes)
            for name, rate in rates.items()
        }
        return levels | {"updates": int(self._journal.counts["total"][0])}
