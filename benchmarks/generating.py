"""Generating a world of 1024 x 1024 cells"""

from collections.abc import Iterator

import httpx

import rlcore
from benchmarks.serving import warm_server
from benchmarks.timing import Row, seconds
from rlcore.worlds.generators import GENERATORS

COLUMNS = ("Kind", "rlcore.generate", "REST (target about 1 s)")
SIDE = 1024


def _row(kind: str, client: httpx.Client) -> Row:
    def over_rest(seed: int) -> object:
        recipe = {"kind": kind, "size": SIDE, "seed": seed}
        return client.post("/api/generate", json=recipe).raise_for_status().json()

    library = seconds(lambda seed: rlcore.generate(kind, SIDE, seed=seed))
    return kind, f"{library:.2f} s", f"{seconds(over_rest):.2f} s"


def rows() -> Iterator[Row]:
    with warm_server() as url, httpx.Client(base_url=url) as client:
        for kind in GENERATORS:
            yield _row(kind, client)
