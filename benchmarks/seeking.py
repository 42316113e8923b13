"""`seek` over REST in a finished run of 100 million steps (target 200 ms)"""

import time
from collections.abc import Iterator

import httpx
import numpy as np

from benchmarks.serving import warm_server
from benchmarks.timing import Row

COLUMNS = ("World", "Method", "Median", "Slowest of 30")
STEPS = 100_000_000
RUNS = (("cliff", "q_learning"), ("courtyard", "sarsa_lambda"), ("gardens", "dyna_q"))


def _milliseconds(client: httpx.Client, world: str, algorithm: str) -> Iterator[float]:
    wish = {"world": world, "algorithm": algorithm, "seed": 0, "steps": STEPS}
    path = f"/api/runs/{client.post('/api/runs', json=wish).json()['id']}"
    client.get(path, params={"wait": 600})
    for step in np.random.default_rng(0).integers(STEPS, size=30).tolist():
        began = time.perf_counter()
        client.post(f"{path}/commands", json={"type": "seek", "step": step}).raise_for_status()
        yield 1000 * (time.perf_counter() - began)


def rows() -> Iterator[Row]:
    with warm_server() as url, httpx.Client(base_url=url, timeout=700) as client:
        for run in RUNS:
            times = list(_milliseconds(client, *run))
            yield *run, f"{np.median(times):.0f} ms", f"{max(times):.0f} ms"
