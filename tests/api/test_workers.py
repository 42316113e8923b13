"""Deep runs live in worker processes, which the server outlives and which never outlive it."""

import os
import signal
import sys
import time
from pathlib import Path

import pytest

import rlcore
from gridlab.live.workers import pool, process
from tests.api.client import FOR_EVER, Api, eventually, field, fresh, read, strict_json
from tests.running import brisk
from tests.serving import running_server, suspended
from tests.store.reading import answers

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")

DQN = {"algorithm": "dqn", "params": brisk("dqn")}


def workers(server_pid):
    children = Path(f"/proc/{server_pid}/task").glob("*/children")
    pids = [int(pid) for each in children for pid in _text(each).split()]
    return [pid for pid in pids if "live.workers" in _text(Path(f"/proc/{pid}/cmdline"))]


def _text(path):
    try:
        return path.read_text()
    except OSError:  # its thread or process has just ended
        return ""


def has_torch(pid):
    return "libtorch" in _text(Path(f"/proc/{pid}/maps"))


def resident_mb(pid):
    return int(_text(Path(f"/proc/{pid}/statm")).split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def kill_worker(server_pid):
    (pid,) = workers(server_pid)
    os.kill(pid, signal.SIGKILL)
    eventually(lambda: not Path(f"/proc/{pid}").exists())


def is_fresh(api, run):
    info = api.fetch(run)
    return api.fetch(run, "/snapshot") == fresh(info["spec"], info["steps"])


def test_a_workers_life_under_a_real_server():
    """One story, since each new worker takes seconds."""
    with running_server(GRIDLAB_WORKERS="1") as server, Api(server.url) as api:
        pid = server.process.pid
        api.finish(steps=100)
        read(api.post("/runs/resolve", json={"world": "cliff", **DQN}))
        assert workers(pid) == []

        # While the first deep run waits for torch it says so, and all else goes on.
        done = api.start(steps=300, **DQN)
        with api.stream(done) as socket:
            assert strict_json(socket.recv(50))["loading"] == "torch"
            (first,) = eventually(lambda: workers(pid))
            with suspended(first):
                abandoned = api.start(**DQN)
                assert api.command(abandoned, "stop")["status"] == "stopped"
                api.finish(steps=100)
                assert api.fetch(done)["loading"] == "torch"
            last = strict_json(list(socket)[-1])
        assert (last["status"], last["loading"]) == ("finished", None)
        assert workers(pid) == [first]
        assert os.getpriority(os.PRIO_PROCESS, first) > os.getpriority(os.PRIO_PROCESS, pid)
        results = answers(api, done), api.fetch(done, "/episode")

        # After a death, runs go on by replay, whatever they were doing.
        playing = api.start(speed=300, steps=FOR_EVER, **DQN)
        unlucky = api.start(speed=300, steps=FOR_EVER, **DQN)
        resting = api.start(paused=True, **DQN)
        api.command(resting, "step", steps=40)
        api.command(playing, "set_params", params={"learning_rate": 0.01})
        eventually(lambda: api.fetch(playing)["steps"] > 50 < api.fetch(unlucky)["steps"])
        kill_worker(pid)
        eventually(lambda: api.fetch(playing)["loading"] == "torch")
        reached = api.fetch(playing)["steps"]
        assert api.command(resting, "step", steps=10)["steps"] == 50
        eventually(lambda: api.fetch(playing)["steps"] > reached)
        api.command(playing, "pause")
        assert is_fresh(api, playing)
        assert is_fresh(api, resting)
        assert (answers(api, done), api.fetch(done, "/episode")) == results

        # A second death fails only a run that was playing through both.
        eventually(lambda: api.fetch(unlucky)["status"] == "running")
        copy = read(
            api.post("/runs/import", content=api.get(f"/runs/{done}/download").content), 201
        )
        kill_worker(pid)
        info = api.wait(unlucky)
        assert info["status"] == "failed"
        assert "worker process died twice (killed by signal 9)" in info["error"]
        assert 50 < api.fetch(unlucky, "/snapshot")["steps"] <= info["steps"]
        assert answers(api, copy["id"]) == results[0]
        assert workers(pid) == []
        assert not has_torch(pid)

        assert api.command(playing, "resume")["error"] is None
        (last,) = eventually(lambda: workers(pid))
        eventually(lambda: has_torch(last))
    eventually(lambda: not _text(Path(f"/proc/{last}/cmdline")))  # the server had `kill -9`


def test_turns_memory_and_idleness(own_api, monkeypatch):
    monkeypatch.setattr("gridlab.live.queue.TURN_SECONDS", 1000)
    monkeypatch.setattr("gridlab.live.roster.PROGRESS_SECONDS", 0.02)
    api = own_api()
    *endless, waiting = [api.start(steps=FOR_EVER, **DQN) for _ in range(3)]
    eventually(lambda: all(api.fetch(run)["steps"] for run in endless))
    (pid,) = workers(os.getpid())
    api.finish(steps=100)
    api.finish(steps=100, speed=10_000, **DQN)
    with api.stream(watched := api.start(steps=100, **DQN)):
        assert api.wait(watched)["status"] == "finished"
    assert (api.fetch(waiting)["status"], api.fetch(waiting)["steps"]) == ("queued", 0)
    monkeypatch.setattr("gridlab.live.queue.TURN_SECONDS", 0.05)
    eventually(lambda: api.fetch(waiting)["steps"])

    api.command(waiting, "pause")
    for run in endless:
        api.command(run, "stop")

    before, wide = resident_mb(pid), DQN["params"] | {"hidden": [512]}
    large = api.start(algorithm="dqn", params=wide, world=field(80), paused=True)
    api.command(large, "step")
    most = resident_mb(pid)
    assert most > before + 40
    api.delete(f"/runs/{large}")
    eventually(lambda: resident_mb(pid) < most - 30)

    # A paused run keeps its worker, to be spared a replay. Ended ones do not.
    monkeypatch.setattr("gridlab.live.workers.pool.IDLE_SECONDS", 0.05)
    time.sleep(0.3)
    assert workers(os.getpid()) == [pid]
    steps = api.command(waiting, "stop")["steps"]
    eventually(lambda: not Path(f"/proc/{pid}").exists())
    assert api.fetch(waiting, "/snapshot")["steps"] == steps
    assert workers(os.getpid()) == []


def test_a_worker_that_cannot_start_fails_the_run(own_api, monkeypatch, tmp_path):
    monkeypatch.setattr(process.sys, "executable", str(tmp_path / "missing"))
    api = own_api()
    assert "could not be started" in api.wait(api.start(**DQN))["error"]
    api.finish(steps=100)


def test_a_blow_up_keeps_all_that_came_before(api):
    run = api.start(paused=True, **DQN)
    api.command(run, "step", steps=100)
    api.command(run, "set_params", params={"learning_rate": 1e6})
    with api.stream(run) as socket:
        api.command(run, "resume")
        last = strict_json(list(socket)[-1])
    info = api.fetch(run)
    with pytest.raises(rlcore.TrainingError) as raised:
        fresh(info["spec"], info["steps"] + 1)
    assert (last["status"], last["error"]) == ("failed", str(raised.value))
    assert last["steps"] == info["steps"] >= 100
    assert is_fresh(api, run)
    history = api.fetch(run, "/returns")
    assert len(history["updates"]) == 100 // 16
    assert history["grades"]

    assert api.command(run, "seek", step=90)["status"] == "paused"
    assert is_fresh(api, run)
    fork = api.command(run, "fork")["id"]
    assert api.command(fork, "step", steps=100)["steps"] == 190
    assert api.command(run, "step", steps=100)["error"] == info["error"]

    api.command(run, "set_params", params={"learning_rate": 0.001})
    assert api.command(run, "step", steps=100)["steps"] == info["steps"] + 100
    assert is_fresh(api, run)


def test_seeking_among_checkpoints_and_continuing(api):
    run = api.finish(steps=1500, **DQN)
    api.command(run, "seek", step=1400)
    assert is_fresh(api, run)
    api.command(run, "continue", steps=50)
    assert api.wait(run)["steps"] == 1550
    assert is_fresh(api, run)


@pytest.mark.parametrize(
    "fields",
    [{"params": {"buffer_size": 10**6}}, {"params": {"hidden": [512] * 3}}, {"world": field(100)}],
    ids=["buffer", "network", "world"],
)
def test_a_network_and_its_buffer_count_as_memory(own_api, fields):
    api = own_api(memory_mb=20)
    api.start(paused=True, **DQN)
    assert "MEMORY_MB" in str(read(api.try_start(**DQN | fields), 422))


@pytest.mark.parametrize(
    ("cores", "most", "shares"), [(1, 4, [9]), (3, 4, [5, 4]), (16, 3, [3, 3, 3])]
)
def test_runs_spread_over_the_spare_cores(monkeypatch, cores, most, shares):
    playing = []
    monkeypatch.setattr("loky.cpu_count", lambda: cores)
    monkeypatch.setattr(pool.Worker, "is_alive", property(lambda worker: worker in playing))
    sites = pool.Pool(most)
    for _ in range(9):
        playing.append(sites.choose(playing))
    assert playing[0] is playing[1]
    assert [playing.count(worker) for worker in dict.fromkeys(playing)] == shares
