"""Invalid input is a 422 that says where and why."""

import json

import pytest

from tests.api.client import read

JSON = {"Content-Type": "application/json"}


def fault(response):
    first = read(response, 422)["detail"][0]
    return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"


@pytest.mark.parametrize(
    ("fields", "place", "words"),
    [
        ({"world": "clif"}, "world", "'cliff'"),
        ({"world": {"grid": ["S.", "G"]}}, "world.grid.1", "row 1 has 1 cells"),
        ({"world": {"grid": ["S..", "G.?"]}}, "world.grid.1", "row 1, column 2"),
        ({"world": {"grid": ["..G"]}}, "world.grid", "no start"),
        ({"world": {"grid": ["S" * 1025]}}, "world.grid.0", "1024"),
        ({"world": {"grid": ["S"] * 1025}}, "world.grid", "1024"),
        ({"world": {"preset": "cliff", "slip": 2}}, "world.slip", "1"),
        ({"world": {"preset": "cliff", "gama": 1}}, "world", "'gamma'"),
        ({"algorithm": "qlearning"}, "algorithm", "'q_learning'"),
        ({"params": {"alpha": 2}}, "params.alpha", "0 to 1"),
        ({"params": {"alfa": 0.5}}, "params", "'alpha'"),
        ({"algorithm": "value_iteration", "episodes": 3}, "episodes", "sweeps"),
        ({"seed": -1}, "seed", "0"),
        ({"speed": 0}, "speed", "0.001"),
    ],
)
def test_a_run_that_cannot_be(api, fields, place, words):
    where, why = fault(api.try_start(**fields)).split(": ", 1)
    assert where == f"body.{place}"
    assert words in why


def test_a_policy_that_cannot_be(api):
    body = {"world": {"grid": ["S.G"]}, "policy": [[[1, 0, 0, 0], [1, 1, 0, 0], [1, 0, 0, 0]]]}
    assert "row 0, column 1" in fault(api.post("/solve", json=body))


def test_a_command_that_cannot_be(api):
    run = api.start(algorithm="value_iteration", paused=True)
    assert "'pause'" in fault(api.try_command(run, "halt"))
    assert "not both" in fault(api.try_command(run, "step", steps=1, episodes=1))
    assert "plays no episodes" in fault(api.try_command(run, "step", episodes=1))
    assert "query.wait" in fault(api.get(f"/runs/{run}?wait=nan"))


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b'{"world": }', "at character 10"),
        (b'{"world": "\xff"}', "not valid JSON"),
        (b"[" * 200_000, "not valid JSON"),
        (b'{"world": {"grid": ["SG"], "slip": NaN}}', "finite"),
        (b'{"world": "\\ud800"}', "unknown preset"),
    ],
    ids=["broken", "not UTF-8", "too deep", "NaN", "half a character"],
)
def test_a_body_that_is_not_strict_json(api, body, words):
    assert words in fault(api.post("/solve", content=body, headers=JSON))


def test_a_forgotten_content_type_is_named(api):
    response = api.post("/solve", data={"world": "cliff"})
    assert "Content-Type: application/json" in fault(response)


@pytest.mark.parametrize("route", ["/solve", "/runs", "/runs/resolve"])
def test_a_world_is_never_read_as_a_path(api, tmp_path, route):
    (path := tmp_path / "world.json").write_text(json.dumps({"grid": ["SG"]}))
    rest = {} if route == "/solve" else {"algorithm": "sarsa"}
    for world in (str(path), {"preset": str(path)}):
        assert "unknown preset" in fault(api.post(route, json={"world": world, **rest}))
