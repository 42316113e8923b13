"""The server's hold on a trainer, wherever that is. Its captures become snapshots here."""

import time
from dataclasses import replace
from functools import partial

from gridlab.live.lanes import Lane, Lanes, is_small
from gridlab.live.sites import Held
from gridlab.live.solutions import Solutions
from gridlab.live.trainer import Order, Progress, Report, Trainer, next_of, turning_points
from rlcore.exact.grade import Judge
from rlcore.runs.events import Era
from rlcore.runs.records import Capture, History
from rlcore.runs.snapshot import Judges, Snapshot
from rlcore.runs.spec import Spec
from rlcore.runs.timeline import CHECKPOINT_BYTES, Timeline

BRIEF_STEPS = 10_000
CROWDED_SLICE_SECONDS = 0.07  # in a worker, each of whose reports takes the event loop's time
# A hand-off to a thread costs the event loop more than so small a job does.
TRIFLING_SECONDS, TRIFLING_STEPS = 0.004, 100
TRIFLE_GAP_SECONDS = 0.01  # so that no run can keep the event loop to itself


class Handle:
    """`begin` comes first."""

    progress: Progress
    judge: Judge  # of the latest era that it has seen

    def __init__(self, held: Held[Trainer], spec: Spec, lanes: Lanes, solutions: Solutions) -> None:
        self._held, self._lanes, self._solutions = held, lanes, solutions
        self._spec, self._turns, self._solving = (
            spec,
            turning_points(spec),
            lanes.solving(spec.world),
        )
        self._judges, self._room = Judges(), CHECKPOINT_BYTES
        self._is_small = is_small(spec.world)
        self._era: Era | None = None
        self._latest: Snapshot | None = None
        self._sought: int | None = None  # by the last order
        self._trifle, self._next_trifle = 0, 0.0  # how many steps are one, and when it may be taken

    @property
    def is_lost(self) -> bool:
        return self._held.is_lost

    @property
    def nbytes(self) -> int:
        """Of its checkpoints."""
        return 0 if self.is_lost else min(self.progress.nbytes, self._room)

    async def begin(self) -> None:
        self.progress, era = await self._held.do(Trainer.standing, self._lane(0))
        await self._enter(era)

    async def work(self, order: Order, patience: float) -> Report[Snapshot]:
        # A jump or a new era cannot be done in slices.
        step, sought = self.progress.steps, order.until_step if order.seek else None
        may_jump, self._sought = sought not in (None, self._sought), sought
        may_solve = may_jump or order.until_step >= step + 1 == next_of(self._turns, step)
        steps = order.until_step - step
        if self._lanes.metronome.is_crowded and self._held.at_hand() is None:
            order = replace(order, seconds=CROWDED_SLICE_SECONDS)
        if may_solve or (report := self._work_at_once(order, steps)) is None:
            job = partial(Trainer.work, order=replace(order, may_solve=may_solve))
            lane = self._solving if may_solve else self._lane(steps)
            report = await self._held.do(job, lane, patience)
        if may_solve or order.seek:
            self._trifle = 0
        elif report.shown and (taken := report.progress.steps - step):
            affordable = taken * TRIFLING_SECONDS / max(report.seconds, 1e-6)
            is_trifling = report.seconds < TRIFLING_SECONDS
            self._trifle = min(int(affordable), TRIFLING_STEPS) if is_trifling else 0
        return await self._receive(report)

    def _work_at_once(self, order: Order, steps: int) -> Report[Capture] | None:
        """Take a paced run's few steps on the event loop, if its last ones took next to no time."""
        trainer, now = self._held.at_hand(), time.monotonic()
        is_trifle = 0 <= steps < self._trifle and not (order.seek or order.history)
        if not (trainer and is_trifle and now >= self._next_trifle and self._is_small):
            return None
        self._next_trifle = now + TRIFLE_GAP_SECONDS
        return trainer.work_if_free(order)

    async def retreat(self) -> Report[Snapshot]:
        """After a TrainingError, go back to the last good step."""
        return await self._receive(await self._held.do(Trainer.retreat, self._solving))

    async def follow(self, spec: Spec) -> None:
        self._spec, self._turns, self._latest = spec, turning_points(spec), None
        self._trifle = 0
        self.progress, era = await self._held.do(partial(Trainer.follow, spec=spec), self._solving)
        await self._enter(era)

    async def outcome(self) -> tuple[Snapshot, History]:
        """The run as far as it has got. A stop does not wait for a large world's solve."""
        capture, history = await self._held.do(Trainer.outcome, self._lane(0))
        return await self._snapshot(capture, solved=is_small(self._spec.world)), history

    async def branch(self, spec: Spec, step: int, episodes: int) -> Held[Timeline]:
        job = partial(Trainer.branch, spec=spec, step=step, episodes=episodes)
        return await self._held.derive(job, self._solving)

    async def frozen(self) -> Held[Timeline]:
        return await self._held.derive(Trainer.frozen, self._lane(0))

    def confine(self, nbytes: int) -> None:
        if (room := min(nbytes, CHECKPOINT_BYTES)) != self._room:
            self._room = room
            self._held.tell(partial(Trainer.confine, nbytes=room))

    def _lane(self, steps: int) -> Lane:
        """A long job on the paced lane would make every paced run stutter."""
        is_brief = steps <= BRIEF_STEPS and is_small(self._spec.world)
        return self._lanes.paced if is_brief else self._lanes.flat_out

    async def _receive(self, report: Report[Capture]) -> Report[Snapshot]:
        self.progress = report.progress
        marks = [await self._snapshot(capture) for capture in report.marks]
        shown = report.shown and (await self._snapshot(report.shown[0]), report.shown[1])
        return Report(report.progress, marks, report.prints, shown, report.history)

    async def _snapshot(self, capture: Capture, solved: bool = True) -> Snapshot:
        era, latest = await self._enter(capture.era, solved), self._latest
        if latest is None or latest.steps != capture.steps or latest.capture.era is not era:
            capture = capture if capture.era is era else replace(capture, era=era)
            latest = self._latest = Snapshot(self._spec, capture, self.judge)
        return latest

    async def _enter(self, era: Era, solved: bool = True) -> Era:
        """Returns the one object for this era: a worker sends a new copy each time."""

        def find_judge() -> Judge:
            judge = self._judges.of(era, self._solutions.of(era.world))
            if solved:  # a small world's frames are made on the event loop, where none may be
                judge.solve()
            return judge

        if self._era is None or (era is not self._era and vars(era) != vars(self._era)):
            self.judge = await (self._solving if solved else self._lane(0)).do(find_judge)
            self._era = era
        return self._era
