"""All the server's runs, and the limits on them. Ended ones wait on the disk until wanted."""

import asyncio
import gc
from collections.abc import Mapping
from contextlib import suppress
from weakref import WeakValueDictionary

from gridlab.limits import Limits
from gridlab.live.driven import DrivenRun
from gridlab.live.keeper import Keeper
from gridlab.live.lanes import Lanes
from gridlab.live.memory import Usage, megabytes, usage, usage_on
from gridlab.live.queue import CpuQueue
from gridlab.live.reopened import ReopenedRun
from gridlab.live.run import LiveRun
from gridlab.live.solutions import Solutions
from gridlab.store import runs as stored
from gridlab.store.database import Database
from gridlab.store.runs import RunRecord
from rlcore import InputError
from rlcore.exact.solution import Solution
from rlcore.runs.spec import Spec, Wish, resolve
from rlcore.worlds import World

ENDED_IN_MEMORY = 100
COLLECT_SECONDS = 2.0  # after a deletion; by then its workers have let go
CLOSING_SECONDS = 0.5  # for interrupted runs to store what they have


class BusyError(Exception):
    """A limit has been reached; the same request may succeed later."""


class Roster:
    def __init__(self, limits: Limits, database: Database) -> None:
        self.limits, self.lanes, self.solutions = limits, Lanes(), Solutions()
        self.keeper = Keeper(database, limits, self.lanes, self.solutions)
        self.runs: dict[str, LiveRun] = {}  # those held in memory
        self.closing = asyncio.Event()
        self._database, self._undo = database, limits.undo
        # With those that only a request or viewer still has, so that each id has one object.
        self._known: WeakValueDictionary[str, LiveRun] = WeakValueDictionary()
        # So that no run is read from the disk just before a change, and remembered just after it.
        self._changing = asyncio.Lock()
        self._collection: asyncio.TimerHandle | None = None
        self._queue = CpuQueue(places=2 * self.lanes.flat_out.threads)

    async def resolve(self, world: World, wish: Wish) -> tuple[Solution, Spec]:
        def job() -> tuple[Solution, Spec]:
            solution = self.solutions.of(world)
            return solution, resolve(solution.mdp, wish)

        return await self.lanes.solving(world).do(job)

    async def start(self, record: RunRecord, solution: Solution) -> None:
        """The run gets under way while its start is stored, and is dropped if that fails."""
        self.check_room(record.speed, record.status == "paused")
        self._make_room(usage_on(solution, record.spec.steps))
        run = DrivenRun(record, solution, self.lanes, self._queue, self._keep)
        self.runs[run.id] = self._known[run.id] = run
        try:
            await self.keeper.begin(record)
        except BaseException:
            run.abandon()
            self._forget(run)
            raise

    async def find(self, id: str) -> LiveRun | None:
        """A run, wherever it is. Its results are there once it has been refreshed."""
        if (run := self._known.get(id)) is None:
            async with self._changing:
                if record := await self._database.read(lambda db: stored.find(db, id)):
                    run = self._known.setdefault(id, ReopenedRun(record, self._load))
        return None if run is None or run.deleted else run

    async def open(self, id: str) -> LiveRun | None:
        """A run that is ready to be watched."""
        if (run := await self.find(id)) and run.ended:
            await run.refresh()
        return run

    async def records(self, tag: str | None) -> list[RunRecord]:
        """Every run, oldest first."""
        held = dict(self.runs)
        records = await self._database.read(lambda db: stored.every(db, tag))
        held |= self.runs  # the disk calls a run interrupted until it has ended
        return [held[each.id].record() if each.id in held else each for each in records]

    async def relabel(self, run: LiveRun, changes: Mapping[str, str | None]) -> None:
        async with self._changing:
            await self._database.write(lambda db: stored.relabel(db, run.id, changes))
            run.name, run.tag = changes.get("name", run.name), changes.get("tag", run.tag)

    async def delete(self, run: LiveRun) -> bool:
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

    async def restore(self, id: str) -> LiveRun | None:
        async with self._changing:
            if not await self._database.write(lambda db: stored.restore(db, id, self._undo)):
                return None
            if run := self._known.get(id):
                run.deleted = False
        return await self.find(id)

    async def close(self) -> None:
        """Interrupt the runs. Those that cannot store their results at once go without."""
        driven = [run for run in self.runs.values() if isinstance(run, DrivenRun)]
        for run in driven:
            run.halt(interrupted=True)
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                for run in driven:
                    await run.until_ended()
        for run in driven:
            run.abandon()
        self.closing.set()

    def check_room(self, speed: float | None, paused: bool, moving: LiveRun | None = None) -> None:
        """Refuse a new run past the limit for its kind, or one that is `moving` to play paced."""
        is_paced = speed is not None and not paused
        alike = sum(
            not run.ended and (run.speed is not None and not run.paused) == is_paced
            for run in self.runs.values()
            if run is not moving
        )
        if is_paced and alike >= self.limits.paced_runs:
            raise BusyError(f"{alike} paced runs are playing, the limit; pause or stop one")
        if not is_paced and not moving and alike >= self.limits.queued_runs:
            raise BusyError(f"{alike} runs are queued or paused, the limit; wait, or stop some")

    async def _keep(self, record: RunRecord, results: LiveRun | None) -> None:
        watched = {id for id, run in self.runs.items() if run.is_watched}
        for id in await self.keeper.end(record, results, spared=watched):
            if pruned := self._known.get(id):
                self._forget(pruned)

    async def _load(self, run: ReopenedRun) -> None:
        await self.keeper.load(run)
        self._shed([*self._live_usages(), usage(run)])
        if not run.deleted:
            self.runs[run.id] = run

    def _make_room(self, new: Usage) -> None:
        budget = self.limits.memory_mb
        if (needed := megabytes([new])) > budget:
            limit = f"the server's limit is {budget:,} MB (GRIDLAB_MEMORY_MB)"
            raise InputError(f"this run needs about {needed:,.0f} MB, and {limit}", ("world",))
        live = [new, *self._live_usages()]
        if megabytes(live) > budget:
            raise BusyError(f"other runs fill the server's {budget:,} MB; wait, or stop some")
        self._shed(live)

    def _live_usages(self) -> list[Usage]:
        return [usage(run) for run in self.runs.values() if not run.ended]

    def _shed(self, needed: list[Usage]) -> None:
        """Leave the oldest ended runs to the disk until the rest fit; those in use go last."""
        ended = [run for run in self.runs.values() if run.ended]
        ended.sort(key=lambda run: (run.is_watched, run.is_busy))
        kept = [*map(usage, ended)]
        while ended and (
            len(ended) >= ENDED_IN_MEMORY or megabytes(needed + kept) > self.limits.memory_mb
        ):
            self._release(ended.pop(0))
            kept.pop(0)

    def _forget(self, run: LiveRun) -> None:
        run.deleted = True
        run.changed.fire()
        self._release(run)

    def _release(self, run: LiveRun) -> None:
        self._halt(run)  # it may still be grading
        self.runs.pop(run.id, None)

    def _halt(self, run: LiveRun) -> None:
        if isinstance(run, DrivenRun) and run.is_busy:
            run.halt()
            if self._collection is None:
                loop = asyncio.get_running_loop()
                self._collection = loop.call_later(COLLECT_SECONDS, self._collect)

    def _collect(self) -> None:
        # A cancelled task's traceback ties its run in a cycle. Python schedules collections by
        # counting objects, not bytes, and could leave gigabytes of tables lying for long.
        self._collection = None
        gc.collect()
