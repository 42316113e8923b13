"""Answers are encoded straight from arrays; these hold them to the models that describe them."""

import csv
import re

import numpy as np
import pytest
from pydantic import TypeAdapter

import rlcore
from gridlab.api import answers
from gridlab.api.run_info import RunInfo
from rlcore.agents.registry import ALGORITHMS
from rlcore.runs.spec import Spec
from tests.api.client import CLIFF, read, unpack


def checked(model, response, status=200):
    TypeAdapter(model).validate_json(response.content)
    return read(response, status)


def test_health_states_the_limits(api):
    health = checked(answers.Health, api.get("/health"))
    assert health["ready"]
    assert (health["limits"]["paced_runs"], health["limits"]["queued_runs"]) == (200, 1000)


def test_the_catalogue_declares_what_the_page_draws(api):
    described = {each["id"]: each for each in read(api.get("/algorithms"))}
    traits = {
        id: [described[id][name] for name in ("deep", "stochastic", "estimates")]
        for id in ("sarsa", "dqn", "ppo", "exact_policy_gradient")
    }
    assert traits == {
        "sarsa": [False, False, None],
        "dqn": [True, False, "policy"],
        "ppo": [True, True, "behavior"],
        "exact_policy_gradient": [False, True, None],
    }
    for each in described.values():
        metrics, params = {m["id"] for m in each["metrics"]}, {p["name"] for p in each["params"]}
        assert {name for chart in each["charts"] for name in chart["series"]} <= metrics
        assert {n for p in each["charts"] + each["layers"] for n in p["only_with"] or {}} <= params


def test_the_catalogue_lists_everything(api):
    algorithms = checked(list[answers.Algorithm], api.get("/algorithms"))
    presets = checked(list[answers.Preset], api.get("/presets"))
    assert [each["id"] for each in algorithms] == list(ALGORITHMS)
    assert [each["id"] for each in presets] == list(rlcore.PRESETS)


@pytest.mark.parametrize("world", rlcore.PRESETS)
def test_a_solution_is_the_librarys(api, world):
    solution = checked(answers.Solution, api.post("/solve", json={"world": world}))
    np.testing.assert_array_equal(np.array(solution["q"], float), rlcore.solve(world).q)


def test_a_policy_is_evaluated(api):
    body = {"world": "corners", "policy": "uniform"}
    solution = checked(answers.Solution, api.post("/solve", json=body))
    assert solution["values"][0] == pytest.approx([0, -14, -20, -22])
    assert np.mean(solution["advantage"][0][1]) == pytest.approx(0, abs=1e-9)


def test_a_solution_in_binary_form(api):
    header, tables = unpack(api.post("/solve?format=binary", json={"world": "cliff"}).content)
    assert answers.SolutionHeader.model_validate(header).start_value == -13
    np.testing.assert_array_equal(tables["values"], rlcore.solve("cliff").values)
    assert tables["arrows"][3, 0].tolist() == [255, 0, 0, 0]


def test_every_answer_about_a_run(api):
    started = api.try_start(world="maze", steps=300)
    path = f"/runs/{checked(RunInfo, started, 201)['id']}"
    info = checked(RunInfo, api.get(f"{path}?wait=50"))
    snapshot = checked(answers.Snapshot, api.get(f"{path}/snapshot"))
    history = checked(answers.History, api.get(f"{path}/returns"))
    rollout = checked(answers.Rollout, api.post(f"{path}/rollout", json={"seed": 1}))
    assert checked(RunInfo, api.post(f"{path}/commands", json={"type": "stop"})) == info
    assert info in checked(list[RunInfo], api.get("/runs"))
    assert (info["status"], info["steps"], info["grade"]) == ("finished", 300, snapshot["grade"])
    assert info["url"] == f"{api.url}/#run={info['id']}"
    assert len(history["returns"]) == snapshot["episodes"]
    assert rollout == read(api.post(f"{path}/rollout", json={"seed": 1}))


def test_resolving_fills_in_defaults_and_starts_nothing(api):
    spec = checked(Spec, api.post("/runs/resolve", json=CLIFF | {"tag": "resolved"}))
    assert read(api.get("/runs?tag=resolved")) == []
    assert spec == api.fetch(api.start())["spec"]
    assert spec["steps"] > 0


def test_the_csv_has_the_same_episodes(api):
    run = api.finish(episodes=20)
    history = api.fetch(run, "/returns")
    rows = list(csv.DictReader(api.get(f"/runs/{run}/returns.csv").text.splitlines()))
    assert [int(row["episode"]) for row in rows] == list(range(1, 21))
    assert [float(row["return"]) for row in rows] == history["returns"]
    assert [int(row["length"]) for row in rows] == history["lengths"]


def test_numbers_that_are_not_finite_are_null(api):
    world = {"grid": ["S#G"], "gamma": 1}
    solution = read(api.post("/solve", json={"world": world, "policy": "left"}))
    assert solution["values"] == [[None, None, 0]]
    run = api.finish(world=world, steps=50)
    assert api.fetch(run, "/snapshot")["grade"]["policy_value"] is None
    assert {mark["policy_value"] for mark in api.fetch(run, "/returns")["grades"]} == {None}


def examples(api, path):
    operation = read(api.get(f"{api.url}/openapi.json"))["paths"][f"/api{path}"]["post"]
    named = operation["requestBody"]["content"]["application/json"]["examples"]
    assert named
    return [example["value"] for example in named.values()]


def test_every_example_in_the_description_works(api):
    for body in examples(api, "/solve"):
        assert read(api.post("/solve", json=body))["start_value"] is not None
    for body in examples(api, "/runs"):
        assert api.command(api.start(**body), "pause")["error"] is None
    run = api.start(speed=1)
    infos = [api.command(run, **body) for body in examples(api, "/runs/{id}/commands")]
    assert [info["status"] for info in infos] == ["paused"] * 9 + ["running", "running", "stopped"]


def test_the_books_experiments_are_requests_that_work(api):
    presets = [preset for preset in read(api.get("/presets")) if preset["book"]]
    assert {"cliff", "shortcut_maze"} <= {preset["id"] for preset in presets}
    for preset in presets:
        for entry in preset["book"].pop("entries"):
            wish = {"world": preset["id"], **entry, **preset["book"]}
            spec = read(api.post("/runs/resolve", json=wish))
            assert entry["params"].items() <= spec["params"].items()


def test_a_parameter_beside_the_algorithm_is_sent_to_params(api):
    refusal = api.post("/runs", json={"world": "cliff", "algorithm": "sarsa", "alpha": 0.5})
    assert refusal.status_code == 422
    assert "alpha is a parameter, so it belongs in params" in refusal.text


def test_every_schema_that_the_description_mentions_is_there(api):
    response = api.get(f"{api.url}/openapi.json")
    mentioned = set(re.findall(r'"\$ref":"#/components/schemas/([^"]+)"', response.text))
    assert {"FrameMessage", *mentioned} <= set(response.json()["components"]["schemas"])


def test_the_docs_page_needs_no_other_host(api):
    page = api.get(f"{api.url}/docs").text
    assert "swagger-ui" in page
    assert not re.search(r"https?://", page)
