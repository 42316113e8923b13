"""PPO with a GRU and default settings, in harder worlds than the T-maze: the lowest of 3 seeds"""

from collections.abc import Iterator
from typing import Any

import rlcore
from benchmarks.timing import Row

COLUMNS = ("World", "Reaches the goal", "Value", "Upper bound")
SEEDS = range(100, 103)

_HALF = [".#########G", "S..........", "##########H"]
WORLDS: dict[str, dict[str, Any]] = {
    "T-maze, 10 moves to the turn": {"preset": "t_maze", "grid": [*_HALF, "#" * 11, *_HALF[::-1]]},
    "T-maze, sensor noise 0.05": {"preset": "t_maze", "sensor_noise": 0.05},
    "Maze, seen by its walls": {"preset": "maze", "observation": "walls"},
}


def rows() -> Iterator[Row]:
    for name, world in WORLDS.items():
        grades = [rlcore.train(world, "ppo", seed=seed, memory="gru").grade for seed in SEEDS]
        success = min(grade.success_rate for grade in grades)
        value = min(grade.policy_value for grade in grades)
        yield name, f"{success:.3f}", f"{value:.2f}", f"{grades[0].optimal_value:.2f}"
