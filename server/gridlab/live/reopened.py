"""An ended run from the disk. Its results stay there until somebody wants them."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from gridlab.live.lanes import is_small
from gridlab.live.run import LiveRun
from gridlab.live.solutions import Solutions
from gridlab.store.archive import Archive, LastFrame, read_archive
from gridlab.store.runs import RunRecord
from rlcore.exact.grade import Grade, Judge
from rlcore.runs.snapshot import Mark, Snapshot, judge_for


class ReopenedRun(LiveRun):
    def __init__(self, record: RunRecord, load: Callable[["ReopenedRun"], Awaitable[None]]) -> None:
        """`load` fetches the archive and calls `unpack`."""
        super().__init__(record)
        self._grade = record.grade
        self._marks: list[Mark] = []
        self._load, self._loading, self._is_loaded = load, asyncio.Lock(), False

    @property
    def grade(self) -> dict[str, Any] | None:
        return self._grade

    @property
    def marks(self) -> list[Mark]:
        return self._marks

    async def refresh(self, history: bool = False) -> None:
        async with self._loading:
            if not self._is_loaded:
                await self._load(self)
                self._is_loaded = True

    def unpack(self, content: bytes, solutions: Solutions) -> None:
        """For a worker thread."""
        archive = read_archive(content)
        self.history, self.curves = archive.history, archive.history.curves
        self._marks = archive.marks
        if archive.last:
            self.solution = solutions.of(archive.spec.world)
            judge = judge_for(archive.last.capture.era, self.solution)
            # A small world's frames are made on the event loop, where no solve may happen. A large
            # one is solved only if a frame is to show the truth.
            if is_small(archive.spec.world):
                judge.solve()
            self.snapshot = _StoredSnapshot(archive, archive.last, judge)


class _StoredSnapshot(Snapshot):
    """Has what was recorded, in place of working it out again."""

    def __init__(self, archive: Archive, last: LastFrame, judge: Judge) -> None:
        super().__init__(archive.spec, last.capture, judge)
        self.moves, self.route = last.moves, last.route
        grade = dict(archive.grade or {})
        if grade.pop("step", None) == self.steps:
            self.advice = grade.pop("advice")
            self.grade = Grade(**grade)
