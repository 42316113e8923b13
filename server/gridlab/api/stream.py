"""The websocket that streams a run. A slow viewer gets the newest frame, never a queue."""

import asyncio
import math
import time
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from gridlab.api.context import NO_SUCH_RUN, ThePerson, TheRoster
from gridlab.api.requests import ViewMessage
from gridlab.encoding import to_json
from gridlab.live.frames import Encoder, View, status
from gridlab.live.run import LiveRun
from gridlab.live.signal import Signal
from gridlab.store.database import StorageError

FRAME_SECONDS = 1 / 40
CURVE_SECONDS, CURVE_TICKS = 1 / 4, 6  # between curves, whichever is longer
# A second, for all viewers together: in a crowd, each gets fewer.
ALL_FRAMES, ALL_CURVES, ALL_CURVE_BYTES = 6500, 50, 4 * 2**20
BRISK_SPEED = 10  # steps a second, from which grades and curves wait for the next frame
FIRST_CURVE_SECONDS = 0.1  # so that the board is drawn before the charts
SEND_SECONDS = 30  # a viewer that takes nothing for this long is dropped
GONE, BAD_MESSAGE = 4404, 1008

router = APIRouter()


@router.websocket("/runs/{id}/stream")
async def stream(
    socket: WebSocket,
    id: str,
    person: ThePerson,
    roster: TheRoster,
    format: Literal["json", "binary"] = "json",
    tables: str = "values,arrows,wrong",
) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            found = await roster.find(id)
            run = await roster.open(id) if found and person.may_see(found) else None
        except StorageError:
            await socket.close(GONE, "this run's stored results cannot be read")
            return
        if run is None:
            await socket.close(GONE, NO_SUCH_RUN)
            return
        view = View(tuple(tables.split(","))) if format == "binary" else None
        await _Viewer(socket, run, view, roster.limits.stream_mb_per_second * 2**20).serve()


class _Viewer:
    def __init__(self, socket: WebSocket, run: LiveRun, view: View | None, rate: float) -> None:
        self._socket, self._run, self._view, self._rate = socket, run, view, rate
        self._encoder: Encoder = socket.app.state.encoder
        self._stirring, self._is_stirred = Signal(), True
        self._next_send, self._sending_since = 0.0, math.inf
        self._shown: tuple[object, ...] = ()  # what the last frame was of

    async def serve(self) -> None:
        with self._run.watched(), self._run.changed.heard_by(self._stir):
            jobs = (self._listen(), self._send_frames(), self._until_stuck())
            tasks = [asyncio.create_task(job) for job in jobs]
            self._encoder.viewers += 1
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                self._encoder.viewers -= 1
                self._encoder.forget(self._run)
        if farewell := done.pop().result():
            with suppress(TimeoutError):
                async with asyncio.timeout(SEND_SECONDS):
                    await self._socket.close(*farewell)

    def _stir(self) -> None:
        self._is_stirred = True
        self._stirring.fire()

    async def _until_stuck(self) -> None:
        """A timeout for each send would cost as much as the send."""
        while (waited := max(0, time.monotonic() - self._sending_since)) < SEND_SECONDS:
            await asyncio.sleep(SEND_SECONDS - waited)

    async def _listen(self) -> tuple[int, str] | None:
        while (message := await self._socket.receive())["type"] != "websocket.disconnect":
            try:
                wanted = ViewMessage.model_validate_json(message.get("text") or "")
            except ValidationError:
                return BAD_MESSAGE, "the only message that a stream takes is a view"
            if self._view is not None:
                self._view = View(tuple(wanted.tables), wanted.cell, wanted.held)
                self._stir()
        return None

    async def _send_frames(self) -> tuple[int, str]:
        run, curve_version, curve_due = self._run, -1, time.monotonic() + FIRST_CURVE_SECONDS
        person, was_loading = self._socket.state.person, False
        while True:
            if not self._is_stirred:
                is_owed = curve_version != run.changed.version and run.snapshot is not None
                is_owed &= not self._is_brisk  # if so, the next frame will bring it
                await self._stirring.next(curve_due - time.monotonic() if is_owed else None)
            if (rest := self._next_send - time.monotonic()) > 0:
                await asyncio.sleep(rest)
            if run.deleted or not person.may_see(run):
                return GONE, NO_SUCH_RUN
            is_stirred, is_last, version = self._is_stirred, run.ended, run.changed.version
            self._is_stirred = False
            is_due = run.status != "running" or time.monotonic() >= curve_due
            if run.snapshot is None:
                has_news, was_loading = was_loading or is_last, run.loading is not None
                if has_news or was_loading or run.status == "queued" or run.is_replaying:
                    await self._send(to_json({"type": "status", **status(run)}))
            else:
                began = time.monotonic()
                # The curve goes first, so that whoever stops at the last frame has it.
                if is_due and curve_version != version:
                    curve_version = version
                    await self._send(curve := await self._encoder.curve(run))
                    curve_due = began + self._curve_gap(len(curve))
                # It may have ended too lately to have stirred.
                if (is_stirred or is_last) and self._has_news():
                    gap = max(FRAME_SECONDS, self._encoder.viewers / ALL_FRAMES)
                    self._next_send = max(self._next_send, began + gap)
                    frame = await self._encoder.frame(run, self._view)
                    await self._send(frame, binary=self._view is not None)
            if is_last and self._view is None:
                return 1000, f"the run has {run.status}"

    def _curve_gap(self, size: int) -> float:
        share = self._encoder.viewers * max(1 / ALL_CURVES, size / ALL_CURVE_BYTES)
        return max(CURVE_SECONDS, CURVE_TICKS * self._run.tick, share)

    @property
    def _is_brisk(self) -> bool:
        return self._run.status == "running" and (self._run.speed or 0) >= BRISK_SPEED

    def _has_news(self) -> bool:
        """Whether a frame is worth sending, and if so note that it was."""
        run, last = self._run, self._shown
        assert run.snapshot is not None
        self._shown = run.snapshot.steps, run.status, run.speed, run.loading, self._view
        return not self._is_brisk or self._shown != last

    async def _send(self, message: bytes, binary: bool = False) -> None:
        self._sending_since = now = time.monotonic()
        self._next_send = max(self._next_send, now + len(message) / self._rate)
        try:
            if binary:
                await self._socket.send_bytes(message)
            else:
                await self._socket.send_text(message.decode())
        except RuntimeError:  # uvicorn has closed it, as it answered no ping
            raise WebSocketDisconnect from None
        self._sending_since = math.inf
