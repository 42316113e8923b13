"""Where a study's batches run: on this machine's cores, on the user's executor, or on Dask."""

import os
import signal
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing, contextmanager

from rlcore.agents.registry import find_algorithm
from rlcore.cores import usable_cores
from rlcore.exact.abandon import abandon_on
from rlcore.experiments.results import Results
from rlcore.experiments.trials import Batch, run_batch
from rlcore.validation import InputError

MOST_PROCESSES = 8  # by default: each takes 700 MB with torch
MANY_RUNS = 10_000  # on two cores, processes and threads break even at about half this
IDLE_SECONDS = 60  # after which a process ends, as when its parent was killed
CONNECT_SECONDS = 10


class Pool(ABC):
    deaths: tuple[type[Exception], ...] = ()  # what it raises for a batch that kills its workers

    @abstractmethod
    def submit(self, batch: Batch) -> Future[Results]: ...

    @abstractmethod
    def width(self) -> int:
        """How many batches it runs at once."""

    def give_up(self, future: Future[Results]) -> None:
        future.cancel()


class LocalPool(Pool):
    """Threads for kernels, which release the GIL; processes for torch, which would hold it.

    Beginning and summing up a run hold it too, so very many short runs also go to processes,
    unless they must heed `pause`.
    """

    def __init__(self, runs: int, pause: Callable[[], None] | None, processes: int | None) -> None:
        self._cores = usable_cores()
        self._is_crowded = runs >= MANY_RUNS and pause is None and self.width() > 1
        self._pause, self._closed = pause, threading.Event()
        self._threads = ThreadPoolExecutor(self.width(), thread_name_prefix="study")
        self._most_processes = processes or min(self.width(), MOST_PROCESSES)
        self._processes: Executor | None = None

    def width(self) -> int:
        return self._cores

    def submit(self, batch: Batch) -> Future[Results]:
        are_short = self._is_crowded and batch.seeds > 1
        if not (are_short or find_algorithm(batch.spec.algorithm).is_deep):
            return self._threads.submit(self._run, batch)
        if self._processes is None:
            import loky  # unlike the standard pool, it needs no `__main__` guard in a script

            self._processes = loky.ProcessPoolExecutor(
                self._most_processes, timeout=IDLE_SECONDS, initializer=_settle_in
            )
        return self._processes.submit(run_batch, batch)

    def give_up(self, future: Future[Results]) -> None:
        """Left to `close`: loky cannot kill its workers once a future has been cancelled."""

    def close(self) -> None:
        self._closed.set()
        if self._processes:
            self._processes.shutdown(kill_workers=True)  # type: ignore[call-arg]
        self._threads.shutdown(cancel_futures=True)

    def _run(self, batch: Batch) -> Results:
        with abandon_on(self._closed):
            return run_batch(batch, self._pause)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if hasattr(os, "nice"):
        os.nice(15)


class BorrowedPool(Pool):
    def __init__(self, executor: Executor) -> None:
        self._executor = executor

    def width(self) -> int:
        return 64  # an Executor does not tell

    def submit(self, batch: Batch) -> Future[Results]:
        return self._executor.submit(run_batch, batch)


@contextmanager
def open_pool(
    runs: int,
    executor: Executor | None,
    scheduler: str | None,
    pause: Callable[[], None] | None,
    processes: int | None,
) -> Iterator[Pool]:
    if executor and scheduler:
        raise InputError("give an executor or a scheduler, not both")
    if executor:
        yield BorrowedPool(executor)
    elif scheduler:
        with _on_dask(scheduler) as pool:
            yield pool
    else:
        with closing(LocalPool(runs, pause, processes)) as local:
            yield local


@contextmanager
def _on_dask(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.addressing import get_address_host_port
    except ImportError:
        message = "a scheduler needs Dask: install Gridlab with its `cluster` extra"
        raise InputError(message, ("scheduler",)) from None
    try:
        get_address_host_port(address)  # a Client with a malformed one cannot even be deleted
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"no Dask scheduler answers at {address}: {error}", ("scheduler",)
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise InputError(f"the scheduler at {address} has no workers", ("scheduler",)) from None
        pool = BorrowedPool(client.get_executor(pure=False))
        pool.deaths = (KilledWorker,)
        yield pool
