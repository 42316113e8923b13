"""Grading a live run on the side, so that training never waits for a solve."""

import asyncio
import itertools
from collections.abc import Coroutine
from dataclasses import asdict
from functools import partial
from typing import Any

from gridlab.live.lanes import Lane
from gridlab.live.signal import Signal
from rlcore.arrays import Floats
from rlcore.runs.events import Era
from rlcore.runs.snapshot import Mark, Snapshot, mark_all

BACKLOG_BYTES = 256 * 2**20
TABLES_PER_MARK = 8
MARKS_PER_JOB_BYTES = 32 * 2**10
DISPLAY_SECONDS = 0.1
TRIFLING_STATES, TRIFLING_MARKS = 200, 3  # such grades cost less than a hand-off to a thread
MARKS_PATIENCE = 5.0  # seconds for which marks let the solves that a client waits for go first

Graded = dict[str, Any]  # a Grade's fields, its step and its advice


class Grader:
    """Records the grade at each mark, and keeps a recent one for display.

    A run can go back, so the grade on display is the latest asked for, whatever its step.
    """

    def __init__(self, lane: Lane, changed: Signal, latest: Graded | None) -> None:
        self.marks: list[Mark] = []
        self.backlog: list[Snapshot] = []  # marks yet to be graded
        self.latest = latest
        self.true_values: Floats | None = None  # of the snapshot last graded for display
        self.is_in_crowd = False  # of paced runs, where threads would fight the loop for the GIL
        self._lane, self._changed = lane, changed
        self._tickets, self._shown_ticket = itertools.count(1), 0
        self._shown: tuple[int, Era] | None = None
        self._newest: tuple[int, Snapshot] | None = None
        self._tasks: dict[str, asyncio.Task[None]] = {}

    @property
    def is_busy(self) -> bool:
        return not all(task.done() for task in self._tasks.values())

    @property
    def last_marked(self) -> int:
        if self.backlog:
            return self.backlog[-1].steps
        return self.marks[-1].step if self.marks else -1

    def check(self) -> None:
        """Raise what has gone wrong on the side, if anything has."""
        for name in [name for name, task in self._tasks.items() if task.done()]:
            self._tasks.pop(name).result()

    def spawn(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """Do this on the side, in place of any work of the same name."""
        self.cancel(name)
        self._tasks[name] = asyncio.create_task(work)

    def cancel(self, *names: str) -> None:
        for name in names or list(self._tasks):
            if task := self._tasks.pop(name, None):
                task.cancel()

    async def record(self, snapshots: list[Snapshot]) -> None:
        """Queue marks for grading. Waits only if the backlog has outgrown its memory."""
        if (
            0 < len(snapshots) <= TRIFLING_MARKS
            and self._is_trifle(snapshots[0])
            and not self.backlog
        ):
            self.marks = _extended(self.marks, _marks(snapshots))
            self._changed.fire()
            return
        self.backlog += snapshots
        self.check()
        if self.backlog:
            if "marks" not in self._tasks:
                self.spawn("marks", self._work_off_backlog())
            if TABLES_PER_MARK * _bytes(self.backlog[0]) * (len(self.backlog) - 1) > BACKLOG_BYTES:
                await self.recorded()

    async def recorded(self) -> None:
        if task := self._tasks.get("marks"):
            await asyncio.shield(task)

    def display(self, snapshot: Snapshot) -> None:
        """Grade this snapshot, or a later one, when there is time."""
        self._newest = next(self._tickets), snapshot
        self.check()
        if "display" not in self._tasks:
            self.spawn("display", self._follow_newest())

    def adopt(self, grade: Graded | None) -> None:
        """Show a grade that is already known."""
        self.cancel("display")
        self.latest, self._newest = grade, None
        self._shown_ticket, self._shown = next(self._tickets), None

    async def grade(self, snapshot: Snapshot) -> Graded:
        """Grade this snapshot now."""
        ticket, grade = next(self._tickets), self.latest
        if grade is None or not self._has_graded(snapshot):
            grade = await self.assess(snapshot)
        self._show(ticket, snapshot, grade)
        return grade

    async def assess(self, snapshot: Snapshot) -> Graded:
        """Grade it without showing the grade."""
        if self._is_trifle(snapshot):
            return graded(snapshot)
        return await self._lane.do(lambda: graded(snapshot))

    def _is_trifle(self, snapshot: Snapshot) -> bool:
        is_tiny = snapshot.mdp.n_states <= TRIFLING_STATES and not snapshot.mdp.world.is_hidden
        return self.is_in_crowd and is_tiny and not snapshot.has_memory

    def _has_graded(self, snapshot: Snapshot) -> bool:
        return self._shown == (snapshot.steps, snapshot.capture.era)

    def _show(self, ticket: int, snapshot: Snapshot, grade: Graded) -> None:
        if ticket > self._shown_ticket:
            self._shown_ticket, self._shown = ticket, (snapshot.steps, snapshot.capture.era)
            if grade is not self.latest:
                self.latest, self.true_values = grade, snapshot.true_values
                self._changed.fire()

    async def _follow_newest(self) -> None:
        def grade_newest() -> tuple[int, Snapshot, Graded] | None:
            newest = self._newest
            return newest and (*newest, graded(newest[1]))

        while self._newest and self._newest[0] > self._shown_ticket:
            if self._has_graded(self._newest[1]):
                break
            is_trifle = self._is_trifle(self._newest[1])
            if outcome := await self._lane.do_in_spare_time(grade_newest, is_trifle):
                self._show(*outcome)
            await asyncio.sleep(DISPLAY_SECONDS)
        self._newest = None

    async def _work_off_backlog(self) -> None:
        while self.backlog:
            batch = self.backlog[: 1 + MARKS_PER_JOB_BYTES // _bytes(self.backlog[0])]
            marks = await self._lane.do(partial(_marks, batch), MARKS_PATIENCE)
            self.marks, self.backlog = _extended(self.marks, marks), self.backlog[len(batch) :]
            self._changed.fire()


def graded(snapshot: Snapshot) -> Graded:
    """For a worker thread. The true values are solved too, as the event loop may not do that."""
    _ = snapshot.true_values
    return asdict(snapshot.grade) | {"step": snapshot.steps, "advice": snapshot.advice}


def _marks(snapshots: list[Snapshot]) -> list[Mark]:
    marks, estimates = [], snapshots[0].algorithm.estimates
    for judge, era in itertools.groupby(snapshots, lambda each: each.judge):
        marks += mark_all(judge, [each.capture for each in era], estimates)
    return marks


def _extended(marks: list[Mark], later: list[Mark]) -> list[Mark]:
    """A step is graded again after a change there, and that grade stands."""
    extended = list(marks)
    for each in later:
        if extended and extended[-1].step == each.step:
            extended.pop()
        extended.append(each)
    return extended


def _bytes(snapshot: Snapshot) -> int:
    """The size of one of its tables, with its share of any distribution or windows."""
    distribution, player = snapshot.capture.tables.distribution, snapshot.capture.tables.player
    extra = distribution.chances.nbytes if distribution else 0
    extra += 2 * player.senses.slots.nbytes if player else 0  # and a policy about as large
    return snapshot.mdp.expected_reward.nbytes + extra // TABLES_PER_MARK
