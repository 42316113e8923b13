"""A study that is in memory."""

import asyncio
import threading
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

from gridlab.live.lanes import Lane
from gridlab.live.signal import Signal
from gridlab.store.studies import UNDER_WAY, Definition, StudyRecord, WorldBrief
from gridlab.studies.reports import Reports
from gridlab.studies.sizes import estimate
from rlcore.experiments.study import Study


class HeldStudy:
    def __init__(
        self, record: StudyRecord, study: Study, definition: Definition, world: WorldBrief
    ) -> None:
        self.id, self.study, self.estimate = record.id, study, estimate(study.plan)
        self.definition, self.world, self.owner = definition, world, record.owner
        self.changed, self.stop = Signal(), threading.Event()
        self.task: asyncio.Task[None] | None = None
        self.deleted = False
        self.is_on_trial = False  # resumed after a restart, which it may have been the cause of
        self.stored_runs = study.done
        self._record, self._reports = record, Reports()

    @property
    def record(self) -> StudyRecord:
        return replace(self._record, done=self.study.done)

    @property
    def is_under_way(self) -> bool:
        return self._record.status in UNDER_WAY

    @property
    def megabytes(self) -> float:
        return self.estimate.kept_mb + self.is_under_way * self.estimate.working_mb

    def update(self, **changes: Any) -> None:
        self._record = replace(self._record, **changes)
        self.changed.fire()

    async def report(self, key: Hashable, job: Callable[[], bytes], lane: Lane) -> bytes:
        """What the job makes of the study. Until that ends, it may be a moment old."""
        return await self._reports.get(key, job, lane, self.study.done, self.is_under_way)
