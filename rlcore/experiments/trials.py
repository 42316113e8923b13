"""Running some seeds of one arm. Each is an ordinary Run, so it replays exactly anywhere else."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from rlcore.arrays import Ints, Singles
from rlcore.exact import abandon
from rlcore.exact.grade import Judge
from rlcore.experiments.answers import Answer, Answers
from rlcore.experiments.results import NEVER, SUMMARY, Results, failed_summary
from rlcore.experiments.tally import Tally, knots
from rlcore.mdp.model import MDP
from rlcore.runs.events import MAX_BUDGET
from rlcore.runs.kinds import start_run
from rlcore.runs.learning import WORK_AT_A_TIME, LearningRun
from rlcore.runs.run import Run
from rlcore.runs.spec import Spec
from rlcore.validation import TrainingError

STRIDE = 2**16  # the most steps between readings of the trail
MOST_PHOTOGRAPHED = 2**18  # entries of tables, in one stride

Counts = tuple[int, int]  # steps and episodes


@dataclass(frozen=True)
class Batch:
    """All that a worker needs. Seeds count up from the spec's."""

    arm: int
    spec: Spec
    seeds: int
    points: int  # about how many each curve has
    answers: Answers


def knots_of(steps: int | None, episodes: int | None, points: int) -> tuple[Ints, Ints]:
    """By step and by episode. With two budgets, neither end is known."""
    return knots(None if episodes else steps, points), knots(None if steps else episodes, points)


def run_batch(batch: Batch, pause: Callable[[], None] | None = None) -> Results:
    """`pause` is called every few milliseconds."""
    trials = _Trials(batch, pause)
    for seed in range(batch.spec.seed, batch.spec.seed + batch.seeds):
        trials.run(seed)
    return trials.results()


class _Trials:
    def __init__(self, batch: Batch, pause: Callable[[], None] | None) -> None:
        self._spec, self._answers, self._pause = batch.spec, batch.answers, pause
        self._first = batch.answers.of(batch.spec.world)
        self._knots = knots_of(batch.spec.steps, batch.spec.episodes, batch.points)
        self._marks = np.zeros(1, np.int64)
        self._summaries: list[tuple[Any, ...]] = []
        self._errors: list[str] = []
        self._curves: list[list[Singles]] = []
        self._sums: dict[MDP, dict[str, Any]] = {}  # by the world that they ended in

    def run(self, seed: int) -> None:
        spec = self._spec.model_copy(update={"seed": seed})
        run = start_run(self._first.solution, spec, self._answers.solve)
        try:
            self._see_through(run)
        except TrainingError as error:
            self._summaries.append(failed_summary(run.steps, run.episodes))
            self._errors.append(str(error))

    def _see_through(self, run: Run) -> None:
        tally, answer, reached = Tally(*self._knots), self._answer(run, self._first), None
        if isinstance(run, LearningRun):
            run.keep_moves(STRIDE)
        while not run.finished:
            marks, steps = self._next_stride(run, is_looking=reached is None)
            seen = run.advance_past(marks, steps)
            if (first := answer.screen.first_optimal(seen.tables, seen.are_q)) is not None:
                reached = seen.steps[first], seen.episodes[first]
            if isinstance(run, LearningRun):
                tally.read(run.books, answer.solution.mdp, answer.best)
            if run.solution is not answer.solution:  # the world has changed, and so has the optimum
                answer, reached = self._answer(run, answer), None
            abandon.check()
            if self._pause:
                self._pause()
        self._sum_up(run, answer.judge, tally, reached)

    def _answer(self, run: Run, likely: Answer) -> Answer:
        return likely if run.solution is likely.solution else self._answers.of(run.era.world)

    def _next_stride(self, run: Run, is_looking: bool) -> tuple[Ints, int]:
        """The marks to look at, and how many steps to make: a short while, in one world."""
        changes = run.era.world.changes
        end = run.steps + min(STRIDE, 1 + WORK_AT_A_TIME // run.cost)
        end = min(end, changes[0].at_step if changes else MAX_BUDGET)
        if not is_looking:
            return self._marks[:0], end - run.steps
        if self._marks[-1] < end:
            marks = self._marks.tolist()
            while marks[-1] < end:
                marks.append(run.next_mark(marks[-1]))
            self._marks = np.array(marks)
        first, last = self._marks.searchsorted((run.steps, end))
        last = min(last, first + 1 + MOST_PHOTOGRAPHED // run.mdp.expected_reward.size)
        return self._marks[first:last], min(end, int(self._marks[last])) - run.steps

    def _sum_up(self, run: Run, judge: Judge, tally: Tally, reached: Counts | None) -> None:
        tables, counts = run.tables(), (run.steps, run.episodes)
        value = judge.policy_value(tables.policy)
        is_optimal, best = judge.is_optimal(value), run.solution.start_value
        reached = reached or (counts if is_optimal else (NEVER, NEVER))
        self._summaries.append((False, is_optimal, *counts, *reached, value, best, *tally.totals()))
        self._curves.append(tally.curves())
        boards: dict[str, Any] = {"values": tables.values, "policy": tables.policy}
        if isinstance(run, LearningRun):
            boards["visits"] = run.books.tried
        sums = self._sums.setdefault(run.mdp, {})
        for name, table in boards.items():
            sums[name] = sums.get(name, 0) + table

    def results(self) -> Results:
        by_step, by_episode = (tuple(each[axis].copy() for each in self._curves) for axis in (0, 1))
        results = Results(
            np.array(self._summaries, SUMMARY), tuple(self._errors), by_step, by_episode
        )
        for mdp, sums in self._sums.items():
            if "visits" in sums:
                sums["visits"] = sums["visits"].sum(axis=1)
            results += Results(sums={name: mdp.on_grid(table) for name, table in sums.items()})
        return results
