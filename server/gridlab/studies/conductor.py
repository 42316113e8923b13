"""Seeing studies through: their turns, their share of the cores, and storing what they find."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from gridlab.live.lanes import Lane
from gridlab.live.roster import Roster
from gridlab.live.run import explain_failure, logger
from gridlab.live.signal import Signal
from gridlab.store import studies as stored
from gridlab.store.database import Database, StorageError
from gridlab.studies.held import HeldStudy
from gridlab.studies.sharing import Sharer, Throttle
from rlcore import InputError, TrainingError
from rlcore.cores import usable_cores
from rlcore.experiments.running import run_study

SHARING_SECONDS = 0.05
SAVING_SECONDS = 2.0
SAVING_SHARE = 0.03  # of the time; a large study's results are saved less often
TRIAL_SECONDS = 10.0  # a resumed study that runs for so long is not what ended the last server
CLOSING_SECONDS = 1.0


class Conductor:
    def __init__(self, roster: Roster, database: Database, scheduler: str | None) -> None:
        self.under_way: list[HeldStudy] = []  # in order of arrival
        self._roster, self._database, self._scheduler = roster, database, scheduler
        self._threads = ThreadPoolExecutor(roster.limits.queued_studies, "studies")
        self._packing = Lane("study-archives", 2)
        self._sharer = Sharer()
        self._moved, self._is_closing = Signal(), False

    def begin(self, held: HeldStudy) -> None:
        held.stop.clear()
        held.update(status="queued", error=None)
        self.under_way.append(held)
        held.task = asyncio.create_task(self._see_through(held))

    async def stop(self, held: HeldStudy) -> None:
        """Returns once what it has done is stored."""
        if held.task:
            held.stop.set()
            self._moved.fire()
            await asyncio.wait([held.task])

    async def close(self) -> None:
        """Leave the studies for the next server to resume."""
        self._is_closing = True
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await asyncio.gather(*map(self.stop, self.under_way))

    async def _see_through(self, held: HeldStudy) -> None:
        ending: dict[str, Any] = {"status": "stopped", "crashes": 0}
        try:
            await self._moved.until(lambda: held.stop.is_set() or self._has_place(held))
            if not held.stop.is_set():
                await self._run(held)
        except Exception as failure:
            if not isinstance(failure, InputError | TrainingError):  # those are the scheduler's
                logger.error("Study %s failed", held.id, exc_info=failure)
            ending |= {"status": "failed", "error": explain_failure(failure)}
        if held.study.done == held.study.total:
            ending["status"] = "finished"
        elif self._is_closing:
            ending = {"status": "queued", "crashes": 0}
        try:
            await self._save(held, **ending)
        except (StorageError, MemoryError) as failure:
            ending |= {"status": "failed", "error": explain_failure(failure)}
        self.under_way.remove(held)
        held.task = None
        held.update(**ending)
        self._moved.fire()

    def _has_place(self, held: HeldStudy) -> bool:
        line = [each for each in self.under_way if each.estimate.line == held.estimate.line]
        if not self._roster.student(held.owner):  # the teacher waits for no student
            line = [each for each in line if not self._roster.student(each.owner)]
        return held in line[: held.estimate.places]

    async def _run(self, held: HeldStudy) -> None:
        if held.is_on_trial:
            held.is_on_trial = False
            held.update(crashes=held.record.crashes + 1)
            with suppress(StorageError):
                await self._save(held)
        held.update(status="running")
        throttle = Throttle(held.estimate.size, held.stop)
        throttle.is_students = self._roster.student(held.owner) is not None
        processes = min(self._roster.limits.workers, usable_cores())
        job = partial(run_study, held.study, scheduler=self._scheduler, processes=processes)
        work = asyncio.wrap_future(
            self._threads.submit(job, stop=held.stop, give_way=throttle.give_way)
        )
        saving = asyncio.create_task(self._keep_saving(held))
        self._sharer.throttles.add(throttle)
        try:
            while not work.done():
                self._sharer.share_out(self._roster.runs.values())
                due = time.monotonic() + SHARING_SECONDS
                await asyncio.wait([work], timeout=SHARING_SECONDS)
                self._sharer.note_lag(time.monotonic() - due)
            work.result()
        finally:
            held.stop.set()  # in case this task was cancelled
            saving.cancel()
            self._sharer.throttles.remove(throttle)

    async def _keep_saving(self, held: HeldStudy) -> None:
        """On a full disk it runs on, and would resume from an earlier seed."""
        proven, pause = time.monotonic() + TRIAL_SECONDS, SAVING_SECONDS
        while True:
            await asyncio.sleep(pause)
            began, crashes = time.monotonic(), held.record.crashes
            if is_proven := crashes and began > proven:
                held.update(crashes=0)
            if is_proven or held.study.done > held.stored_runs:
                with suppress(StorageError):
                    await self._save(held)
            pause = max(SAVING_SECONDS, (time.monotonic() - began) / SAVING_SHARE)

    async def _save(self, held: HeldStudy, **changes: Any) -> None:
        record = replace(held.record, **changes)
        is_news = record.done > held.stored_runs
        results = await self._packing.do(held.study.to_bytes) if is_news else None
        await self._database.write(lambda db: stored.save(db, record, results), flush=False)
        held.stored_runs = record.done
