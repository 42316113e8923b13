"""The task that drives a run. It lives while there is work, and does it in short turns.

Others say what they want and rouse it. Only whoever has the turn may touch the trainer.
"""

import asyncio
import time
from dataclasses import replace

from gridlab.live.concluded import ConcludedRun
from gridlab.live.pace import TICK_SECONDS, Pace
from gridlab.live.run import Host, Status
from gridlab.live.signal import Signal
from gridlab.live.sites import LostError
from gridlab.live.trainer import DivergedError, Order, Report
from gridlab.store.runs import RunRecord
from rlcore import TrainingError
from rlcore.runs.snapshot import Snapshot
from rlcore.runs.spec import MAX_BUDGET

UNWATCHED_PATIENCE = 0.1  # seconds for which an unwatched run lets watched ones go first
STUDENT_PATIENCE, FEW_STEPS = 1.0, 100  # a student's longer slice lets the teacher's go first
TIMER_SLACK = 0.001  # uvloop counts in milliseconds, and would wake a run just too early
TRIAL_SECONDS = 10.0  # a resumed run that plays on for so long is not what ended the last server


class DrivenRun(ConcludedRun):
    def __init__(self, record: RunRecord, host: Host, is_new: bool) -> None:
        super().__init__(record, host, is_new)
        self._pace = None if self.speed is None else Pace(self.speed)
        self._is_on_trial = not is_new and self.ending is None
        self._wants_history = self._is_closed = False
        self._asked = self._answered = 0  # requests for a fresh snapshot
        self._wake = Signal()
        self._task: asyncio.Task[None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._task is not None or self._turn.locked() or self.grader.is_busy

    @property
    def is_replaying(self) -> bool:
        is_behind = (self._placed_at is None and self.last_step > 0) or self._is_lost
        return (is_behind and not self.ended) or self._target is not None or bool(self.loading)

    @property
    def has_passed_trial(self) -> bool:
        if self._placed_at is None or self.grader.backlog:
            return False
        return self.paused or time.monotonic() > self._placed_at + TRIAL_SECONDS

    @property
    def tick(self) -> float:
        return self._pace.tick if self._pace else 0.0

    @property
    def _is_at_goal(self) -> bool:
        goal = self._goal
        return goal is not None and (self.steps >= goal[0] or self.episodes >= goal[1])

    def rouse(self) -> None:
        if self._task is None and not self._is_closed:
            self._task = asyncio.create_task(self._drive())
        self._wake.fire()

    async def _drive(self) -> None:
        try:
            while await self._take_turn():
                pass
        finally:
            self._retire()

    def _retire(self) -> None:
        if self._task is asyncio.current_task():
            self._task = None
        self._site.queue.leave(self, self._student)
        self._host.lanes.metronome.leave(self)
        self.changed.fire()

    async def _take_turn(self) -> bool:
        """Returns whether there may be more to do."""
        async with self._turn:
            try:
                if await self._act():
                    return True
            except DivergedError:
                await self._diverge()
                return True
            except LostError as loss:
                await self._recover(loss)
                return True
            except Exception as failure:
                await self._fail(failure)
                return True
        if self.paused:
            return False
        if self._pace is None or self.status != "running":
            await self._wake.next()
            return True
        wait, began = self._host.lanes.metronome.in_step(self._pace.wait()), time.monotonic()
        await self._wake.next(wait + TIMER_SLACK)
        self._host.lanes.metronome.note_lag(time.monotonic() - began - wait, self.tick)
        return True

    async def _act(self) -> bool:
        """Returns whether there may be more to do at once."""
        self._host.lanes.metronome.leave(self)
        self.grader.check()
        self.grader.is_in_crowd &= not self.paused and self._pace is not None
        if self._is_lost and self.status != "running":  # at rest, it was not to blame
            self._forget_trainer()
        if self._is_at_goal and not self.paused:
            self.paused, self._asked = True, self._asked + 1
        is_asked = self._asked > self._answered
        if self._is_due_to_end:
            await self._conclude()
        elif self.ended and self._target is None:
            self._goal, self._answered, self.paused = None, self._asked, True
            return False
        elif self._target is not None or self._placed_at is None:
            is_wanted = is_asked or self._stopping or self._target is not None
            return await self._travel(is_wanted or bool(self._goal))
        else:
            status, step, episode = self._allowance()
            # A frame that says "paused" must show the step at which it came to rest.
            is_stopping = is_asked and (self.status, status) == ("running", "paused")
            if not is_stopping:
                self._set_status(status)
            if step <= self.steps and not is_asked:
                return False
            wakes = self._wake.version
            order = Order(step, episode, watched=self.is_watched, asked=is_asked)
            await self._play(order, is_stopping)
            # A crowd cannot afford a second look after each tick.
            if self.grader.is_in_crowd and wakes == self._wake.version and self.status == "running":
                return self._is_due_to_end or self._goal is not None or self.paused
        return True

    def _allowance(self) -> tuple[Status, int, int]:
        """The run's status, and the step and episode that it may go to now."""
        queue = self._site.queue
        if self._is_at_goal:
            self._goal = None
            self.changed.fire()
        if not (self.paused or self._pace):
            may_run = self.is_watched and queue.may_skip(self, self._student)
            may_run = may_run or queue.may_run(self, self._student, self._wake.fire)
            if may_run:
                return "running", MAX_BUDGET, MAX_BUDGET
            return "queued", self.steps, MAX_BUDGET
        queue.leave(self, self._student)
        if self.paused:
            return "paused", *(self._goal or (self.steps, MAX_BUDGET))
        assert self._pace is not None
        tick = self._host.lanes.metronome.join(self, self.is_watched)
        self.grader.is_in_crowd = tick > TICK_SECONDS
        return "running", self.steps + self._pace.due(tick), MAX_BUDGET

    async def _play(self, order: Order, is_stopping: bool = False) -> None:
        pace, before = None if self._goal and self.paused else self._pace, self.steps
        if goal := self._goal:
            order = replace(order, until_step=min(order.until_step, goal[0]), until_episode=goal[1])
        if self.ending:
            order = replace(order, until_step=min(order.until_step, self.last_step))
        try:
            report = await self._work(order)
        except TrainingError as failure:
            await self._blow_up(failure)
            return
        if is_stopping:
            self._set_status("paused")
        self._arrive(report)
        if pace:
            pace.spend(self.steps - before)
        await self.grader.record(report.marks)

    async def _travel(self, is_awaited: bool) -> bool:
        """Take the trainer a slice nearer to the step that is wanted."""
        if not self.ended:
            self._set_status("paused" if self.paused else "queued")
        if self.paused and not is_awaited:
            return False
        if await self._equip_site():
            return True
        # Replays queue, paced or not, so that a server that resumes many runs is not swamped.
        if is_awaited or self._viewers or (self._pace and not self.last_step):
            self._site.queue.leave(self, self._student)
        elif not self._site.queue.may_run(self, self._student, self._wake.fire):
            return False
        await (self._approach() if self.trainer else self._prepare())
        return True

    async def _approach(self) -> None:
        wanted = self.steps if self._target is None else self._target
        # Curves and grades cover the whole run, so without stored ones it goes to its end first.
        step = wanted if self._is_sealed or self._reached >= self.last_step else self.last_step
        report = await self._work(Order(step, seek=True, asked=step == wanted))
        if self._is_spent and self._reached < self.last_step:
            if self.stored:
                raise DivergedError
            self.last_step, self._target = self._reached, min(wanted, self._reached)
        elif report.shown:
            self._arrive(report)
            self._target, self._placed_at = None, time.monotonic()
        await self.grader.record(report.marks)

    async def _prepare(self) -> None:
        await self.load()
        if self._is_on_trial:
            self._is_on_trial, self.crashes = False, self.crashes + 1
            await self._host.keeper.save_progress([self.record()])
        await self._make_trainer()
        if not self.last_step:
            report = await self._work(Order(0))
            self._placed_at = time.monotonic()
            await self.grader.record(report.marks)

    async def _work(self, order: Order) -> Report[Snapshot]:
        """One hand-off to the trainer: train for a slice, and bring back what is wanted."""
        trainer, asked = self.trainer, self._asked
        assert trainer is not None
        wants_history = self._wants_history and order.asked
        is_urgent = order.watched or self._asked > self._answered or self._target is not None
        self._wants_history &= not wants_history
        order = replace(order, history=True) if wants_history else order
        patience = 0 if is_urgent else UNWATCHED_PATIENCE
        if self._student and order.until_step - self.steps > FEW_STEPS and not order.asked:
            patience += STUDENT_PATIENCE
        report = await trainer.work(order, patience)
        self._reached, self._is_spent = report.progress.reached, report.progress.finished
        self.solution = trainer.judge.solution
        self.prints |= report.prints
        if not self._is_sealed:
            self.history = report.history or self.history
        if not report.shown:
            self._wants_history |= wants_history
        elif order.asked:
            self._answered = asked
        return report

    def _arrive(self, report: Report[Snapshot]) -> None:
        self.steps, self.episodes = report.progress.steps, report.progress.episodes
        self.last_step = max(self.last_step, report.progress.reached)
        if self._is_sealed and self.steps == self.last_step:
            self._show_ending()
        elif report.shown:
            self.snapshot = report.shown[0]
            self.curves = self.curves if self._is_sealed else report.shown[1]
            if self.ended and self.steps < self.last_step:
                self.status = "paused"
            if not self._is_due_to_end:
                self.grader.display(self.snapshot)
            self.changed.fire()

    async def _blow_up(self, failure: TrainingError) -> None:
        """End at the last good step, with all the results that any other ending has."""
        if self.ending or self.trainer is None:
            raise failure
        report = await self.trainer.retreat()
        self._reached, self.prints = report.progress.reached, self.prints | report.prints
        self._arrive(report)
        await self.grader.record(report.marks)
        await self._conclude(str(failure))
