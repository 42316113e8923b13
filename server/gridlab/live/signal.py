"""Waking whoever waits for something to change."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


class Signal:
    def __init__(self) -> None:
        self.version = 0
        self._listeners: set[Callable[[], None]] = set()

    def fire(self) -> None:
        self.version += 1
        for listener in self._listeners:
            listener()

    @contextmanager
    def heard_by(self, listener: Callable[[], None]) -> Iterator[None]:
        """Call this at each firing. It must do no more than wake somebody."""
        self._listeners.add(listener)
        try:
            yield
        finally:
            self._listeners.discard(listener)

    async def until(self, holds: Callable[[], object], seconds: float | None = None) -> None:
        """Wait until something holds, checking at each firing, or until the time is up."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not holds():
                    await self.next()

    async def next(self, seconds: float | None = None) -> None:
        """Wait for the next firing, or until the time is up."""
        # Every tick and frame waits here, and `asyncio.timeout` costs several times as much.
        loop = asyncio.get_running_loop()
        woken = loop.create_future()

        def wake() -> None:
            if not woken.done():
                woken.set_result(None)

        timer = None if seconds is None else loop.call_later(seconds, wake)
        self._listeners.add(wake)
        try:
            await woken
        finally:
            self._listeners.discard(wake)
            if timer:
                timer.cancel()
