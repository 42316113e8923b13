"""Moving runs between memory and the disk."""

import logging
from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection

from gridlab.limits import Limits
from gridlab.live.lanes import Lanes
from gridlab.live.results import Results, from_archive, to_archive
from gridlab.live.solutions import Solutions
from gridlab.store import runs
from gridlab.store.archive import write_archive
from gridlab.store.database import Database, StorageError
from gridlab.store.runs import RunRecord
from gridlab.store.unpacking import read_stored
from rlcore import World

logger = logging.getLogger("gridlab")


class Keeper:
    """Runs come by the thousand, so their starts and ends are not flushed one by one."""

    def __init__(
        self, database: Database, limits: Limits, lanes: Lanes, solutions: Solutions
    ) -> None:
        self._database, self._limits = database, limits
        self._lanes, self._solutions = lanes, solutions

    async def unfinished(self) -> list[RunRecord]:
        """For when the server starts: tidy up after the last one, and list what it left."""
        try:
            await self._database.write(lambda db: runs.tidy(db, self._limits.undo))
        except StorageError as failure:  # on a full disk, what is there can still be read
            logger.warning("%s", failure)
        try:
            return await self._database.read(runs.unfinished)
        except StorageError as failure:
            logger.warning("No run is resumed: %s", failure)
            return []

    async def begin(self, record: RunRecord) -> None:
        await self._database.write(lambda db: runs.begin(db, record), flush=False)

    async def amend(self, record: RunRecord) -> None:
        await self._database.write(lambda db: runs.amend(db, record), flush=False)

    async def save_progress(self, records: list[RunRecord]) -> None:
        """On a full disk they play on, and would resume from an earlier step."""
        with suppress(StorageError):
            await self._database.write(lambda db: runs.save_progress(db, records), flush=False)

    async def end(
        self, record: RunRecord, results: Results | None, spared: Collection[str], is_new: bool
    ) -> list[str]:
        """Store an ending, with its results if given. Returns the ids that it displaced."""
        archive = await self.pack(record, results) if results else None

        def job(db: Connection) -> list[str]:
            if is_new:
                runs.begin(db, record)
            runs.end(db, record, archive)
            return runs.prune(db, record.owner, self._limits.ended_runs, spared)

        return await self._database.write(job, flush=is_new)

    async def load(self, id: str, world: World) -> Results | None:
        if (content := await self._database.read(lambda db: runs.archive_of(db, id))) is None:
            return None
        lane = self._lanes.solving(world)
        return await lane.do(lambda: from_archive(read_stored(content), self._solutions))

    async def pack(self, record: RunRecord, results: Results) -> bytes:
        lane = self._lanes.archiving(record.spec.world)
        return await lane.do(lambda: write_archive(to_archive(record, results)))
