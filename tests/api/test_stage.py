"""The teacher's screen, as its followers get it."""

import json

import pytest

from rlcore.worlds import World
from tests.api.client import eventually, read

SETUP = {"world": {"grid": ["S.G"]}, "algorithm": "sarsa"}
TRACE = {"label": "SARSA", "look": 0, "x": [1, 2], "y": [None, -3], "low": [], "high": []}
FIGURE = {"title": "Return", "unit": "episode", "note": "", "traces": [TRACE], "stops": None}
FIGURE |= {"across": [0, 2], "up": [-5, 0], "shares": False}


def news_until(socket, holds):
    while not holds(news := json.loads(socket.recv(timeout=50))):
        pass
    return news


def test_followers_hear_each_change_and_late_ones_the_latest(own_class):
    school = own_class()
    teacher, student = school.teacher, school.student()
    caption = {"title": "Guess", "text": "<b>Which way?</b>", "place": "1 of 3"}
    with student.socket("/stage/stream") as socket:
        first = json.loads(socket.recv(timeout=50))
        assert (first["showing"], first["live"]) == (None, False)
        assert read(teacher.get("/stage"))["followers"] == 1
        teacher.put("/stage", json={"setup": SETUP, "caption": caption, "cell": [0, 1]})
        shown = news_until(socket, lambda news: news["live"])["showing"]
        assert (shown["caption"], shown["cell"]) == (caption, [0, 1])
        assert World(**shown["setup"]["world"]) == World(**SETUP["world"])
        teacher.put("/stage", json={"caption": caption, "figure": FIGURE})
        shown = news_until(socket, lambda news: news["showing"]["figure"])["showing"]
        assert shown["figure"] == FIGURE
        teacher.delete("/stage")
        assert news_until(socket, lambda news: not news["live"])["showing"] == shown
    eventually(lambda: read(teacher.get("/stage"))["followers"] == 0)
    with student.socket("/stage/stream") as late:
        assert json.loads(late.recv(timeout=50))["showing"] == shown


def test_a_run_is_shared_while_it_is_on_stage_and_copies_outlast_that(own_class):
    school = own_class()
    teacher, student = school.teacher, school.student()
    first, handed_out = teacher.finish(steps=50), teacher.start(paused=True)
    teacher.put(f"/class/shared/runs/{handed_out}", json={"shared": True})
    assert student.get(f"/runs/{first}").status_code == 404

    for layer in ("value", "q"):
        assert teacher.put("/stage", json={"run": first, "layer": layer}).status_code == 204
    teacher.delete("/stage")
    assert student.post(f"/runs/{first}/commands", json={"type": "stop"}).status_code == 403
    copy = read(student.post(f"/runs/{first}/commands", json={"type": "fork"}))
    assert (copy["owner"], copy["steps"], copy["shared"]) == (student.id, 50, False)

    teacher.put("/stage", json={"run": handed_out})
    teacher.put("/stage", json={"setup": SETUP})
    assert {run["id"] for run in read(student.get("/runs"))} == {handed_out, copy["id"]}


def test_a_student_can_tell_that_their_run_is_on_stage(own_class):
    school = own_class()
    ada, bo = school.student(), school.student()
    run = ada.start(paused=True)
    school.teacher.put("/stage", json={"run": run})
    assert [read(each.get("/stage/mine"))["run"] for each in (ada, bo)] == [run, None]
    school.teacher.put("/stage", json={"setup": SETUP})
    assert read(ada.get("/stage/mine"))["run"] is None


def test_the_link_admits_a_student(own_class):
    school = own_class()
    link = read(school.teacher.post("/stage/link"))
    address, token = link["url"].split("&token=")
    assert address == f"{school.url}/#follow"
    assert link["qr"].startswith("<svg")
    assert read(school.client(token).post("/session"))["role"] == "student"


def test_a_server_that_is_not_shared_has_no_link(api):
    assert "--public-url" in read(api.post("/stage/link"), 409)["detail"]


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        ({"run": "missing"}, 404, "no such run"),
        ({"run": "any", "setup": SETUP}, 422, "not both"),
        ({"caption": {"title": "", "text": "x" * 4001}}, 422, "4000"),
        ({"figure": FIGURE | {"traces": [TRACE | {"x": [0] * 2501}]}}, 422, "2,500 points"),
        ({"setup": SETUP | {"params": {"padding": "x" * 100_000}}}, 422, "100,000 characters"),
    ],
)
def test_a_refusal_leaves_the_stage_as_it_was(api, body, status, reason):
    before = read(api.get("/stage"))["showing"]
    assert reason in str(read(api.put("/stage", json=body), status))
    assert read(api.get("/stage"))["showing"] == before
