"""QMDP where it works and where it fails. A learner's row is the median of 3 seeds"""

import time
from collections.abc import Iterator
from typing import Any

import rlcore
from benchmarks.timing import Row

COLUMNS = ("World", "Agent", "Reaches the goal", "Value", "Upper bound", "CPU time")

# The sign of which way to turn is two moves out of the way.
DETOUR = [".###G", "..S..", "####H", "#####", "####H", "..S..", ".###G"]
# Nothing near the right door tells it from the others.
COMB = ["S#S#S#S#S", ".#.#.#.#.", ".........", ".#.#.#.#.", "H#H#G#H#H"]
# As large as QMDP takes, and with no goal, so that every episode of the grade is a long one.
FIELD = ["S" + "." * 63, *["." * 64] * 63]

WORLDS = {
    "hallway": rlcore.load("hallway"),
    "hallway, no noise": rlcore.load("hallway", sensor_noise=0),
    "hallway, noise 0.3": rlcore.load("hallway", sensor_noise=0.3),
    "t_maze": rlcore.load("t_maze"),
    "detour": rlcore.load("t_maze", grid=DETOUR),
    "comb": rlcore.load("hallway", grid=COMB, slip=0, sensor_noise=0),
    "field": rlcore.load({"grid": FIELD, "slip": 0.2, "observation": "none"}),
}

AGENTS: list[tuple[str, str, dict[str, Any]]] = [
    *((world, "qmdp", {}) for world in WORLDS),
    ("comb", "qmdp", {"epsilon": 0.2}),
    ("detour", "qmdp", {"epsilon": 0.2}),
    ("hallway", "q_learning", {}),
    ("hallway", "reinforce", {}),
    ("hallway", "q_learning", {"history": 3}),
    ("comb", "q_learning", {"history": 8}),
    ("detour", "q_learning", {"history": 6}),
]


def _row(world: str, algorithm: str, params: dict[str, Any]) -> Row:
    rlcore.train("hallway", algorithm, seed=0, steps=1).to_dict()  # to compile
    seeds, began = range(1 if algorithm == "qmdp" else 3), time.process_time()
    grades = [rlcore.train(WORLDS[world], algorithm, seed=seed, **params).grade for seed in seeds]
    seconds = (time.process_time() - began) / len(seeds)
    grade = sorted(grades, key=lambda each: each.policy_value)[len(grades) // 2]
    figures = f"{grade.success_rate:.0%}", f"{grade.policy_value:.2f}", f"{grade.optimal_value:.2f}"
    return world, f"{algorithm} {params or ''}", *figures, f"{seconds:.2f} s"


def rows() -> Iterator[Row]:
    return (_row(*agent) for agent in sorted(AGENTS, key=lambda each: list(WORLDS).index(each[0])))
