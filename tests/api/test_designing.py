import csv
import io
import json

import numpy as np
import pytest

from gridlab.api import designing
from rlcore.worlds.generators import generate

CORRIDOR = {
    "grid": ["k.SKG"],
    "legend": {"k": {"kind": "key"}, "K": {"kind": "door"}},
    "gamma": 0.5,
}


def play(api, world, actions, seed=0):
    answer = api.post("/play", json={"world": world, "seed": seed, "actions": actions})
    return designing.Played(**answer.raise_for_status().json())


def lines(answer):
    assert answer.headers["content-type"].startswith("text/csv")
    return list(csv.DictReader(io.StringIO(answer.text)))


def test_generating_matches_the_library(api):
    for kind in api.get("/generators").json():
        designing.Generator(**kind)
        made = api.post("/generate", json={"kind": kind["id"], "rows": 9, "cols": 14}).json()
        assert designing.Generated(**made).world == generate(kind["id"], 9, 14, seed=made["seed"])


def test_playing_by_hand(api):
    assert play(api, CORRIDOR, []).cell == (0, 2)
    assert play(api, CORRIDOR, ["right"]).moves[0].bumped
    won = play(api, CORRIDOR, ["left"] * 2 + ["right"] * 9)
    assert (won.steps, won.held, won.total_reward, won.success) == (6, 1, 5, True)
    assert won.discounted_return == won.best_value


def test_more_moves_never_change_the_earlier_ones(api):
    world = {"grid": ["S....", "....S"], "slip": 0.5}
    short, long = (play(api, world, ["right"] * count, seed=4) for count in (10, 20))
    assert any(move.slipped for move in short.moves)
    assert long.moves[:10] == short.moves


@pytest.mark.parametrize(
    ("world", "message"), [("random_walk", "not among the moves"), ({"grid": [".G"]}, "no start")]
)
def test_what_cannot_be_played_is_refused(api, world, message):
    answer = api.post("/play", json={"world": world, "seed": 0, "actions": ["up"]})
    assert answer.status_code == 422
    assert message in answer.text


def test_a_packet_carries_the_layer_and_tables_asked_for(api):
    query = {"format": "binary", "held": 1, "tables": "values"}
    packet = api.post("/solve", params=query, json={"world": CORRIDOR}).content
    start = 4 + int.from_bytes(packet[:4], "little")
    header = json.loads(packet[4:start])
    assert (header["held"], header["key_colors"], [*header["tables"]]) == (1, ["gold"], ["values"])
    assert np.frombuffer(packet[start:], "<f4").tolist() == [-0.5, 1, 4, 10, 0]


def test_a_solution_as_csv(api):
    rows = lines(api.post("/solve", params={"format": "csv"}, json={"world": CORRIDOR}))
    assert " ".join(row["held"] + row["col"] for row in rows) == "01 02 04 10 11 12 13 14"
    assert (rows[-2]["values"], rows[-2]["policy_right"]) == ("10.0", "1.0")


@pytest.mark.parametrize("algorithm", ["q_learning", "value_iteration"])
def test_a_run_as_csv_equals_its_json(api, algorithm):
    run = api.post("/runs", json={"world": "cliff", "algorithm": algorithm, "steps": 3000}).json()
    path = f"/runs/{run['id']}"
    api.get(path, params={"wait": 60})
    snapshot, history = api.get(f"{path}/snapshot").json(), api.get(f"{path}/returns").json()
    for row in lines(api.get(f"{path}/snapshot.csv")):
        assert float(row["q_up"]) == snapshot["q"][int(row["row"])][int(row["col"])][0]
    curves = {"curve": history["curve"] or history["sweeps"], "grades": history["grades"]}
    for name, expected in curves.items():
        rows = lines(api.get(f"{path}/{name}.csv"))
        assert [{k: float(v) if v else None for k, v in row.items()} for row in rows] == expected
