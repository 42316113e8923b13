"""All the server's runs, and the limits on them. Ended ones wait on the disk until wanted."""

import asyncio
import gc
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from gridlab.limits import Limits
from gridlab.live.fed import FedRun
from gridlab.live.keeper import Keeper
from gridlab.live.lanes import Lanes
from gridlab.live.memory import Usage, megabytes, own_bytes
from gridlab.live.quotas import Quotas
from gridlab.live.results import Results
from gridlab.live.run import BusyError as BusyError
from gridlab.live.run import LiveRun
from gridlab.live.sites import Here, Site
from gridlab.live.solutions import Solutions
from gridlab.live.steered import SteeredRun
from gridlab.live.workers.pool import Pool
from gridlab.store import ownership, schema
from gridlab.store import runs as stored
from gridlab.store.database import Database
from gridlab.store.runs import RunRecord
from rlcore import InputError
from rlcore.agents.own import OWN
from rlcore.agents.registry import find_algorithm
from rlcore.exact.solution import Solution
from rlcore.runs.spec import Spec, Wish, resolve
from rlcore.worlds import World

ENDED_IN_MEMORY = 100
COLLECT_SECONDS = 2.0  # after a deletion; by then its workers have let go
CLOSING_SECONDS = 0.5  # for storing how far the runs have got
PROGRESS_SECONDS = 1.0


AnyRun = SteeredRun | FedRun


