"""The Run. `advance` is the only way to train, and how it is sliced never changes the result."""

import math
from abc import ABC, abstractmethod

import numpy as np

from rlcore.agents.algorithm import LearningAlgorithm, PlanningAlgorithm, Task
from rlcore.agents.registry import find_algorithm
from rlcore.chance import streams
from rlcore.mdp.model import MDP
from rlcore.mdp.sampling import KEPT_EPISODES, elapsed, latest_episodes, make_environment, observe
from rlcore.runs.buckets import Buckets
from rlcore.runs.records import Capture, Curves, History
from rlcore.runs.spec import MAX_BUDGET, Spec

# A planner that has not converged by now is going round in circles, as γ = 1 allows.
MAX_SWEEPS = 10_000_000
MAX_BACKUPS = 10**11


def start_run(mdp: MDP, spec: Spec) -> "Run":
    algorithm = find_algorithm(spec.algorithm)
    if isinstance(algorithm, PlanningAlgorithm):
        return _PlanningRun(mdp, spec, algorithm)
    assert isinstance(algorithm, LearningAlgorithm)
    return _LearningRun(mdp, spec, algorithm)


class Run(ABC):
    def __init__(self, mdp: MDP, spec: Spec) -> None:
        self.mdp, self.spec = mdp, spec
        self.steps = self.episodes = 0
        self._last_step = MAX_BUDGET if spec.steps is None else spec.steps
        self._last_episode = MAX_BUDGET if spec.episodes is None else spec.episodes
        self._buckets = Buckets()

    @property
    def finished(self) -> bool:
        return self.steps >= self._last_step or self.episodes >= self._last_episode

    def advance(self, steps: int = MAX_BUDGET, episodes: int = MAX_BUDGET) -> None:
        """Train for so many more steps or episodes, whichever comes first, within the budget."""
        until_step = min(self.steps + steps, self._last_step)
        until_episode = min(self.episodes + episodes, self._last_episode)
        while self.steps < until_step and self.episodes < until_episode and not self.finished:
            self._advance_a_little(until_step, until_episode)

    def next_mark(self, step: int) -> int:
        """The step after `step` at which a grade is recorded; the first is at 0.

        Marks lie ever further apart, the more so in a large world, where a grade costs more.
        """
        growth = min(0.03 + self.mdp.open_cells**0.5 / 300, 1.0)
        return step + max(self._least_gap(), math.ceil(step * growth))

    def curves(self) -> Curves:
        return Curves(sweeps=self._buckets.read())

    def history(self) -> History:
        return History(self.curves())

    @abstractmethod
    def capture(self) -> Capture: ...

    @abstractmethod
    def _advance_a_little(self, until_step: int, until_episode: int) -> None:
        """Do a few milliseconds of work at most, so that Ctrl-C is heard."""

    def _least_gap(self) -> int:
        return 1


class _LearningRun(Run):
    def __init__(self, mdp: MDP, spec: Spec, algorithm: LearningAlgorithm) -> None:
        super().__init__(mdp, spec)
        world_stream, agent_stream = streams(spec.seed, 2)
        self._env = make_environment(mdp, world_stream)
        task = Task(mdp.n_states, mdp.n_actions, mdp.gamma, agent_stream)
        self._learner = algorithm.build(algorithm.params.parse(spec.params), task)

    def _advance_a_little(self, until_step: int, until_episode: int) -> None:
        # No more steps than the environment keeps episodes, so that the curve misses none.
        self._learner.learn(self._env, min(until_step, self.steps + KEPT_EPISODES), until_episode)
        returns, lengths = latest_episodes(self._env, since=self.episodes)
        self._buckets.extend(returns, lengths.astype(np.float64))
        self.steps, self.episodes = map(int, elapsed(self._env))

    def _least_gap(self) -> int:
        return max(5, int(self.mdp.open_cells**1.5 / 30))

    def capture(self) -> Capture:
        env, tables = self._env, self._learner.tables(self.steps, self.episodes)
        # A learner has a row for every observation, even one that ends the episode.
        ended = ~self.mdp.acts
        tables.values[ended] = 0
        if tables.q is not None:
            tables.q[ended] = 0
        return Capture(
            steps=self.steps,
            tables=tables,
            metrics=self._learner.metrics(self.steps, self.episodes),
            episodes=self.episodes,
            truncated_episodes=int(env.clock[0]["truncated_episodes"]),
            tried=env.tried.copy(),
            state=observe(env),
            trail=env.trail.copy(),
        )

    def curves(self) -> Curves:
        return Curves(episodes=self._buckets.read())

    def history(self) -> History:
        since = max(0, self.episodes - KEPT_EPISODES)
        return History(self.curves(), since + 1, *latest_episodes(self._env, since))


class _PlanningRun(Run):
    def __init__(self, mdp: MDP, spec: Spec, algorithm: PlanningAlgorithm) -> None:
        super().__init__(mdp, spec)
        self._planner = algorithm.build(algorithm.params.parse(spec.params), mdp)
        self._may_stop = spec.steps is None
        self._backups = max(1, len(mdp.outcomes.probability))
        if self._may_stop:
            self._last_step = min(MAX_SWEEPS, MAX_BACKUPS // self._backups)

    @property
    def finished(self) -> bool:
        return super().finished or (self._may_stop and self._planner.converged)

    def _advance_a_little(self, until_step: int, until_episode: int) -> None:
        deltas, improvements = np.zeros(
            (2, min(until_step - self.steps, 1 + 10**6 // (self._backups + 100)))
        )
        count = self._planner.sweep(deltas, improvements, self._may_stop)
        self._buckets.extend(deltas[:count], improvements[:count])
        self.steps += count

    def capture(self) -> Capture:
        return Capture(self.steps, self._planner.tables(), self._planner.metrics())
