"""The Run. `advance` is the only way to train, and how it is sliced never changes the result."""

import copy
import math
from abc import ABC, abstractmethod
from typing import Any, NamedTuple, Self

import numpy as np

from rlcore.agents.algorithm import Tables, Task
from rlcore.agents.registry import find_algorithm
from rlcore.arrays import Ints
from rlcore.chance import streams
from rlcore.exact.grade import Judge
from rlcore.exact.solution import Solution
from rlcore.mdp.model import MDP
from rlcore.mdp.players import Player
from rlcore.mdp.senses import adapted, make_senses
from rlcore.runs.buckets import Buckets
from rlcore.runs.events import MAX_BUDGET, Era, Steered
from rlcore.runs.gauges import Gauges
from rlcore.runs.noting import notebook_for
from rlcore.runs.records import Capture, Curves, Glimpses, History
from rlcore.runs.spec import Solve, Spec, policies_to_follow


class Spacing(NamedTuple):
    """Of the marks: the steps at which a grade is recorded. The first is at 0."""

    least: int
    growth: float

    def after(self, step: int) -> int:
        return step + max(self.least, math.ceil(step * self.growth))


class Run(ABC):
    """`solve` compiles the worlds that it meets later. `kin` may lend what it has parsed."""

    def __init__(
        self, solution: Solution, spec: Spec, solve: Solve, kin: Run | None = None
    ) -> None:
        self._parsed: tuple[dict[str, Any] | None, Any] = kin._parsed if kin else (None, None)
        self.solution, self.spec, self.solve = solution, spec, solve
        self.era, self.algorithm = Era(spec.world, spec.params), find_algorithm(spec.algorithm)
        self._first_solution = solution
        self.steps = self.episodes = 0
        self._size = solution.open_cells << len(solution.key_colors)
        self._happened = 0  # how many of the spec's events
        self._next_check, self._is_optimal = 0, False
        self._buckets = Buckets()
        self._gauges = Gauges([n for chart in self.algorithm.charts.values() for n in chart.series])
        self._world_stream, self._agent_stream = streams(spec.seed, 2)
        self.senses = make_senses(self.mdp, spec.params.get("history", 1))
        self.notebook = notebook_for(self.mdp, self._params())
        self._begin()
        self._catch_up()

    @property
    def mdp(self) -> MDP:
        return self.solution.mdp

    @property
    def cost(self) -> int:
        """The work of a step, roughly, in table updates."""
        return 1

    @property
    def finished(self) -> bool:
        last_step, last_episode = self._budget()
        is_spent = self.steps >= last_step or self.episodes >= last_episode
        return is_spent or (self.spec.stop_when_optimal and self._is_optimal)

    def advance(self, steps: int = MAX_BUDGET, episodes: int = MAX_BUDGET) -> None:
        """Train for so many more steps or episodes, whichever comes first, within the budget."""
        last_step, last_episode = self._budget()
        until_step = min(self.steps + steps, last_step)
        until_episode = min(self.episodes + episodes, last_episode)
        while self.steps < until_step and self.episodes < until_episode and not self.finished:
            self._advance_a_little(min(until_step, self._next_stop()), until_episode)
            self._catch_up()

    def advance_past(self, marks: Ints, steps: int) -> Glimpses:
        """As `advance`, and return the policy as it was at each of some steps on the way.

        The marks rise from the present step, and lie before the last.
        """
        until, seen = self.steps + steps, []
        for mark in marks.tolist():
            self.advance(mark - self.steps)
            if self.steps == mark:
                tables = self.tables()
                seen.append((self.episodes, tables.policy, tables.player))
        self.advance(until - self.steps)
        episodes, policies = np.array([each[0] for each in seen]), [each[1] for each in seen]
        players = tuple(each[2] for each in seen if each[2])
        return Glimpses(marks[: len(seen)], episodes, np.array(policies), players=players)

    def follow(self, spec: Spec) -> None:
        """Go on by another spec, which agrees with all that has happened so far."""
        self.spec = spec
        self._catch_up()

    @property
    def spacing(self) -> Spacing:
        """Marks lie ever further apart, the more so in a large world, where a grade costs more."""
        return Spacing(self._least_gap(), min(0.03 + self._size**0.5 / 300, 1.0))

    def next_mark(self, step: int) -> int:
        return self.spacing.after(step)

    def anew(self, spec: Spec) -> Self:
        """A run at step 0, of a spec with the same first world and algorithm."""
        return type(self)(self._first_solution, spec, self.solve, kin=self)

    def clone(self) -> tuple[Self, int]:
        """An independent copy that has forgotten its episodes one by one; and its size in bytes."""
        shared = (
            self.solution,
            self._first_solution,
            self.mdp,
            self.spec,
            self.era,
            self.solve,
            self.algorithm,
            *self._parsed,
        )
        memo = {id(each): each for each in (*shared, *self.mdp.arrays())} | self._not_copied()
        known = set(memo) | {id(memo)}
        twin = copy.deepcopy(self, memo)
        copies = (each for key, each in memo.items() if key not in known)
        return twin, sum(each.nbytes for each in copies if isinstance(each, np.ndarray))

    def curves(self) -> Curves:
        return Curves()

    def history(self) -> History:
        return History(self.curves())

    def remember_episodes(self, source: Run | None) -> None:  # noqa: B027
        """Ready a clone for training: with the episodes that `source` keeps, or from here on."""

    def tables(self) -> Tables:
        return self.capture().tables

    def player(self) -> Player:
        """Its present answer, as an agent that goes by what it sees."""
        tables = self.tables()
        return tables.player or Player(tables.policy)

    @abstractmethod
    def capture(self) -> Capture: ...

    @abstractmethod
    def _begin(self) -> None: ...

    @abstractmethod
    def _adapt(self) -> None:
        """Take up the present era."""

    @abstractmethod
    def _advance_a_little(self, until_step: int, until_episode: int) -> None:
        """Do a few milliseconds of work at most, so that Ctrl-C is heard."""

    def _steer(self, event: Steered) -> None:
        raise NotImplementedError

    def _not_copied(self) -> dict[int, Any]:
        """What a clone gets in place of copies of some large things, by their ids."""
        return {}

    def _least_gap(self) -> int:
        return max(5, int(self._size**1.5 / 30))

    def _budget(self) -> tuple[int, int]:
        steps, episodes = self.spec.steps, self.spec.episodes
        return MAX_BUDGET if steps is None else steps, MAX_BUDGET if episodes is None else episodes

    def _next_stop(self) -> int:
        stops = [event.step for event in self.spec.events[self._happened : self._happened + 1]]
        stops += [change.at_step for change in self.era.world.changes[:1]]
        return min([*stops, self._next_check if self.spec.stop_when_optimal else MAX_BUDGET])

    def _catch_up(self) -> None:
        """Make all happen that is due at this step."""
        era, steered, events = self.era.at(self.steps), None, self.spec.events
        while self._happened < len(events) and (event := events[self._happened]).step <= self.steps:
            self._enter(era)
            era, self._happened = era.after(event), self._happened + 1
            steered = event if isinstance(event, Steered) else steered
        self._enter(era)
        if steered:
            self._steer(steered)
        if self.spec.stop_when_optimal:
            self._check_optimal()

    def _enter(self, era: Era) -> None:
        if era is not self.era:
            if era.world is not self.era.world:
                self.solution, self._is_optimal = self.solve(era.world), False
                self.senses = adapted(self.senses, self.mdp)
            self.era = era
            self._adapt()

    def _check_optimal(self) -> None:
        while self._next_check < self.steps:
            self._next_check = self.next_mark(self._next_check)
        if self._next_check == self.steps:
            judge, tables = Judge(self.solution), self.tables()
            if tables.player:
                self._is_optimal = judge.plays_optimally(tables.player)
            else:
                self._is_optimal = judge.is_optimal(judge.policy_value(tables.policy))
            self._next_check = self.next_mark(self.steps)

    def _params(self) -> Any:
        if (given := self.era.params) is not self._parsed[0]:
            self._parsed = given, self.algorithm.params.parse(given)
        return self._parsed[1]

    def _task(self, params: Any) -> Task:
        mdp, rows = self.mdp, len(self.senses.places) or self.mdp.n_states
        shape = (1, 1, rows) if mdp.world.is_hidden else (rows // mdp.n_cells, *mdp.shape)
        policies = policies_to_follow(self.algorithm, params, self.solution, rows)
        model = mdp if self.algorithm.reads_model else None
        moves = tuple(mdp.world.moves)
        return Task(shape, moves, mdp.gamma, self._agent_stream, policies, model, self.notebook)
