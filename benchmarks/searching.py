"""Tree search: simulations a second at a rollout depth of 20, and best routes found by default"""

import time
from collections.abc import Iterator
from typing import Any

import rlcore
from benchmarks.timing import Row, on_one_core
from rlcore.worlds import World
from rlcore.worlds.generators import GENERATORS

COLUMNS = ("Measure", "Worlds", "Merged (default)", "Textbook")
VARIANTS = ("merged", "textbook")
FIRST_SEED = 5000  # the defaults were chosen on mazes with seeds under 10


def simulations_a_second(world: str, variant: str) -> float:
    """Through `train`, so with all that surrounds the searches."""
    settings: dict[str, Any] = {"variant": variant, "rollout_depth": 20}
    rlcore.train(world, "mcts", seed=0, steps=1, **settings)
    began = time.process_time()
    result = rlcore.train(world, "mcts", seed=0, steps=200, **settings)
    return float(result.metrics["simulations"] / (time.process_time() - began))


def mazes(side: int, each: int) -> list[World]:
    seeds = range(FIRST_SEED, FIRST_SEED + each)
    return [rlcore.generate(kind, side, side, seed=seed) for kind in GENERATORS for seed in seeds]


def best_routes(worlds: list[World], variant: str) -> str:
    results = (
        rlcore.train(world, "mcts", seed=seed, variant=variant) for seed, world in enumerate(worlds)
    )
    return f"{sum(result.grade.optimal for result in results)} of {len(worlds)}"


def rows() -> Iterator[Row]:
    for name in ("maze", "cliff", "courtyard"):
        rates = (on_one_core(simulations_a_second, name, variant) for variant in VARIANTS)
        yield "Simulations a second", name, *(f"{rate:,.0f}" for rate in rates)
    groups = {
        "maze, a seed each": [rlcore.load("maze")] * 20,
        "unseen 5 x 5": mazes(5, 10),
        "unseen 11 x 11": mazes(11, 2),
    }
    for name, worlds in groups.items():
        yield "Optimal", name, *(best_routes(worlds, variant) for variant in VARIANTS)
