"""Keeping runs to their speeds."""

import math
import time
from collections.abc import Hashable

TICK_SECONDS = 1 / 30
WATCHED_TICKS, UNWATCHED_TICKS = 1650, 200  # a second, for all such runs together
# Ticks that come later than this on average are made fewer, by so much a second for each second.
MOST_LAG, EASING = 0.02, 15
LEAST_EASE, MOST_EASE = 0.2, 1.25  # what is over 1 takes up a brief stall
BUNCH = 24  # ticks that a crowd takes together
CATCH_UP_TICKS = 8  # a run that was held up longer than this does not make it all up


class Metronome:
    """How often paced runs take their steps: in a crowd, less often and more at a time.

    A tick costs far more than its steps, and 30 a second for every run would swamp the server.
    A machine that cannot keep up even so gets fewer still, and has time left for requests.
    """

    def __init__(self) -> None:
        self._watched: set[Hashable] = set()
        self._unwatched: set[Hashable] = set()
        self._ease = MOST_EASE

    def join(self, run: Hashable, is_watched: bool) -> float:
        """The seconds between this run's ticks."""
        self.leave(run)
        crowd = self._watched if is_watched else self._unwatched
        crowd.add(run)
        ticks = WATCHED_TICKS * min(self._ease, 1) if is_watched else UNWATCHED_TICKS
        return max(TICK_SECONDS, len(crowd) / ticks)

    @property
    def is_crowded(self) -> bool:
        return len(self._watched) > WATCHED_TICKS * TICK_SECONDS

    def in_step(self, wait: float) -> float:
        """A run's wait, lengthened in a crowd to end with others'.

        A tick among other ticks finds its code in the processor's caches, and so costs less.
        """
        if not (wait and self.is_crowded):
            return wait
        return wait + -(time.monotonic() + wait) % (BUNCH / WATCHED_TICKS)

    def note_lag(self, seconds: float, tick: float) -> None:
        """How late the event loop woke a run for its tick."""
        weight = min(tick, 0.1) / max(1, len(self._watched) + len(self._unwatched))
        eased = self._ease * math.exp(EASING * weight * (MOST_LAG - min(max(seconds, 0), 0.5)))
        self._ease = min(max(eased, LEAST_EASE), MOST_EASE)

    def leave(self, run: Hashable) -> None:
        self._watched.discard(run)
        self._unwatched.discard(run)


class Pace:
    """Steps fall due at a steady rate, and the first at once."""

    def __init__(self, speed: float) -> None:
        self.speed = speed
        self._credit, self._since = 1.0, time.monotonic()
        self.tick, self._beat, self._next_tick = TICK_SECONDS, self._since, 0.0

    def due(self, tick: float) -> int:
        """The steps to take now, with ticks that many seconds apart."""
        now = time.monotonic()
        earned = self._credit + (now - self._since) * self.speed
        most = 1 + CATCH_UP_TICKS * max(tick, self.tick) * self.speed
        self._credit, self._since, self.tick = min(earned, most), now, tick
        return int(self._credit) if now >= self._next_tick else 0

    def spend(self, steps: int) -> None:
        self._credit -= steps
        # A request between ticks takes no steps. A run that is behind goes straight on.
        if steps and self._credit < 1:
            # A late tick keeps its beat, or a crowd would fall behind, and bunch after a stall.
            if self._since >= self._beat:
                self._beat = self._since + self.tick - (self._since - self._beat) % self.tick
            self._next_tick = max(self._beat, self._since + TICK_SECONDS)

    def wait(self) -> float:
        """Seconds until steps are due again."""
        due = max(self._since + (1 - self._credit) / self.speed, self._next_tick)
        return max(0, due - time.monotonic())
