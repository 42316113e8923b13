"""In shared mode each student has quotas, and the teacher always has room."""

import json
import time
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

import gridlab
from gridlab.client.connection import TRIES
from gridlab.live.queue import CpuQueue
from tests.api.classroom import token_in
from tests.api.client import FOR_EVER, eventually, field, read

STUDY = {"world": "cliff", "entries": ["sarsa"], "seeds": 2, "steps": 10**12}


def refusal(response):
    assert int(response.headers["Retry-After"]) >= 1
    return read(response, 429)["detail"]


def on_the_page(school):
    """A new student, who has a cookie in place of a bearer."""
    page = school.client()
    read(page.post("/session", headers={"Authorization": f"Bearer {token_in(school.invite_link)}"}))
    return page


def test_runs_are_counted_by_student_and_leave_the_teacher_room(own_class):
    school = own_class(student_runs=3, student_paced_runs=1, queued_runs=5)
    ada, ben = school.student(), school.student()
    ended = ada.finish(steps=1)
    paced, waiting = ada.start(speed=1), ada.start(speed=1, paused=True)
    assert "1 paced runs" in refusal(ada.try_command(waiting, "resume"))
    ada.start(paused=True)
    for response in (
        ada.try_start(paused=True),
        ada.try_command(paced, "fork"),
        ada.try_command(ended, "continue"),
    ):
        assert "have not ended is 3" in refusal(response)
    ben.start(paused=True), ben.start(paused=True)
    assert "the class has all the runs" in refusal(ben.try_start(paused=True))
    school.teacher.start(paused=True)
    ada.command(paced, "stop")
    assert ada.command(waiting, "resume")["status"] != "paused"


def test_memory_is_counted_by_student_and_leaves_the_teacher_room(own_class):
    school = own_class(student_memory_mb=4, memory_mb=8)
    ada, ben = school.student(), school.student()
    too_large = ada.try_start(world=field(70), paused=True)
    assert "a student may use 4 MB" in read(too_large, 422)["detail"][0]["msg"]
    wish = {"steps": FOR_EVER, "paused": True}  # of 1.7 MB
    ada.start(**wish), ada.start(**wish), ben.start(**wish)
    assert "stop or delete another run" in refusal(ada.try_start(**wish))
    assert "the class has all the memory" in refusal(ben.try_start(**wish))
    school.teacher.start(**wish)


def test_a_student_cannot_have_a_world_solved_that_is_too_large_to_train_on(own_class):
    school, body = own_class(student_memory_mb=1), {"world": field(50)}
    ada, run = school.student(), school.teacher.finish(**body, steps=1)
    file = school.teacher.get(f"/runs/{run}/download").content
    for response in (
        ada.post("/solve", json=body),
        ada.post("/play", json=body | {"actions": [], "seed": 0}),
        ada.post("/grade", json=body | {"values": [0] * 2500}),
        ada.post("/experiments", json=body | {"entries": ["sarsa"]}),
        ada.post("/runs/import", content=file),
    ):
        assert "this world needs about 2 MB" in read(response, 422)["detail"][0]["msg"]
    read(ada.post("/solve", json={"world": field(20)}))
    read(ada.post("/solve", json={"world": field(20, legend={".": {"wind": ["up", 15]}})}), 422)
    read(school.teacher.post("/solve", json=body))


def test_full_storage_says_what_to_delete_and_deleting_helps_at_once(own_class):
    school = own_class(student_storage_mb=0.03)
    ada, ben = school.student(), school.student()
    run = ada.finish(steps=2000)
    saved = []
    for side in range(50, 70):
        if (response := ada.post("/worlds", json=field(side))).status_code != 201:
            break
        saved.append(response.json()["id"])
    assert "delete some in the Library" in refusal(response)
    archive = ada.get(f"/runs/{run}/download").content
    assert "delete some" in refusal(ada.post("/runs/import", content=archive))
    for other in (ben, school.teacher):
        read(other.post("/worlds", json=field(side)), 201)
    for id in saved:
        ada.delete(f"/worlds/{id}")
    read(ada.post("/worlds", json=field(side)), 201)
    assert ada.post(f"/worlds/{saved[0]}/restore").status_code == 404
    assert ada.fetch(run)["status"] == "finished"


def test_the_last_of_the_disk_is_the_teachers(own_class):
    school = own_class(teacher_disk_mb=10**12)
    assert "disk is nearly full" in refusal(school.student().try_start(paused=True))
    school.teacher.start(paused=True)


def test_studies_are_counted_by_student_and_the_teachers_waits_for_none(own_class):
    school = own_class(student_studies=1, queued_studies=3)
    ada, ben, cat = (school.student() for _ in range(3))
    read(ada.post("/experiments", json=STUDY), 201)
    assert "you have 1 studies" in refusal(ada.post("/experiments", json=STUDY))
    read(ben.post("/experiments", json=STUDY), 201)
    assert "the class has all the studies" in refusal(cat.post("/experiments", json=STUDY))
    id = read(school.teacher.post("/experiments", json=STUDY), 201)["id"]
    eventually(lambda: read(school.teacher.get(f"/experiments/{id}"))["status"] == "running")


