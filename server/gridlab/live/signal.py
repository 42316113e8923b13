"""Waking whoever waits for something to change."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class Signal:
    def __init__(self) -> None:
        self.version = 0
        self._event = asyncio.Event()

    def fire(self) -> None:
        self.version += 1
        self._event.set()
        self._event = asyncio.Event()

    async def until(self, holds: Callable[[], object], seconds: float | None = None) -> None:
        """Wait until something holds, checking at each firing, or until the time is up."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not holds():
                    await self._event.wait()

    async def next(self, seconds: float | None = None) -> None:
        """Wait for the next firing, or until the time is up."""
        seen = self.version
        await self.until(lambda: self.version != seen, seconds)
