"""A run that this server trains: the task that drives it, and the commands that steer it.

Commands only set what is wanted and wake the task. The task alone touches the trainer.
An ending is stored before it is shown, so that no crash can take it back.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from gridlab.live.grader import Grader
from gridlab.live.lanes import Lanes, is_small
from gridlab.live.pace import Pace
from gridlab.live.queue import CpuQueue
from gridlab.live.run import LiveRun, Status
from gridlab.live.signal import Signal
from gridlab.live.trainer import Order, Report, Trainer
from gridlab.store.database import StorageError
from gridlab.store.runs import INTERRUPTED, RunRecord
from rlcore.exact.grade import Judge
from rlcore.exact.solution import Solution
from rlcore.runs.kinds import start_run
from rlcore.runs.snapshot import Mark, Snapshot, judge_for
from rlcore.runs.spec import MAX_BUDGET

# Stores a record, and with it the results of a run if one is given.
Keep = Callable[[RunRecord, LiveRun | None], Awaitable[None]]

LAST_ORDER = Order(steps=0, episodes=0, watched=False, asked=True, history=True)
UNWATCHED_PATIENCE = 0.1  # seconds for which an unwatched run lets watched ones go first

logger = logging.getLogger("gridlab")


class DrivenRun(LiveRun):
    solution: Solution

    def __init__(
        self, record: RunRecord, solution: Solution, lanes: Lanes, queue: CpuQueue, keep: Keep
    ) -> None:
        super().__init__(record)
        self.solution, self._keep = solution, keep
        self._pace = None if self.speed is None else Pace(self.speed)
        self._goal: tuple[int, int] | None = None  # the step and episode that `step` is heading for
        self._stopping = self._halted = self._wants_history = False
        self._asked = self._answered = 0  # requests for a fresh snapshot
        self._lanes, self._queue, self._wake = lanes, queue, Signal()
        self._stepping = asyncio.Lock()
        self._trainer: Trainer | None = None
        self._grader: Grader | None = None
        self._task = asyncio.create_task(self._live())

    @property
    def is_busy(self) -> bool:
        return not self._task.done()

    @property
    def tick(self) -> float:
        return self._pace.tick if self._pace else 0.0

    @property
    def grade(self) -> dict[str, Any] | None:
        return self._grader.latest if self._grader else None

    @property
    def marks(self) -> list[Mark]:
        return self._grader.marks if self._grader else []

    async def pause(self) -> None:
        self.paused, self._goal = True, None
        await self.refresh()

    async def resume(self) -> None:
        self.paused, self._goal = False, None
        await self.set_speed(self.speed)

    async def set_speed(self, speed: float | None) -> None:
        self.speed, self._pace = speed, None if speed is None else Pace(speed)
        await self.refresh()

    async def step(self, steps: int, episodes: int) -> None:
        """Pause, then advance by so many steps or episodes, whichever comes first."""
        async with self._stepping:
            # Count from where it comes to rest, even if another client's pause is under way.
            if not self.paused or self.snapshot is None or self._asked > self._answered:
                await self.pause()
            self._goal = (self.progress.steps + steps, self.progress.episodes + episodes)
            self._wake.fire()
            await self.changed.until(lambda: self._goal is None or self.ended)
            await self.refresh()

    async def stop(self) -> None:
        self._stopping = True
        if self._trainer is None and self.snapshot is None:
            self.halt()
        self._wake.fire()
        await self.until_ended()

    def halt(self, interrupted: bool = False) -> None:
        """Stop without waiting for solves or grades, and store the run as it stands."""
        if not self._halted:
            self._halted = True
            self._task.cancel()
            if not self.ended:
                self._task = asyncio.create_task(self._salvage(self._trainer, interrupted))

    def abandon(self) -> None:
        """End at once and store nothing, which leaves it interrupted on the disk."""
        self._task.cancel()
        if not self.ended:
            self.interrupted, self.error = True, INTERRUPTED
            self._set_status("stopped")

    async def refresh(self, history: bool = False) -> None:
        """Bring the snapshot up to date, and in a small world its grade."""
        self._asked = asked = self._asked + 1
        self._wants_history |= history
        self._wake.fire()
        await self.changed.until(lambda: self._answered >= asked or self.ended)
        if is_small(self.spec.world):
            await self.graded_snapshot()

    async def graded_snapshot(self) -> Snapshot | None:
        snapshot = self.snapshot
        if snapshot and self._grader and self.status != "failed":
            await self._grader.grade(snapshot)
        return snapshot

    @contextmanager
    def watched(self) -> Iterator[None]:
        self._asked += 1
        self._wake.fire()
        with super().watched():
            yield

    async def _live(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                while not (self._stopping or self.progress.finished):
                    await self._take_turn(tasks)
                # In a small world grading is most of the work, and keeps the run's place in the
                # queue: otherwise a batch would pile up here, each run with all its memory.
                if not is_small(self.spec.world):
                    self._queue.leave(self)
                await self._conclude()
        except* Exception as failures:
            await self._fail(failures.exceptions[0])
        finally:
            self._queue.leave(self)
            self._lanes.metronome.leave(self)
            self._trainer = None

    async def _take_turn(self, tasks: asyncio.TaskGroup) -> None:
        pace = self._pace
        status, steps, episodes = self._allowance()
        if self._trainer or status != "running":
            self._set_status(status)
        if not steps and self._asked == self._answered:
            await self._wake.next(pace.wait() if pace and status == "running" else None)
        elif self._trainer is None:
            await self._prepare(tasks)
        else:
            before, is_paced = self.progress.steps, self._goal is None
            await self._work(steps, episodes)
            if pace and is_paced:
                pace.spend(self.progress.steps - before)

    def _allowance(self) -> tuple[Status, int, int]:
        """The run's status, and the most steps and episodes that it may do now."""
        step, episode = self._goal or (0, 0)
        steps_left, episodes_left = step - self.progress.steps, episode - self.progress.episodes
        if self._goal and min(steps_left, episodes_left) <= 0:
            self._goal = None
            self.changed.fire()
        self._lanes.metronome.leave(self)
        if not (self.paused or self._pace or self._viewers):
            may_run = self._queue.may_run(self, self._wake.fire)
            return ("running", MAX_BUDGET, MAX_BUDGET) if may_run else ("queued", 0, 0)
        self._queue.leave(self)
        if self._goal:
            return "paused", steps_left, episodes_left
        if self.paused:
            return "paused", 0, 0
        if self._pace is None:
            return "running", MAX_BUDGET, MAX_BUDGET
        tick = self._lanes.metronome.join(self, self.is_watched)
        return "running", self._pace.due(tick), MAX_BUDGET

    async def _prepare(self, tasks: asyncio.TaskGroup) -> None:
        def build() -> tuple[Judge, Trainer]:
            judge = judge_for(self.spec.era_at(0), self.solution)
            judge.solve()
            return judge, Trainer(start_run(self.solution, self.spec))

        world = self.spec.world
        self._judge, self._trainer = await self._lanes.solving(world).do(build)
        self._grader = Grader(self._judge, self._lanes.grading(world), tasks, self.changed.fire)

    async def _work(self, steps: int, episodes: int) -> None:
        """One hand-off to a worker thread: train for a slice, and bring back what is wanted."""
        trainer, grader, asked = self._trainer, self._grader, self._asked
        assert trainer is not None
        assert grader is not None
        is_asked = asked > self._answered
        order = Order(steps, episodes, self.is_watched, is_asked, self._wants_history)
        self._wants_history = False
        # A long job on the paced lane would make every paced run stutter.
        is_brief = steps <= 10_000 and is_small(self.spec.world)
        lane = self._lanes.paced if is_brief else self._lanes.flat_out
        patience = 0 if order.watched or order.asked else UNWATCHED_PATIENCE
        report = await lane.do(lambda: trainer.work(order), patience)
        self._receive(report)
        if report.shown and self.snapshot:
            self._answered = asked
            if not report.finished:
                grader.display(self.snapshot)
                self.changed.fire()
        await grader.record(report.marks)

    def _receive(self, report: Report) -> None:
        self.progress = Report(report.steps, report.episodes, report.finished)
        self.history = report.history or self.history
        if report.shown:
            capture, self.curves = report.shown
            self.snapshot = Snapshot(self.spec, capture, self._judge)

    async def _conclude(self) -> None:
        assert self._grader is not None
        if not self.progress.finished:
            self._asked, self._wants_history = self._asked + 1, True
            await self._work(0, 0)
        self._grader.stop_displaying()
        status: Status = "finished" if self.progress.finished else "stopped"
        if status == "stopped" and not is_small(self.spec.world):
            await self._end(status)  # its grade may take many seconds, and can follow
        await self.graded_snapshot()
        await self._grader.recorded()
        await self._end(status)

    async def _salvage(self, trainer: Trainer | None, interrupted: bool) -> None:
        try:
            if trainer:
                self._receive(await self._lanes.flat_out.do(lambda: trainer.work(LAST_ORDER)))
                if is_small(self.spec.world):
                    await self.graded_snapshot()
        except Exception as failure:
            await self._fail(failure)
        else:
            await self._end("stopped", INTERRUPTED if interrupted else None, interrupted)

    async def _fail(self, failure: Exception) -> None:
        logger.error("Run %s failed", self.id, exc_info=failure)
        self.history = replace(self.history, curves=self.curves)  # which may be the newer
        await self._end("failed", _reason(failure))

    async def _end(
        self, status: Status, error: str | None = None, interrupted: bool = False
    ) -> None:
        """Store the run, then show its ending. If it has ended already, store its late grades."""
        record = self.record()
        if not self.ended:
            record = replace(record, status=status, error=error, interrupted=interrupted)
        try:
            await self._keep(record, self)
        except Exception as failure:
            reason = f"its results could not be stored: {_reason(failure)}"
            logger.error("Run %s: %s", self.id, reason)
            if not self.ended:
                record = replace(record, status="failed", error=reason, interrupted=False)
                with suppress(StorageError):  # there may be room for the reason alone
                    await self._keep(record, None)
        self.error, self.interrupted = record.error, record.interrupted
        self._set_status(record.status)

    def _set_status(self, status: Status) -> None:
        if status != self.status and not self.ended:
            self.status = status
            self.changed.fire()


def _reason(failure: Exception) -> str:
    if isinstance(failure, MemoryError):
        return "the server ran out of memory"
    return str(failure) or repr(failure)
