"""Keeping a run to its speed."""

import time

TICK_SECONDS = 1 / 30
CATCH_UP_SECONDS = 0.25  # a run that was held up longer than this does not make it all up


class Pace:
    """Steps fall due at a steady rate, and the first at once."""

    def __init__(self, speed: float) -> None:
        self.speed = speed
        self._credit, self._since, self._last_tick = 1.0, time.monotonic(), 0.0

    def due(self) -> int:
        now = time.monotonic()
        earned = self._credit + (now - self._since) * self.speed
        self._credit, self._since = min(earned, 1 + CATCH_UP_SECONDS * self.speed), now
        return int(self._credit) if now >= self._last_tick + TICK_SECONDS else 0

    def spend(self, steps: int) -> None:
        self._credit -= steps
        if self._credit < 1:  # otherwise it is behind, and goes straight on
            self._last_tick = self._since

    def wait(self) -> float:
        """Seconds from the last call of `due` until steps are due again."""
        return max((1 - self._credit) / self.speed, self._last_tick + TICK_SECONDS - self._since)
