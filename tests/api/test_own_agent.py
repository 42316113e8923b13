"""Runs fed by a user's own loop, and tables graded by themselves, through plain HTTP."""

import base64
import sqlite3
from contextlib import closing

import numpy as np
import pytest

import rlcore
from gridlab.api import answers, grading
from tests.api.client import eventually, field, read, server_in_this_process, strict_json

LAKE = [0, 3, 3, 3, 0, 0, 0, 0, 3, 1, 0, 0, 0, 2, 1, 0]  # optimal, in Gymnasium's order
LAKE_CSV = b"0,3,3,3\n0,0,0,0\n3,1,0,0\n0,2,1,0\n"
BEST_Q = np.nan_to_num(rlcore.solve("cliff").q).tolist()


def open_run(api, world="cliff", **fields):
    api.started.append(read(api.post("/runs/own", json={"world": world, **fields}), 201)["id"])
    return api.started[-1]


def feed(api, run, status=200, **batch):
    return read(api.post(f"/runs/{run}/tables", json=batch), status)


def test_a_grade_is_the_librarys(api):
    world = {"grid": ["S..", ".#G"]}
    policy = [1, 1, 2, 1, 0, 0]
    marked = read(api.post("/grade", json={"world": world, "policy": policy}))
    grading.Marking.model_validate(marked)
    expected = rlcore.grade(world, policy=policy)
    assert marked["policy_value"] == expected.policy_value
    assert marked["wrong_cells"] == expected.wrong_cells == [[1, 0]]
    assert marked["url"] is None


def test_a_file_is_graded_in_the_order_given_and_hints_at_a_better_one(api):
    wrong = read(api.post("/grade/file?world=frozen_lake", content=LAKE_CSV))
    assert wrong["better_moves"] == ["left", "down", "right", "up"]
    saved = read(api.post("/worlds", json={"preset": "frozen_lake"}), 201)["id"]
    right = read(api.post(f"/grade/file?world={saved}&moves=frozen_lake", content=LAKE_CSV))
    api.delete(f"/worlds/{saved}")
    assert (right["kind"], right["policy_value"]) == ("policy", pytest.approx(0.542, abs=1e-3))
    body = {"world": "frozen_lake", "file": base64.b64encode(LAKE_CSV).decode()}
    assert read(api.post("/grade", json=body)) == wrong


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "give a policy, q or values"),
        ({"q": [[0] * 4] * 16}, "it has 16 states, but this world has 48"),
        ({"policy": "up", "moves": ["up"]}, "each of this world's moves once"),
        ({"policy": "up", "file": "AA=="}, "not both"),
        ({"file": "gARLAS4="}, "pickles"),
    ],
)
def test_what_cannot_be_graded_is_refused_with_its_cause(api, body, cause):
    assert (
        cause in read(api.post("/grade", json={"world": "cliff", **body}), 422)["detail"][0]["msg"]
    )


def test_a_kept_table_is_a_run_that_can_be_downloaded_and_opened(api):
    body = {"world": "frozen_lake", "policy": LAKE, "moves": "frozen_lake", "keep": True}
    marked = read(api.post("/grade", json=body))
    copy = read(
        api.post("/runs/import", content=api.get(f"/runs/{marked['id']}/download").content), 201
    )
    api.started += [marked["id"], copy["id"]]
    snapshot = api.fetch(copy["id"], "/snapshot")
    answers.Snapshot.model_validate(snapshot)
    assert snapshot["policy"][0][0] == [0, 0, 0, 1]
    assert snapshot["true_values"][0][0] == pytest.approx(marked["policy_value"])


def test_a_fed_run_streams_graded_frames_and_both_curves(api):
    run = open_run(api)
    with api.stream(run) as socket:
        feed(api, run, tables=[{"step": 1, "policy": "up"}], returns=[-100], lengths=[100])
        feed(api, run, tables=[{"step": 113, "q": BEST_Q}], returns=[-13], end="finished")
        *_, curve, frame = map(strict_json, socket)
    answers.FrameMessage.model_validate(frame)
    assert (frame["status"], frame["episodes"], frame["grade"]["optimal"]) == ("finished", 2, True)
    assert [bucket["return_mean"] for bucket in curve["curve"]] == [-100, -13]
    assert [mark["policy_value"] for mark in curve["grades"]] == [None, -13]
    assert "has ended" in feed(api, run, 409, returns=[1])["detail"]


