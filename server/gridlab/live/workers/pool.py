"""The workers. Each has a process only while runs need one."""

from collections.abc import Collection
from functools import partial

from gridlab.live.lanes import Lane
from gridlab.live.queue import CpuQueue
from gridlab.live.sites import Held, Loading, Site
from gridlab.live.solutions import Solutions
from gridlab.live.workers import inside
from gridlab.live.workers.messages import SOLUTIONS
from gridlab.live.workers.process import Process, Remote
from rlcore.cores import usable_cores
from rlcore.runs.spec import Spec

IDLE_SECONDS = 300.0

_LOADING = Lane("loading", 1)


class Worker:
    """A site that outlasts its processes."""

    def __init__(self) -> None:
        self.queue = CpuQueue(places=2)  # one trains while the other's report is on its way
        self._process: Process | None = None
        self._loaded: set[inside.Rehearsal] = set()

    @property
    def is_alive(self) -> bool:
        return self._process is not None and self._process.fate is None

    @property
    def is_idle(self) -> bool:
        return self._process is not None and self._process.idle_seconds > IDLE_SECONDS

    @property
    def solutions(self) -> Held[Solutions]:
        assert self._process is not None
        return Remote(self._process, SOLUTIONS)

    def lacks(self, spec: Spec) -> Loading | None:
        if not (self.is_alive and self._loaded):
            return "torch"
        return None if _rehearsal(spec) in self._loaded else "kernels"

    async def load(self, spec: Spec) -> None:
        if not self.is_alive:
            self._process, self._loaded = Process(), set()
        loaded, rehearsal = self._loaded, _rehearsal(spec)
        await self.solutions.do(partial(inside.rehearse, rehearsal), _LOADING)
        loaded.add(rehearsal)

    async def dismiss(self) -> None:
        if self._process:
            await self._process.end()


class Pool:
    def __init__(self, most: int) -> None:
        spare_cores = max(1, usable_cores() - 1)
        self._workers = [Worker() for _ in range(min(most, spare_cores))]

    def choose(self, playing: list[Site | None]) -> Worker:
        """Given each playing run's site. Two share a worker before another has to load torch."""
        return min(self._workers, key=lambda w: playing.count(w) + 1.5 * (not w.is_alive))

    async def dismiss_idle(self, needed: Collection[Site | None]) -> None:
        for worker in self._workers:
            if worker.is_idle and worker not in needed:
                await worker.dismiss()

    async def close(self) -> None:
        for worker in self._workers:
            await worker.dismiss()


def _rehearsal(spec: Spec) -> inside.Rehearsal:
    """A run that needs the same kernels. Only switches decide which, and they suit any world."""
    return spec.algorithm, frozenset(each for each in spec.params.items() if type(each[1]) is bool)
