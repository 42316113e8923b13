"""A live run: the task that drives one Run, and the commands that steer it.

Commands only set what is wanted and wake the task. The task alone touches the trainer.
"""

import asyncio
import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from gridlab.live.grader import Grader
from gridlab.live.lanes import Lanes, is_small
from gridlab.live.pace import Pace
from gridlab.live.queue import CpuQueue
from gridlab.live.signal import Signal
from gridlab.live.trainer import Order, Report, Trainer
from rlcore.exact.grade import Judge
from rlcore.exact.solution import Solution
from rlcore.runs.records import Curves, History
from rlcore.runs.run import start_run
from rlcore.runs.snapshot import Mark, Snapshot, judge_for
from rlcore.runs.spec import MAX_BUDGET, Spec

Status = Literal["queued", "running", "paused", "finished", "stopped", "failed"]

UNWATCHED_PATIENCE = 0.1  # seconds for which an unwatched run lets watched ones go first

logger = logging.getLogger("gridlab")


@dataclass(frozen=True)
class Labels:
    name: str | None = None
    tag: str | None = None


class LiveRun:
    def __init__(
        self,
        spec: Spec,
        solution: Solution,
        labels: Labels,
        speed: float | None,
        paused: bool,
        lanes: Lanes,
        queue: CpuQueue,
    ) -> None:
        self.id, self.created = secrets.token_hex(6), datetime.now(UTC)
        self.spec, self.solution, self.labels = spec, solution, labels
        self.status: Status = "paused" if paused else "queued"
        self.error: str | None = None
        self.deleted = False
        self.changed = Signal()
        self.progress = Report()
        self.snapshot: Snapshot | None = None
        self.curves, self.history = Curves(), History(Curves())

        self.speed, self.paused = speed, paused
        self._pace = None if speed is None else Pace(speed)
        self._goal: tuple[int, int] | None = None  # the step and episode that `step` is heading for
        self._stopping, self._wants_history, self._viewers = False, False, 0
        self._asked = self._answered = 0  # requests for a fresh snapshot
        self._lanes, self._queue, self._wake = lanes, queue, Signal()
        self._stepping = asyncio.Lock()
        self._trainer: Trainer | None = None
        self._grader: Grader | None = None
        self._task = asyncio.create_task(self._live())

    @property
    def ended(self) -> bool:
        return self.status in ("finished", "stopped", "failed")

    @property
    def is_busy(self) -> bool:
        """Whether its task is alive, as it may still be after a stop, to grade."""
        return not self._task.done()

    @property
    def is_watched(self) -> bool:
        return self._viewers > 0

    @property
    def tick(self) -> float:
        """The seconds between a paced run's batches of steps."""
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
            self.cancel()
        self._wake.fire()
        await self.changed.until(lambda: self.ended)

    def cancel(self) -> None:
        """End at once, abandoning any solve."""
        self._task.cancel()
        if not self.ended:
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
        self._viewers += 1
        self._asked += 1
        self._wake.fire()
        try:
            yield
        finally:
            self._viewers -= 1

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
            failure = failures.exceptions[0]
            logger.error("Run %s failed", self.id, exc_info=failure)
            self.error = _reason(failure)
            self._set_status("failed")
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
            judge = judge_for(self.spec, self.solution)
            judge.solve()
            return judge, Trainer(start_run(judge.mdp, self.spec))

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

        self.progress = Report(report.steps, report.episodes, report.finished)
        self.history = report.history or self.history
        if report.shown:
            capture, self.curves = report.shown
            self.snapshot, self._answered = Snapshot(self.spec, capture, self._judge), asked
            if not report.finished:
                grader.display(self.snapshot)
                self.changed.fire()
        await grader.record(report.marks)

    async def _conclude(self) -> None:
        assert self._grader is not None
        if not self.progress.finished:
            self._asked, self._wants_history = self._asked + 1, True
            await self._work(0, 0)
        self._grader.stop_displaying()
        status: Status = "finished" if self.progress.finished else "stopped"
        if status == "stopped" and not is_small(self.spec.world):
            self._set_status(status)  # its grade may take many seconds, and can follow
        await self.graded_snapshot()
        await self._grader.recorded()
        self._set_status(status)

    def _set_status(self, status: Status) -> None:
        if status != self.status and not self.ended:
            self.status = status
            self.changed.fire()


def _reason(failure: Exception) -> str:
    if isinstance(failure, MemoryError):
        return "the server ran out of memory"
    return str(failure) or repr(failure)
