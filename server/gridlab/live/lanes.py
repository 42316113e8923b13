"""The threads that do the work, in lanes so that quick jobs never wait behind slow ones."""

import asyncio
import heapq
import itertools
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from gridlab.live.pace import Metronome
from rlcore import World
from rlcore.cores import usable_cores
from rlcore.exact.abandon import abandon_on

SMALL_WORLD = 10_000  # states; up to here an exact solve takes some tens of milliseconds
SPARE_SHARE = 0.1  # of a thread's time, for work that is only for display
SPARE_SECONDS = 0.02  # between two such jobs at least, as each hand-off costs the event loop too
PACED, FLAT_OUT = "paced", "flat-out"


class Lane:
    """A few threads, taken in turn.

    `ahead` more jobs are lined up behind them, so that a thread need not wait for the event loop
    between short ones.
    """

    def __init__(self, name: str, threads: int, ahead: int = 0) -> None:
        self.name, self.threads = name, threads
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._idle = threads + ahead
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._tickets = itertools.count()
        self._spare_turn, self._spare_from = asyncio.Lock(), 0.0

    async def do[Result](self, job: Callable[[], Result], patience: float = 0.0) -> Result:
        """Run a job, after others that arrive within `patience` seconds.

        Cancelling this abandons any solve that the job is in.
        """
        await self._take_turn(patience)
        signal = threading.Event()

        def work() -> Result:
            with abandon_on(signal):
                return job()

        future = asyncio.get_running_loop().run_in_executor(self._pool, work)
        future.add_done_callback(self._pass_turn)
        try:
            return await asyncio.shield(future)
        finally:
            signal.set()

    async def do_in_spare_time[Result](
        self, job: Callable[[], Result], is_trifle: bool = False
    ) -> Result:
        """As `do`, but all such jobs together get only a small share of the lane.

        A trifle is done on the event loop.
        """

        def timed() -> Result:
            began = time.monotonic()
            result = job()
            self._spare_from = began + max((time.monotonic() - began) / SPARE_SHARE, SPARE_SECONDS)
            return result

        async with self._spare_turn:
            await asyncio.sleep(self._spare_from - time.monotonic())
            return timed() if is_trifle else await self.do(timed)

    async def _take_turn(self, patience: float) -> None:
        if self._idle:
            self._idle -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (time.monotonic() + patience, next(self._tickets), turn))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # the turn came just before the cancellation
                self._pass_turn(turn)
            raise

    def _pass_turn[Result](self, finished: asyncio.Future[Result]) -> None:
        if not finished.cancelled():
            finished.exception()  # an abandoned job's error has nobody else to read it
        while self._waiting:
            turn = heapq.heappop(self._waiting)[2]
            if not turn.cancelled():
                turn.set_result(None)
                return
        self._idle += 1


class Lanes:
    def __init__(self) -> None:
        self.paced = Lane(PACED, 1, ahead=32)
        self.metronome = Metronome()  # for all who use the paced lane
        self.flat_out = Lane(FLAT_OUT, max(1, usable_cores() - 1))
        self.files = Lane("files", 2)  # no more, as a large one takes much memory
        self.visits = Lane("visits", 2)  # to a run's past, for its last episode
        self._small = Lane("small-solves", 2)
        self._large = Lane("large-solves", 2)
        self._large_grades = Lane("large-grades", 2)
        self._small_archives = Lane("small-archives", 1, ahead=8)
        self._large_archives = Lane("large-archives", 2)

    def solving(self, world: World) -> Lane:
        """The lane for compiling and solving a world, which a client is waiting for."""
        return self._small if is_small(world) else self._large

    def grading(self, world: World) -> Lane:
        """The lane for a run's grades. In a large world, a poor policy's can take a minute."""
        return self._small if is_small(world) else self._large_grades

    def archiving(self, world: World) -> Lane:
        """The lane for packing a run's results, so that a stop never waits for others' solves."""
        return self._small_archives if is_small(world) else self._large_archives


def is_small(world: World) -> bool:
    return world.n_states <= SMALL_WORLD
