"""A Run of a learner that acts in the world."""

from dataclasses import replace
from typing import Any

import numpy as np

from rlcore.agents.album import NO_ALBUM, new_album
from rlcore.agents.algorithm import LearningAlgorithm, Probe, Tables
from rlcore.agents.tabular.learner import TabularLearner
from rlcore.arrays import Floats, Ints, Records
from rlcore.exact.gradient import reading_gradient, value_gradient
from rlcore.mdp import sampling
from rlcore.mdp.players import Player
from rlcore.mdp.sampling import KEPT_EPISODES, Environment, elapsed, latest_episodes, whereabouts
from rlcore.mdp.trail import NO_MOVES, read_trail
from rlcore.runs.events import Steered
from rlcore.runs.noting import by_notes, page_by_notes
from rlcore.runs.records import Capture, Curves, Glimpses, History
from rlcore.runs.run import Run
from rlcore.runs.seeing import on_states, page_on_states, player_of

WORK_AT_A_TIME = 400_000  # updates, roughly
GRADING_SEEDS = 2**53  # past any that trains


class LearningRun(Run):
    algorithm: LearningAlgorithm
    _keeps_curve = True

    def _begin(self) -> None:
        self._env = sampling.make_environment(self.mdp, self._world_stream, senses=self.senses)
        params = self._params()
        self._learner = self.algorithm.build(params, self._task(params))
        self._cost = self.algorithm.work(params)
        # The trail is read against a compiled world, so moves made in earlier ones are set aside.
        self._walked, self._since = self.mdp, 0
        self._earlier_moves = NO_MOVES

    def advance_past(self, marks: Ints, steps: int) -> Glimpses:
        learner = self._learner
        may_skip_pauses = len(marks) and not self.mdp.world.is_hidden
        if not (may_skip_pauses and isinstance(learner, TabularLearner)) or learner.predicts:
            return super().advance_past(marks, steps)
        learner.album = album = new_album(marks, self.mdp.n_states, self.mdp.n_actions)
        try:
            self.advance(steps)
        finally:
            learner.album = NO_ALBUM
        taken = marks.searchsorted(self.steps)
        return Glimpses(marks[:taken], album.episodes[:taken], album.tables[:taken], are_q=True)

    def write_in(self, episodes: Records, trail: Records) -> None:
        """Use these rings, as from `new_books`, in place of its own. It must have made no move.

        Whoever lends them draws the curve of its episodes.
        """
        self._keeps_curve = False
        self._env = self._env._replace(episodes=episodes, trail=trail)

    @property
    def books(self) -> Environment:
        """For reading its visits, episodes and moves in place."""
        return self._env

    def _adapt(self) -> None:
        params = self._params()
        self._learner.retune(params, self._task(params))
        self._cost = self.algorithm.work(params)
        if self.mdp is not self._walked:
            self._earlier_moves, self._walked, self._since = self.trail(), self.mdp, self.steps
            self._env = sampling.moved_to(self._env, self.mdp, self.senses)
            if not self.mdp.acts[whereabouts(self._env)]:  # as when a wall is built on top of it
                sampling.restart(self._env)
                self._learner.interrupt()
                self._count()

    def _steer(self, event: Steered) -> None:
        self._learner.steer(self.mdp.world.moves.index(event.action))

    def _advance_a_little(self, until_step: int, until_episode: int) -> None:
        # No more steps than the environment keeps episodes, so that the curve misses none.
        most = min(KEPT_EPISODES, 1 + WORK_AT_A_TIME // self.cost)
        readings = self._learner.learn(self._env, min(until_step, self.steps + most), until_episode)
        for reading in readings:
            self._gauges.add(reading.step, reading.metrics | self._angles(reading.probe))
        self._count()

    def _angles(self, probe: Probe | None) -> dict[str, float]:
        """How far each of a learner's estimates points from the exact gradient, in degrees."""
        if probe is None or self.senses.span > 1:  # with memory, there is no exact gradient
            return {}
        starts = self.mdp.acting if self.era.params["exploring_starts"] else None
        gradient = reading_gradient if self.mdp.world.is_hidden else value_gradient
        exact = gradient(self.mdp, probe.policy, starts)
        return {name: angle_between(each, exact) for name, each in probe.gradients.items()}

    @property
    def cost(self) -> int:
        return self._cost

    def _count(self) -> None:
        steps, episodes = map(int, elapsed(self._env))
        if episodes > self.episodes and self._keeps_curve:
            returns, lengths = latest_episodes(self._env, since=self.episodes)
            self._buckets.extend(returns, lengths.astype(np.float64))
        self.steps, self.episodes = steps, episodes

    def trail(self) -> Records:
        """The latest moves, oldest first."""
        moves = read_trail(self._walked, self._env.trail, self._since, self.steps)
        if len(moves) == len(self._env.trail) or not len(self._earlier_moves):
            return moves
        return np.concatenate([self._earlier_moves, moves])[-len(self._env.trail) :]

    def latest_chance(self) -> float:
        """With which the learner took its latest action."""
        return self._learner.page().chance

    def last_episode(self) -> range:
        """The steps of the latest whole episode, counted from 0."""
        clock = self._env.clock[0]
        end = self.steps - int(clock["age"])
        return range(end - int(clock["last_length"]), end)

    def tables(self) -> Tables:
        tables = self._own_tables()
        tables = on_states(tables, self.algorithm, self.mdp, self.senses, whereabouts(self._env))
        if tables.player is None:
            return tables
        return replace(tables, player=replace(tables.player, seed=GRADING_SEEDS + self.spec.seed))

    def player(self) -> Player:
        return player_of(self._own_tables(), self.algorithm, self.senses)

    def _own_tables(self) -> Tables:
        tables = self._learner.tables(self.steps, self.episodes)
        return by_notes(tables, self.notebook, self._env) if self.notebook else tables

    def capture(self) -> Capture:
        env, counts, trail = self._env, (self.steps, self.episodes), self.trail()
        page, clock = self._learner.page() if self.steps else None, env.clock[0]
        if page and len(self.senses.signs):
            left = int(trail[-1]["pair"]) // self.mdp.n_actions
            page = page_on_states(page, self.senses, int(clock["saw"]), left)
        if page and self.notebook:
            page = page_by_notes(page, self.notebook)
        return Capture(
            steps=self.steps,
            tables=self.tables(),
            metrics=self._gauges.latest | self._learner.metrics(*counts),
            era=self.era,
            episodes=self.episodes,
            truncated_episodes=int(clock["truncated_episodes"]),
            tried=env.tried.copy(),
            state=whereabouts(env),
            trail=trail,
            page=page,
            reading=int(clock["reading"]) if self.mdp.world.is_hidden else None,
        )

    def curves(self) -> Curves:
        return Curves(episodes=self._buckets.read(), updates=self._gauges.read())

    def history(self) -> History:
        since = max(0, self.episodes - KEPT_EPISODES)
        return History(self.curves(), since + 1, *latest_episodes(self._env, since))

    def remember_episodes(self, source: Run | None) -> None:
        if isinstance(source, LearningRun):
            episodes = source._env.episodes.copy()
        else:
            episodes = np.empty(KEPT_EPISODES, self._env.episodes.dtype)
        self._env = self._env._replace(episodes=episodes)

    def _not_copied(self) -> dict[int, Any]:
        return {id(self._env.episodes): self._env.episodes[:0].copy()}


def angle_between(first: Floats, second: Floats) -> float:
    """NaN if either is zero or not finite."""
    with np.errstate(invalid="ignore", divide="ignore"):
        cosine = np.sum(first * second) / np.sqrt(np.sum(first**2) * np.sum(second**2))
    return float(np.degrees(np.arccos(np.clip(cosine, -1, 1))))
