"""Results are the same wherever seeds run, and whatever happens on the way."""

import json
import multiprocessing
import os
import subprocess
import sys
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

import rlcore
from rlcore.experiments import pools
from rlcore.experiments.plan import StudyWish, make_plan
from rlcore.experiments.running import run_study
from rlcore.experiments.study import Study
from tests.api.client import eventually
from tests.serving import suspended

WISH = {"entries": ["sarsa", "q_learning"], "seeds": 60, "steps": 60_000}


def fresh(world="frozen_lake", **wish):
    return Study(make_plan(rlcore.load(world), StudyWish.parse(WISH | wish)))


def everything(study):
    curves = [study.curve(0, by=by).low.tobytes() for by in ("step", "episode")]
    return repr(study.to_dict()), curves, study.board(1).values.tobytes()


@pytest.fixture(scope="module")
def expected():
    run_study(study := fresh())
    return everything(study)


def test_on_one_thread_of_the_users(expected):
    with ThreadPoolExecutor(1) as executor:
        assert everything(rlcore.compare("frozen_lake", **WISH, executor=executor)) == expected


def test_stopped_saved_and_resumed(expected):
    study, stop = fresh(), threading.Event()
    run_study(study, stop=stop, on_progress=lambda: study.done > 30 and stop.set())
    statuses = [run.status for run in study.runs_of(0)]
    assert statuses == sorted(statuses)  # the first seeds, and then the unfinished
    assert set(statuses) == {"finished", "unfinished"}
    run_study(study := Study.from_bytes(study.plan, study.to_bytes()))
    assert everything(study) == expected


def test_a_long_seed_stops_at_once():
    study, stop = fresh(steps=10**12), threading.Event()
    run_study(study, stop=stop, give_way=stop.set)
    assert study.done == 0


def test_memory_grows_only_by_each_seeds_summary():
    peaks = []
    for seeds in (4, 100, 1000):
        tracemalloc.start()
        with ThreadPoolExecutor(1) as executor:
            run_study(
                fresh("four_rooms", entries=["sarsa"], seeds=seeds, steps=200), executor=executor
            )
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert (peaks[2] - peaks[1]) / 900 < 6000


DEEP_SCRIPT = """
import json, multiprocessing, sys, rlcore
from rlcore.experiments.plan import StudyWish, make_plan
from rlcore.experiments.running import run_study
from rlcore.experiments.study import Study
rates = [{"algorithm": "a2c", "params": {"learning_rate": rate}} for rate in (0.01, 1e6)]
wish = StudyWish.parse({"entries": rates, "seeds": 3, "steps": 8000})
study = Study(make_plan(rlcore.load("maze"), wish))
def kill():
    if study.done == 1:
        multiprocessing.active_children()[0].terminate()
run_study(study, processes=1, on_progress=kill)
runs = [[run.status, run.policy_value, run.error] for run in study.runs]
print(json.dumps({"torch": "torch" in sys.modules, "runs": runs}))
"""


def test_deep_methods_from_standard_input_with_a_process_killed():
    done = subprocess.run([sys.executable], input=DEEP_SCRIPT, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    told = json.loads(done.stdout)
    assert not told["torch"]
    assert [run[0] for run in told["runs"]] == ["finished"] * 3 + ["failed"] * 3
    again = rlcore.train("maze", "a2c", seed=2, steps=8000, learning_rate=0.01)
    assert told["runs"][2][1] == again.grade.policy_value
    assert "blew up" in told["runs"][3][2]


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler and two workers on loopback, each a process of its own."""
    file = tmp_path / "scheduler.json"
    common = ["--scheduler-file", str(file), "--host", "127.0.0.1", "--no-dashboard"]
    common += ["--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", "--nthreads", "1", "--no-nanny", "--local-directory", str(tmp_path)]
    with ExitStack() as stack:
        processes = []
        for role in (["scheduler", "--port", "0"], worker, worker):
            command = [sys.executable, "-m", "dask", *role, *common]
            processes.append(
                stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            )
            stack.callback(processes[-1].kill)
        from distributed import Client

        with Client(scheduler_file=os.fspath(file), timeout=60, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
            yield client, processes


def test_on_dask_with_a_worker_killed_midway_and_then_the_scheduler(cluster, expected, monkeypatch):
    client, (scheduler, *workers) = cluster
    study, victim = fresh(), workers[0]
    (address,) = (each for each, pid in client.run(os.getpid).items() if pid == victim.pid)
    with ThreadPoolExecutor(1) as thread:
        with suspended(victim.pid):  # so that it dies holding batches
            running = thread.submit(run_study, study, scheduler=client.scheduler.address)
            eventually(lambda: client.processing()[address])
            victim.kill()
        running.result()
    assert len(client.nthreads()) == 1
    assert everything(study) == expected

    monkeypatch.setattr(pools, "CONNECT_SECONDS", 3)
    study, began = fresh(steps=10**6), time.monotonic()
    with pytest.raises(rlcore.TrainingError, match="scheduler"):
        run_study(study, scheduler=client.scheduler.address, on_progress=scheduler.kill)
    assert 0 < study.done < study.total
    assert time.monotonic() - began < 30


def test_very_many_short_runs_go_to_processes(expected, monkeypatch):
    monkeypatch.setattr(pools, "MANY_RUNS", 100)
    monkeypatch.setattr("loky.cpu_count", lambda: 2)
    study, children = fresh(), set()
    run_study(study, on_progress=lambda: children.update(multiprocessing.active_children()))
    assert len(children) == 2
    assert not any(child.is_alive() for child in children)
    assert everything(study) == expected
