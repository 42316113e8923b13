"""Seconds of one core until the greedy policy on the cliff is optimal, with default settings"""

import math
import time
from collections.abc import Callable, Iterator

import rlcore
from benchmarks.peers import sb3
from benchmarks.timing import Row, on_one_core
from rlcore.agents.registry import ALGORITHMS

COLUMNS = ("Method", "Ours, seeds 0 to 2", "Stable-Baselines3")
SEEDS, LIMIT = range(3), 30.0


def time_to_solve(algorithm: str, seed: int, limit: float) -> float:
    """The grades along the way are included."""
    rlcore.train("maze", algorithm, steps=10_000, stop_when_optimal=True)
    began = time.process_time()
    result = rlcore.train("cliff", algorithm, seed=seed, stop_when_optimal=True)
    taken = time.process_time() - began
    return taken if result.grade.optimal and taken < limit else math.inf


def _times(measure: Callable[[str, int, float], float], algorithm: str) -> str:
    times = (measure(algorithm, seed, LIMIT) for seed in SEEDS)
    return ", ".join(f"{each:.2f}" if each < LIMIT else "never" for each in times)


def rows() -> Iterator[Row]:
    for id in (id for id, algorithm in ALGORITHMS.items() if algorithm.is_deep):
        peer = on_one_core(_times, sb3.time_to_solve, id) if id in sb3.SETTINGS else ""
        yield id, on_one_core(_times, time_to_solve, id), peer
