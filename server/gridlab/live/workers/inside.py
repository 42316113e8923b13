"""Inside a worker: it holds things for the server, and does jobs on them in turn."""

import asyncio
import gc
import os
import pickle
import sys
import threading
import traceback
from contextlib import suppress
from functools import cache, partial
from typing import Any, BinaryIO

import rlcore
from gridlab.live.lanes import FLAT_OUT, PACED, Lane
from gridlab.live.solutions import Solutions
from gridlab.live.trainer import DivergedError
from gridlab.live.workers.messages import HEADER_BYTES, SOLUTIONS, Call, Forget, Reply, pack
from rlcore.runs.kinds import start_run
from rlcore.runs.spec import Wish, resolve

NICENESS = 10
FLAT_OUT_PATIENCE = 0.2  # seconds for which such a slice lets paced runs' go first
COLLECT_SECONDS = 2.0  # after a job is abandoned or fails; by then its thread has let go
REHEARSAL_STEPS = 100  # at a time

type Rehearsal = tuple[str, frozenset[tuple[str, bool]]]  # an algorithm, and its switches


def serve(calls: BinaryIO, replies: BinaryIO) -> None:
    sys.setswitchinterval(0.001)
    loop, desk = asyncio.new_event_loop(), _Desk(replies)

    def listen() -> None:
        try:
            while header := calls.read(HEADER_BYTES):
                loop.call_soon_threadsafe(desk.take, calls.read(int.from_bytes(header)))
        finally:
            os._exit(0)  # the pipe closes when the server ends, however it does

    threading.Thread(target=listen, daemon=True).start()
    # Somebody is waiting for this, and at a low priority a busy machine takes ten times as long.
    with suppress(Exception):  # `rehearse` meets it again, and can tell the run
        from rlcore.agents.deep.threads import use_one_thread

        use_one_thread()
    gc.freeze()  # a collection that went through all of torch would stall every run
    if sys.platform != "win32":
        os.nice(NICENESS)  # the threads that work start later, and inherit it
    loop.run_forever()


@cache
def rehearse(rehearsal: Rehearsal, solutions: Solutions) -> None:
    """Train up to a first update, so that no slice has to wait for an import or the compiler."""
    wish = Wish(algorithm=rehearsal[0], params=dict(rehearsal[1]), seed=0)
    solution = solutions.of(rlcore.load("cliff"))
    run = start_run(solution, resolve(solution.mdp, wish))
    while not (run.finished or run.curves().update_rows()):
        run.advance(REHEARSAL_STEPS)
    run.capture()


class _Desk:
    """Slices share one thread. What cannot be cut into slices is done beside it."""

    def __init__(self, replies: BinaryIO) -> None:
        self._replies = replies
        self._held: dict[int, Any] = {SOLUTIONS: Solutions()}
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._slices, self._others = Lane("slices", 1), dict[str, Lane]()
        self._collection: asyncio.TimerHandle | None = None

    def take(self, pickled: bytes) -> None:
        message: Call | Forget = pickle.loads(pickled)
        if isinstance(message, Forget):
            self._held.pop(message.id, None)
            if task := self._tasks.pop(message.id, None):
                task.cancel()
                self._collect_soon()
        elif message.lane is None:
            message.job(self._held[message.subject])
        else:
            answer = self._answer(message, message.lane, self._held[message.subject])
            self._tasks[message.id] = asyncio.create_task(answer)

    async def _answer(self, call: Call, name: str, subject: Any) -> None:
        patience = call.patience + FLAT_OUT_PATIENCE * (name == FLAT_OUT)
        try:
            result = await self._lane(name).do(partial(call.job, subject), patience)
            if call.keep:
                self._held[call.id], result = result, None
            reply = pack(Reply(call.id, result))
        except Exception as failure:
            reply = pack(Reply(call.id, error=_portable(failure)))
            self._collect_soon()
        del self._tasks[call.id]
        try:
            self._replies.write(reply)
            self._replies.flush()
        except OSError:
            os._exit(0)

    def _collect_soon(self) -> None:
        """A traceback ties a job's timeline in a cycle, and an idle worker never collects."""

        def collect() -> None:
            self._collection = None
            gc.collect()

        if self._collection is None:
            self._collection = asyncio.get_running_loop().call_later(COLLECT_SECONDS, collect)

    def _lane(self, name: str) -> Lane:
        if name in (PACED, FLAT_OUT):
            return self._slices
        if name not in self._others:
            self._others[name] = Lane(name, 1)
        return self._others[name]


def _portable(failure: Exception) -> Exception:
    """Unpickling one of torch's own errors would import torch."""
    if isinstance(failure, DivergedError | rlcore.TrainingError | rlcore.InputError):
        return failure
    kind = MemoryError if isinstance(failure, MemoryError) else RuntimeError
    plain = kind(str(failure) or repr(failure))
    plain.add_note("In the worker:\n" + "".join(traceback.format_exception(failure)))
    return plain
