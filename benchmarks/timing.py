"""Measuring fairly: each contender in a fresh process, on the same single core."""

import multiprocessing
import os
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any

Row = tuple[str, ...]


@contextmanager
def pinned() -> Iterator[None]:
    """Processes started in this block keep to one core. Only Linux offers that."""
    if sys.platform != "linux":
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def on_one_core[Result](function: Callable[..., Result], *arguments: Any) -> Result:
    with pinned(), ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def seconds(work: Callable[[int], object], repeats: int = 5) -> float:
    """The median wall time of `work(seed)`, after one call to warm up."""
    times = []
    for seed in range(repeats + 1):
        began = time.perf_counter()
        work(seed)
        times.append(time.perf_counter() - began)
    return statistics.median(times[1:])
