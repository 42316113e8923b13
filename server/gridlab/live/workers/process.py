"""The server's end of one worker process, from its start to its death."""

import asyncio
import itertools
import logging
import os
import pickle
import subprocess
import sys
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gridlab.live.lanes import Lane
from gridlab.live.sites import Held, LostError
from gridlab.live.workers.messages import HEADER_BYTES, SOLUTIONS, Call, Forget, Reply, pack

logger = logging.getLogger("gridlab")


class Process:
    """Calls made while it starts wait for it."""

    def __init__(self) -> None:
        self.ids = itertools.count(SOLUTIONS + 1)
        self.fate: str | None = None  # how it ended, once it has
        self._loop, self._used = asyncio.get_running_loop(), time.monotonic()
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._waiting: dict[int, asyncio.Future[Reply]] = {}
        self._life = asyncio.create_task(self._live())

    @property
    def idle_seconds(self) -> float:
        return 0 if self._waiting else time.monotonic() - self._used

    def send(self, message: Call | Forget) -> None:
        if self.fate is None:
            self._outbox.put_nowait(pack(message))

    async def call(self, call: Call) -> Any:
        if self.fate is not None:
            raise LostError(self.fate)
        self.send(call)
        self._waiting[call.id] = self._loop.create_future()
        try:
            reply = await self._waiting[call.id]
        except asyncio.CancelledError:
            self.send(Forget(call.id))
            raise
        finally:
            del self._waiting[call.id]
            self._used = time.monotonic()
        if reply.error:
            raise reply.error
        return reply.result

    def forget(self, id: int) -> None:
        """For any thread, since the garbage collector runs in any."""
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self.send, Forget(id))

    async def end(self) -> None:
        if self.fate is None:
            self._bury("it was dismissed")
            self._life.cancel()
        await asyncio.wait([self._life])

    async def _live(self) -> None:
        try:
            child = await _spawn()
        except OSError as failure:
            self._bury(f"it could not be started: {failure.strerror}")
            return
        assert child.stdin is not None
        assert child.stdout is not None
        writing = asyncio.create_task(self._write(child.stdin))
        try:
            await self._read(child.stdout)
        except asyncio.IncompleteReadError:
            code = await child.wait()
            self._bury(f"killed by signal {-code}" if code < 0 else f"exit code {code}")
            logger.warning("Worker %d died: %s", child.pid, self.fate)
        finally:
            self._bury("its reply could not be read")
            writing.cancel()
            with suppress(ProcessLookupError):
                child.kill()
            await child.communicate()

    async def _write(self, pipe: asyncio.StreamWriter) -> None:
        while message := await self._outbox.get():
            if not pipe.is_closing():
                pipe.write(message)

    async def _read(self, pipe: asyncio.StreamReader) -> None:
        while True:
            size = int.from_bytes(await pipe.readexactly(HEADER_BYTES))
            self._settle(pickle.loads(await pipe.readexactly(size)))

    def _settle(self, reply: Reply) -> None:
        if (waiter := self._waiting.get(reply.id)) and not waiter.done():
            waiter.set_result(reply)

    def _bury(self, fate: str) -> None:
        self.fate = self.fate or fate
        for id in self._waiting:
            self._settle(Reply(id, error=LostError(self.fate)))


class Remote[Thing](Held[Thing]):
    """Something that a worker holds."""

    def __init__(self, process: Process, id: int) -> None:
        self._process, self._id = process, id

    @property
    def is_lost(self) -> bool:
        return self._process.fate is not None

    async def do[Result](
        self, job: Callable[[Thing], Result], lane: Lane, patience: float = 0
    ) -> Result:
        call = Call(next(self._process.ids), self._id, job, lane.name, patience)
        result: Result = await self._process.call(call)
        return result

    async def derive[Result](self, job: Callable[[Thing], Result], lane: Lane) -> Held[Result]:
        id = next(self._process.ids)
        await self._process.call(Call(id, self._id, job, lane.name, keep=True))
        held = Remote[Result](self._process, id)
        weakref.finalize(held, self._process.forget, id)
        return held

    def tell(self, job: Callable[[Thing], None]) -> None:
        self._process.send(Call(next(self._process.ids), self._id, job))


async def _spawn() -> asyncio.subprocess.Process:
    """A fresh interpreter, which finds its modules where this one does."""
    threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __package__),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | threads | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
