"""Keeping runs to their speeds."""

import time
from collections.abc import Hashable

TICK_SECONDS = 1 / 30
WATCHED_TICKS, UNWATCHED_TICKS = 1600, 200  # a second, for all such runs together
CATCH_UP_TICKS = 8  # a run that was held up longer than this does not make it all up


class Metronome:
    """How often paced runs take their steps: in a crowd, less often and more at a time.

    A tick costs far more than its steps, and 30 a second for every run would swamp the server.
    """

    def __init__(self) -> None:
        self._watched: set[Hashable] = set()
        self._unwatched: set[Hashable] = set()

    def join(self, run: Hashable, is_watched: bool) -> float:
        """The seconds between this run's ticks."""
        self.leave(run)
        crowd = self._watched if is_watched else self._unwatched
        crowd.add(run)
        return max(TICK_SECONDS, len(crowd) / (WATCHED_TICKS if is_watched else UNWATCHED_TICKS))

    def leave(self, run: Hashable) -> None:
        self._watched.discard(run)
        self._unwatched.discard(run)


class Pace:
    """Steps fall due at a steady rate, and the first at once."""

    def __init__(self, speed: float) -> None:
        self.speed = speed
        self._credit, self._since = 1.0, time.monotonic()
        self.tick, self._last_tick = TICK_SECONDS, 0.0

    def due(self, tick: float) -> int:
        """The steps to take now, with ticks that many seconds apart."""
        now = time.monotonic()
        earned = self._credit + (now - self._since) * self.speed
        most = 1 + CATCH_UP_TICKS * max(tick, self.tick) * self.speed
        self._credit, self._since, self.tick = min(earned, most), now, tick
        return int(self._credit) if now >= self._last_tick + tick else 0

    def spend(self, steps: int) -> None:
        self._credit -= steps
        if self._credit < 1:  # otherwise it is behind, and goes straight on
            # In a crowd every tick comes a little late, which must not put off the later ones.
            earliest = self._since - (self.tick - TICK_SECONDS)
            self._last_tick = min(max(self._last_tick + self.tick, earliest), self._since)

    def wait(self) -> float:
        """Seconds from the last call of `due` until steps are due again."""
        return max((1 - self._credit) / self.speed, self._last_tick + self.tick - self._since)