def test_episodes_count_once_however_they_are_sent_again(api):
    run = open_run(api)
    feed(api, run, after=0, returns=[1, 2])
    feed(api, run, after=1, returns=[2, 3])
    assert feed(api, run, after=9, returns=[10])["episodes"] == 3
    feed(api, run, 422, returns=[4], tables=[{"step": 1, "q": [0]}])
    assert api.fetch(run, "/returns")["returns"] == [1, 2, 3]


def test_its_memory_is_bounded(api):
    run = open_run(api)
    for first in (0, 64):
        tables = [{"step": 10_000 + first + each, "policy": "up"} for each in range(64)]
        feed(api, run, tables=tables, returns=[first] * 60_000, end="finished" if first else None)
    history = api.fetch(run, "/returns")
    assert (history["first_episode"], len(history["returns"])) == (20_001, 100_000)
    assert sum(bucket["count"] for bucket in history["curve"]) == 120_000
    assert [mark["step"] for mark in history["grades"]] == [10_000, 10_127]


def test_it_takes_no_command_but_stop_and_others_take_no_tables(api):
    run = open_run(api)
    feed(api, run, returns=[1])
    assert api.try_command(run, "fork").status_code == 409
    assert api.get(f"/runs/{run}/episode").status_code == 409
    assert api.command(run, "stop")["status"] == "stopped"
    feed(api, run, 409)
    feed(api, api.start(paused=True), 409)
    assert api.try_start(algorithm="own").status_code == 422


def test_it_can_be_deleted_while_it_goes_on_and_restored(api):
    run = open_run(api)
    feed(api, run, tables=[{"step": 1, "q": BEST_Q}])
    assert api.delete(f"/runs/{run}").status_code == 204
    feed(api, run, 404)
    restored = read(api.post(f"/runs/{run}/restore"))
    assert (restored["status"], restored["grade"]["optimal"]) == ("stopped", True)


def test_a_large_worlds_run_ends_graded(api):
    run = open_run(api, field(101, gamma=0.5))
    feed(api, run, tables=[{"step": 1, "policy": "up"}], end="finished")
    assert api.wait(run)["grade"]["policy_value"] == pytest.approx(-2)


def test_a_silent_run_frees_its_place_and_goes_on_with_its_next_batch(own_api, monkeypatch):
    monkeypatch.setattr("gridlab.live.fed.SILENT_SECONDS", 0.3)
    api = own_api(queued_runs=1)
    run = open_run(api)
    feed(api, run, returns=[1])
    silent = api.wait(run)
    assert (silent["status"], silent["interrupted"]) == ("stopped", True)
    other = api.start(paused=True)
    feed(api, run, 429, returns=[2])
    api.command(other, "stop")
    assert feed(api, run, returns=[2]) == {"status": "running", "steps": 0, "episodes": 2}


def test_a_new_server_has_it_and_lets_it_go_on(own_api, tmp_path, monkeypatch):
    monkeypatch.setattr("gridlab.live.fed.SAVE_SECONDS", 0.01)
    with server_in_this_process(tmp_path) as api:
        run = open_run(api)
        feed(api, run, tables=[{"step": 5, "q": BEST_Q}], returns=list(range(1501)))
        eventually(lambda: stored_episodes(tmp_path) == 1501)
    with server_in_this_process(tmp_path) as api:
        (item,) = read(api.get("/library?kind=runs&q=own+agent"))["items"]
        assert (item["interrupted"], item["grade"]["optimal"]) == (True, True)
        feed(api, run, returns=[7, 8], end="finished")
        history = api.fetch(run, "/returns")
        assert history["returns"] == [*range(1501), 7, 8]
        assert [bucket["return_mean"] for bucket in history["curve"][-2:]] == [753.5, 8]
        assert api.fetch(run)["interrupted"] is False


def test_a_new_server_asks_again_for_tables_that_were_not_stored(own_api, tmp_path, monkeypatch):
    monkeypatch.setattr("gridlab.live.fed.SAVE_SECONDS", 60)
    tables = [{"step": step, "q": BEST_Q} for step in (5, 50)]
    with server_in_this_process(tmp_path) as api:
        feed(api, run := open_run(api), tables=tables)
    with server_in_this_process(tmp_path) as api:
        assert feed(api, run)["steps"] == 0
        feed(api, run, tables=tables, end="finished")
        assert [mark["step"] for mark in api.fetch(run, "/returns")["grades"]] == [5, 50]


def stored_episodes(folder):
    with closing(sqlite3.connect(folder / "gridlab.db")) as database:
        return database.execute(
            "select episodes from runs where not live union select 0"
        ).fetchall()[-1][0]
