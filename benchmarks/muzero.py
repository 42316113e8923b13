"""MuZero with default settings: the maze, and what ice costs it. Its aim is 4 seeds of 5 in 60 s"""

import time
from collections.abc import Iterator
from typing import Any

import rlcore
from benchmarks.timing import Row, on_one_core

COLUMNS = ("World", "The best possible", "MuZero's policies", "Optimal", "Slowest", "DQN's policy")
FIRST_SEED = 100  # the defaults were tuned on seeds 0 to 2
WORLDS: dict[str, tuple[dict[str, Any], int]] = {  # with a number of seeds
    "maze": ({"preset": "maze"}, 5),
    "frozen_lake, no slip": ({"preset": "frozen_lake", "slip": 0}, 3),
    "frozen_lake": ({"preset": "frozen_lake"}, 3),
    "maze, slip 0.2": ({"preset": "maze", "slip": 0.2}, 3),
}


def measure(world: dict[str, Any], seeds: int) -> Row:
    rlcore.train(world, "muzero", steps=2100)  # loading and compiling are not counted
    grades, seconds = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + seeds):
        began = time.process_time()
        grades.append(rlcore.train(world, "muzero", seed=seed).grade)
        seconds.append(time.process_time() - began)
    return (
        f"{grades[0].optimal_value:.2f}",
        ", ".join(f"{grade.policy_value:.2f}" for grade in grades),
        f"{sum(grade.optimal for grade in grades)} of {seeds}",
        f"{max(seconds):.0f} s",
        f"{rlcore.train(world, 'dqn', seed=FIRST_SEED).grade.policy_value:.2f}",
    )


def rows() -> Iterator[Row]:
    for name, (world, seeds) in WORLDS.items():
        yield name, *on_one_core(measure, world, seeds)