def test_a_flood_of_requests_is_refused_to_its_sender_alone(own_class):
    school = own_class(student_requests_per_second=1)
    ada, ben = school.student(), school.student()
    answers = [ada.get("/session") for _ in range(20)]
    assert [each.status_code for each in answers[:4]] == [200] * 4
    assert "1 a second" in refusal(next(each for each in answers if not each.is_success))
    assert ada.get("/health").is_success
    assert ben.get("/session").is_success
    assert all(school.teacher.get("/session").is_success for _ in range(20))


def test_the_python_client_waits_as_told_but_not_for_ever(own_class, monkeypatch):
    school, waits, passed = own_class(student_requests_per_second=1), [], []
    clock = SimpleNamespace(monotonic=lambda: sum(passed))
    monkeypatch.setattr("gridlab.api.rationing.time", clock)
    with gridlab.Client(school.url, token=school.student().token) as client:
        monkeypatch.setattr("gridlab.client.connection.time", SimpleNamespace(sleep=passed.append))
        assert [client.runs() for _ in range(6)] == [[]] * 6
        assert passed == [1, 1]
        monkeypatch.setattr("gridlab.client.connection.time", SimpleNamespace(sleep=waits.append))
        with pytest.raises(gridlab.ServerError, match="too many requests") as refused:
            client.runs()
    assert (refused.value.status, waits) == (429, [1] * (TRIES - 1))


def test_the_page_is_slowed_rather_than_refused(own_class):
    page, began = on_the_page(own_class(student_requests_per_second=5)), time.monotonic()
    assert all(page.get("/session").is_success for _ in range(22))
    assert time.monotonic() - began >= 2 / 5


def test_streams_are_counted_by_student(own_class):
    school = own_class(student_streams=1)
    ada = school.student()
    run = ada.start(paused=True)

    def opens(client):
        with client.stream(run) as socket:
            try:
                return bool(socket.recv(50))
            except ConnectionClosed as closed:
                assert (closed.rcvd.code, "close some" in closed.rcvd.reason) == (1013, True)  # noqa: PT017
                return False

    with ada.stream(run) as first:
        first.recv(50)
        assert not opens(ada)
        assert opens(school.teacher)
    eventually(lambda: opens(ada))


def test_only_unwatched_paced_runs_without_a_scripts_budget_pause(own_class, own_api, monkeypatch):
    monkeypatch.setattr("gridlab.live.roster.PROGRESS_SECONDS", 0.02)
    school, alone = own_class(unwatched_seconds=0.2), own_api(unwatched_seconds=0.2)
    script, page = school.student(), on_the_page(school)
    unshared, budgeted = alone.start(speed=5), script.start(speed=5, steps=FOR_EVER)
    with school.teacher.stream(watched := page.start(speed=5), max_queue=None) as socket:
        socket.recv(50)
        page.command(watched, "resume")
        for run in (script.start(speed=5), page.start(speed=5, steps=FOR_EVER)):
            eventually(lambda run=run: school.teacher.fetch(run)["status"] == "paused")
        for client, run in ((alone, unshared), (script, budgeted), (page, watched)):
            assert client.fetch(run)["status"] != "paused"
    eventually(lambda: page.fetch(watched)["status"] == "paused")


def test_a_students_second_watched_run_queues_and_shows_its_place(own_class, monkeypatch):
    monkeypatch.setattr("gridlab.live.queue.TURN_SECONDS", 1000)
    monkeypatch.setattr("loky.cpu_count", lambda: 2)
    school = own_class()
    ada, holders = school.student(), [school.student(), school.student()]
    for each in holders:
        run = each.start(steps=FOR_EVER)
        eventually(lambda each=each, run=run: each.fetch(run)["steps"])
    first, second = (ada.start(steps=FOR_EVER) for _ in range(2))
    assert eventually(lambda: ada.fetch(second)["place"] == 2)
    with ada.stream(first, "?format=binary", max_queue=None):
        eventually(lambda: ada.fetch(first)["steps"])
        with ada.stream(second) as socket:
            assert eventually(lambda: json.loads(socket.recv(50)).get("place")) == 1
    school.teacher.finish(steps=100)


def test_people_take_turns_however_many_runs_each_has():
    queue, turns = CpuQueue(places=1), []
    runs = [("ada", n) for n in range(4)] + [("ben", 0), ("ben", 1), (None, 0)]
    for run in runs:
        queue.may_run(run, run[0], lambda: None)
    assert [queue.place_of(run) for run in runs] == [1, 3, 5, 6, 2, 4, None]
    while runs:
        run = next(run for run in runs if queue.may_run(run, run[0], lambda: None))
        queue.leave(run, run[0])
        runs.remove(run)
        turns.append(run[0])
    assert turns == [None, "ada", "ben", "ada", "ben", "ada", "ada"]
