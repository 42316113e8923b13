"""Sharing the cores: live runs come first, then small studies, and no study gets nothing."""

import os
import threading
import time
from collections.abc import Collection, Iterable
from math import inf

from gridlab.live.fed import FedRun
from gridlab.live.run import LiveRun

FOR_THE_VIEWERS = 1  # cores left to frames, requests and the browser while any run plays
LEAST_CORES = 0.2  # for all studies together
BEHIND_A_SMALLER = 0.1  # a study's share, as a part of the smallest one's
LONGEST_SLEEP = 1.0
IDLE_SECONDS = 0.5


class Throttle:
    """Holds a study's threads to so many cores between them, by making them sleep."""

    def __init__(self, size: int, stop: threading.Event) -> None:
        self.size, self.cores = size, inf
        self._stop, self._lock, self._thread = stop, threading.Lock(), threading.local()
        self._paid_until = time.monotonic()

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


def share_out(throttles: Collection[Throttle], runs: Iterable[LiveRun]) -> None:
    playing = [run for run in runs if run.status == "running"]
    speeds = [0 if isinstance(run, FedRun) else run.speed for run in playing]  # it trains elsewhere
    working = [each for each in throttles if each.is_at_work]
    cores = os.process_cpu_count() or 1
    flat_out = min(speeds.count(None), max(1, cores - 1))  # that is all the threads that they have
    spare = max(cores - flat_out - FOR_THE_VIEWERS * bool(speeds), LEAST_CORES)
    smallest = min((each.size for each in working), default=0)
    weights = {each: 1 if each.size <= smallest else BEHIND_A_SMALLER for each in throttles}
    total = sum(weights[each] for each in working) or 1
    is_alone = not speeds and len(working) <= 1
    for each, weight in weights.items():
        each.cores = inf if is_alone else spare * weight / total
