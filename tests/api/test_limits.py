"""Past each limit the server refuses clearly, and recovers."""

import gc
import weakref

import pytest

from rlcore.runs.kinds import start_run
from tests.api.client import FOR_EVER, eventually, field, read


def assert_busy(response, words):
    assert words in read(response, 429)["detail"]
    assert int(response.headers["Retry-After"]) > 0


def kept(api):
    return [info["id"] for info in read(api.get("/runs"))]


@pytest.mark.parametrize("is_chunked", [False, True])
def test_the_body(own_api, is_chunked):
    api, headers = own_api(body_mb=1), {"Content-Type": "application/json"}

    def send(size):
        body = b'{"world": "cliff"}'.ljust(size)
        return api.post("/solve", content=iter([body]) if is_chunked else body, headers=headers)

    assert "limit of 1 MB" in read(send(2**20 + 1), 413)["detail"]
    assert read(send(2**20))["start_value"] == -13


def test_paced_runs(own_api):
    api = own_api(paced_runs=1)
    playing, paused = api.start(speed=1), api.start(speed=1, paused=True)
    assert_busy(api.try_start(speed=1), "paced")
    assert_busy(api.try_command(paused, "resume"), "paced")
    assert_busy(api.try_command(api.start(steps=FOR_EVER), "speed", speed=1), "paced")
    assert api.command(playing, "speed", speed=2)["speed"] == 2
    api.command(playing, "pause")
    assert api.command(paused, "resume")["status"] == "running"


def test_queued_runs(own_api):
    api = own_api(queued_runs=2)
    first, _ = api.start(paused=True), api.start(paused=True)
    assert_busy(api.try_start(), "queued")
    api.command(first, "stop")
    api.finish(steps=10)


def test_the_oldest_ended_run_is_pruned_unless_it_is_watched(own_api):
    api = own_api(ended_runs=3)
    live, watched = api.start(paused=True), api.finish(steps=10)
    with api.stream(watched, "?format=binary") as socket:
        socket.recv(50)
        later = [api.finish(steps=10) for _ in range(4)]
        assert kept(api) == [live, watched, *later[-3:]]


def test_a_run_that_could_never_fit_in_memory(own_api):
    fault = read(own_api(memory_mb=4).try_start(world=field(100)), 422)["detail"][0]
    assert fault["loc"] == ["body", "world"]
    assert "GRIDLAB_MEMORY_MB" in fault["msg"]


def test_a_deleted_run_gives_its_memory_back(own_api, monkeypatch, request):
    alive = weakref.WeakSet()

    def noted(*arguments):
        alive.add(run := start_run(*arguments))
        return run

    monkeypatch.setattr("gridlab.live.trainer.start_run", noted)
    monkeypatch.setattr("gridlab.live.roster.COLLECT_SECONDS", 0.5)
    request.addfinalizer(gc.enable)
    gc.disable()
    api = own_api()
    run = api.start(steps=FOR_EVER)
    eventually(lambda: api.fetch(run)["steps"])
    assert len(alive) == 1
    api.delete(f"/runs/{run}")
    eventually(lambda: not alive)


def test_memory_is_taken_from_ended_runs_but_not_from_live_ones(own_api):
    api, fields = own_api(memory_mb=10), {"world": field(100), "steps": 10, "paused": True}
    first = api.start(**fields)
    assert_busy(api.try_start(**fields), "10 MB")
    api.command(first, "step", steps=5)
    api.command(first, "stop")
    snapshot = api.fetch(first, "/snapshot")
    second = api.start(**fields)
    assert kept(api) == [first, second]
    assert api.fetch(first, "/snapshot") == snapshot
