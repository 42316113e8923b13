"""`gridlab.Client` against a real server."""

import socket
import subprocess
import sys
import threading
from collections import defaultdict

import gymnasium
import numpy as np
import pytest
from websockets.sync.server import serve

import gridlab
import rlcore
from gridlab.client import watching
from gridlab.client.connection import Connection
from tests.api.client import FOR_EVER, eventually, read

LAKE = [0, 3, 3, 3, 0, 0, 0, 0, 3, 1, 0, 0, 0, 2, 1, 0]
SCRIPT = """
import sys
import numpy as np
import gridlab.client.watching
gridlab.client.watching.CREDIT_SECONDS = 10  # for copying, however slow the machine
live = gridlab.Client(sys.argv[1]).watch("cliff")
q = np.zeros((48, 4))
for episode in range(3000):
    q[36, 0] = episode
    live.update(q, reward=episode, length=2)
q[:] = 0  # as for a second experiment
assert not {"numba", "fastapi", "sqlalchemy"} & set(sys.modules)
"""


@pytest.fixture
def client(api):
    with gridlab.Client(api.url) as client:
        yield client


@pytest.fixture
def closed_port():
    """Bound, so that nobody else can listen there."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def test_a_run_is_the_librarys(client, tmp_path):
    rlcore.save(rlcore.load("cliff", slip=0.1), path := tmp_path / "icy.json")
    options = {"seed": 3, "episodes": 50, "alpha": np.float32(0.5)}
    run = client.start(path, "sarsa", **options).wait()
    expected = rlcore.train(path, "sarsa", **options)
    np.testing.assert_array_equal(run.snapshot().q, expected.q)
    np.testing.assert_array_equal(run.history().returns, expected.returns)
    np.testing.assert_equal(vars(run.grade), vars(expected.grade))
    run.delete()
    with pytest.raises(gridlab.ServerError, match="no such run"):
        list(run.frames())


def test_it_streams_and_commands(client, api):
    saved = read(api.post("/worlds", json={"grid": ["S.G"]}), 201)["id"]
    run = client.start(saved, "q_learning", steps=FOR_EVER, speed=500)
    api.delete(f"/worlds/{saved}")
    with pytest.raises(TimeoutError, match="still"):
        run.wait(0.01)
    for frame in run.frames():
        if frame.steps > 20 and frame.status == "running":
            run.command("stop")
    assert (frame.status, frame.q.shape) == ("stopped", (1, 3, 4))
    fork = run.command("fork")
    assert (fork.status, client.run(fork.id).info["steps"]) == ("paused", frame.steps)
    api.started += [run.id, fork.id]


def test_it_solves_and_grades_whatever_the_library_does(client, tmp_path):
    solution = client.solve("cliff")
    assert solution.start_value == -13
    masked = np.where(solution.policy > 0, solution.q, -np.inf)
    by_cell = {cell: masked[cell] for cell in np.ndindex(4, 12)}
    assert client.grade("cliff", q=masked).optimal
    assert client.grade("cliff", q=defaultdict(float, by_cell)).optimal
    assert client.grade("frozen_lake", policy=LAKE.__getitem__, moves="frozen_lake").optimal
    np.save(tmp_path / "q.npy", solution.q)
    assert client.grade("cliff", file=tmp_path / "q.npy").value_error == 0
    assert client.grade("cliff", masked).optimal
    assert client.grade("cliff", "up", gamma=0.9).policy_value == pytest.approx(-10)


def test_a_study_is_the_librarys(client):
    options = {"seeds": 3, "episodes": 20}
    entries = ["sarsa", {"algorithm": "q_learning", "world": {"preset": "cliff", "slip": 0.1}}]
    study = client.compare("cliff", entries, **options).wait()
    expected = rlcore.compare("cliff", entries, **options)
    assert [run["regret"] for run in study.runs()] == [run.regret for run in expected.runs]
    np.testing.assert_array_equal(study.curve(1).value, expected.curve(1).value)
    assert client.study(study.id).table()["verdicts"] == expected.table().verdicts
    assert len(study.download("runs.csv").splitlines()) == 7
    study.delete()
    sweep = client.compare("cliff", ["sarsa"], over={"alpha": np.linspace(0.25, 0.5, 2)}, **options)
    assert [row["at"] for row in sweep.wait().table()["rows"]] == [{"alpha": 0.25}, {"alpha": 0.5}]
    sweep.delete()


def test_the_token_and_sub_path_go_with_requests_and_streams():
    seen = []

    def refuse(connection, request):
        seen.append((request.path, request.headers["Authorization"]))
        return connection.respond(401, '{"detail": "who are you?"}')

    with serve(print, "127.0.0.1", 0, process_request=refuse) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{server.socket.getsockname()[1]}/class/"
        connection = Connection(address, "secret")
        with pytest.raises(gridlab.ServerError, match="who are you"):
            connection.ask("GET", "health")
        with pytest.raises(gridlab.ServerError, match="401"):
            next(connection.stream("stream"))
    assert seen == [(f"/class/api/{path}", "Bearer secret") for path in ("health", "stream")]


def test_refusals_are_python_errors(client, api, closed_port):
    with pytest.raises(rlcore.InputError, match=r"params\.alpha: .*7"):
        client.start("cliff", "sarsa", alpha=7)
    with pytest.raises(rlcore.InputError, match="nearest known one is 'cliff'"):
        client.solve("clif")
    with pytest.raises(gridlab.ServerError, match="not as Gridlab does"):
        gridlab.Client(f"{api.url}/elsewhere").run("a")
    with pytest.raises(gridlab.NoServerError, match=f"gridlab serve --port {closed_port}"):
        gridlab.Client(f"127.0.0.1:{closed_port}").solve("cliff")


@pytest.mark.parametrize(
    ("ending", "status", "error"),
    [("", "finished", None), ("1 / 0", "failed", "its script raised ZeroDivisionError")],
)
def test_all_of_a_script_arrives_however_it_ends(client, api, ending, status, error):
    command = [sys.executable, "-c", SCRIPT + ending, api.url]
    printed = subprocess.run(command, capture_output=True, text=True, timeout=100).stdout
    run = client.run(printed.strip().split("#run=")[1])
    api.started.append(run.id)
    assert (run.status, run.info["steps"]) == (status, 6000)
    assert (run.info["error"] and run.info["error"].split(":")[0]) == error
    assert run.history().returns.tolist() == list(range(3000))
    assert run.snapshot().q[3, 0, 0] == 2999
    assert len(run.history().grades) > 20


def test_the_latest_table_arrives_while_the_script_lives_on(client, api):
    with client.watch("frozen_lake") as live:
        api.started.append(live.run.id)
        with pytest.raises(rlcore.InputError, match="it has 48 states"):
            live.update(np.zeros((48, 4)))
        live.update(policy="uniform")
        live.update(policy=LAKE)
        assert "FrozenLake" in eventually(lambda: live.run.refresh().info["grade"]["advice"])
        live.update(policy=LAKE, moves="frozen_lake")
        eventually(lambda: live.run.refresh().grade.optimal)
        assert live.run.status == "running"
    assert live.run.refresh().status == "finished"


def test_it_watches_an_environment_or_a_changed_world(client, api):
    env = gymnasium.make("rlcore/Grid-v0", world="frozen_lake", slip=0)
    for live in (client.watch(env), client.watch("frozen_lake", slip=0)):
        api.started.append(live.run.id)
        live.close()
        assert rlcore.load(live.run.info["spec"]["world"]) == env.unwrapped.world
    with pytest.raises(rlcore.InputError, match="FrozenLakeEnv is not rlcore's"):
        client.watch(gymnasium.make("FrozenLake-v1"))


def test_a_server_that_lost_the_run_gets_the_whole_curve(client, api, closed_port, monkeypatch):
    monkeypatch.setattr(watching, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(watching, "SEND_SECONDS", 0.01)
    monkeypatch.setattr(watching, "CREDIT_SECONDS", 10)
    q, steps = np.zeros((48, 4)), 0
    with client.watch("cliff") as blank, client.watch("cliff") as live:
        api.started += [blank.run.id, live.run.id]
        for steps in range(1, 201):
            live.update(q, reward=steps)
        eventually(lambda: live.run.refresh().info["steps"] == steps)
        with monkeypatch.context() as away:
            away.setattr(live._connection._http, "base_url", f"http://127.0.0.1:{closed_port}")
            for steps in range(201, 401):
                live.update(q, reward=steps)
            eventually(lambda: "away" in live._warned)
            live.run = blank.run  # as a server that stopped before it had stored anything
        live.close()
    history = blank.run.history()
    assert history.returns.tolist() == list(range(1, 401))
    marked = [mark["step"] for mark in history.grades]
    assert (marked[0], marked[-1]) == (1, 400)
    assert np.diff(marked).max() < 40


def test_a_table_that_blows_up_costs_no_returns(client, api, caplog):
    with client.watch("cliff") as live:
        api.started.append(live.run.id)
        for number in (0.0, np.nan, np.nan):
            live.update(np.full((48, 4), number), reward=-1)
    assert "needs finite numbers" in caplog.text
    assert "last table could not be read" in live.run.refresh().info["error"]
    assert live.run.history().returns.tolist() == [-1] * 3


def test_training_outlasts_a_server_that_is_away(client, api, closed_port, monkeypatch, caplog):
    monkeypatch.setattr(watching, "RETRY_SECONDS", 0.01)
    with client.watch("cliff") as live:
        api.started.append(live.run.id)
        with monkeypatch.context() as away:
            away.setattr(live._connection._http, "base_url", f"http://127.0.0.1:{closed_port}")
            for reward in range(5):
                live.update(policy="up", reward=reward)
        assert "training goes on" in caplog.text
        eventually(lambda: live.run.refresh().info["episodes"] == 5)
        live.run.command("stop")
        live.update(policy="up", reward=5)
    assert live.run.history().returns.tolist() == list(range(5))