class Roster:
    def __init__(self, limits: Limits, database: Database, is_shared: bool = False) -> None:
        self.quotas = Quotas(limits, is_shared)
        self.limits, self.lanes, self.solutions = limits, Lanes(), Solutions()
        self.keeper = Keeper(database, limits, self.lanes, self.solutions)
        self.runs: dict[str, AnyRun] = {}  # those held in memory
        self.closing = asyncio.Event()
        self._database, self._undo = database, limits.undo
        # With those that only a request or viewer still has, so that each id has one object.
        self._known: WeakValueDictionary[str, AnyRun] = WeakValueDictionary()
        # So that no run is read from the disk just before a change, and remembered just after it.
        self._changing = asyncio.Lock()
        self._collection: asyncio.TimerHandle | None = None
        self._saved: dict[str, tuple[object, ...]] = {}  # the stored progress of unended runs
        self._upkeep: asyncio.Task[None] | None = None
        self._here, self._workers = Here(self.lanes, self.solutions), Pool(limits.workers)

    async def open_up(self) -> None:
        """Resume the last server's runs. Paused ones are replayed only when they are wanted."""
        for record in await self.keeper.unfinished():
            status: stored.Status = "paused" if record.status == "paused" else "queued"
            run = self.runs[record.id] = self.remember(replace(record, status=status))
            run.rouse()
        self._upkeep = asyncio.create_task(self._keep_up())

    async def resolve(self, world: World, wish: Wish) -> tuple[Solution, Spec]:
        def job() -> tuple[Solution, Spec]:
            solution = self.solutions.of(world)
            return solution, resolve(solution.mdp, wish)

        return await self.lanes.solving(world).do(job)

    def admit(self, record: RunRecord, solution: Solution | None) -> AnyRun:
        """Make room for a new run, or say why there is none. `launch` must follow at once."""
        self.check_room(record.owner, record.speed, record.status == "paused")
        self.check_size(record.spec, solution)
        run = _kind_of(record)(record, self, is_new=True)
        run.solution, budget = solution, self.limits.memory_mb
        self.quotas.check_run_memory(run, self._live())
        if megabytes(live := [run.usage, *self._live_usages()]) > budget:
            raise BusyError(f"other runs fill the server's {budget:,} MB; wait, or stop some")
        self._shed(live)
        self.runs[run.id] = self._known[run.id] = run
        return run

    async def launch(self, run: AnyRun) -> None:
        """The run gets under way while its start is stored, and is dropped if that fails."""
        run.rouse()
        try:
            await self.keeper.begin(run.record())
        except BaseException:
            run.close()
            run.deleted = True
            self.runs.pop(run.id, None)
            raise

    def student(self, owner: str) -> str | None:
        return self.quotas.student(owner)

    def site_for(self, spec: Spec) -> Site:
        if not find_algorithm(spec.algorithm).is_deep:
            return self._here
        return self._workers.choose(
            [run.site for run in _trained(self.runs.values()) if not run.paused]
        )

    def remember(self, record: RunRecord) -> AnyRun:
        """The one object for a run that is on the disk."""
        return self._known.setdefault(record.id, _kind_of(record)(record, self))

    def hold(self, run: AnyRun) -> None:
        """Keep a run in memory, as the latest to be used."""
        if not run.deleted:
            if self.runs.pop(run.id, None) is None:
                self._shed([*self._live_usages(), run.usage])
            self.runs[run.id] = run

    async def find(self, id: str) -> AnyRun | None:
        """A run, wherever it is. Its results are there once it has been refreshed."""
        if (run := self._known.get(id)) is None:
            async with self._changing:
                if record := await self._database.read(lambda db: stored.find(db, id)):
                    run = self.remember(record)
        return None if run is None or run.deleted else run

    async def open(self, id: str) -> AnyRun | None:
        """A run that is ready to be watched."""
        if (run := await self.find(id)) and run.ended:
            await run.refresh()
        return run

    async def records(self, viewer: str, tag: str | None) -> list[RunRecord]:
        """Every run that this person may see, oldest first."""
        held = dict(self.runs)
        records = await self._database.read(lambda db: stored.every(db, viewer, tag))
        held |= self.runs  # the disk lags behind a run that has yet to end
        return [held[each.id].record() if each.id in held else each for each in records]

    async def relabel(self, run: AnyRun, changes: Mapping[str, str | None]) -> None:
        async with self._changing:
            await self._database.write(lambda db: stored.relabel(db, run.id, changes))
            run.name, run.tag = changes.get("name", run.name), changes.get("tag", run.tag)

    async def share(self, run: AnyRun, shared: bool) -> None:
        """A shared run can be read, streamed and forked by every student, but not changed."""
        async with self._changing:
            await self._database.write(lambda db: ownership.share(db, schema.runs, run.id, shared))
            run.shared = shared
        run.changed.fire()

    async def delete(self, run: AnyRun) -> bool:
        """Returns False if somebody else was first."""
        async with self._changing:
            if not await self._database.write(lambda db: stored.delete(db, run.id, self._undo)):
                return False
            run.deleted = True
        self._halt(run)
        run.changed.fire()
        await run.until_ended()
        self._release(run)
        return True

    async def restore(self, id: str) -> AnyRun | None:
        async with self._changing:
            if not await self._database.write(lambda db: stored.restore(db, id, self._undo)):
                return None
            if run := self._known.get(id):
                run.deleted = False
        return await self.find(id)

    async def close(self) -> None:
        """Leave the runs for the next server to resume."""
        self.closing.set()
        if self._upkeep:
            self._upkeep.cancel()
        for run in self.runs.values():
            run.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self.save_progress(self._under_way())
        await self._workers.close()

    def check_size(self, spec: Spec, solution: Solution | None) -> None:
        if (needed := megabytes([(solution, own_bytes(spec))])) > self.limits.memory_mb:
            limit = f"the server's limit is {self.limits.memory_mb:,} MB (GRIDLAB_MEMORY_MB)"
            raise InputError(f"this run needs about {needed:,.0f} MB, and {limit}", ("world",))

    def check_room(self, owner: str, speed: float | None, paused: bool) -> None:
        """Refuse a new run past the limit for its kind."""
        self.quotas.check_runs(owner, self._unended(), speed is not None and not paused, True)

    def check_change(
        self, run: LiveRun, speed: float | None, paused: bool, is_back: bool = False
    ) -> None:
        """Refuse to let a run go on in this way, perhaps back from its end, past a limit."""
        others = [each for each in self._unended() if each is not run]
        self.quotas.check_runs(run.owner, others, speed is not None and not paused, is_back)
        if is_back:
            self.quotas.check_run_memory(run, others)

    async def keep(self, record: RunRecord, results: Results | None, is_new: bool = False) -> None:
        in_use = {id for id, run in self.runs.items() if run.is_watched or not run.ended}
        for id in await self.keeper.end(record, results, in_use, is_new):
            if pruned := self._known.get(id):
                self._forget(pruned)

    async def save_progress(self, runs: list[SteeredRun]) -> None:
        for run in runs:
            self._saved[run.id] = _progress(run)
            if run.ended:
                del self._saved[run.id]
        await self.keeper.save_progress([run.record() for run in runs])

    async def _keep_up(self) -> None:
        while True:
            await asyncio.sleep(PROGRESS_SECONDS)
            self._share_spare_memory()
            self._look_round()
            await self._workers.dismiss_idle(
                {run.site for run in _trained(self._live()) if run.trainer}
            )
            if moved := self._moved():
                await self.save_progress(moved)

    def _look_round(self) -> None:
        """Tell viewers how the queue has moved, and pause the paced runs that have none."""
        patience = self.limits.unwatched_seconds
        for run in _trained(self._unended()):
            if run.is_watched and run.place:
                run.changed.fire()
            is_neglected = run.plays_paced and run.unheeded_seconds > patience
            if is_neglected and self.quotas.is_shared and not run.unattended:
                run.paused = True
                run.rouse()

    def _unended(self) -> list[AnyRun]:
        return [run for run in self.runs.values() if not run.ended]

    def _under_way(self) -> list[SteeredRun]:
        """With those that have come to their end since their progress was last stored."""
        return _trained(run for run in self.runs.values() if not run.ended or run.id in self._saved)

    def _moved(self) -> list[SteeredRun]:
        self._saved = {id: progress for id, progress in self._saved.items() if id in self.runs}
        for run in (runs := self._under_way()):
            if run.crashes and run.has_passed_trial:
                run.crashes = 0
        return [run for run in runs if _progress(run) != self._saved.get(run.id)]

    def _live(self) -> list[AnyRun]:
        return [run for run in self.runs.values() if run.ending is None]

    def _live_usages(self) -> list[Usage]:
        return [run.usage for run in self._live()]

    def _shed(self, needed: list[Usage]) -> None:
        """Leave the oldest ended runs to the disk until the rest fit; those in use go last."""
        ended = [run for run in self.runs.values() if run.ending]
        ended.sort(key=lambda run: (run.is_watched, not run.ended, run.is_busy))
        kept = [run.usage for run in ended]
        while ended and (
            len(ended) >= ENDED_IN_MEMORY or megabytes(needed + kept) > self.limits.memory_mb
        ):
            self._release(ended.pop(0))
            kept.pop(0)

    def _share_spare_memory(self) -> None:
        """Checkpoints get what is left: watched runs' first, then those of the latest used."""
        runs = sorted(self.runs.values(), key=lambda run: run.is_watched)[::-1]
        spare = int((self.limits.memory_mb - megabytes(run.usage for run in runs)) * 2**20)
        for run in _trained(runs):
            if trainer := run.trainer:
                trainer.confine(max(0, spare))
                spare -= trainer.nbytes

    def _forget(self, run: AnyRun) -> None:
        run.deleted = True
        run.changed.fire()
        self._release(run)

    def _release(self, run: AnyRun) -> None:
        self._halt(run)  # it may still be grading
        self.runs.pop(run.id, None)

    def _halt(self, run: AnyRun) -> None:
        if run.is_busy and self._collection is None:
            loop = asyncio.get_running_loop()
            self._collection = loop.call_later(COLLECT_SECONDS, self._collect)
        if run.is_busy or not run.ended or (isinstance(run, SteeredRun) and run.trainer):
            run.halt()

    def _collect(self) -> None:
        # A cancelled task's traceback ties its run in a cycle. Python schedules collections by
        # counting objects, not bytes, and could leave gigabytes of tables lying for long.
        self._collection = None
        gc.collect()


def _kind_of(record: RunRecord) -> type[AnyRun]:
    return FedRun if record.spec.algorithm == OWN.id else SteeredRun


def _progress(run: SteeredRun) -> tuple[object, ...]:
    return run.steps, run.status, run.crashes


def _trained(runs: Iterable[AnyRun]) -> list[SteeredRun]:
    return [run for run in runs if isinstance(run, SteeredRun)]
