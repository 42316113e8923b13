"""All the server's studies, and the limits on them. Ended ones wait on the disk until wanted."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakValueDictionary
from zipfile import BadZipFile

from gridlab.live.lanes import Lane
from gridlab.live.roster import BusyError, Roster
from gridlab.store import ownership, schema
from gridlab.store import studies as stored
from gridlab.store.database import Database, StorageError
from gridlab.store.schema import new_id, now
from gridlab.store.studies import Definition, StudyRecord, WorldBrief
from gridlab.studies.conductor import Conductor
from gridlab.studies.held import HeldStudy
from gridlab.studies.sizes import estimate
from rlcore import InputError, World
from rlcore.experiments.exports import title_of
from rlcore.experiments.plan import Plan, StudyWish, make_plan
from rlcore.experiments.study import Study

ENDED_IN_MEMORY = 20
SMALL_MB = 20  # of results; reports on more can take seconds

logger = logging.getLogger("gridlab")


class Shelf:
    def __init__(self, roster: Roster, database: Database, scheduler: str | None) -> None:
        self.plotting = Lane("plots", 1)  # matplotlib draws one at a time
        self._small, self._large = Lane("small-reports", 2), Lane("large-reports", 1)
        self._limits, self._lanes, self._database = roster.limits, roster.lanes, database
        self._quotas = roster.quotas
        self._conductor = Conductor(roster, database, scheduler)
        self._held: dict[str, HeldStudy] = {}  # the latest used last
        # With those that only a request still has, so that each id has one object.
        self._known: WeakValueDictionary[str, HeldStudy] = WeakValueDictionary()
        # So that none is read from the disk just before a change, and remembered just after it.
        self._changing = asyncio.Lock()

    async def open_up(self) -> None:
        """Resume the last server's studies."""
        ids: list[str] = []
        with suppress(StorageError):  # the roster has said why
            await self._database.write(stored.tidy)
        with suppress(StorageError):
            ids = await self._database.read(stored.under_way)
        for id in ids:
            try:
                if held := await self.find(id):
                    held.is_on_trial = True
                    self._conductor.begin(held)
            except StorageError as failure:
                logger.warning("A study is not resumed: %s", failure)

    async def close(self) -> None:
        await self._conductor.close()

    def reporting(self, held: HeldStudy) -> Lane:
        return self._small if held.estimate.kept_mb <= SMALL_MB else self._large

    async def prepare(
        self, world: World, wish: StudyWish, name: str | None, owner: str
    ) -> HeldStudy:
        """A new study, or the reason why there can be none. It is not yet stored or started."""
        self._quotas.check_studies(owner, self._conductor.under_way)
        self._check_room(0)

        def job() -> HeldStudy:
            study = Study(plan := make_plan(world, wish))
            size, budget = estimate(plan), self._limits.studies_mb
            if (needed := size.kept_mb + size.working_mb) > budget:
                limit = f"the server's limit is {budget:,} MB (GRIDLAB_STUDIES_MB)"
                raise InputError(f"this study needs about {needed:,.0f} MB, and {limit}")
            record = StudyRecord(new_id(), now(), name, title_of(plan), study.total, owner=owner)
            definition = Definition(wish.model_dump_json(), plan.model_dump_json())
            return HeldStudy(record, study, definition, {})

        worlds = [world, *(entry.world for entry in wish.entries if entry.world)]
        self._quotas.check_world(owner, largest := max(worlds, key=lambda each: each.n_states))
        return await self._lanes.solving(largest).do(job)

    async def start(self, held: HeldStudy, world: World) -> None:
        async with self._changing:
            self._admit(held)
            held.world = await self._database.write(
                lambda db: stored.begin(db, held.record, world, held.definition), flush=False
            )
            self._conductor.begin(held)
            self._hold(held)

    async def find(self, id: str) -> HeldStudy | None:
        if id not in self._known:
            async with self._changing:
                held = self._known.get(id) or await self._load(id)
                return self._hold(held) if held else None
        return self._hold(self._known[id])

    async def every(self, viewer: str) -> list[tuple[StudyRecord, WorldBrief]]:
        """Newest first."""
        listed = await self._database.read(lambda db: stored.every(db, viewer))
        held = dict(self._known)  # the disk lags behind a study that is under way
        return [(held[r.id].record if r.id in held else r, world) for r, world in listed]

    def under_way(self) -> list[HeldStudy]:
        return list(self._conductor.under_way)

    async def stop(self, held: HeldStudy) -> None:
        await self._conductor.stop(held)

    async def resume(self, held: HeldStudy) -> None:
        if held.stop.is_set():  # it may be on its way to an end
            await self.stop(held)
        async with self._changing:
            if held.is_under_way or held.deleted or held.record.status == "finished":
                return
            self._admit(held)
            await self._database.write(lambda db: stored.requeue(db, held.id))
            self._conductor.begin(held)
            self._hold(held)

    async def rename(self, held: HeldStudy, name: str | None) -> None:
        async with self._changing:
            await self._database.write(lambda db: stored.rename(db, held.id, name))
            held.update(name=name)

    async def share(self, held: HeldStudy, shared: bool) -> None:
        async with self._changing:
            await self._database.write(
                lambda db: ownership.share(db, schema.studies, held.id, shared)
            )
            held.update(shared=shared)

    async def delete(self, id: str) -> bool:
        """Returns whether there was such a study."""
        async with self._changing:
            if not await self._database.write(lambda db: stored.delete(db, id, self._limits.undo)):
                return False
            self._held.pop(id, None)
            if held := self._known.get(id):
                held.deleted = True
                held.changed.fire()
        if held:
            await self.stop(held)
        return True

    async def restore(self, id: str) -> HeldStudy | None:
        async with self._changing:
            if not await self._database.write(lambda db: stored.restore(db, id, self._limits.undo)):
                return None
            if held := self._known.get(id):
                held.deleted = False
        return await self.find(id)

    async def _load(self, id: str) -> HeldStudy | None:
        if (found := await self._database.read(lambda db: stored.find(db, id))) is None:
            return None

        def job() -> HeldStudy:
            try:
                plan = Plan.model_validate_json(found.definition.plan)
                study = Study.from_bytes(plan, found.results) if found.results else Study(plan)
                return HeldStudy(found.record, study, found.definition, found.world)
            except (BadZipFile, ValueError, KeyError, EOFError) as error:
                raise StorageError(f"the stored study {id} is damaged: {error}") from error

        held = await self._small.do(job)
        if held.is_under_way:  # by the disk's account, but nothing is running it
            held.update(status="stopped")
        return held

    def _hold(self, held: HeldStudy) -> HeldStudy | None:
        """Keep it in memory, and leave others to the disk until the rest fit."""
        if held.deleted:
            return None
        self._held.pop(held.id, None)
        ended = [each for each in self._held.values() if not each.is_under_way]
        self._held[held.id] = self._known[held.id] = held
        while ended and (
            len(ended) >= ENDED_IN_MEMORY
            or sum(each.megabytes for each in self._held.values()) > self._limits.studies_mb
        ):
            del self._held[ended.pop(0).id]
        return held

    def _admit(self, held: HeldStudy) -> None:
        def size(studies: Sequence[HeldStudy]) -> float:
            return sum(each.estimate.kept_mb + each.estimate.working_mb for each in studies)

        self._quotas.check_studies(held.owner, self._conductor.under_way)
        self._quotas.check_study_memory(held, self._conductor.under_way, size)
        self._check_room(size([held]))

    def _check_room(self, megabytes: float) -> None:
        others, budget = self._conductor.under_way, self._limits.studies_mb
        if len(others) >= self._limits.queued_studies:
            raise BusyError(f"{len(others)} studies are under way, the limit; wait, or stop one")
        if others and megabytes + sum(each.megabytes for each in others) > budget:
            raise BusyError(f"other studies fill the server's {budget:,} MB; wait, or stop one")
