"""Hand-outs, and the class wall."""

import base64

import numpy as np
import pytest

from tests.api.classroom import shared_server
from tests.api.client import FOR_EVER, eventually, field, read

CORRIDOR = {"name": "Corridor", "grid": ["S..G"]}


class Wall:
    """Keeps the seats as the page does."""

    def __init__(self, teacher, **fields):
        self.teacher, self.fields, self.seats, self.worlds = teacher, fields, {}, {}

    def changes(self):
        stamps = {id: seat["stamp"] for id, seat in self.seats.items()}
        body = {"stamps": stamps, "worlds": list(self.worlds), **self.fields}
        changes = read(self.teacher.post("/class/wall", json=body))
        self.seats |= {seat["id"]: seat for seat in changes["seats"]}
        self.worlds |= changes["worlds"]
        return changes

    def run_of(self, student):
        self.changes()
        return self.seats[student.id]["run"]


@pytest.fixture(scope="module")
def school():
    with shared_server() as school:
        yield school


@pytest.fixture(autouse=True)
def empty_class(school):
    school.teacher.delete("/class/students")
    school.teacher.delete("/class/handout")


def hand_out(school, world):
    return read(school.teacher.put("/class/handout", json={"world": world}))


def values_of(run):
    return np.frombuffer(base64.b64decode(run["board"]["values"]), "<f4")


def test_a_student_is_offered_a_saved_world_that_they_could_not_read(school):
    ada = school.student()
    assert read(ada.get("/class/handout")) is None
    saved = read(school.teacher.post("/worlds", json=CORRIDOR), 201)
    given = hand_out(school, saved["id"])
    assert ada.get(f"/worlds/{saved['id']}").status_code == 404
    assert read(ada.get("/class/handout")) == given == {"id": given["id"], "name": "Corridor"}
    assert read(ada.get("/class/handout/world")) == saved["world"]
    assert hand_out(school, saved["id"])["id"] != given["id"]
    school.teacher.delete("/class/handout")
    assert ada.get("/class/handout/world").status_code == 404


def test_a_world_with_no_start_is_refused_and_the_last_stays(school):
    given = hand_out(school, "cliff")
    refused = school.teacher.put("/class/handout", json={"world": {"grid": ["..G"]}})
    assert refused.status_code == 422
    assert "no start" in refused.text
    assert read(school.teacher.get("/class/handout")) == given


def test_the_wall_shows_the_latest_run_on_the_handed_out_world_or_on_any(school):
    ada, bo = school.student("Ada"), school.student("Bo")
    hand_out(school, CORRIDOR)
    world = read(ada.get("/class/handout/world"))
    _, second = (ada.finish(world=world, episodes=count) for count in (1, 200))
    elsewhere = ada.finish(episodes=1)
    ada.start(world=world, paused=True)  # it has made no step, so it displaces neither
    wall = Wall(school.teacher)
    shown, snapshot = wall.run_of(ada), ada.fetch(second, "/snapshot")
    assert (shown["id"], shown["episodes"], shown["grade"]["optimal"]) == (second, 200, True)
    assert values_of(shown)[:3] == pytest.approx(snapshot["values"][0][:3])
    assert wall.worlds[shown["world"]]["world"]["grid"] == CORRIDOR["grid"]
    assert wall.run_of(bo) is None
    assert Wall(school.teacher, any_world=True).run_of(ada)["id"] == elsewhere


def test_a_copy_is_marked_and_displaces_own_work_only_once_it_goes_on(school):
    ada, teacher, wall = school.student(), school.teacher, Wall(school.teacher)
    own, shown = ada.finish(episodes=1), teacher.start(paused=True)
    teacher.command(shown, "step", steps=5)
    teacher.put("/stage", json={"run": shown})
    copy = ada.command(shown, "fork")["id"]
    teacher.delete(f"/runs/{shown}")
    assert (wall.run_of(ada)["id"], wall.run_of(ada)["copied_from"]) == (own, None)
    fork = ada.command(copy, "fork")["id"]
    ada.command(fork, "step", steps=1)
    assert (wall.run_of(ada)["id"], wall.run_of(ada)["copied_from"]) == (fork, "teacher")


def test_a_seat_says_whether_its_student_is_following(school):
    ada, wall = school.student(), Wall(school.teacher)

    def is_following():
        wall.changes()
        return wall.seats[ada.id]["following"]

    assert not is_following()
    with ada.socket("/stage/stream"):
        eventually(is_following)
    eventually(lambda: not is_following())


def test_only_what_has_changed_is_sent(school):
    ada, bo = school.student(), school.student()
    run, _ = ada.start(paused=True), bo.finish(episodes=1)
    ada.command(run, "step", steps=5)
    wall = Wall(school.teacher)
    assert len(wall.changes()["worlds"]) == 1
    eventually(lambda: wall.changes() == {"seats": [], "gone": [], "worlds": {}})
    ada.command(run, "step", steps=5)
    changes = wall.changes()
    assert [(seat["id"], seat["run"]["steps"]) for seat in changes["seats"]] == [(ada.id, 10)]
    assert changes["worlds"] == {}
    read(bo.patch("/session", json={"name": "Bo"}))
    assert wall.run_of(bo)
    assert wall.seats[bo.id]["name"] == "Bo"
    school.teacher.delete(f"/class/students/{bo.id}")
    assert wall.changes()["gone"] == [bo.id]


def test_a_run_that_nobody_watches_is_live_on_the_wall(school):
    ada, wall = school.student(), Wall(school.teacher)
    ada.start(speed=500, steps=FOR_EVER)
    first = eventually(lambda: (shown := wall.run_of(ada))["board"] and shown["grade"] and shown)
    eventually(lambda: wall.run_of(ada)["board"] != first["board"])
    eventually(lambda: wall.run_of(ada)["grade"]["step"] > first["grade"]["step"])


def test_the_wall_does_not_keep_a_run_from_pausing(own_class):
    school = own_class(unwatched_seconds=0.2)
    ada, wall = school.student(), Wall(school.teacher)
    run = ada.start(speed=5)
    assert eventually(lambda: wall.run_of(ada)["status"] == "paused")
    assert eventually(lambda: wall.run_of(ada)["board"])
    assert ada.fetch(run)["status"] == "paused"


def test_the_board_follows_a_change_of_world_and_a_large_world_has_none(school):
    ada, wall = school.student(), Wall(school.teacher)
    run = ada.start(world={"grid": ["S..", "..G"]}, paused=True)
    ada.command(run, "step", steps=2)
    wall.changes()
    ada.command(run, "set_world", world={"grid": ["S.#", "..G"]})
    ada.command(run, "step", steps=1)
    key = wall.run_of(ada)["world"]
    assert wall.worlds[key]["world"]["grid"] == ["S.#", "..G"]
    ada.finish(world=field(70), steps=10)
    shown = wall.run_of(ada)
    assert shown["board"] is None
    assert len(wall.worlds[shown["world"]]["world"]["grid"]) <= 64


def test_the_hand_out_and_the_wall_survive_a_restart(tmp_path):
    with shared_server(data=tmp_path, undo_hours=0) as school:
        given, ada = hand_out(school, CORRIDOR), school.student()
        ada.delete(f"/runs/{ada.finish(world=CORRIDOR, episodes=1)}")  # the world's last other use
        ada.finish(world=CORRIDOR, episodes=20)
        before = Wall(school.teacher).run_of(ada)
    with shared_server(data=tmp_path) as school:
        assert read(school.client(ada.token).get("/class/handout")) == given
        assert Wall(school.teacher).run_of(ada) == before
