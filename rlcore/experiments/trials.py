"""Running some seeds of one arm. Each is an ordinary Run, so it replays exactly anywhere else."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from rlcore.agents.algorithm import Tables
from rlcore.arrays import Floats, Ints
from rlcore.exact import abandon
from rlcore.exact.grade import Judge
from rlcore.experiments.answers import Answer, Answers
from rlcore.experiments.results import MOOT, NEVER, SUMMARY, Results, failed_summary
from rlcore.experiments.tally import Tally, knots
from rlcore.mdp.sampling import new_books
from rlcore.runs.events import MAX_BUDGET
from rlcore.runs.kinds import start_run
from rlcore.runs.learning import WORK_AT_A_TIME, LearningRun
from rlcore.runs.records import Glimpses
from rlcore.runs.run import Run, Spacing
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


@dataclass(eq=False)
class _Trial:
    run: Run
    tally: Tally
    answer: Answer  # of the world that it is in
    reached: tuple[int, int] | None = None  # the step and episode of its first optimal grade
    error: str | None = None


def knots_of(steps: int | None, episodes: int | None, points: int) -> tuple[Ints, Ints]:
    """By step and by episode. With two budgets, neither end is known."""
    return knots(None if episodes else steps, points), knots(None if steps else episodes, points)


def run_batch(batch: Batch, pause: Callable[[], None] | None = None) -> Results:
    """`pause` is called every few milliseconds.

    All seeds are begun, then all trained, then all summed up. Training empties the processor's
    caches, so taking one seed at a time would make the rest twice as slow.
    """
    coach = _Coach(batch, pause)
    trials = [coach.begin(batch.spec.seed + index) for index in range(batch.seeds)]
    for trial in trials:
        try:
            coach.train(trial)
        except TrainingError as error:
            trial.error = str(error)
    return _sum_up(trials)


class _Coach:
    def __init__(self, batch: Batch, pause: Callable[[], None] | None) -> None:
        self._spec, self._answers, self._pause = batch.spec, batch.answers, pause
        self._first = batch.answers.of(batch.spec.world)
        self._knots = knots_of(batch.spec.steps, batch.spec.episodes, batch.points)
        self._books = new_books(STRIDE)
        self._latest: Run | None = None

    def begin(self, seed: int) -> _Trial:
        spec = self._spec.model_copy(update={"seed": seed})
        if self._latest:
            run = self._latest = self._latest.anew(spec)
        else:
            run = self._latest = start_run(self._first.solution, spec, self._answers.solve)
        if isinstance(run, LearningRun):
            run.write_in(*self._books)
        return _Trial(run, Tally(*self._knots), self._first)

    def train(self, trial: _Trial) -> None:
        run = trial.run
        while True:
            if run.solution is not trial.answer.solution:  # a new world has a new optimum
                trial.answer, trial.reached = self._answers.of(run.era.world), None
            if run.finished:
                return
            answer = trial.answer
            seen = run.advance_past(*_next_stride(run, is_looking=trial.reached is None))
            if (first := _first_optimal(answer, seen)) is not None:
                trial.reached = seen.steps[first], seen.episodes[first]
            if isinstance(run, LearningRun):
                trial.tally.read(run.books, answer.solution.mdp, answer.best)
            abandon.check()
            if self._pause:
                self._pause()


def _next_stride(run: Run, is_looking: bool) -> tuple[Ints, int]:
    """The marks to look at, and how many steps to make: a short while, in one world."""
    changes, marks = run.era.world.changes, _marks(run.spacing)
    end = run.steps + min(STRIDE, 1 + WORK_AT_A_TIME // run.cost)
    end = min(end, changes[0].at_step if changes else MAX_BUDGET)
    if not is_looking:
        return marks[:0], end - run.steps
    first, last = marks.searchsorted((run.steps, end)).tolist()
    rows = max(run.mdp.n_states, len(run.senses.places))
    last = min(last, first + 1 + MOST_PHOTOGRAPHED // (rows * run.mdp.n_actions))
    return marks[first:last], min(end, int(marks[last])) - run.steps


@lru_cache(maxsize=64)
def _marks(spacing: Spacing) -> Ints:
    marks = [0]
    while marks[-1] < MAX_BUDGET:
        marks.append(spacing.after(marks[-1]))
    return np.array(marks)


def _first_optimal(answer: Answer, seen: Glimpses) -> int | None:
    if not seen.players:
        return answer.screen.first_optimal(seen.tables, seen.are_q)
    verdicts = enumerate(map(answer.judge.plays_optimally, seen.players))
    return next((place for place, is_optimal in verdicts if is_optimal), None)


def _final_values(judge: Judge, tables: list[Tables]) -> list[float]:
    estimates = [judge.estimate(each.player).value[0] for each in tables if each.player]
    return estimates or judge.policy_values([each.policy for each in tables])


def _sum_up(trials: list[_Trial]) -> Results:
    finished = [trial for trial in trials if not trial.error]
    values: dict[_Trial, float] = {}
    results = Results()
    for answer in dict.fromkeys(trial.answer for trial in finished):  # the worlds they ended in
        runs = {trial: trial.run for trial in finished if trial.answer is answer}
        tables = [run.tables() for run in runs.values()]
        values |= zip(runs, _final_values(answer.judge, tables), strict=True)
        sums = _boards(list(runs.values()), tables)
        results += Results(sums=sums, estimated=any(each.player for each in tables))
    summaries = [_summary(trial, values.get(trial, np.nan)) for trial in trials]
    errors = tuple(trial.error for trial in trials if trial.error)
    curves = [trial.tally.curves() for trial in finished]
    by_step, by_episode = (tuple(each[axis].copy() for each in curves) for axis in (0, 1))
    return results + Results(np.array(summaries, SUMMARY), errors, by_step, by_episode)


def _summary(trial: _Trial, value: float) -> tuple[Any, ...]:
    counts, judge = (trial.run.steps, trial.run.episodes), trial.answer.judge
    if trial.error:
        return failed_summary(*counts)
    is_optimal, best = judge.is_optimal(value), judge.solution.start_value
    reached = trial.reached or (counts if is_optimal else (NEVER, NEVER))
    return False, is_optimal, *counts, *reached, value, best, *trial.tally.totals(), _found(trial)


def _found(trial: _Trial) -> int:
    """Its steps to a goal."""
    if (step := trial.tally.first_goal) is not None:
        return step
    is_seeking = isinstance(trial.run, LearningRun) and trial.run.mdp.cells_of("goal").any()
    return NEVER if is_seeking else MOOT


def _boards(runs: list[Run], tables: list[Tables]) -> dict[str, Floats]:
    """Sums over runs in one world."""
    sums = {
        name: np.sum([getattr(each, name) for each in tables], axis=0)
        for name in ("values", "policy")
    }
    if tried := [run.books.tried for run in runs if isinstance(run, LearningRun)]:
        sums["visits"] = np.sum(tried, axis=0).sum(axis=1)
    return {name: runs[0].mdp.on_grid(table) for name, table in sums.items()}
