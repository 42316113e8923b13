"""Where a run's timeline lives: in this process, or in a worker. Both are used alike."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal, Protocol

from gridlab.live.lanes import Lane, Lanes
from gridlab.live.queue import CpuQueue
from gridlab.live.solutions import Solutions
from gridlab.live.warmup import compile_algorithm, is_compiled
from rlcore.runs.spec import Spec

Loading = Literal["kernels", "torch"]


class LostError(Exception):
    """The worker has gone, with all that it held."""


class Held[Thing](ABC):
    """Something at a site, kept for as long as this is. Jobs and their results must pickle."""

    @property
    @abstractmethod
    def is_lost(self) -> bool: ...

    @abstractmethod
    async def do[Result](
        self, job: Callable[[Thing], Result], lane: Lane, patience: float = 0
    ) -> Result:
        """As `Lane.do`."""

    @abstractmethod
    async def derive[Result](self, job: Callable[[Thing], Result], lane: Lane) -> Held[Result]:
        """The same, but the result stays at the site."""

    def at_hand(self) -> Thing | None:
        """The thing itself, if it is in this process."""
        return None

    @abstractmethod
    def tell(self, job: Callable[[Thing], None]) -> None:
        """For a job that takes no time and need not wait for its turn."""


class Site(Protocol):
    queue: CpuQueue

    @property
    def solutions(self) -> Held[Solutions]: ...

    def lacks(self, spec: Spec) -> Loading | None:
        """What it must load before it can run this."""

    async def load(self, spec: Spec) -> None: ...


class Local[Thing](Held[Thing]):
    is_lost = False

    def __init__(self, thing: Thing) -> None:
        self._thing = thing

    async def do[Result](
        self, job: Callable[[Thing], Result], lane: Lane, patience: float = 0
    ) -> Result:
        return await lane.do(lambda: job(self._thing), patience)

    async def derive[Result](self, job: Callable[[Thing], Result], lane: Lane) -> Held[Result]:
        return Local(await self.do(job, lane))

    def at_hand(self) -> Thing:
        return self._thing

    def tell(self, job: Callable[[Thing], None]) -> None:
        job(self._thing)


class Here:
    """The server's own threads."""

    def __init__(self, lanes: Lanes, solutions: Solutions) -> None:
        self.queue = CpuQueue(places=2 * lanes.flat_out.threads)
        self.solutions = Local(solutions)

    def lacks(self, spec: Spec) -> Loading | None:
        return None if is_compiled(spec.algorithm) else "kernels"

    async def load(self, spec: Spec) -> None:
        await compile_algorithm(spec.algorithm)
