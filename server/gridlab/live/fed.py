"""A run that a user's own training loop feeds with tables. Nothing trains here.

It cannot be replayed, so while it goes on it is stored now and then as if it had gone silent.
That is how a new server finds it, and a silent run carries on with its script's next batch.
"""

import asyncio
import copy
import time
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from gridlab.live.batches import Batch, Intake, Progress, read_batch, snapshot_of
from gridlab.live.given import episodes_in
from gridlab.live.lanes import is_small
from gridlab.live.results import Results
from gridlab.live.run import (
    BusyError,
    ConflictError,
    Host,
    LiveRun,
    Status,
    explain_failure,
    logger,
)
from gridlab.store.database import StorageError
from gridlab.store.runs import RunRecord
from rlcore.runs.snapshot import Snapshot

SILENT = "its script has gone silent"
SILENT_SECONDS, SAVE_SECONDS = 20.0, 2.0
SHARE = 0.1  # the most of the time that one run's batches, or its saving, may take
LEAST_GAP = 0.05  # seconds between batches
MOST_WAITING = 4
ENDING_PATIENCE = 5.0  # seconds for which a script's last batch waits for its grade


class FedRun(LiveRun):
    """`interrupted` means silent."""

    def __init__(self, record: RunRecord, host: Host, is_new: bool = False) -> None:
        super().__init__(record, host, is_new)
        self._turn, self._waiting = asyncio.Lock(), 0
        self._heard, self._next_batch, self._is_saved = time.monotonic(), 0.0, True
        self._task: asyncio.Task[None] | None = None
        self._is_closed = False  # to further batches

    @property
    def is_busy(self) -> bool:
        return self._task is not None or self._turn.locked() or self.grader.is_busy

    def rouse(self) -> None:
        if self._task is None:
            self._begin(self._tend())

    async def refresh(self, history: bool = False) -> None:
        await self.load()
        await self.changed.until(lambda: self.snapshot or self._task is None)
        if self.snapshot and not self.ended and is_small(self.spec.world):
            await self.grader.grade(self.snapshot)

    async def take(self, batch: Batch) -> None:
        """All of it, or with an InputError none. Batches that come too fast wait their turn."""
        if self._waiting >= MOST_WAITING:
            raise BusyError("this run's batches come too fast; send one at a time")
        self._waiting += 1
        try:
            await self.load()
            await self.changed.until(lambda: self.snapshot or self._task is None)
            async with self._turn:
                await self._take(batch)
        finally:
            self._waiting -= 1
        if batch.end:
            await self.changed.until(lambda: self._task is None, ENDING_PATIENCE)

    async def whole(self) -> Results | None:
        await self.refresh()
        return self.stored if self.ended else await self._gather(is_small(self.spec.world))

    async def stop(self) -> None:
        if not self.ended:
            self.halt()
            await self.until_ended()

    async def until_ended(self) -> None:
        await self.changed.until(lambda: self._task is None)

    def halt(self) -> None:
        """Stop without waiting for a large world's grades."""
        self.grader.cancel()
        self.grader.backlog = []
        if not self.ended:
            self._is_closed = True
            self._begin(self._end("stopped", None, is_small(self.spec.world)))

    def close(self) -> None:
        self._is_closed = True
        self.grader.cancel()
        if self._task:
            self._task.cancel()

    async def _take(self, batch: Batch) -> None:
        if not batch.end:
            await asyncio.sleep(self._next_batch - time.monotonic())
        self._check_open()
        self._heard = began = time.monotonic()
        job = partial(read_batch, batch, self.spec, self._host.solutions, self.history)
        try:
            intake = await self._host.lanes.solving(self.spec.world).do(job)
        finally:
            self._heard = time.monotonic()
            self._next_batch = began + max(LEAST_GAP, (self._heard - began) / SHARE)
        self._check_open()
        if self.ended:
            self._revive()
        await self._show(intake)
        if batch.end:
            self._is_closed = True
            self._begin(self._end(batch.end, batch.error, graded=True))

    def _check_open(self) -> None:
        if self._is_closed or self.deleted or (self.ended and not self.interrupted):
            raise ConflictError("this run has ended, and takes no more tables")

    def _revive(self) -> None:
        self._host.check_change(self, None, paused=False, is_back=True)
        self.ending, self.error, self.stored, self.status = None, None, None, "running"
        self.interrupted = self.paused = self._is_sealed = False
        self._host.hold(self)
        self.rouse()

    async def _show(self, intake: Intake) -> None:
        self.history, self.curves = intake.history, intake.history.curves
        self.episodes, self._is_saved = episodes_in(self.history), False
        # An earlier server may have noted a step whose table it never stored.
        self.steps = self.snapshot.steps if self.snapshot else 0
        # Recorded grades lie ever further apart, and in a large world wait for no queue.
        small, marked = is_small(self.spec.world), self.grader.last_marked
        marks: list[Snapshot] = []
        for snapshot in intake.snapshots:
            if snapshot.steps >= self.steps:
                self.snapshot, self.steps = snapshot, snapshot.steps
                is_due = snapshot.steps > marked * (1.02 if small else 1.2)
                if is_due and (small or not (marks or self.grader.backlog)):
                    marks.append(snapshot)
                    marked = snapshot.steps
        self.last_step = self.steps
        if (shown := self.snapshot) and shown.episodes != self.episodes:
            self.snapshot = copy.copy(shown)
            self.snapshot.capture = replace(shown.capture, episodes=self.episodes)
            self.snapshot.episodes = self.episodes
        if self.snapshot:
            self.grader.display(self.snapshot)
        self.changed.fire()
        await self.grader.record(marks)

    def _begin(self, work: Coroutine[Any, Any, None]) -> None:
        """In place of whatever it was doing."""

        def retire(task: asyncio.Task[None]) -> None:
            if self._task is task:
                self._task = None
            self.changed.fire()

        if self._task:
            self._task.cancel()
        self._task = asyncio.create_task(self._guard(work))
        self._task.add_done_callback(retire)
        self._task.add_done_callback(lambda _: work.close())  # it may never have begun

    async def _guard(self, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except Exception as failure:
            logger.error("Run %s failed", self.id, exc_info=failure)
            self.interrupted = False
            await self._store("failed", explain_failure(failure), None)
            self._show_ending()

    async def _tend(self) -> None:
        await self.load()
        if self.snapshot is None:
            blank = partial(snapshot_of, Progress(step=0), self.spec, self._host.solutions, False)
            self.snapshot = await self._host.lanes.solving(self.spec.world).do(blank)
            self._heard = time.monotonic()
        self._set_status("running")
        pause = SAVE_SECONDS
        while True:
            await asyncio.sleep(min(pause, self._heard + SILENT_SECONDS - time.monotonic()))
            async with self._turn:
                if (began := time.monotonic()) >= self._heard + SILENT_SECONDS:
                    await self._end("stopped", SILENT, is_small(self.spec.world), is_silent=True)
                    self._task = None  # before the next batch gets its turn
                    return
            if not self._is_saved:
                await self._save()
                pause = max(SAVE_SECONDS, (time.monotonic() - began) / SHARE)

    async def _save(self) -> None:
        self._is_saved = True
        results = await self._gather(is_small(self.spec.world))
        record = replace(self._ending_record("stopped", SILENT, results), interrupted=True)
        with suppress(StorageError):  # on a full disk it can still be watched
            await self._host.keep(record, results)

    async def _gather(self, graded: bool) -> Results | None:
        snapshot, history = self.snapshot, self.history
        if snapshot is None:
            return None
        if not graded:
            return self.results(snapshot, history, self.grade)
        results = self.results(snapshot, history, await self.grader.grade(snapshot))
        return replace(results, marks=[mark for mark in self.marks if mark.step <= snapshot.steps])

    async def _end(
        self, ending: Status, error: str | None, graded: bool, is_silent: bool = False
    ) -> None:
        if graded and self.snapshot:
            if not is_small(self.spec.world):  # its grade may take a minute
                await self._save()
            await self.grader.recorded()
            self.grader.marks = [mark for mark in self.marks if mark.step < self.steps]
            await self.grader.record([self.snapshot])
            await self.grader.recorded()
        results = await self._gather(graded)
        self.interrupted = is_silent
        await self._store(ending, error, results)
        self._show_ending()
