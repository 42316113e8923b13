"""The lessons' routes, and the paced step that plays them."""

import pytest

from tests.api.client import read

OWN = "# Mine\n\nA *summary*.\n\n## One\n```setup\nworld: cliff\nalgorithm: sarsa\n```\n"


def test_a_teachers_lesson_reaches_the_class_and_nothing_is_run(own_class):
    school = own_class()
    teacher, student = school.teacher, school.student()
    id = read(teacher.post("/lessons", content=OWN), 201)["id"]
    assert read(teacher.post("/lessons", content=OWN + "## Two"), 201)["id"] == id
    own, *builtin = read(student.get("/lessons"))
    summary = "<p>A <em>summary</em>.</p>\n"
    assert own == {"id": id, "title": "Mine", "summary": summary, "steps": 2, "builtin": False}
    assert all(each["builtin"] for each in builtin)
    assert read(student.get(f"/lessons/{id}"))["steps"][0]["setup"]["world"]["gamma"] == 1
    assert student.get(f"/lessons/{id}/lesson.md").text == OWN + "## Two"
    assert read(teacher.get("/runs")) == []
    assert teacher.delete(f"/lessons/{builtin[0]['id']}").status_code == 404
    assert teacher.delete(f"/lessons/{id}").status_code == 204
    assert student.get(f"/lessons/{id}").status_code == 404


def test_a_faulty_lesson_is_not_kept(api):
    refusal = api.post("/lessons", content=OWN.replace("sarsa", "salsa"))
    assert refusal.status_code == 422
    assert "line 8: " in refusal.text
    assert "Mine" not in [each["title"] for each in read(api.get("/lessons"))]


def test_the_matrix_agrees_with_the_solver(api):
    body = {"world": {"grid": ["S.G", "..H"], "slip": 0.2, "gamma": 0.9}, "policy": "uniform"}
    found, values = (
        read(api.post("/matrix", json=body)),
        read(api.post("/solve", json=body))["values"],
    )
    assert found["v"] == pytest.approx([values[row][col] for row, col in found["cells"]])
    assert len(found["v"]) == 4
    assert "8 states" in api.post("/matrix", json={"world": "cliff"}).text
    endless = {"world": {"grid": ["S.G"], "gamma": 1}, "policy": "left"}
    assert "no inverse" in api.post("/matrix", json=endless).text


@pytest.mark.parametrize("stride", [{"steps": 777}, {"episodes": 3}])
@pytest.mark.parametrize("speed", [20_000, None])
def test_a_paced_step_comes_to_rest_where_a_plain_one_does(api, stride, speed):
    plain, paced = api.start(paused=True), api.start(paused=True, speed=speed)
    api.command(plain, "step", **stride)
    api.command(paced, "step", paced=True, **stride)
    assert api.wait(paced)["status"] == "paused"
    assert api.fetch(paced, "/snapshot")["q"] == api.fetch(plain, "/snapshot")["q"]
    assert api.fetch(paced)["steps"] == api.fetch(plain)["steps"]


def test_a_paced_step_keeps_to_the_speed(api):
    info = api.command(api.start(paused=True, speed=1), "step", steps=1000, paced=True)
    assert info["status"] == "running"
    assert info["steps"] < 1000
