"""Many seeds of Q-learning, in millions of steps a second, every seed graded and summed up"""

import os
import statistics
from collections.abc import Iterator
from typing import Any

import rlcore
from benchmarks.learning import PARAMS, WORLDS
from benchmarks.peers import q_learning as peers
from benchmarks.timing import Row, in_a_fresh_process, on_one_core, seconds

COLUMNS = (
    "World",
    "Seeds x steps",
    "One core",
    "JAX",
    "Ratio (target 2)",
    f"{os.process_cpu_count()} cores",
    "Gain (target 1.7)",
)
SIZES, ROUNDS, JAX_CHUNK = ((1000, 20_000), (200, 200_000)), 3, 20


def ours(world: dict[str, Any], seeds: int, steps: int) -> float:
    def study(seed: int) -> None:
        entry = {"algorithm": "q_learning", "params": PARAMS}
        rlcore.compare(world, entry, seeds=seeds, first_seed=seed * seeds, steps=steps).table()

    return seeds * steps / seconds(study, repeats=3)


def rows() -> Iterator[Row]:
    for preset, name in WORLDS.items():
        world = {"preset": preset, "gamma": peers.GAMMA, "max_steps": peers.MAX_STEPS}
        for seeds, steps in SIZES:
            is_the_peers = (seeds, steps) == SIZES[0]
            rounds = [
                (
                    on_one_core(ours, world, seeds, steps),
                    in_a_fresh_process(ours, world, seeds, steps),
                    on_one_core(peers.with_jax, name, steps, JAX_CHUNK, seeds, 1)
                    if is_the_peers
                    else 1,
                )
                for _ in range(ROUNDS)
            ]
            one, many, jax = map(statistics.median, zip(*rounds, strict=True))
            beside = (f"{jax / 1e6:.1f}", f"{one / jax:.2f}") if is_the_peers else ("", "")
            size = f"{seeds:,} x {steps:,}"
            yield (
                preset,
                size,
                f"{one / 1e6:.1f}",
                *beside,
                f"{many / 1e6:.1f}",
                f"{many / one:.2f}",
            )
