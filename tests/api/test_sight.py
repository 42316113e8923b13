"""Signs, readings and estimates, as the page and scripts get them."""

import numpy as np

import rlcore
from tests.api.client import read, unpack

LOCKED = {
    "grid": ["kSDG"],
    "legend": {"k": {"kind": "key", "color": "red"}, "D": {"kind": "door", "color": "red"}},
    "observation": "walls",
}


def test_signs_follow_the_keys_held(api):
    solution = read(api.post("/solve", json={"world": LOCKED}))
    assert solution["signs"] == [[-1, 7, -1, -1]]
    assert solution["by_keys"][0]["signs"] == [[13, 5, 5, -1]]
    _, tables = unpack(api.post("/solve?format=binary&held=1", json={"world": LOCKED}).content)
    np.testing.assert_array_equal(tables["signs"], [[13, 5, 5, 255]])
    assert rlcore.solve("cliff").signs is None


def test_a_player_gets_the_noisy_reading(api):
    game = {"world": LOCKED | {"sensor_noise": 1}, "seed": 0, "actions": ["left"]}
    played = read(api.post("/play", json=game))
    assert (played["cell"], played["reading"]) == ([0, 0], 15 - 13)


def test_a_run_file_keeps_the_reading(api):
    run = api.finish(world="t_maze", params={"history": 2}, steps=50, seed=0)
    content = api.get(f"/runs/{run}/download").content
    copy = read(api.post("/runs/import", content=content), 201)["id"]
    readings = [api.fetch(each, "/snapshot")["reading"] for each in (run, copy)]
    result = rlcore.train("t_maze", "q_learning", history=2, steps=50, seed=0)
    assert readings == [result.reading] * 2
    assert result.reading is not None
