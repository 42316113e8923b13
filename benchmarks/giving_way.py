"""A study at full tilt in the server, and what live runs and other studies notice of it"""

import statistics
import time
from collections.abc import Iterator
from typing import Any

import httpx

from benchmarks.crowding import TABULAR, VIEWERS, bystanders, start_run
from benchmarks.serving import warm_server
from benchmarks.timing import Row, seconds

COLUMNS = ("Measure", "With no study", "Beside the study", "Its own speed")
SECONDS = 5.0
SMALL = {"world": "cliff", "entries": ["sarsa", "q_learning"], "seeds": 100, "episodes": 500}
LENGTHS = (1_000_000, 10_000)  # short runs spend much of their time in Python, holding the GIL
HUGE = {
    "world": "cliff",
    "entries": ["q_learning"],
    "seeds": 1000,
    "over": {"alpha": [each / 100 for each in range(1, 101)]},
}


def _start_study(client: httpx.Client, wish: dict[str, Any]) -> str:
    started = client.post("/experiments?runs=false", json=wish).raise_for_status()
    return f"/experiments/{started.json()['id']}"


def _rates(client: httpx.Client, run: str | None = None) -> tuple[float, float]:
    """The run's steps a second, and the studies' runs a second."""

    def steps() -> tuple[int, int]:
        own = client.get(f"/runs/{run}").json()["steps"] if run else 0
        return own, sum(each["done"] for each in client.get("/experiments").json())

    before, began = steps(), time.perf_counter()
    time.sleep(SECONDS)
    after, spent = steps(), time.perf_counter() - began
    return (after[0] - before[0]) / spent, (after[1] - before[1]) / spent


def _rest(client: httpx.Client) -> str:
    waits = []
    for _ in range(200):
        time.sleep(0.01)
        waits.append(1000 * client.post("/solve", json={"world": "cliff"}).elapsed.total_seconds())
    return f"p95 {statistics.quantiles(waits, n=20)[-1]:.1f} ms"


def _paced(client: httpx.Client) -> tuple[str, float]:
    figures: list[str] = []
    with bystanders(client, figures):
        _, study = _rates(client)
    return figures[0], study


def _flat_out(client: httpx.Client) -> tuple[float, float]:
    run = start_run(client, TABULAR)
    time.sleep(0.5)
    rates = _rates(client, run)
    client.delete(f"/runs/{run}")
    return rates


def _small_study(client: httpx.Client) -> str:
    def work(seed: int) -> None:
        path = _start_study(client, SMALL | {"first_seed": seed})
        assert client.get(f"{path}?wait=120&runs=false").json()["status"] == "finished"
        client.get(f"{path}/curves").raise_for_status()

    return f"{seconds(work):.2f} s"


def rows() -> Iterator[Row]:
    with warm_server() as url, httpx.Client(base_url=f"{url}/api", timeout=150) as client:
        rest, (paced, _), (flat_out, _) = _rest(client), _paced(client), _flat_out(client)
        small = _small_study(client)
        for steps in LENGTHS:
            huge = _start_study(client, HUGE | {"steps": steps})
            _, alone = _rates(client)
            yield f"A study of {steps:,}-step runs", "", "", f"{alone:,.0f} runs/s"
            yield "  POST /solve of the cliff", rest, _rest(client), ""
            beside, study = _paced(client)
            yield f"  Slowest of {VIEWERS} viewers", paced, beside, f"{study / alone:.0%}"
            rate, study = _flat_out(client)
            speeds = f"{flat_out / 1e6:.1f} M steps/s", f"{rate / flat_out:.0%} of that"
            yield "  A flat-out run", *speeds, f"{study / alone:.0%}"
            yield "  2 × 100 seeds of 500 episodes", small, _small_study(client), ""
            assert client.get(f"{huge}?runs=false").json()["status"] == "running"
            client.delete(huge)
