"""What a script can read of a deep run: curves, true values, distributions and samples."""

import csv
import json
import threading
from itertools import islice

import numpy as np
import pytest
from numpy.testing import assert_allclose

import rlcore
from gridlab.api import answers
from gridlab.encoding import to_json
from rlcore.agents.registry import ALGORITHMS
from rlcore.runs.snapshot import Snapshot
from tests.api.client import FOR_EVER, read, unpack
from tests.running import brisk

WORLD = {"grid": ["S..", ".#G"], "slip": 0.1, "gamma": 0.9}


def fields(algorithm, **more):
    return {"world": WORLD, "algorithm": algorithm, "params": brisk(algorithm)} | more


def headers(socket):
    for message in socket:
        if isinstance(message, bytes):
            header, tables = unpack(message)
            answers.FrameHeader.model_validate(header)
            yield header, tables


@pytest.mark.parametrize(("algorithm", "table"), [("rainbow", "policy"), ("ppo", "behavior")])
def test_curves_and_true_values(api, algorithm, table):
    run = api.finish(**fields(algorithm, steps=100))
    snapshot, history = api.fetch(run, "/snapshot"), api.fetch(run, "/returns")
    result = rlcore.train(WORLD, algorithm, seed=0, steps=100, **brisk(algorithm))
    assert history["updates"] == json.loads(to_json(result.updates)) != []
    assert history["grades"] == json.loads(to_json(result.grades))

    truth = read(api.post("/solve", json={"world": WORLD, "policy": snapshot[table]}))
    assert_allclose(np.array(snapshot["true_values"], float), np.array(truth["values"], float))
    assert history["grades"][-1]["true_value"] == pytest.approx(truth["start_value"])
    assert history["grades"][-1]["predicted_value"] == snapshot["values"][0][0]

    rows = csv.DictReader(api.get(f"/runs/{run}/updates.csv").text.splitlines())
    assert [float(row["loss"]) for row in rows] == [row["loss"] for row in history["updates"]]
    with api.stream(run) as socket:
        *_, curve, frame = map(json.loads, socket)
    assert (curve["updates"], frame["true_values"]) == (history["updates"], snapshot["true_values"])


def test_a_cells_distribution(api):
    run = api.finish(**fields("rainbow", steps=100))
    found, q = api.fetch(run, "/distribution?cell=0,1"), api.fetch(run, "/snapshot")["q"]
    assert_allclose(np.dot(found["chances"], found["atoms"]), q[0][1], atol=1e-4)
    result = rlcore.train(WORLD, "rainbow", seed=0, steps=100, **brisk("rainbow"))
    assert found == vars(result.distribution((0, 1)))
    with api.stream(run, "?format=binary") as socket:
        socket.send(json.dumps({"type": "view", "tables": [], "cell": [0, 1]}))
        assert next(h for h, _ in headers(socket) if h["cell"])["cell"]["distribution"] == found

    assert api.fetch(run, "/distribution?cell=1,2") is None  # the goal
    assert api.fetch(api.finish(steps=1), "/distribution?cell=0,0") is None
    for query, place in (("cell=2,0", "cell"), ("cell=0", "cell"), ("cell=0,0&held=1", "held")):
        refusal = read(api.get(f"/runs/{run}/distribution?{query}"), 422)
        assert refusal["detail"][0]["loc"] == ["query", place]


def test_a_step_explains_a_sample_of_the_last_batch(api):
    run = api.start(**fields("ppo", paused=True))
    assert api.command(run, "step")["explanation"]["sample"] is None
    explanation = api.command(run, "step", steps=19)["explanation"]
    assert explanation == api.fetch(run, "/snapshot")["explanation"]
    sample = explanation["sample"]
    error = next(line for line in sample["lines"] if line["symbol"] == "δ")
    terms = {term["id"]: term["value"] for term in error["terms"]}
    assert (sample["step"], terms["reward"]) == (16, sample["reward"])
    assert eval(error["formula"], terms) == pytest.approx(error["result"], abs=1e-4)


def test_a_live_frames_true_values_are_solved_only_with_its_grade(own_api, monkeypatch):
    api, solve, threads = own_api(), Snapshot.true_values.func, set()

    def noted(snapshot):
        threads.add(threading.current_thread().name.rpartition("_")[0])
        return solve(snapshot)

    monkeypatch.setattr(Snapshot.true_values, "func", noted)
    monkeypatch.setitem(vars(ALGORITHMS["sarsa"]), "estimates", "behavior")  # needs no worker
    run = api.start(world=WORLD, algorithm="sarsa", speed=100, steps=FOR_EVER)
    with api.stream(run, "?format=binary&tables=true_values") as socket:
        seen = (tables["true_values"] for _, tables in headers(socket) if tables)
        first = next(seen)[0, 0]
        assert any(table[0, 0] != first for table in islice(seen, 200))
    assert threads - {"compiler"} == {"small-solves"}  # the grader's lane
