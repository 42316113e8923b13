"""Running some seeds of one arm. Each is an ordinary Run, so it replays exactly anywhere else."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from rlcore.arrays import Ints
from rlcore.exact import abandon
from rlcore.experiments.answers import Answer, Answers
from rlcore.experiments.results import NEVER, SUMMARY, Results, failure
from rlcore.experiments.tally import Tally, knots
from rlcore.runs.events import MAX_BUDGET
from rlcore.runs.kinds import start_run
from rlcore.runs.learning import WORK_AT_A_TIME, LearningRun
from rlcore.runs.run import Run
from rlcore.runs.spec import Spec
from rlcore.validation import TrainingError

STRIDE = 2**16  # the most steps between readings of the trail
MOST_PHOTOGRAPHED = 2**18  # entries of tables, in one stride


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
    trials, results = _Trials(batch, pause), Results()
    for seed in range(batch.spec.seed, batch.spec.seed + batch.seeds):
        results += trials.run(seed)
    return results


class _Trials:
    def __init__(self, batch: Batch, pause: Callable[[], None] | None) -> None:
        self._spec, self._answers, self._pause = batch.spec, batch.answers, pause
        self._first = batch.answers.of(batch.spec.world)
        self._knots = knots_of(batch.spec.steps, batch.spec.episodes, batch.points)
        self._marks = np.zeros(1, np.int64)

    def run(self, seed: int) -> Results:
        spec = self._spec.model_copy(update={"seed": seed})
        run = start_run(self._first.solution, spec, self._answers.solve)
        try:
            return self._see_through(run)
        except TrainingError as error:
            return failure(str(error), run.steps, run.episodes)

    def _see_through(self, run: Run) -> Results:
        tally, answer, reached = Tally(*self._knots), self._answer(run, self._first), None
        if isinstance(run, LearningRun):
            run.keep_moves(STRIDE)
        while not run.finished:
            marks, steps = self._next_stride(run, is_looking=reached is None)
            seen = run.advance_past(marks, steps)
            if (first := answer.screen.first_optimal(seen.tables)) is not None:
                reached = seen.steps[first], seen.episodes[first]
            if isinstance(run, LearningRun):
                tally.read(run.books, answer.solution.mdp, answer.best)
            if run.solution is not answer.solution:  # the world has changed, and so has the optimum
                answer, reached = self._answer(run, answer), None
            abandon.check()
            if self._pause:
                self._pause()
        return _sum_up(run, answer, tally, reached)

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


def _sum_up(run: Run, answer: Answer, tally: Tally, reached: tuple[int, int] | None) -> Results:
    tables, judge, mdp = run.tables(), answer.judge, run.mdp
    value = judge.policy_value(tables.policy)
    is_optimal, counts = judge.is_optimal(value), (run.steps, run.episodes)
    reached = reached or (counts if is_optimal else (NEVER, NEVER))
    summary = False, is_optimal, *counts, *reached, value, run.solution.start_value, *tally.totals()
    sums = {"values": mdp.on_grid(tables.values), "policy": mdp.on_grid(tables.policy)}
    if isinstance(run, LearningRun):
        sums["visits"] = mdp.on_grid(run.books.tried.sum(axis=1))
    by_step, by_episode = (each.copy() for each in tally.curves())
    return Results(np.array([summary], SUMMARY), (), (by_step,), (by_episode,), sums)
