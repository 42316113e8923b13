"""Every algorithm in every world of the contract, through each operation of the REST API."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from rlcore.agents.registry import ALGORITHMS
from tests.api.client import Api
from tests.contract import rest
from tests.contract.pairing import WORLDS, Pairing, studies
from tests.serving import running_server

COLUMNS = ("Algorithm", "Worked", "Refused", "Faults", "Seconds")


def rows() -> Iterator[tuple[str, ...]]:
    for algorithm in ALGORITHMS:
        yield row(algorithm)


def row(algorithm: str) -> tuple[str, ...]:
    began, pairings = time.monotonic(), [Pairing(algorithm, feature) for feature in WORLDS]
    refused = [pairing for pairing in pairings if pairing.reason_to_refuse]
    faults: list[str] = []
    left = {}

    def attempt(what: object, check: Callable[[], Any]) -> Any:
        try:
            return check()
        except Exception as error:
            faults.append(f"{what}: {error!r:.200}")
            return None

    with tempfile.TemporaryDirectory() as data:
        with _server(data) as api:
            for pairing in pairings:
                check = rest.assert_refused if pairing in refused else rest.drive
                if outcome := attempt(pairing, partial(check, api, pairing)):
                    left[pairing] = outcome
        with _server(data) as api:
            for pairing, outcome in left.items():
                attempt(f"{pairing}, reopened", partial(rest.assert_reopens, api, outcome))
            for group in studies(list(left)):
                attempt(f"a study from {group[0]}", partial(rest.compare, api, group))
    counts = str(len(left)), str(len(refused))
    return algorithm, *counts, "\n".join(faults) or "none", f"{time.monotonic() - began:.0f}"


@contextmanager
def _server(data: str) -> Iterator[Any]:
    with running_server(data=data) as server, Api(server.url) as api:
        yield api
