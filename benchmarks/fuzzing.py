"""Requests that schemathesis makes from the OpenAPI description, and malformed stream messages."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from unittest import SkipTest

import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.core.errors import InvalidSchema
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.api.client import CLIFF, read

EXAMPLES, SECONDS = 40, 4  # for each operation, valid and invalid alike; whichever ends first
HANG_SECONDS = 30
WORLD = {"grid": ["S..", ".#G"]}
STUDY = {"world": WORLD, "entries": ["sarsa", "q_learning"], "seeds": 2, "episodes": 5}

schemathesis.serializer.alias("application/zip", "application/octet-stream")

_VIEWS: tuple[dict[str, Any], ...] = (
    {"tables": ["no such table", "", "\ud800"]},
    {"tables": ["q"] * 33},
    {"tables": ["q", "q"], "cell": [10**30, 0]},
    {"tables": ["values"], "cell": [0, 2**63 - 1], "held": 2**63},
    {"tables": ["values"], "cell": [-1, 0.5]},
    {"tables": ["no such table", "__class__"], "held": 99},
    {"tables": None},
)
MESSAGES: tuple[str | bytes, ...] = (
    *("", "{", "null", "[]", "NaN", "\0", '{"type": "pause"}', "[" * 30_000, "9" * 30_000),
    *(b"", b"\xff\xfe", " " * 2**17),
    *(json.dumps({"type": "view", **view}) for view in _VIEWS),
)


class _OutOfTime(BaseException):
    """Hypothesis would take an Exception for a finding, and try to repeat it."""


@dataclass
class Findings:
    answers: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


def operations(api: Any) -> Iterator[Any]:
    description = read(api.get(f"{api.url}/openapi.json"))
    # Or else many of the invalid requests would merely lack a token, which the role tests cover.
    del description["components"]["securitySchemes"]
    for part in (
        description,
        *(o for path in description["paths"].values() for o in path.values()),
    ):
        part.pop("security", None)
    for each in schemathesis.openapi.from_dict(description).get_all_operations():
        yield each.ok()  # type: ignore[union-attr]


def fuzz(api: Any, operation: Any, student_id: str, found: Findings, number: int = 0) -> None:
    """`number` seeds the requests."""
    ids = {"students": student_id} | _things(api, operation.path)
    # Any text is a valid id, so the search for an invalid one is long and finds nothing.
    can_be_wrong = operation.query or operation.body or len(operation.path_parameters) > 1
    for mode in GenerationMode if can_be_wrong else [GenerationMode.POSITIVE]:
        cases = operation.as_strategy(generation_mode=mode)
        try:
            _draw(api, cases, ids, found, number)
        except InvalidSchema:
            if mode is GenerationMode.POSITIVE:
                raise
            # schemathesis can mutate a schema into one that it cannot draw from.
            found.answers["search for invalid requests cut short"] += 1


def _draw(api: Any, cases: Any, ids: dict[str, str], found: Findings, number: int) -> None:
    deadline = time.monotonic() + SECONDS / 2

    @seed(number)
    @settings(
        max_examples=EXAMPLES // 2,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.integers(0, 4))
    def probe(case: Any, die: int) -> None:
        if die < 4:
            _make_plausible(case, ids)
        _send(api, case, found)
        if time.monotonic() > deadline:
            raise _OutOfTime

    with suppress(_OutOfTime, Unsatisfiable, SkipTest):
        probe()


def _things(api: Any, path: str) -> dict[str, str]:
    """The id of whatever the path is about; a fresh one, where a request can change it."""
    bodies = {"worlds": WORLD, "experiments": STUDY, "runs": CLIFF | {"steps": 900, "paused": True}}
    if "/lessons/" in path:
        return {"lessons": read(api.get("/lessons"))[0]["id"]}
    if path.endswith("/tables"):
        return {"runs": read(api.post("/runs/own", json={"world": "cliff"}), 201)["id"]}
    ids = {
        kind: read(api.post(f"/{kind}", json=body), 201)["id"]
        for kind, body in bodies.items()
        if f"/{kind}/{{id}}" in path or "{kind}" in path or path.endswith("/stage")
    }
    if "runs" in ids:
        api.command(ids["runs"], "step", steps=300)
    if "experiments" in ids:
        api.get(f"/experiments/{ids['experiments']}?wait={HANG_SECONDS}")
    return ids


def _make_plausible(case: Any, ids: dict[str, str]) -> None:
    """Random ids and worlds are refused at the door, which would leave the rest untried."""
    if "id" in (parameters := case.path_parameters or {}):
        kind = str(parameters.get("kind") or case.path.split("/{id}")[0].rpartition("/")[2])
        parameters["id"] = ids.get(kind, parameters["id"])
    if isinstance(case.body, dict):
        known = {"world": "cliff", "algorithm": "q_learning", "run": ids.get("runs")}
        known |= {"entries": STUDY["entries"]}  # type: ignore[dict-item]
        case.body |= {name: known[name] for name in case.body.keys() & known.keys()}


def _send(api: Any, case: Any, found: Findings) -> None:
    with suppress(TypeError, ValueError):  # to wait when asked to is no hang
        if float((case.query or {}).get("wait")) > 0:  # type: ignore[arg-type]
            case.query["wait"] = 0.01
    options = {"timeout": HANG_SECONDS, "allow_redirects": False}
    try:
        bearer = {"Authorization": f"Bearer {api.token}"}
        outcome = str(case.call(base_url=api.url, headers=bearer, **options).status_code)
    except (requests.Timeout, requests.ConnectionError) as error:
        outcome = type(error).__name__
    found.answers[outcome] += 1
    if outcome[0] not in "234":
        asked = (case.path_parameters, case.query, case.body)
        found.faults.append(f"{outcome}: {case.method} {case.path} {ascii(asked)[:600]}")


def garble(api: Any, path: str, found: Findings) -> None:
    """Each message on a socket of its own, which must close properly or go on answering."""
    for message in MESSAGES:
        outcome = _after(api, path, message)
        found.answers[outcome] += 1
        if outcome not in ("carried on", "403", "1003", "1008", "1009"):
            found.faults.append(f"{outcome}: {path} {ascii(message)[:100]}")


def _after(api: Any, path: str, message: str | bytes) -> str:
    try:
        with api.socket(path, max_queue=None) as socket:
            socket.send(message)
            time.sleep(0.3)
            return "carried on" if socket.ping().wait(5) and socket.ping().wait(5) else "hang"
    except InvalidStatus as refusal:
        return str(refusal.response.status_code)
    except ConnectionClosed as closed:
        return str(closed.rcvd.code) if closed.rcvd else "dropped"
