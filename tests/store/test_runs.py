"""Runs reopen as they were, and are kept for as long as was promised."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from gridlab.live import grader, keeper
from gridlab.store import runs
from rlcore.runs.run import Run
from tests.api.client import FOR_EVER, eventually, field, read
from tests.store.reading import answers, browse, everything, info, row_counts, sql

NOISY = {"grid": ["S.n", ".#G"], "legend": {"n": {"reward_std": 1}}, "slip": 0.2}


def listed(api, query=""):
    return [each["id"] for each in read(api.get(f"/runs{query}"))]


def stepped(api, steps=30, **fields):
    run = api.start(paused=True, **fields)
    api.command(run, "step", steps=steps)
    return run


def test_every_kind_of_ending_reopens_whole(restart):
    api = restart()
    ended = [api.finish(world="vault", steps=300)]
    ended.append(api.finish(world=NOISY, episodes=110_000, name="Long", tag="é"))
    ended.append(api.finish(world={"grid": ["S#G"], "gamma": 1}, steps=0, speed=2.5))
    ended.append(stepped(api))
    api.command(ended[-1], "stop")
    before = [everything(api, run) for run in ended]
    api = restart()
    assert [everything(api, run) for run in ended] == before
    assert listed(api) == ended
    assert listed(api, "?tag=é") == [ended[-3]]
    assert api.command(ended[0], "stop")["status"] == "finished"
    assert "has finished" in read(api.try_command(ended[0], "resume"), 409)["detail"]


def test_a_failed_run_reopens_with_its_reason(restart, monkeypatch):
    api = restart()
    run = stepped(api)
    monkeypatch.setattr(Run, "advance", lambda *_: 1 / 0)
    assert api.command(run, "step")["error"] == "division by zero"
    before = everything(api, run)
    assert everything(restart(), run) == before


def test_a_large_worlds_late_grades_are_stored_too(restart, monkeypatch, tmp_path):
    monkeypatch.setattr("gridlab.live.lanes.SMALL_WORLD", 1)
    may_grade, graded = threading.Event(), grader.graded
    monkeypatch.setattr(grader, "graded", lambda snapshot: may_grade.wait(50) and graded(snapshot))
    api = restart()
    run = stepped(api)
    assert api.command(run, "stop")["grade"] is None
    assert sql(tmp_path, "SELECT status, steps, interrupted FROM runs") == [("stopped", 30, 0)]
    may_grade.set()
    eventually(lambda: sql(tmp_path, "SELECT grade FROM runs") != [("null",)])
    before = everything(api, run)
    assert everything(restart(), run) == before


def test_an_ending_is_not_shown_until_it_is_stored(api, monkeypatch):
    is_writing, may_write, end = threading.Event(), threading.Event(), runs.end

    def slow(*arguments):
        is_writing.set()
        may_write.wait(50)
        end(*arguments)

    monkeypatch.setattr(runs, "end", slow)
    run = api.start(steps=10)
    assert is_writing.wait(50)
    assert [each["status"] for each in read(api.get("/runs"))] == ["running"]
    may_write.set()
    assert api.wait(run)["status"] == "finished"


def test_runs_leave_memory_and_come_back(api, monkeypatch):
    monkeypatch.setattr("gridlab.live.roster.ENDED_IN_MEMORY", 2)
    loads, load = [], keeper.Keeper.load
    monkeypatch.setattr(keeper.Keeper, "load", lambda *both: loads.append(1) or load(*both))
    first = api.finish(episodes=30)
    before = info(api, first), answers(api, first)
    for _ in range(3):
        api.finish(steps=5)
    assert (info(api, first), loads) == (before[0], [])
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answers, [api] * 4, [first] * 4)) == [before[1]] * 4
    assert loads == [1]


def test_only_runs_without_a_label_are_pruned(restart, tmp_path):
    api = restart(ended_runs=2)
    named, tagged = api.finish(steps=1, name="n"), api.finish(steps=1, tag="t")
    blank, live = api.finish(steps=1, name="", world=field(4)), api.start(paused=True)
    api.patch(f"/runs/{(renamed := api.finish(steps=1))}", json={"name": "keep"})
    latest = [api.finish(steps=1) for _ in range(3)][1:]
    assert listed(api) == [named, tagged, live, renamed, *latest]
    assert api.get(f"/runs/{blank}").status_code == 404
    assert row_counts(tmp_path) == [0, 6, 5, 1]
    api.command(live, "stop")  # the oldest to start, but the latest to end
    assert listed(api) == [named, tagged, live, renamed, latest[1]]


def test_labels_change_one_at_a_time(restart):
    api = restart()
    run = api.start(paused=True, name="a", tag="b")

    def relabel(**changes):
        changed = read(api.patch(f"/runs/{run}", json=changes))
        return changed["name"], changed["tag"]

    assert relabel(name="=1+1") == relabel() == ("=1+1", "b")
    api.command(run, "stop")
    api = restart()
    assert relabel(tag="") == ("=1+1", None)
    assert "'name'" in read(api.patch(f"/runs/{run}", json={"nam": "x"}), 422)["detail"][0]["msg"]
    assert browse(api, "runs")["items"][0]["name"] == "=1+1"


@pytest.mark.parametrize("is_restarted", [False, True])
def test_a_deleted_run_comes_back_with_its_results(restart, is_restarted):
    api = restart()
    finished, endless = api.finish(episodes=20), api.start(steps=FOR_EVER)
    before, steps = everything(api, finished), eventually(lambda: api.fetch(endless)["steps"])
    for run in (finished, endless):
        assert api.delete(f"/runs/{run}").status_code == 204
    api = restart() if is_restarted else api
    assert listed(api) == browse(api, "runs")["items"] == []
    assert api.patch(f"/runs/{finished}", json={"name": "x"}).status_code == 404
    restored = [read(api.post(f"/runs/{run}/restore")) for run in (finished, endless)][1]
    assert everything(api, finished) == before
    assert (restored["status"], restored["interrupted"]) == ("stopped", False)
    assert api.fetch(endless, "/snapshot")["grade"] == restored["grade"]
    assert restored["steps"] >= steps


def test_the_viewer_of_a_reopened_run_hears_of_its_deletion(restart):
    run = restart().finish(steps=5)
    api = restart()
    with api.stream(run, "?format=binary") as socket:
        assert [type(socket.recv(50)) for _ in range(2)] == [str, bytes]
        api.delete(f"/runs/{run}")
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.recv(50)
