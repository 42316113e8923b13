"""Runs outlive their server, and a stored result outlives a change in the algorithms."""

import pytest

from gridlab.store.runs import MAX_CRASHES
from rlcore.chance import streams
from rlcore.runs.run import Run
from tests.api.client import FOR_EVER, eventful, eventually, fresh, read
from tests.store.reading import answers, browse, everything, info, sql


def test_an_ended_run_stays_where_it_was_sought_and_keeps_its_ending(restart):
    api = restart()
    resumed, stopped = runs = [eventful(api), eventful(api)]
    endings = [(info(api, run), answers(api, run)) for run in runs]
    for run in runs:
        api.command(run, "seek", step=60)
    listed = browse(api, "runs")
    assert [(item["status"], item["steps"]) for item in listed["items"]] == [("paused", 60)] * 2

    api = restart()
    assert browse(api, "runs") == listed
    api.command(resumed, "resume")
    assert api.wait(resumed)["status"] == "finished"
    assert api.command(stopped, "stop")["grade"] == endings[1][0]["grade"]
    api = restart()
    assert [(info(api, run), answers(api, run)) for run in runs] == endings


def test_a_playing_run_plays_on_at_its_speed(restart, tmp_path, monkeypatch):
    monkeypatch.setattr("gridlab.live.roster.PROGRESS_SECONDS", 0.02)
    api = restart()
    run = api.start(speed=1000, steps=FOR_EVER)
    steps = eventually(lambda: sql(tmp_path, "SELECT last_step FROM runs")[0][0])
    api = restart()
    assert api.fetch(run)["steps"] >= steps
    eventually(lambda: api.fetch(run)["status"] == "running")
    now = api.command(run, "pause")
    assert now["speed"] == 1000
    assert api.fetch(run, "/snapshot") == fresh(now["spec"], now["steps"])


def test_replays_take_turns_and_paused_runs_wait_until_wanted(restart, monkeypatch):
    monkeypatch.setattr("loky.cpu_count", lambda: 2)
    monkeypatch.setattr("gridlab.live.queue.TURN_SECONDS", 1000)
    api = restart()
    runs = [api.start(speed=1, steps=FOR_EVER, paused=not index) for index in range(6)]
    replayed, advance = set(), Run.advance
    api = restart(meanwhile="UPDATE runs SET steps = 1e12, last_step = 1e12")
    monkeypatch.setattr(Run, "advance", lambda run, *n: replayed.add(run) or advance(run, *n))
    eventually(lambda: len(replayed) == 2)
    assert api.command(runs[1], "pause")["status"] == "paused"
    eventually(lambda: len(replayed) == 3)
    assert [api.fetch(run)["status"] for run in runs] == ["paused"] * 2 + ["queued"] * 4
    assert api.command(runs[2], "stop")["status"] == "stopped"


def test_a_run_stopped_before_its_replay_still_gets_its_results(restart):
    api = restart()
    run = api.start(paused=True)
    api.command(run, "step", steps=30)
    before = answers(api, run)
    api = restart()
    assert api.command(run, "stop")["status"] == "stopped"
    assert answers(api, run) == before


def test_a_run_under_which_servers_keep_dying_is_left_stopped(restart, tmp_path, monkeypatch):
    api = restart()
    run = api.start(speed=0.001)
    eventually(lambda: api.command(run, "speed", speed=0.001)["steps"])
    with monkeypatch.context() as patch:
        patch.setattr(
            "gridlab.live.roster.Roster._under_way", lambda _: []
        )  # as if they were killed
        for crashes in range(1, MAX_CRASHES + 1):
            restart()
            eventually(lambda n=crashes: sql(tmp_path, "SELECT crashes FROM runs") == [(n,)])
        api = restart()
    now = api.fetch(run)
    assert (now["status"], now["interrupted"]) == ("stopped", True)
    now = api.command(run, "continue")
    assert (now["status"], now["interrupted"], now["error"]) == ("running", False, None)


def test_a_run_that_resumes_well_is_cleared(restart, tmp_path, monkeypatch):
    monkeypatch.setattr("gridlab.live.roster.PROGRESS_SECONDS", 0.02)
    monkeypatch.setattr("gridlab.live.driven.TRIAL_SECONDS", 0.1)
    restart().start(speed=1)
    restart(meanwhile="UPDATE runs SET crashes = 2")
    eventually(lambda: sql(tmp_path, "SELECT crashes, live FROM runs") == [(0, 1)])


@pytest.fixture
def upgrade(restart, monkeypatch):
    """Restarts as a version that draws other random numbers."""

    def start():
        monkeypatch.setattr("rlcore.runs.run.streams", lambda seed, n: streams(seed + 1, n))
        return restart()

    return start


@pytest.mark.parametrize(
    "command",
    [
        {"type": "seek", "step": 100},
        {"type": "continue"},
        {"type": "set_params", "params": {"alpha": 1}},
    ],
)
def test_a_replay_that_diverges_leaves_the_stored_result(restart, upgrade, command):
    api = restart()
    run = api.finish(steps=200)
    before = everything(api, run)
    api = upgrade()
    assert "fork" in read(api.try_command(run, **command), 409)["detail"]
    assert api.fetch(run)["diverged"]
    assert answers(api, run) == before[2]
    fork = api.command(run, "fork")
    assert api.fetch(fork["id"], "/snapshot") == fresh(fork["spec"], 200)
    assert everything(restart(), run) == before


def test_a_fork_of_a_diverging_run_has_its_own_grades(restart, upgrade):
    run = restart().finish(steps=200)
    api = upgrade()
    fork = api.command(run, "fork")["id"]
    assert api.fetch(fork, "/returns") == api.fetch(api.finish(steps=200), "/returns")


def test_a_continued_run_that_diverges_falls_back_on_its_stored_result(restart, upgrade):
    api = restart()
    run = api.finish(steps=200, speed=10**6)
    snapshot = api.fetch(run, "/snapshot")
    api.command(run, "continue", steps=FOR_EVER)
    api = upgrade()
    now = api.wait(run)
    assert (now["status"], now["diverged"], now["last_step"]) == ("stopped", True, 200)
    assert api.fetch(run, "/snapshot") == snapshot
