"""Grading a live run on the side, so that training never waits for a solve."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from gridlab.live.lanes import Lane
from rlcore.exact.grade import Judge
from rlcore.runs.records import Capture
from rlcore.runs.snapshot import Mark, Snapshot, mark

BACKLOG_BYTES = 256 * 2**20
MARKS_PER_JOB_BYTES = 32 * 2**10
DISPLAY_SECONDS = 0.1
MARKS_PATIENCE = 5.0  # seconds for which marks let the solves that a client waits for go first


class Grader:
    """Records the grade at each mark, and keeps a recent one for display."""

    def __init__(
        self, judge: Judge, lane: Lane, tasks: asyncio.TaskGroup, changed: Callable[[], None]
    ) -> None:
        self.marks: list[Mark] = []
        self.latest: dict[str, Any] | None = None  # a Grade's fields, and its step
        self._judge, self._lane, self._tasks, self._changed = judge, lane, tasks, changed
        self._backlog: deque[Capture] = deque()
        self._table_bytes = judge.mdp.expected_reward.nbytes
        self._recording: asyncio.Task[None] | None = None
        self._displaying: asyncio.Task[None] | None = None
        self._newest: Snapshot | None = None

    async def record(self, captures: list[Capture]) -> None:
        """Queue marks for grading. Waits only if the backlog has outgrown its memory."""
        self._backlog.extend(captures)
        if self._backlog and (self._recording is None or self._recording.done()):
            self._recording = self._tasks.create_task(self._work_off_backlog())
        if 5 * self._table_bytes * (len(self._backlog) - 1) > BACKLOG_BYTES:
            await self.recorded()

    async def recorded(self) -> None:
        if self._recording:
            await asyncio.shield(self._recording)

    def display(self, snapshot: Snapshot) -> None:
        """Grade this snapshot, or a newer one, when there is time."""
        self._newest = snapshot
        if self._displaying is None or self._displaying.done():
            self._displaying = self._tasks.create_task(self._follow_newest())

    async def grade(self, snapshot: Snapshot) -> None:
        """Grade this snapshot now."""
        if not self._has_graded(snapshot):
            self._show(await self._lane.do(lambda: graded(snapshot)))

    def stop_displaying(self) -> None:
        if self._displaying:
            self._displaying.cancel()

    def _has_graded(self, snapshot: Snapshot) -> bool:
        return self.latest is not None and self.latest["step"] == snapshot.steps

    def _show(self, grade: dict[str, Any]) -> None:
        if self.latest is None or grade["step"] >= self.latest["step"]:
            self.latest = grade
            self._changed()

    async def _follow_newest(self) -> None:
        while self._newest and not self._has_graded(self._newest):
            self._show(await self._lane.do_in_spare_time(lambda: graded(self._newest)))  # type: ignore[arg-type]
            await asyncio.sleep(DISPLAY_SECONDS)
        self._newest = None

    async def _work_off_backlog(self) -> None:
        while self._backlog:
            count = min(len(self._backlog), 1 + MARKS_PER_JOB_BYTES // self._table_bytes)
            batch = [self._backlog.popleft() for _ in range(count)]
            self.marks += await self._lane.do(partial(self._mark, batch), MARKS_PATIENCE)
            self._changed()

    def _mark(self, captures: list[Capture]) -> list[Mark]:
        return [mark(self._judge, capture) for capture in captures]


def graded(snapshot: Snapshot) -> dict[str, Any]:
    return asdict(snapshot.grade) | {"step": snapshot.steps, "advice": snapshot.advice}
