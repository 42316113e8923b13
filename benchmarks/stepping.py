"""Environment steps a second of CPU time, on the slippery 4 x 4 lake, through `gymnasium.make`"""

import statistics
import time
from collections.abc import Iterator
from typing import Any

import gymnasium
import numpy as np

from benchmarks.timing import Row, on_one_core
from rlcore.gym.registration import ID

COLUMNS = ("Work", "Gridlab", "Gymnasium's FrozenLake", "Ratio", "Target")
# The same transitions and the same time limit as FrozenLake-v1.
LAKE: dict[str, Any] = {
    "world": "frozen_lake",
    "moves": ["left", "down", "right", "up"],
    "max_steps": 100,
}
COPIES, ROUNDS = 1024, 7


def one_at_a_time(env: gymnasium.Env[Any, Any], steps: int) -> float:
    """Random moves, with the resets that they call for."""
    actions = np.random.default_rng(0).integers(4, size=steps).tolist()
    env.reset(seed=0)
    began = time.process_time()
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    return steps / (time.process_time() - began)


def many_at_a_time(envs: gymnasium.vector.VectorEnv[Any, Any, Any], steps: int) -> float:
    batches = np.random.default_rng(0).integers(4, size=(steps, COPIES))
    envs.reset(seed=0)
    began = time.process_time()
    for actions in batches:
        envs.step(actions)
    return batches.size / (time.process_time() - began)


def measure() -> list[float]:
    """Medians of rounds in which the contenders take turns."""
    ours, theirs = gymnasium.make(ID, **LAKE), gymnasium.make("FrozenLake-v1")
    our_vector = gymnasium.make_vec(ID, COPIES, **LAKE)
    their_vector = gymnasium.make_vec("FrozenLake-v1", COPIES, "sync")
    rounds = [
        (
            one_at_a_time(ours, 100_000),
            one_at_a_time(theirs, 30_000),
            many_at_a_time(our_vector, 2000),
            many_at_a_time(their_vector, 30),
        )
        for _ in range(ROUNDS)
    ]
    return [statistics.median(rates) for rates in zip(*rounds, strict=True)]


def rows() -> Iterator[Row]:
    rates = on_one_core(measure)
    for work, (ours, theirs), target in (
        ("env.step", rates[:2], "3x"),
        (f"{COPIES:,} copies, against SyncVectorEnv", rates[2:], "50x"),
    ):
        yield work, f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.1f}x", target
