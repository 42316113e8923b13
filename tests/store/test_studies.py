"""Studies outlast the server."""

import threading

import pytest

import rlcore
from rlcore.experiments.running import run_study
from tests.api.client import eventually, read
from tests.api.test_studies import ENDLESS, SMALL, finish, plain, start, status
from tests.store.reading import sql

LONG = {"world": "cliff", "entries": ["sarsa"], "seeds": 40, "steps": 20_000}


@pytest.fixture
def held_back(monkeypatch):
    """Until this is called, a study takes one batch of seeds and then waits to be stopped."""
    monkeypatch.setattr("gridlab.studies.conductor.SAVING_SECONDS", 0.01)
    released = threading.Event()

    def run(study, *, stop, **options):
        run_study(study, stop=stop, on_progress=lambda: released.is_set() or stop.wait(), **options)

    monkeypatch.setattr("gridlab.studies.conductor.run_study", run)
    return released.set


def test_an_ended_study_reads_as_it_did(restart):
    api = restart()
    path = finish(api, over={"alpha": [0.1, 0.5]})
    read(api.patch(path, json={"name": "Kept"}))

    def answers():
        parts = ("", "/curves?by=step", "/boards/3")
        return [api.get(path + part).text.replace(api.url, "") for part in parts]

    before = answers()
    api = restart()
    assert answers() == before
    assert [each["name"] for each in read(api.get("/experiments"))] == ["Kept"]


def test_a_restart_and_a_stop_lose_no_seed_and_change_no_result(restart, tmp_path, held_back):
    api = restart()
    path = start(api, LONG)
    eventually(lambda: sql(tmp_path, "SELECT done FROM studies WHERE done"))  # saved as it runs
    seen = read(api.get(path))["done"]
    api = restart()
    eventually(lambda: read(api.get(path))["done"] > seen)  # it goes on by itself
    assert status(api, path) == "running"
    stopped = read(api.post(f"{path}/stop"))
    assert stopped["status"] == "stopped"
    assert seen < stopped["done"] < 40
    assert stopped["table"]["rows"][0]["unfinished"] == 40 - stopped["done"]
    held_back()
    read(api.post(f"{path}/resume"))
    whole = rlcore.compare("cliff", "sarsa", seeds=40, steps=20_000)
    assert read(api.get(f"{path}?wait=50"))["table"] == plain(whole.table())
    assert read(api.get(f"{path}/boards/0")) == plain(whole.board(0))


def test_deleting_can_be_undone_for_a_while(restart, tmp_path):
    api = restart()
    path = start(api, ENDLESS)
    assert api.delete(path).status_code == 204
    assert (api.get(path).status_code, api.delete(path).status_code) == (404, 404)
    assert read(api.get("/experiments")) == []
    assert read(api.post(f"{path}/restore"))["status"] == "stopped"
    api = restart(undo_hours=0)
    assert status(api, path) == "stopped"
    api.delete(path)
    api.delete(finish(api))
    assert api.post(f"{path}/restore").status_code == 404
    for table in ("studies", "study_results", "contents"):
        assert sql(tmp_path, f"SELECT * FROM {table}") == []


def test_a_study_that_keeps_ending_the_server_is_left_stopped(restart):
    path = start(restart(), ENDLESS)
    info = read(restart(meanwhile="UPDATE studies SET crashes = 3").get(path))
    assert info["status"] == "stopped"
    assert "died 3 times" in info["error"]


def test_damaged_results_spoil_only_their_study(restart):
    path = finish(restart())
    api = restart(meanwhile="UPDATE study_results SET results = x'504b0304'")
    assert "damaged" in read(api.get(path), 500)["detail"]
    assert api.delete(path).status_code == 204
    finish(api, SMALL)
