"""Millions of table updates a second, with ε-greedy and otherwise default settings (target 10)"""

import time
from collections.abc import Iterator
from typing import Any

import httpx

import rlcore
from benchmarks.serving import warm_server
from benchmarks.timing import Row, on_one_core
from rlcore.agents.registry import ALGORITHMS
from rlcore.runs.kinds import start_run
from rlcore.runs.spec import MAX_BUDGET, Wish, resolve

COLUMNS = ("Method", "5 x 5", "REST", "Icy", "256 x 256", "REST", "ns a step, 5 x 5", "256 x 256")
LEARNERS = [
    id
    for id, algorithm in ALGORITHMS.items()
    if algorithm.step != "sweep" and not (algorithm.is_deep or algorithm.reads_model)
]
SECONDS = 0.7


def in_the_library(world: Any) -> dict[str, tuple[float, float]]:
    """Updates and steps a second, from the start of fresh runs, each to its default budget."""
    solution, rates = rlcore.solve(world), {}
    for algorithm in LEARNERS:
        rlcore.train("maze", algorithm, steps=1)
        spec = resolve(solution.mdp, Wish(algorithm=algorithm))
        seed, spent, updates, steps = 0, 0.0, 0, 0
        while spent < SECONDS:
            run = start_run(solution, spec.model_copy(update={"seed": seed}))
            while spent < SECONDS and not run.finished:
                began = time.perf_counter()
                run.advance(200_000)
                spent += time.perf_counter() - began
            updates, steps, seed = (
                updates + run.capture().metrics["updates"],
                steps + run.steps,
                seed + 1,
            )
        rates[algorithm] = updates / spent, steps / spent
    return rates


def over_rest(client: httpx.Client, world: Any, algorithm: str) -> float:
    """Updates a second from a `resume` to a `pause`, grades and checkpoints included."""
    wish = {"world": world, "algorithm": algorithm, "seed": 0, "steps": MAX_BUDGET, "paused": True}
    path = f"/api/runs/{client.post('/api/runs', json=wish).raise_for_status().json()['id']}"
    client.post(f"{path}/commands", json={"type": "step"})
    began = time.perf_counter()
    client.post(f"{path}/commands", json={"type": "resume"})
    time.sleep(2 * SECONDS)
    client.post(f"{path}/commands", json={"type": "pause"})
    elapsed = time.perf_counter() - began
    updates: int = client.get(f"{path}/snapshot").json()["metrics"]["updates"]
    client.delete(path)
    return updates / elapsed


def rows() -> Iterator[Row]:
    large = rlcore.generate("rooms", 256, seed=0).model_dump()
    small, icy, wide = (
        on_one_core(in_the_library, world) for world in ("maze", "courtyard", large)
    )
    with warm_server(one_core=True) as url, httpx.Client(base_url=url, timeout=300) as client:
        for id in LEARNERS:
            rates = small[id][0], over_rest(client, "maze", id), icy[id][0]
            rates += wide[id][0], over_rest(client, large, id)  # type: ignore[assignment]
            costs = (f"{1e9 / each[id][1]:.0f}" for each in (small, wide))
            yield id, *(f"{rate / 1e6:.1f}" for rate in rates), *costs
