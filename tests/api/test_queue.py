"""Runs take turns at the CPU. With two cores, two flat-out runs play and the others wait."""

import json
from types import SimpleNamespace

import pytest

import rlcore
from gridlab.encoding import to_json
from gridlab.live.pace import BUNCH, TICK_SECONDS, WATCHED_TICKS, Metronome
from tests.api.client import FOR_EVER, eventually, read, unpack


@pytest.fixture
def full(own_api, monkeypatch):
    """A server whose places are taken for good."""
    monkeypatch.setattr("gridlab.live.queue.TURN_SECONDS", 1000)
    api = own_api()
    for run in [api.start(steps=FOR_EVER) for _ in range(2)]:
        eventually(lambda run=run: api.fetch(run)["status"] == "running")
    return api


@pytest.mark.parametrize("way", ["pause", "stop", "delete"])
def test_a_run_waits_until_a_place_is_free(full, way):
    holder, run = full.started[0], full.start(steps=100)
    info = full.fetch(run, "?wait=0.1")
    assert (info["status"], info["steps"]) == ("queued", 0)
    if way == "delete":
        full.delete(f"/runs/{holder}")
    else:
        full.command(holder, way)
    assert full.wait(run)["status"] == "finished"


def test_a_queued_run_can_be_read_and_stopped(full):
    run = full.start()
    assert full.fetch(run, "/snapshot")["steps"] == 0
    assert full.fetch(run)["status"] == "queued"
    assert full.command(run, "stop")["status"] == "stopped"


def test_paced_and_watched_runs_do_not_queue(full):
    full.finish(speed=1000, steps=50)
    with full.stream(run := full.start(steps=50)):
        assert full.wait(run)["status"] == "finished"


def test_endless_runs_give_others_a_turn(own_api, monkeypatch):
    monkeypatch.setattr("gridlab.live.queue.TURN_SECONDS", 0.05)
    api = own_api()
    endless = [api.start(steps=FOR_EVER) for _ in range(3)]
    api.finish(steps=100)
    eventually(lambda: all(api.fetch(run)["steps"] for run in endless))


def test_a_batch_all_finishes(api):
    for run in [api.start(seed=seed, steps=100, tag="batch") for seed in range(40)]:
        api.wait(run)
    ends = [(info["status"], info["spec"]["seed"]) for info in read(api.get("/runs?tag=batch"))]
    assert ends == [("finished", seed) for seed in range(40)]


def test_a_crowd_shares_its_ticks_and_does_not_slow_the_one_that_is_watched():
    metronome = Metronome()
    assert max(metronome.join(run, is_watched=False) for run in range(200)) > TICK_SECONDS
    assert metronome.join(0, is_watched=True) == TICK_SECONDS
    assert max(metronome.join(run, is_watched=True) for run in range(200)) == 200 / WATCHED_TICKS


def test_a_crowd_ticks_in_bunches_and_a_few_runs_on_time(monkeypatch):
    monkeypatch.setattr("gridlab.live.pace.time", SimpleNamespace(monotonic=lambda: 7.0))
    metronome, waits = Metronome(), [run / WATCHED_TICKS for run in range(1, 101)]
    assert [metronome.in_step(wait) for wait in waits] == waits
    for run in range(100):
        metronome.join(run, is_watched=True)
    assert len({round(metronome.in_step(wait), 6) for wait in waits}) <= 100 // BUNCH + 2
    assert all(0 <= metronome.in_step(wait) - wait <= BUNCH / WATCHED_TICKS for wait in waits)
    assert metronome.in_step(0) == 0  # one that is behind goes straight on


def test_ticks_thin_out_while_the_loop_lags_and_come_back():
    metronome = Metronome()
    usual = max(metronome.join(run, is_watched=True) for run in range(100))
    for lag, is_eased in ((0.2, True), (0, False)):
        for _ in range(50_000):
            metronome.note_lag(lag, usual)
        assert (metronome.join(0, is_watched=True) > 2 * usual) == is_eased
    assert metronome.join(0, is_watched=True) == usual


def test_in_a_crowd_a_run_is_the_same_and_its_frames_have_its_moves(own_api, monkeypatch):
    monkeypatch.setattr("gridlab.live.pace.WATCHED_TICKS", 25)  # so that one is a crowd
    api, wish = own_api(), {"world": {"preset": "cliff", "slip": 0.2}, "steps": 120}
    run, headers = api.start(speed=150, paused=True, **wish), []
    with api.stream(run, "?format=binary") as socket:
        api.command(run, "resume")
        while not headers or headers[-1]["status"] != "finished":
            if isinstance(message := socket.recv(50), bytes):
                headers.append(unpack(message)[0])
    alone = api.finish(**wish)
    for part in ("/snapshot", "/returns"):
        assert api.fetch(run, part) == api.fetch(alone, part)
    for header in [each for each in headers if each["steps"]][::4]:
        moves = rlcore.train(wish["world"], "q_learning", seed=0, steps=header["steps"]).moves
        assert header["moves"] == json.loads(to_json(moves))
