"""Partial sight, with default settings: the lowest, median and highest of 5 seeds"""

from collections.abc import Iterator
from typing import Any

import numpy as np

import rlcore
from benchmarks.timing import Row

COLUMNS = ("World", "Agent", "Reaches the goal", "Value", "Upper bound", "Chance of right")
SEEDS = range(100, 105)

_HALF = [".#########G", "S..........", "##########H"]
WORLDS: dict[str, dict[str, Any]] = {
    "t_maze": {"preset": "t_maze"},
    "t_maze, 10 moves to the turn": {"preset": "t_maze", "grid": [*_HALF, "#" * 11, *_HALF[::-1]]},
    "t_maze, sensor noise 0.05": {"preset": "t_maze", "sensor_noise": 0.05},
    "maze, by its walls": {"preset": "maze", "observation": "walls"},
}
AGENTS: list[tuple[str, str, dict[str, Any]]] = [
    ("t_maze", "q_learning", {}),
    ("t_maze", "ppo", {}),
    *(("t_maze", name, {"history": 4}) for name in ("q_learning", "sarsa", "dqn", "ppo")),
    *((world, "ppo", {"memory": "gru"}) for world in WORLDS),
    ("short_corridor", "reinforce", {}),
    ("short_corridor", "sarsa", {"epsilon": 0.1}),
]


def _range(numbers: list[float]) -> str:
    return ", ".join(f"{each:.3f}" for each in np.quantile(numbers, [0, 0.5, 1]))


def rows() -> Iterator[Row]:
    for world, algorithm, params in AGENTS:
        fields = WORLDS.get(world, world)
        results = [rlcore.train(fields, algorithm, seed=seed, **params) for seed in SEEDS]
        values, right = [each.grade.policy_value for each in results], ""
        if world == "short_corridor":  # as it acts, since a greedy policy never arrives
            values = [rlcore.solve(world, each.behavior).start_value for each in results]
            right = _range([each.behavior[0, 0, 1] for each in results])
        success = _range([each.grade.success_rate for each in results])
        yield (
            world,
            f"{algorithm} {params or ''}",
            success,
            _range(values),
            f"{results[0].grade.optimal_value:.3f}",
            right,
        )
