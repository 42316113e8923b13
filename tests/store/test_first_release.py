"""What the first release wrote, and what it answered about it. Never make those files again."""

import json
import shutil
from pathlib import Path

import pytest

import rlcore
from rlcore.exact.grade import Judge
from tests.api.classroom import shared_server
from tests.api.client import read, strict_json

FIRST = Path(__file__).parent / "first_release"
THEN = json.loads((FIRST / "answers.json").read_text(encoding="utf-8"))
TEACHERS = THEN["by_token"][THEN["teacher"]]


@pytest.fixture
def school(tmp_path):
    shutil.copy(FIRST / "gridlab.db", tmp_path)
    with shared_server(tmp_path, public_url="http://localhost") as school:
        yield school


def ask(api, path):
    if path.endswith("/stream"):
        with api.stream(path.split("/")[2]) as socket:
            return [*map(strict_json, socket)]
    response = api.get(path)
    return read(response) if "json" in response.headers["content-type"] else response.text


def assert_still_says(now, then, where):
    """A later release may add fields. True values and statistics are worked out again."""
    if isinstance(then, dict):
        for name in then:
            assert_still_says(now[name], then[name], f"{where} {name}")
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_still_says(*pair, where)
    else:
        assert now == (pytest.approx(then, rel=1e-9) if isinstance(then, float) else then), where


def test_the_database_reads_as_it_did(school, monkeypatch):
    for name in ("snapshot.find_route", "snapshot.on_cells", "snapshot.explain"):
        monkeypatch.setattr(f"rlcore.runs.{name}", None)
    monkeypatch.setattr(Judge, "grade", None)  # no result may be worked out again
    for token, answers in THEN["by_token"].items():
        api = school.client(token)
        for path, then in answers.items():
            assert_still_says(ask(api, path), then, path)


def test_its_invite_admits_and_its_paused_run_goes_on(school):
    assert read(school.client(THEN["invite"]).post("/session"))["role"] == "student"
    assert school.teacher.command(THEN["paused"], "step", steps=5)["steps"] == 25


def test_a_run_file_opens_whole(school):
    opened = school.teacher.post("/runs/import", content=(FIRST / "run.gridlab").read_bytes())
    old, new = f"/runs/{THEN['run']}", f"/runs/{read(opened, 201)['id']}"
    assert_still_says(read(opened, 201)["spec"], TEACHERS[old]["spec"], "spec")
    for part in ("/snapshot", "/returns", "/distribution?cell=0,0", "/updates.csv"):
        assert_still_says(ask(school.teacher, new + part), TEACHERS[old + part], part)


@pytest.mark.parametrize("name", ["world.json", "world.txt", "world.png"])
def test_a_world_file_opens_whole(name):
    world = rlcore.load(FIRST / name).model_dump(mode="json")
    assert_still_says(world, TEACHERS[f"/worlds/{THEN['world']}"]["world"], name)
