"""Partial sight, with default settings: the lowest, median and highest of 10 seeds"""

from collections.abc import Iterator
from typing import Any

import numpy as np

import rlcore
from benchmarks.timing import Row

COLUMNS = ("World", "Agent", "Reaches the goal", "Value", "Chance of right")
SEEDS = range(100, 110)

AGENTS: list[tuple[str, str, dict[str, Any]]] = [
    ("t_maze", "q_learning", {}),
    ("t_maze", "ppo", {}),
    *(("t_maze", name, {"history": 4}) for name in ("q_learning", "sarsa", "dqn", "ppo")),
    ("t_maze", "ppo", {"memory": "gru"}),
    ("short_corridor", "reinforce", {}),
    ("short_corridor", "sarsa", {"epsilon": 0.1}),
]


def _range(numbers: list[float]) -> str:
    return ", ".join(f"{each:.3f}" for each in np.quantile(numbers, [0, 0.5, 1]))


def rows() -> Iterator[Row]:
    for world, algorithm, params in AGENTS:
        results = [rlcore.train(world, algorithm, seed=seed, **params) for seed in SEEDS]
        values, right = [each.grade.policy_value for each in results], ""
        if world == "short_corridor":  # as it acts, since a greedy policy never arrives
            values = [rlcore.solve(world, each.behavior).start_value for each in results]
            right = _range([each.behavior[0, 0, 1] for each in results])
        success = _range([each.grade.success_rate for each in results])
        yield world, f"{algorithm} {params or ''}", success, _range(values), right
