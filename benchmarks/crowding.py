"""Deep runs in a worker process, and what the server's other users notice of them"""

import statistics
import subprocess
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import httpx
from websockets.sync.client import connect

import rlcore
from benchmarks.timing import Row, on_one_core, seconds
from tests.serving import running_server

COLUMNS = ("Measure", "Figure")
VIEWERS, SPEED = 10, 30  # each watches a tabular run of its own, of so many steps a second
CROWD = 30
SECONDS = 10.0
LIBRARY_STEPS = 50_000
TABULAR = {"world": "cliff", "algorithm": "q_learning", "steps": 10**12}
DEEP = TABULAR | {"algorithm": "dqn"}


def start_run(client: httpx.Client, wish: dict[str, Any]) -> str:
    return str(client.post("/runs", json=wish).raise_for_status().json()["id"])


def _count_frames(url: str, done: threading.Event) -> float:
    """A second."""
    with connect(url, max_size=None) as socket:
        socket.recv()
        frames, began = 0, time.perf_counter()
        while not done.is_set():
            frames += isinstance(socket.recv(), bytes)
        return frames / (time.perf_counter() - began)


@contextmanager
def bystanders(
    client: httpx.Client, figures: list[str], wish: dict[str, Any] = TABULAR, count: int = VIEWERS
) -> Iterator[None]:
    """Watch paced runs and ask after one meanwhile. Afterwards, say how that went."""
    runs = [start_run(client, wish | {"speed": SPEED, "seed": seed}) for seed in range(count)]
    base, done, waits = client.base_url.copy_with(scheme="ws"), threading.Event(), []

    def ask() -> None:
        while not done.wait(0.02):
            began = time.perf_counter()
            client.get(f"/runs/{runs[0]}").raise_for_status()
            waits.append(1000 * (time.perf_counter() - began))

    with ThreadPoolExecutor(count + 1) as pool:
        streams = [f"{base}runs/{run}/stream?format=binary" for run in runs]
        viewers, asking = [pool.submit(_count_frames, s, done) for s in streams], pool.submit(ask)
        try:
            yield
        finally:
            done.set()
    asking.result()
    slowest, p95 = min(each.result() for each in viewers), statistics.quantiles(waits, n=20)[-1]
    figures.append(f"{slowest:.1f} frames/s; REST p95 {p95:.1f} ms")
    for run in runs:
        client.delete(f"/runs/{run}")


def _first_step_seconds(client: httpx.Client) -> float:
    began = time.perf_counter()
    run = start_run(client, DEEP | {"steps": 1})
    assert client.get(f"/runs/{run}?wait=120").json()["steps"] == 1
    return time.perf_counter() - began


def _deep_rate(client: httpx.Client) -> float:
    """Steps a second of the whole crowd."""

    def steps() -> int:
        return sum(info["steps"] for info in client.get("/runs?tag=crowd").json())

    before, began = steps(), time.perf_counter()
    time.sleep(SECONDS)
    return (steps() - before) / (time.perf_counter() - began)


def _library_rate() -> float:
    def train(seed: int) -> None:
        rlcore.train("cliff", "dqn", seed=seed, steps=LIBRARY_STEPS)

    return LIBRARY_STEPS / seconds(train, repeats=3)


def _workers_memory(server: int) -> str:
    listing = subprocess.check_output(["ps", "-A", "-o", "ppid=,rss="], text=True)
    processes = [[int(word) for word in line.split()] for line in listing.splitlines()]
    return " + ".join(f"{size / 1024:,.0f} MB" for parent, size in processes if parent == server)


def rows() -> Iterator[Row]:
    library, felt, among = on_one_core(_library_rate), list[str](), list[str]()
    with (
        running_server(GRIDLAB_WORKERS="1") as server,
        httpx.Client(base_url=f"{server.url}/api", timeout=150) as client,
    ):
        with bystanders(client, felt):
            time.sleep(SECONDS / 2)
        with bystanders(client, felt):
            cold = _first_step_seconds(client)
        warm = statistics.median(_first_step_seconds(client) for _ in range(9))
        idle = _workers_memory(server.process.pid)
        for seed in range(CROWD):
            start_run(client, DEEP | {"seed": seed, "tag": "crowd"})
        alone = _deep_rate(client)
        with bystanders(client, felt):
            beside = _deep_rate(client)
        crowded = _workers_memory(server.process.pid)
        with bystanders(client, among, DEEP, count=1):
            time.sleep(SECONDS / 2)
    crowd = f"{CROWD} flat-out DQN runs"
    for when, figure in zip(("no deep run", "torch loading", crowd), felt, strict=True):
        yield f"Slowest of {VIEWERS} tabular viewers at {SPEED} steps/s, with {when}", figure
    yield f"A viewer of DQN at {SPEED} steps/s, with {crowd}", among[0]
    yield "DQN in the library, on one core", f"{library:,.0f} steps/s"
    for who, rate in ((crowd, alone), ("The same beside the viewers", beside)):
        yield who, f"{rate:,.0f} steps/s in all ({rate / library:.0%})"
    yield "From POST to a first deep step, with no worker", f"{cold:.1f} s"
    yield "The same with a worker", f"{1000 * warm:.0f} ms"
    yield "A new worker's resident memory", idle
    yield f"The same after {2 * SECONDS:.0f} s of the {CROWD} runs", crowded
