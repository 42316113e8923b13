"""The queue for the CPU, of flat-out runs that nobody is watching."""

import time
from collections.abc import Callable, Hashable
from itertools import islice

TURN_SECONDS = 2.0


class CpuQueue:
    """The first few run. One that has had a long turn goes to the back, so none waits for ever."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._wakers: dict[Hashable, Callable[[], None]] = {}
        self._since: dict[Hashable, float] = {}

    def may_run(self, run: Hashable, wake: Callable[[], None]) -> bool:
        """Join the queue if need be. `wake` is called when the answer may have become yes."""
        if time.monotonic() - self._since.get(run, time.monotonic()) > TURN_SECONDS:
            self.leave(run)
        self._wakers[run] = wake
        if run not in islice(self._wakers, self._places):
            return False
        self._since.setdefault(run, time.monotonic())
        return True

    def leave(self, run: Hashable) -> None:
        self._since.pop(run, None)
        if self._wakers.pop(run, None):
            for wake in islice(self._wakers.values(), self._places):
                wake()
