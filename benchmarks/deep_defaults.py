"""Default settings: seeds of 10 that end within 10% of the optimal value, and the slowest's time"""

import multiprocessing
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import rlcore
from benchmarks.defaults import SEEDS, attempt, is_a_test
from benchmarks.timing import Row
from benchmarks.trial_worlds import slippery
from rlcore.agents.registry import ALGORITHMS
from rlcore.worlds import World

SHARE = 0.1
PRESETS = ("maze", "cliff", "book_grid", "frozen_lake")
# The defaults were tuned on worlds of other seeds.
UNSEEN: dict[str, dict[str, Any]] = {
    "Pits": {"seed": 1000},
    "Deep pits": {"seed": 1001, "slip": 0.1, "legend": {"H": {"reward": -50}}},
    "Free steps": {"seed": 1002, "step_reward": 0, "gamma": 0.95},
}
COLUMNS = ("Method", *PRESETS, *UNSEEN)
METHODS: list[tuple[str, dict[str, Any]]] = [
    *(
        (id, {})
        for id, each in ALGORITHMS.items()
        if (each.is_deep or each.is_stochastic) and id != "muzero"  # it has a benchmark of its own
    ),
    ("sac", {"continuous": True}),
]


def cell(method: str, params: dict[str, Any], world: World) -> str:
    warm_up = 11_000 if ALGORITHMS[method].is_deep else 1
    rlcore.train(world, method, steps=warm_up, **params)  # loading and compiling are not counted
    tries = [attempt(world, method, seed, SHARE, **params) for seed in range(SEEDS)]
    near, seconds = zip(*tries, strict=True)
    return f"{sum(near)}, {max(seconds):.1f} s"


def rows() -> Iterator[Row]:
    worlds = [*map(rlcore.load, PRESETS), *(slippery(**rules) for rules in UNSEEN.values())]
    assert all(is_a_test(world, SHARE) for world in worlds)
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        pending = [pool.map(partial(cell, *method), worlds) for method in METHODS]
        for (id, params), cells in zip(METHODS, pending, strict=True):
            yield ", ".join([id, *params]), *cells
