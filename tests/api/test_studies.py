"""Studies over HTTP: their answers, their files, and their turns."""

import csv
import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import pytest

import rlcore
from gridlab.api import study_info
from gridlab.encoding import to_json
from gridlab.studies.sharing import LEAST_CORES, Sharer, Throttle
from rlcore.experiments.study import Study
from tests.api.client import FOR_EVER, eventually, field, read
from tests.api.test_answers import checked

SMALL = {"world": "cliff", "entries": ["sarsa", "q_learning"], "seeds": 6, "episodes": 20}
ENDLESS = SMALL | {"episodes": None, "steps": FOR_EVER}


def start(api, request=SMALL, **fields):
    info = read(api.post("/experiments?runs=false", json=request | fields), 201)
    return f"/experiments/{info['id']}"


def finish(api, request=SMALL, **fields):
    path = start(api, request, **fields)
    assert read(api.get(f"{path}?wait=50"))["status"] == "finished"
    return path


def status(api, path):
    return read(api.get(f"{path}?runs=false"))["status"]


def plain(content):
    return json.loads(to_json(content))


@pytest.fixture(scope="module")
def done(shared_api):
    return finish(shared_api, name="First")


def test_a_study_is_the_librarys(api, done):
    study = rlcore.compare(SMALL["world"], SMALL["entries"], seeds=6, episodes=20)
    info = checked(study_info.StudyInfo, api.get(f"{done}?statistic=iqm"))
    assert {name: info[name] for name in ("plan", "table", "runs")} == plain(study.to_dict("iqm"))
    assert (info["done"], info["total"], info["axis"]) == (12, 12, "episode")
    assert (info["name"], info["title"]) == ("First", "SARSA against Q-learning")
    assert info["url"].endswith(f"#compare={info['id']}")
    assert "runs" not in read(api.get(f"{done}?runs=false"))
    curves = api.get(f"{done}/curves?metric=length&by=step&arms=1")
    assert checked(list[study_info.StudyCurve], curves) == plain([study.curve(1, "length", "step")])
    assert checked(study_info.StudyBoard, api.get(f"{done}/boards/1")) == plain(study.board(1))
    assert checked(list[study_info.RunSummary], api.get(f"{done}/runs?arm=1")) == info["runs"][6:]
    briefs = checked(list[study_info.StudyBrief], api.get("/experiments"))
    assert [each["world_name"] for each in briefs if each["id"] == info["id"]] == ["The cliff"]


def test_its_request_repeats_it_and_any_seed_replays(api, done):
    info = read(api.get(done))
    assert read(api.get(finish(api, info["request"])))["runs"] == info["runs"]
    summary, arm = info["runs"][8], info["plan"]["arms"][1]
    settings = {name: arm[name] for name in ("algorithm", "params", "steps", "episodes")}
    run = api.fetch(api.finish(world=info["plan"]["worlds"][0], seed=summary["seed"], **settings))
    assert run["steps"] == summary["steps"]
    assert run["grade"]["policy_value"] == summary["policy_value"]


def test_files(api, done):
    for sheet, lines in (("runs", 12), ("table", 12), ("curves", 40)):
        response = api.get(f"{done}/{sheet}.csv")
        assert f"{sheet}.csv" in response.headers["content-disposition"]
        assert len(list(csv.DictReader(io.StringIO(response.text)))) == lines
    picture = api.get(f"{done}/plot.svg?metric=length")
    assert picture.headers["content-type"].startswith("image/svg+xml")
    assert ">First<" in picture.text
    assert ">Episode length<" in picture.text


def test_an_entrys_world_is_named_as_any_other_and_is_never_a_path(api, tmp_path):
    saved = read(api.post("/worlds", json={"name": "Hall", "grid": ["S..G"]}), 201)["id"]
    worlds = [saved, "maze", {"preset": "cliff", "slip": 0.5}]
    entries = [{"algorithm": "sarsa", "world": world} for world in worlds]
    info = read(api.get(finish(api, entries=entries, seeds=1, episodes=1)))
    assert [each["name"] for each in info["plan"]["worlds"]] == ["Hall", "Small maze", "The cliff"]
    assert info["request"]["entries"][0]["world"]["grid"] == ["S..G"]
    (file := tmp_path / "maze.txt").write_text("S.G\n")
    for world in (str(file), "0" * 12):
        entry = {"algorithm": "sarsa", "world": world}
        fault = read(api.post("/experiments", json=SMALL | {"entries": [entry]}), 422)["detail"][0]
        assert fault["loc"][:4] == ["body", "entries", 0, "world"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"scheduler": "anywhere"}, "unknown key 'scheduler'"),
        ({"entries": ["sarsa", "q_lerning"]}, "q_learning"),
        ({"entries": 5}, "list"),
        ({"seeds": 1001}, "at most 1000"),
        ({"over": {"alpha": [0.5, 7]}}, "from 0 to 1"),
        ({"entries": [{"algorithm": "offline_q", "params": {"data": "a.csv"}}]}, "must be CSV"),
    ],
)
def test_refusals(api, fields, words):
    assert words in read(api.post("/experiments", json=SMALL | fields), 422)["detail"][0]["msg"]


