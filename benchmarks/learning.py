"""Q-learning, in millions of steps a second (α 0.1, ε 0.1, γ 0.99, 200 steps an episode)"""

import statistics
from collections.abc import Iterator
from typing import Any

import httpx
from websockets.sync.client import connect

import rlcore
from benchmarks.peers import q_learning as peers
from benchmarks.serving import warm_server
from benchmarks.timing import Row, on_one_core, seconds

COLUMNS = (
    "World",
    "rlcore.train",
    "JAX",
    "Ratio (target 2)",
    "REST, watched",
    "Share (target 80%)",
    "Gymnasium",
)
WORLDS = {"cliff": "CliffWalking-v1", "frozen_lake_8x8": "FrozenLake8x8-v1"}
PARAMS: dict[str, Any] = {"alpha": peers.ALPHA, "epsilon": peers.EPSILON}
STEPS, ROUNDS = 100_000_000, 3


def in_the_library(world: dict[str, Any]) -> float:
    def train(seed: int) -> object:
        return rlcore.train(world, "q_learning", seed=seed, steps=STEPS, **PARAMS).grade

    return STEPS / seconds(train, repeats=1)


def over_rest(url: str, world: dict[str, Any]) -> float:
    """From the request that starts a run to the last frame of its JSON stream."""

    def train(seed: int) -> None:
        wish = {"world": world, "algorithm": "q_learning", "params": PARAMS, "steps": STEPS}
        run = client.post("/api/runs", json=wish | {"seed": seed}).raise_for_status().json()
        with connect(f"ws{url.removeprefix('http')}/api/runs/{run['id']}/stream") as stream:
            list(stream)

    with httpx.Client(base_url=url) as client:
        return STEPS / seconds(train, repeats=1)


def rows() -> Iterator[Row]:
    """The contenders take turns, so that a slow minute of the machine hits them all."""
    for preset, name in WORLDS.items():
        world = {"preset": preset, "gamma": peers.GAMMA, "max_steps": peers.MAX_STEPS}
        with warm_server(one_core=True) as url:
            rounds = [
                (
                    on_one_core(peers.with_jax, name),
                    on_one_core(in_the_library, world),
                    over_rest(url, world),
                )
                for _ in range(ROUNDS)
            ]
        jax, ours, rest = map(statistics.median, zip(*rounds, strict=True))
        yield (
            preset,
            f"{ours / 1e6:.1f}",
            f"{jax / 1e6:.1f}",
            f"{ours / jax:.2f}",
            f"{rest / 1e6:.1f}",
            f"{rest / ours:.0%}",
            f"{on_one_core(peers.with_gymnasium, name) / 1e6:.3f}",
        )
