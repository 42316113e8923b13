"""Moving runs' results between memory and the disk."""

import logging
from collections.abc import Collection

from sqlalchemy import Connection

from gridlab.limits import Limits
from gridlab.live.lanes import Lanes
from gridlab.live.reopened import ReopenedRun
from gridlab.live.run import LiveRun
from gridlab.live.solutions import Solutions
from gridlab.store import runs
from gridlab.store.archive import Archive, LastFrame, write_archive
from gridlab.store.database import Database, StorageError
from gridlab.store.runs import RunRecord

logger = logging.getLogger("gridlab")


class Keeper:
    """Runs come by the thousand, so their starts and ends are not flushed one by one."""

    def __init__(
        self, database: Database, limits: Limits, lanes: Lanes, solutions: Solutions
    ) -> None:
        self._database, self._limits = database, limits
        self._lanes, self._solutions = lanes, solutions

    async def tidy(self) -> None:
        try:
            await self._database.write(lambda db: runs.tidy(db, self._limits.undo))
        except StorageError as failure:  # on a full disk, what is there can still be read
            logger.warning("%s", failure)

    async def begin(self, record: RunRecord) -> None:
        await self._database.write(lambda db: runs.begin(db, record), flush=False)

    async def end(
        self, record: RunRecord, run: LiveRun | None, spared: Collection[str]
    ) -> list[str]:
        """Store an ending, with the run's results if given. Returns the ids that it displaced."""
        archive = None if run is None else await self._pack(run)

        def job(db: Connection) -> list[str]:
            runs.end(db, record, archive)
            return runs.prune(db, self._limits.ended_runs, spared)

        return await self._database.write(job, flush=False)

    async def load(self, run: ReopenedRun) -> None:
        if content := await self._database.read(lambda db: runs.archive_of(db, run.id)):
            await self._lanes.solving(run.spec.world).do(
                lambda: run.unpack(content, self._solutions)
            )

    async def _pack(self, run: LiveRun) -> bytes:
        snapshot, history, marks, grade = run.snapshot, run.history, list(run.marks), run.grade

        def job() -> bytes:
            last = LastFrame(snapshot.capture, snapshot.moves, snapshot.route) if snapshot else None
            return write_archive(Archive(run.spec, history, marks, grade, last))

        return await self._lanes.archiving(run.spec.world).do(job)
