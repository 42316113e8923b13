"""Crashes, a full disk and damaged results."""

import subprocess

import pytest

from gridlab.store.database import Database
from tests.api.classroom import shared_process, shared_server, token_in
from tests.api.client import FOR_EVER, Api, eventually, field, read
from tests.serving import GRIDLAB, running_server
from tests.store.reading import answers, info, sql


def test_what_was_acknowledged_survives_kill_9(restart, tmp_path):
    with running_server(data=tmp_path) as server, Api(server.url) as api:
        kept, dropped = (read(api.post("/worlds", json=field(3)), 201)["id"] for _ in range(2))
        renamed, deleted = api.finish(episodes=50), api.finish(steps=5)
        stopped, endless = api.start(paused=True), api.start(steps=FOR_EVER)
        second = [*GRIDLAB, "serve", "--no-browser", "--port", "0", "--data", tmp_path]
        refused = subprocess.run(second, capture_output=True, text=True, timeout=100)
        assert (refused.returncode, server.url in refused.stderr) == (2, True)

        results = answers(api, renamed)
        api.command(stopped, "step", steps=9)
        world = read(api.put(f"/worlds/{kept}", json=field(4)))
        api.delete(f"/worlds/{dropped}")
        api.delete(f"/runs/{deleted}")
        told = [read(api.patch(f"/runs/{renamed}", json={"name": "Kept"}))]
        told += [api.command(stopped, "stop"), api.wait(api.start(steps=1000))]
        last, changed = api.start(paused=True), api.finish(steps=40)
        api.command(changed, "set_params", params={"alpha": 0.25})
        api.command(changed, "set_world", world={"slip": 0.1})
        spec = api.command(changed, "step", action="up")["spec"]
        learned = answers(api, changed)
        server.process.kill()

    api = restart()
    assert read(api.get("/worlds")) == [world]
    assert [info(api, each["id"]) | {"url": each["url"]} for each in told] == told
    assert answers(api, renamed) == results
    assert api.get(f"/runs/{deleted}").status_code == 404
    assert api.fetch(last)["status"] == "paused"
    assert eventually(lambda: api.fetch(endless)["status"] == "running")
    assert api.fetch(changed)["spec"] == spec
    assert answers(api, changed) == learned


def test_the_class_and_its_links_survive_kill_9(tmp_path):
    with shared_process(data=tmp_path, ready=False) as (server, before):
        ada, removed = before.student("Ada"), before.student()
        before.teacher.delete(f"/class/students/{removed.id}")
        last = before.student()
        server.process.kill()
    with shared_server(tmp_path) as school:
        assert read(school.client(ada.token).get("/session"))["name"] == "Ada"
        assert school.client(removed.token).get("/session").status_code == 401
        roll = read(school.client(before.teacher.token).get("/class"))["students"]
        assert [each["id"] for each in roll] == [ada.id, last.id]
        assert school.client(token_in(before.invite_link)).post("/session").status_code == 200


@pytest.fixture
def fill_the_disk(monkeypatch):
    """SQLite treats its limit on pages exactly as it does a full disk."""
    transact = Database._transact

    def fill(is_full):
        def cramped(database, job, pragma=None):
            def limited(db):
                db.exec_driver_sql(f"PRAGMA max_page_count = {1 if is_full else 2**30}").close()
                return job(db)

            return transact(database, limited, pragma)

        monkeypatch.setattr(Database, "_transact", cramped)

    return fill


def test_a_full_disk_fails_only_what_needed_the_room(restart, fill_the_disk):
    api = restart()
    saved = read(api.post("/worlds", json=field(3)), 201)
    doomed, bystander = api.start(episodes=20_000, paused=True), api.start(paused=True)
    fill_the_disk(True)
    for refusal in (
        api.post("/worlds", json=field(99)),
        api.put(f"/worlds/{saved['id']}", json=field(99)),
        api.try_start(world=field(99), steps=FOR_EVER),
    ):
        assert "disk is full" in read(refusal, 507)["detail"]
    api.command(doomed, "resume")
    failed = api.wait(doomed)
    assert failed["status"] == "failed"
    assert "disk is full" in failed["error"]
    assert len(api.fetch(doomed, "/returns")["returns"]) == 20_000  # while it is in memory
    assert api.command(bystander, "step")["steps"] == 1

    fill_the_disk(False)
    later = api.finish(steps=5)
    api = restart()
    assert read(api.get("/worlds")) == [saved]
    assert [each["id"] for each in read(api.get("/runs"))] == [doomed, bystander, later]
    assert api.fetch(doomed)["error"] == failed["error"]


def test_a_full_disk_admits_nobody_whom_it_cannot_keep(fill_the_disk, tmp_path):
    with shared_server(tmp_path) as school:
        fill_the_disk(True)
        door, admitted = school.client(token_in(school.invite_link)), []
        while (answer := door.post("/session")).status_code == 200:
            admitted.append(answer.json()["id"])
            door.cookies.clear()
        assert "disk is full" in read(answer, 507)["detail"]
        assert "set-cookie" not in answer.headers
        fill_the_disk(False)
        admitted.append(school.student().id)
        assert [each["id"] for each in read(school.teacher.get("/class"))["students"]] == admitted
    with shared_server(tmp_path) as school:
        assert [each["id"] for each in read(school.teacher.get("/class"))["students"]] == admitted


def test_damaged_results_are_refused_and_harm_no_others(restart, tmp_path):
    api = restart()
    damaged, sound = api.finish(steps=50), api.finish(steps=50)
    api = restart()
    sql(tmp_path, "UPDATE archives SET archive = substr(archive, 1, 999) WHERE run = ?", damaged)
    assert "damaged" in read(api.get(f"/runs/{damaged}/snapshot"), 500)["detail"]
    assert api.fetch(sound, "/snapshot")["steps"] == api.fetch(damaged)["steps"] == 50
    assert api.delete(f"/runs/{damaged}").status_code == 204
    sql(tmp_path, "UPDATE contents SET preview = '{'")
    assert "cannot read" in read(api.get("/library?kind=runs"), 500)["detail"]
