"""A run in the server's memory, as routes and viewers read it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gridlab.live.signal import Signal
from gridlab.live.trainer import Report
from gridlab.store.runs import RunRecord
from gridlab.store.runs import Status as Status
from rlcore.exact.solution import Solution
from rlcore.runs.records import Curves, History
from rlcore.runs.snapshot import Mark, Snapshot


class LiveRun(ABC):
    """Either a DrivenRun, which this server trains, or a ReopenedRun from the disk."""

    def __init__(self, record: RunRecord) -> None:
        self.id, self.created, self.spec = record.id, record.created, record.spec
        self.name, self.tag, self.speed = record.name, record.tag, record.speed
        self.status, self.error, self.interrupted = record.status, record.error, record.interrupted
        self.paused, self.deleted = record.status == "paused", False
        self.changed = Signal()
        self.progress = Report(record.steps, record.episodes)
        self.solution: Solution | None = None
        self.snapshot: Snapshot | None = None
        self.curves, self.history = Curves(), History(Curves())
        self._viewers = 0

    @property
    def ended(self) -> bool:
        return self.status in ("finished", "stopped", "failed")

    @property
    def last_step(self) -> int:
        return self.progress.steps

    @property
    def is_busy(self) -> bool:
        """Whether work on it is under way, as it may still be after a stop, to grade."""
        return False

    @property
    def is_watched(self) -> bool:
        return self._viewers > 0

    @property
    def tick(self) -> float:
        """The seconds between a paced run's batches of steps."""
        return 0.0

    @property
    @abstractmethod
    def grade(self) -> dict[str, Any] | None:
        """The latest Grade's fields, and its step."""

    @property
    @abstractmethod
    def marks(self) -> list[Mark]: ...

    @abstractmethod
    async def refresh(self, history: bool = False) -> None:
        """Bring the snapshot up to date, and if asked the history. Read neither without this."""

    async def until_ended(self) -> None:
        await self.changed.until(lambda: self.ended)

    @contextmanager
    def watched(self) -> Iterator[None]:
        self._viewers += 1
        try:
            yield
        finally:
            self._viewers -= 1

    def record(self) -> RunRecord:
        return RunRecord(
            id=self.id,
            created=self.created,
            spec=self.spec,
            name=self.name,
            tag=self.tag,
            speed=self.speed,
            status=self.status,
            error=self.error,
            interrupted=self.interrupted,
            steps=self.progress.steps,
            episodes=self.progress.episodes,
            grade=self.grade,
        )