@pytest.mark.parametrize(
    ("part", "code", "words"),
    [
        ("/boards/2", 404, "arms 0 to 1"),
        ("/runs?arm=-1", 404, "arms 0 to 1"),
        ("/curves?arms=2", 422, "from 0 to 1"),
        ("/curves.csv?arms=2", 422, "from 0 to 1"),
        ("/plot.svg?kind=heatmap", 422, "only a sweep"),
        ("0", 404, "no such study"),
    ],
)
def test_asking_for_what_it_lacks(api, done, part, code, words):
    assert words in str(read(api.get(done + part), code)["detail"])


def test_a_study_waits_only_for_those_of_its_size(own_api):
    api = own_api(queued_studies=4)
    first, second, third = (start(api, ENDLESS) for _ in range(3))
    eventually(lambda: status(api, first) == status(api, second) == "running")
    finish(api)
    assert status(api, third) == "queued"
    fourth = start(api, ENDLESS)
    assert "4 studies" in read(api.post("/experiments", json=SMALL), 429)["detail"]
    assert read(api.post(f"{fourth}/stop"))["status"] == "stopped"
    stopped = read(api.post(f"{first}/stop"))
    assert [row["unfinished"] for row in stopped["table"]["rows"]] == [6, 6]
    eventually(lambda: status(api, third) == "running")


def test_a_study_that_cannot_fit_is_refused(own_api, monkeypatch):
    monkeypatch.setattr("loky.cpu_count", lambda: 2)
    api = own_api(studies_mb=15)
    refusal = api.post("/experiments", json=SMALL | {"world": field(200)})
    assert "GRIDLAB_STUDIES_MB" in read(refusal, 422)["detail"][0]["msg"]
    start(api, ENDLESS, seeds=300)
    refusal = api.post("/experiments?runs=false", json=SMALL | {"seeds": 300})
    assert "15 MB" in read(refusal, 429)["detail"]


def test_viewers_share_one_table(own_api, monkeypatch):
    api, made, table = own_api(), [], Study.table
    path = finish(api)
    monkeypatch.setattr(Study, "table", lambda *given: made.append(1) or table(*given))
    with ThreadPoolExecutor(8) as viewers:
        seen = set(viewers.map(lambda _: api.get(f"{path}?statistic=iqm").content, range(8)))
    assert len(seen) == len(made) == 1


def test_a_failure_is_reported_and_can_be_resumed(own_api, monkeypatch):
    def lose_the_scheduler(*given, **options):
        raise rlcore.TrainingError("the scheduler has gone")

    api = own_api()
    with monkeypatch.context() as patch:
        patch.setattr("gridlab.studies.conductor.run_study", lose_the_scheduler)
        info = read(api.get(f"{(path := start(api))}?wait=50"))
    assert (info["status"], info["error"]) == ("failed", "the scheduler has gone")
    assert read(api.post(f"{path}/resume"))["error"] is None
    assert read(api.get(f"{path}?wait=50"))["done"] == 12


def test_live_runs_come_first_and_then_the_smallest_study(monkeypatch):
    monkeypatch.setattr("loky.cpu_count", lambda: 2)
    small, huge = (Throttle(size, threading.Event()) for size in (6, 12))

    def shares(throttles, *speeds, status="running", moves=1, lag=0):
        sharer = Sharer()
        sharer.throttles.update(throttles)
        sharer.note_lag(lag)
        for steps in (0, moves):
            run = partial(SimpleNamespace, status=status, steps=steps)
            sharer.share_out([run(id=id, speed=speed) for id, speed in enumerate(speeds)])
        return [each.cores for each in throttles]

    assert shares([huge]) > [2] > shares([huge], 30) > shares([huge], None) >= [LEAST_CORES]
    assert shares([huge], *[None] * 50) == shares([huge], None)
    assert shares([huge], None, status="paused") == shares([huge], 30)  # as in a race
    assert shares([huge], None, moves=0) == shares([huge])
    assert shares([huge], 30, lag=0.1) < shares([huge], 30)
    first, second = shares([small, huge])
    assert first > 5 * second > 0


def test_a_throttled_study_sleeps_for_its_work(monkeypatch):
    now, naps = 0.0, []
    monkeypatch.setattr("gridlab.studies.sharing.time", SimpleNamespace(monotonic=lambda: now))
    throttle = Throttle(6, SimpleNamespace(wait=naps.append))
    throttle.cores = 0.25
    throttle.give_way()
    now = 0.01
    throttle.give_way()
    assert naps == [pytest.approx(0.03)]
