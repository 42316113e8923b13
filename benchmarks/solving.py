"""The exact solution of slippery lakes with 10% holes, to 1e-6 at γ 0.99"""

import resource
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

import rlcore
from benchmarks.peers.value_iteration import GAMMA, with_scipy
from benchmarks.timing import Row, on_one_core

COLUMNS = ("World", "rlcore.solve", "Memory", "scipy.sparse", "Ratio (target 8)", "Difference")
REWARDS = {"goal pays": {".": 0, "H": 0, "G": 1}, "steps cost": {".": -1, "H": -100, "G": 0}}


def lake(side: int, rewards: dict[str, int]) -> dict[str, Any]:
    cells = np.where(np.random.default_rng(0).random((side, side)) < 0.1, "H", ".")
    cells[:2, :2] = cells[-2:, -2:] = "."
    cells[0, 0], cells[-1, -1] = "S", "G"
    legend = {symbol: {"reward": rewards[symbol]} for symbol in "HG"}
    fields = {"legend": legend, "step_reward": rewards["."], "slip": 2 / 3, "gamma": GAMMA}
    return {"grid": ["".join(row) for row in cells], **fields}


def ours(world: dict[str, Any], warm_up: dict[str, Any]) -> tuple[float, np.ndarray, float]:
    """Seconds from the world's fields to V*, Q* and the policy; the values; peak megabytes."""
    for each in (warm_up, world):
        began = time.perf_counter()
        solution = rlcore.solve(each)
        values, _, _ = solution.values, solution.q, solution.policy
        elapsed = time.perf_counter() - began
    return elapsed, values, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def rows() -> Iterator[Row]:
    for side in (512, 1024):
        for name, rewards in REWARDS.items():
            world = lake(side, rewards)
            our_time, values, memory = on_one_core(ours, world, lake(128, rewards))
            cells = np.array([list(row) for row in world["grid"]])
            pay = np.select([cells == "H", cells == "G"], [rewards[s] for s in "HG"], rewards["."])
            peer_time, theirs = on_one_core(with_scipy, np.isin(cells, ["H", "G"]), pay)
            yield (
                f"{side} x {side}, {name}",
                f"{our_time:.2f} s",
                f"{memory:,.0f} MB",
                f"{peer_time:.1f} s",
                f"{peer_time / our_time:.1f}",
                f"{np.abs(values - theirs).max():.0e}",
            )
