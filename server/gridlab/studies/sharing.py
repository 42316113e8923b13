"""Sharing the cores: live runs come first, then small studies, and no study gets nothing."""

import threading
import time
from collections.abc import Collection
from math import inf

from gridlab.live.fed import FedRun
from gridlab.live.run import LiveRun
from rlcore.cores import usable_cores

FOR_THE_VIEWERS = 1  # cores left to frames, requests and the browser while any run plays
LEAST_CORES = 0.15  # for all studies together
QUICK_SIZE, QUICK_CORES = 7, 0.6  # more for one that takes under a second, as someone is waiting
BEHIND_A_SMALLER = 0.1  # a study's share, as a part of the smallest one's
MOST_LAG = 0.005  # seconds
RECOVERY = 0.03  # each time that the event loop is not late
LONGEST_SLEEP = 1.0
IDLE_SECONDS = 0.5  # after which a study is taken to need no share
RESTING_SECONDS = 1.0  # and a run not to be playing


class Throttle:
    """Holds a study's threads to so many cores between them, by making them sleep."""

    def __init__(self, size: int, stop: threading.Event) -> None:
        self.size, self.cores = size, inf
        self.is_students = False
        self._stop, self._lock, self._thread = stop, threading.Lock(), threading.local()
        self._paid_until = time.monotonic()

    @property
    def rank(self) -> tuple[bool, int]:
        """The teacher's go first, then the smaller."""
        return self.is_students, self.size

    @property
    def is_at_work(self) -> bool:
        """One whose work is in other processes never calls `give_way`, and needs no share."""
        return time.monotonic() < self._paid_until + IDLE_SECONDS

    def give_way(self) -> None:
        """Sleep until the calling thread's latest work has been paid for.

        Time spent waiting for a core counts as work, so on a busy machine it takes even less.
        """
        with self._lock:
            now = time.monotonic()
            worked = now - getattr(self._thread, "since", now)
            due = max(self._paid_until, now - worked) + worked / self.cores
            self._paid_until = due = min(due, now + LONGEST_SLEEP)
        if due > now:
            self._stop.wait(due - now)
        self._thread.since = time.monotonic()


class Sharer:
    """Gives each throttle its cores."""

    def __init__(self) -> None:
        self.throttles: set[Throttle] = set()
        self._seen: dict[str, tuple[int, float]] = {}  # each run's step, and when it last moved
        self._seen_at, self._cores = -inf, usable_cores()
        self._ease = 1.0  # the part of the spare cores that is used while runs play

    def note_lag(self, seconds: float) -> None:
        """How late the event loop was. A spare core is no help to it while studies hold the GIL."""
        eased = self._ease / 2 if seconds > MOST_LAG else self._ease + RECOVERY
        self._ease = min(max(eased, RECOVERY), 1)

    def share_out(self, runs: Collection[LiveRun]) -> None:
        spare, working = self._spare_cores(runs), {t for t in self.throttles if t.is_at_work}
        smallest = min((each.size for each in working), default=0)
        spare = max(spare, QUICK_CORES) if working and smallest <= QUICK_SIZE else spare
        first = min((each.rank for each in working), default=(False, 0))
        weights = {t: 1 if t.rank <= first else BEHIND_A_SMALLER for t in self.throttles}
        total = sum(weights[each] for each in working) or 1
        is_alone = spare == self._cores and len(working) <= 1
        for each, weight in weights.items():
            each.cores = inf if is_alone else spare * weight / total

    def _spare_cores(self, runs: Collection[LiveRun]) -> float:
        """A run plays if it moves: a race is paused between strides, and a user's loop may rest."""
        now = time.monotonic()
        before = self._seen if now < self._seen_at + RESTING_SECONDS else {}
        self._seen, self._seen_at = {}, now
        for run in runs:
            steps, moved = before.get(run.id, (run.steps, -inf))
            self._seen[run.id] = run.steps, moved if run.steps == steps else now
        playing = [run for run in runs if now < self._seen[run.id][1] + RESTING_SECONDS]
        own = [run for run in playing if not isinstance(run, FedRun)]  # which trains elsewhere
        flat_out = sum(run.status == "running" and run.speed is None for run in own)
        spare = self._ease * (self._cores - flat_out - FOR_THE_VIEWERS)
        return max(spare, LEAST_CORES) if playing else self._cores
