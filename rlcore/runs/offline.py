"""A Run of a learner that is given its data once, and never meets the world."""

from typing import Any

import numpy as np

from rlcore.agents.algorithm import OfflineAlgorithm
from rlcore.mdp.players import Player
from rlcore.mdp.transitions import gather
from rlcore.mdp.transitions_csv import read_transitions
from rlcore.runs.records import Capture
from rlcore.runs.run import Run
from rlcore.runs.seeing import as_observed, on_states, page_on_states, player_of
from rlcore.runs.spec import policies_of

UPDATES_AT_A_TIME = 200_000


class OfflineRun(Run):
    algorithm: OfflineAlgorithm

    def _begin(self) -> None:
        params = self._params()
        if params.data is None:
            how = params.transitions, params.gather_from == "anywhere", self._world_stream
            policy = policies_of(params, self.solution)["behavior_policy"]
            self._data = gather(self.mdp, policy, *how)
        else:
            self._data = read_transitions(self.mdp, params.data)
        self._data = self._data[
            np.random.default_rng(self._agent_stream).permutation(len(self._data))
        ]
        as_observed(self._data, self.senses, self._world_stream)
        self._learner = self.algorithm.build(params, self._task(params), self._data)

    def _adapt(self) -> None:
        params = self._params()
        self._learner.retune(params, self._task(params))

    def _advance_a_little(self, until_step: int, until_episode: int) -> None:
        until_step = min(until_step, self.steps + UPDATES_AT_A_TIME)
        self._learner.learn(self.steps, until_step)
        self.steps = until_step

    def player(self) -> Player:
        return player_of(self._learner.tables(self.steps, 0), self.algorithm, self.senses)

    def capture(self) -> Capture:
        learner = self._learner
        tables = on_states(learner.tables(self.steps, 0), self.algorithm, self.mdp, self.senses)
        page = page_on_states(learner.page(), self.senses) if self.steps else None
        return Capture(self.steps, tables, learner.metrics(self.steps, 0), self.era, page=page)

    def _not_copied(self) -> dict[int, Any]:
        return {id(self._data): self._data}
