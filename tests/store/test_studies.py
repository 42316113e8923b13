"""Studies outlast the server."""

import pytest

import rlcore
from tests.api.client import eventually, read
from tests.api.test_studies import ENDLESS, SMALL, finish, plain, start, status
from tests.store.reading import sql

LONG = {"world": "cliff", "entries": ["sarsa"], "seeds": 40, "steps": 20_000}


@pytest.fixture
def held_back(monkeypatch):
    """Studies crawl until this is called."""
    monkeypatch.setattr("gridlab.studies.conductor.SAVING_SECONDS", 0.01)
    crawling = [True]

    def share_out(sharer, runs):
        for each in sharer.throttles:
            each.cores = 0.02 if crawling else 100

    monkeypatch.setattr("gridlab.studies.sharing.Sharer.share_out", share_out)
    return crawling.clear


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
    assert status(api, path) in ("queued", "running")
    stopped = read(api.post(f"{path}/stop"))
    assert stopped["status"] == "stopped"
    assert seen <= stopped["done"] < 40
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
