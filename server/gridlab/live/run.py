"""A run in the server's memory, as routes and viewers read it; and its ending on the disk.

An ending is stored before it is shown, so that no crash can take it back.
"""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, Protocol

from gridlab.live.grader import Graded, Grader
from gridlab.live.keeper import Keeper
from gridlab.live.lanes import Lanes
from gridlab.live.memory import Usage, own_bytes
from gridlab.live.results import Results
from gridlab.live.signal import Signal
from gridlab.live.sites import Loading as Loading
from gridlab.live.sites import Site
from gridlab.live.solutions import Solutions
from gridlab.store.archive import Prints
from gridlab.store.database import StorageError
from gridlab.store.runs import ENDINGS, RunRecord
from gridlab.store.runs import Status as Status
from rlcore.exact.solution import Solution
from rlcore.runs.records import Curves, History
from rlcore.runs.snapshot import Mark, Snapshot
from rlcore.runs.spec import Spec

logger = logging.getLogger("gridlab")


class ConflictError(Exception):
    """The run is in no state for this."""


class BusyError(Exception):
    """A limit has been reached; the same request may succeed later."""


class Host(Protocol):
    """What a run needs of the server."""

    lanes: Lanes
    solutions: Solutions
    keeper: Keeper

    async def keep(self, record: RunRecord, results: Results | None) -> None:
        """Store an ending."""

    def site_for(self, spec: Spec) -> Site:
        """Where such a run should train."""

    def hold(self, run: Any) -> None:
        """Keep a run in memory."""

    def check_change(self, run: Any, speed: float | None, paused: bool, is_back: bool) -> None:
        """Raise BusyError if a limit bars the run from going on in this way."""

    def student(self, owner: str) -> str | None:
        """The owner, unless they have no quotas and go first."""


class LiveRun:
    """`ending` is how it ended at `last_step`, if it has. `status` is that of the step on show."""

    def __init__(self, record: RunRecord, host: Host, is_new: bool) -> None:
        self.id, self.created, self.spec = record.id, record.created, record.spec
        self.name, self.tag, self.speed = record.name, record.tag, record.speed
        self.status, self.error, self.interrupted = record.status, record.error, record.interrupted
        self.steps, self.episodes, self.last_step = record.steps, record.episodes, record.last_step
        self.forked_from, self.crashes = record.forked_from, record.crashes
        self.owner, self.shared, self.unattended = record.owner, record.shared, record.unattended
        self._heeders, self._heeded = 0, time.monotonic()
        self.ending: Status | None = record.status if record.status in ENDINGS else record.ending
        self.paused = record.status not in ("queued", "running")
        self.deleted = self.diverged = False
        self.loading: Loading | None = None  # what it is waiting for, before it can train
        self.changed = Signal()
        self.solution: Solution | None = None
        self.snapshot: Snapshot | None = None
        self.curves, self.history = Curves(), History(Curves())
        self.grader = Grader(host.lanes.grading(self.spec.world), self.changed, record.grade)
        self.prints: Prints = {}
        self.stored: Results | None = None  # its latest ending's, though it may have gone on since
        self._is_sealed = False  # whether `stored` is that of `ending`, and must stay as it is
        self._host, self._viewers, self._own_bytes = host, 0, own_bytes(self.spec)
        self._is_loaded, self._fetching = is_new, asyncio.Lock()

    @property
    def ended(self) -> bool:
        return self.status in ENDINGS

    @property
    def is_watched(self) -> bool:
        return self._viewers > 0

    @property
    def plays_paced(self) -> bool:
        return self.speed is not None and not self.paused

    @property
    def unheeded_seconds(self) -> float:
        """Since anybody last watched it, waited for it or gave it a command."""
        return 0 if self._heeders else time.monotonic() - self._heeded

    @property
    def place(self) -> int | None:
        """In the queue for the CPU."""
        return None

    @property
    def is_replaying(self) -> bool:
        """Whether a fresh snapshot may take long."""
        return False

    @property
    def tick(self) -> float:
        """The seconds between a paced run's batches of steps."""
        return 0.0

    @property
    def grade(self) -> Graded | None:
        return self.grader.latest

    @property
    def marks(self) -> list[Mark]:
        return self.grader.marks

    @property
    def usage(self) -> Usage:
        return self.snapshot.judge.solution if self.snapshot else self.solution, self._own_bytes

    async def load(self) -> None:
        """Fetch its results from the disk, if it has any there."""
        async with self._fetching:
            if not self._is_loaded:
                if stored := await self._host.keeper.load(self.id, self.spec.world):
                    self._take_up(stored)
                self._is_loaded = True
                self._host.hold(self)

    @contextmanager
    def watched(self) -> Iterator[None]:
        self._viewers += 1
        try:
            with self.heeded():
                yield
        finally:
            self._viewers -= 1

    @contextmanager
    def heeded(self) -> Iterator[None]:
        self._heeders += 1
        try:
            yield
        finally:
            self._heeders, self._heeded = self._heeders - 1, time.monotonic()

    def record(self) -> RunRecord:
        return RunRecord(**{name: getattr(self, name) for name in RunRecord.__dataclass_fields__})

    def results(self, snapshot: Snapshot, history: History, grade: Graded | None) -> Results:
        return Results(snapshot, history, self.marks, dict(self.prints), grade)

    def _take_up(self, stored: Results) -> None:
        self.stored, self.prints, self.grader.marks = stored, dict(stored.prints), stored.marks
        last = stored.snapshot
        is_latest = last.steps == self.last_step and last.spec.events == self.spec.events
        self._is_sealed = self.ending == "failed" or (self.ending is not None and is_latest)
        if self._is_sealed and self.ended:
            self._show_ending()
        elif self._is_sealed:  # it was left in its past
            self.history, self.curves = stored.history, stored.history.curves

    def _show_ending(self) -> None:
        assert self.ending is not None
        self.steps, self.paused, self.snapshot = self.last_step, True, None
        if self.stored and self._is_sealed:
            self.snapshot, self.history = self.stored.snapshot, self.stored.history
            self.episodes, self.curves = self.snapshot.episodes, self.history.curves
            self.grader.adopt(self.stored.grade)
        self.status = self.ending
        self.changed.fire()

    async def _store(self, ending: Status, error: str | None, results: Results | None) -> None:
        """Store how it ended, or else why that could not be done. The caller shows it."""
        try:
            await self._host.keep(self._ending_record(ending, error, results), results)
        except Exception as failure:
            reason = f"its results could not be stored: {explain_failure(failure)}"
            logger.error("Run %s: %s", self.id, reason)
            if self.ending is None:
                ending, error = "failed", reason
                with suppress(StorageError):  # there may be room for the reason alone
                    await self._host.keep(self._ending_record(ending, error, results), None)
        self.ending, self.error = ending, error
        if results:
            self.stored, self._is_sealed = results, True

    def _ending_record(self, ending: Status, error: str | None, last: Results | None) -> RunRecord:
        record = replace(self.record(), status=ending, error=error, steps=self.last_step, crashes=0)
        return (
            replace(record, episodes=last.snapshot.episodes, grade=last.grade) if last else record
        )

    def _set_status(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            self.changed.fire()


def explain_failure(failure: Exception) -> str:
    if isinstance(failure, MemoryError):
        return "the server ran out of memory"
    return str(failure) or repr(failure)
