"""Going back, changing a run on its way, forking it and continuing it."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import rlcore
from gridlab.api import answers
from gridlab.api.run_info import CommandAnswer
from gridlab.live.solutions import Solutions
from rlcore.agents.registry import ALGORITHMS
from rlcore.runs import timeline
from tests.api.client import (
    FOR_EVER,
    eventful,
    eventually,
    fresh,
    read,
    strict_json,
    unpack,
)

PLANNERS = [id for id, algorithm in ALGORITHMS.items() if algorithm.step == "sweep"]
TABULAR = [
    id
    for id, each in ALGORITHMS.items()
    if id not in PLANNERS and not (each.is_deep or each.reads_model)
]


def assert_is_fresh(api, run):
    info = api.fetch(run)
    assert api.fetch(run, "/snapshot") == fresh(info["spec"], info["steps"])
    assert info["grade"] == api.fetch(run, "/snapshot")["grade"]


def test_a_seek_or_a_fork_is_a_fresh_run_of_that_length(api):
    run = eventful(api)
    end, history = api.fetch(run), api.fetch(run, "/returns")
    assert [each["step"] for each in history["moments"]] == [30, 50]
    for step in (70, 0, 30, 51):
        info = api.command(run, "seek", step=step)
        assert (info["status"], info["steps"], info["last_step"]) == ("paused", step, 100)
        assert_is_fresh(api, run)
    assert api.fetch(run, "/returns") == history

    fork = api.command(run, "fork")
    assert (fork["forked_from"], fork["status"]) == ({"id": run, "step": 51}, "paused")
    assert_is_fresh(api, fork["id"])
    assert api.fetch(fork["id"], "/returns")["grades"] == [
        grade for grade in history["grades"] if grade["step"] <= 51
    ]
    for each in (run, fork["id"]):
        api.command(each, "resume")
        assert api.wait(each)["status"] == "finished"
        assert api.fetch(each, "/returns") == history
    assert api.fetch(run) == end


@pytest.mark.parametrize("algorithm", TABULAR)
def test_a_steps_record_recomputes_to_the_tables_new_value(api, algorithm):
    run = api.start(world={"grid": ["S.G"], "slip": 0.2}, algorithm=algorithm, paused=True)
    api.command(run, "step", steps=30)
    for _ in range(100):
        info = api.command(run, "step")
        if updates := info["explanation"]["updates"]:
            break
    CommandAnswer.model_validate(info)
    update, snapshot = updates[-1], api.fetch(run, "/snapshot")
    terms = {term["id"]: term["value"] for term in update["terms"]}
    assert eval(update["formula"], terms) == pytest.approx(update["result"])
    (row, col), action = update["entry"]["cell"], update["entry"]["action"]
    tables = snapshot | snapshot["layers"]
    entry = tables[update["table"]][row][col]
    assert (entry[info["spec"]["world"]["moves"].index(action)] if action else entry) == update[
        "result"
    ]


@pytest.mark.parametrize("algorithm", PLANNERS)
def test_a_planners_backup_recomputes_to_the_cells_new_value(api, algorithm):
    run = api.start(world="frozen_lake", algorithm=algorithm, paused=True)
    backup = api.command(run, "step", steps=3, cell=[3, 2])["backup"]
    total = sum(
        action["share"] * branch["chance"] * (branch["reward"] + backup["gamma"] * branch["value"])
        for action in backup["actions"]
        for branch in action["branches"]
    )
    assert total == pytest.approx(api.fetch(run, "/snapshot")["values"][3][2])
    assert total > 0


@pytest.mark.parametrize("in_the_past", [False, True])
def test_a_change_at_a_graded_step_is_graded_as_a_replay_would(api, in_the_past):
    run = api.start(paused=True, steps=20)
    api.command(run, "step" if in_the_past else "pause")
    api.command(run, "seek", step=0)
    changed = api.command(run, "set_world", world={"step_reward": -2})["id"]
    api.command(changed, "resume")
    api.wait(changed)
    grades = api.fetch(changed, "/returns")["grades"]
    assert [each["step"] for each in grades].count(0) == 1
    assert {each["optimal_value"] for each in grades} == {-25}


def test_steering_takes_the_action_and_in_the_past_forks(api):
    run = api.start(paused=True)
    for action, cell in (("up", [2, 0]), ("right", [2, 1]), ("up", [1, 1])):
        info = api.command(run, "step", action=action)
        assert (info["move"]["to"], info["explanation"]["choice"]) == (cell, "steered")
    before = api.command(run, "seek", step=1)
    fork = api.command(run, "step", action="up")
    assert (fork["forked_from"]["step"], fork["move"]["to"]) == (1, [1, 0])
    assert api.fetch(run) == before
    assert api.command(run, "step")["move"]["to"] == [2, 1]


def test_steered_steps_sent_at_once_are_each_taken(api):
    run = api.start(paused=True)
    with ThreadPoolExecutor(6) as pool:
        infos = list(pool.map(lambda _: api.command(run, "step", action="left"), range(6)))
    assert sorted(info["move"]["step"] for info in infos) == [1, 2, 3, 4, 5, 6]
    assert [event["step"] for event in api.fetch(run)["spec"]["events"]] == [0, 1, 2, 3, 4, 5]


def test_changes_while_it_plays_replay_exactly(api):
    run = api.start(steps=FOR_EVER, speed=50_000)
    eventually(lambda: api.fetch(run)["steps"])
    first = api.command(run, "set_params", params={"epsilon": "0.5"})
    second = api.command(run, "set_world", world={"gamma": 0.9})
    assert (second["status"], second["present"]["params"]["epsilon"]) == ("running", 0.5)
    assert len({"0", first["era"], second["era"]}) == 3
    api.command(run, "pause")
    assert_is_fresh(api, run)
    assert api.command(run, "seek", step=0)["present"] is None


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ({"type": "set_params", "params": {"alpha": 7}}, "alpha"),
        ({"type": "set_params", "params": {"initial_q": 1}}, "fixed once"),
        ({"type": "set_params", "params": {"gamma": 0.5}}, "belongs to the world"),
        ({"type": "set_world", "world": "maze"}, "the size"),
        ({"type": "set_world", "world": {"slip": 2}}, "at most 1"),
        ({"type": "step", "action": "stay"}, "stay"),
        ({"type": "step", "cell": [4, 0]}, "no such cell"),
    ],
)
def test_a_refused_change_leaves_the_run_as_it_was(api, command, words):
    run = api.finish(steps=20)
    for step in (20, 10):
        before, runs = api.command(run, "seek", step=step), len(read(api.get("/runs")))
        assert words in str(read(api.try_command(run, **command), 422)["detail"])
        assert (api.fetch(run), len(read(api.get("/runs")))) == (before, runs)


def test_the_grade_follows_the_worlds_own_changes(api):
    world = {
        "grid": ["S.G", "..."],
        "gamma": 1,
        "changes": [{"at_step": 500, "grid": ["S#G", "..."]}],
    }
    run = api.finish(world=world, steps=5000)
    history = api.fetch(run, "/returns")
    best = {(grade["step"] >= 500, grade["optimal_value"]) for grade in history["grades"]}
    assert best == {(False, 9), (True, 7)}
    assert [(each["step"], each["type"]) for each in history["moments"]] == [(500, "change")]
    for step, value in ((499, 9), (5000, 7)):
        assert api.command(run, "seek", step=step)["grade"]["optimal_value"] == value
        assert read(api.post(f"/runs/{run}/rollout"))["total_reward"] == value


@pytest.mark.parametrize(
    ("budget", "more", "counter", "total"),
    [
        ({"steps": 50}, {}, "steps", 100),
        ({"episodes": 3}, {}, "episodes", 6),
        ({"episodes": 0}, {"steps": 7}, "steps", 7),
        ({"steps": 0}, {"episodes": 2}, "episodes", 2),
    ],
)
def test_continuing(api, budget, more, counter, total):
    run = api.finish(**budget)
    api.command(run, "seek", step=0)
    api.command(run, "continue", **more)
    info = api.wait(run)
    assert (info["status"], info[counter]) == ("finished", total)
    assert_is_fresh(api, run)
    steps = [grade["step"] for grade in api.fetch(run, "/returns")["grades"]]
    assert steps == sorted(set(steps))


def test_a_stopped_run_plays_no_further_than_it_got_until_continued(api):
    run = api.start(paused=True, steps=60)
    api.command(run, "step", steps=20)
    api.command(run, "seek", step=5)
    assert api.command(run, "stop")["steps"] == 20
    api.command(run, "seek", step=5)
    info = api.command(run, "step", steps=50)
    assert (info["status"], info["steps"]) == ("stopped", 20)
    api.command(run, "continue")
    assert api.wait(run)["steps"] == 60


def test_a_change_at_the_end_leaves_room_to_learn_from_it(api):
    info = api.command(api.finish(steps=50), "set_params", params={"alpha": 1})
    assert (info["status"], info["forked_from"], info["spec"]["steps"]) == ("paused", None, 100)
    planner = api.finish(algorithm="value_iteration")
    assert not api.command(planner, "set_world", world={"slip": 0.4})["grade"]["optimal"]
    api.command(planner, "resume")
    assert api.wait(planner)["grade"]["optimal"]


def test_stopping_once_optimal(api):
    run = api.finish(steps=FOR_EVER, stop_when_optimal=True)
    info = api.fetch(run)
    assert info["grade"]["optimal"]
    api.command(run, "continue")
    assert api.wait(run)["steps"] == 2 * info["steps"]


def test_the_last_episode_is_the_one_before_the_present_step(api):
    run = api.finish(episodes=5)
    lengths = api.fetch(run, "/returns")["lengths"]
    assert api.fetch(run, "/episode")["length"] == lengths[-1]
    api.command(run, "seek", step=sum(lengths[:2]) + 1)
    episode = api.fetch(run, "/episode")
    assert (episode["number"], episode["length"]) == (2, lengths[1])
    api.command(run, "seek", step=1)
    assert api.fetch(run, "/episode") is None


def test_a_viewer_follows_a_seek_in_a_finished_run(api):
    run = api.finish(steps=500)
    with api.stream(run, "?format=binary&tables=advantage") as socket:
        api.command(run, "seek", step=7)
        frames = (unpack(message) for message in socket if isinstance(message, bytes))
        header, tables = next(f for f in frames if f[0]["steps"] == f[0]["grade"]["step"] == 7)
    answers.FrameHeader.model_validate(header)
    assert (header["status"], header["last_step"], header["explanation"]["step"]) == (
        "paused",
        500,
        7,
    )
    expected = rlcore.train("cliff", "q_learning", seed=0, steps=7).layers["advantage"]
    np.testing.assert_array_equal(tables["advantage"], expected.astype("f4"))


@pytest.mark.parametrize(("speed", "is_explained"), [(60, True), (61, False)])
def test_only_a_slow_runs_frames_are_explained(api, speed, is_explained):
    with api.stream(api.start(speed=speed)) as socket:
        frames = (m for m in map(strict_json, socket) if m.get("status") == "running")
        assert bool(next(f for f in frames if f["steps"])["explanation"]) == is_explained


def test_a_later_seek_supersedes_an_earlier(own_api, monkeypatch):
    api = own_api()
    run = api.finish(steps=10_000)
    replaying, advance = threading.Event(), timeline.Timeline.advance

    def stall(self, steps, episodes):
        if self.is_in_past and self.present.steps >= 2:
            replaying.set()
        else:
            advance(self, 1, episodes)

    monkeypatch.setattr(timeline.Timeline, "advance", stall)
    with ThreadPoolExecutor() as pool:
        far = pool.submit(api.command, run, "seek", step=9999)
        assert replaying.wait(50)
        api.finish(steps=3)
        assert api.command(run, "seek", step=2)["steps"] == 2
        assert far.result(50)["steps"] != 9999


def test_solving_a_changed_world_holds_up_no_other_run(own_api, monkeypatch):
    api, solving, may_solve, of = own_api(), threading.Event(), threading.Event(), Solutions.of

    def slow(self, world):
        if world.grid == ["G.S"]:
            solving.set()
            may_solve.wait(50)
        return of(self, world)

    monkeypatch.setattr(Solutions, "of", slow)
    run = api.start(world={"grid": ["S.G"], "changes": [{"at_step": 9, "grid": ["G.S"]}]})
    assert solving.wait(50)
    api.finish(steps=100_000)
    api.finish(steps=5, speed=1000)
    may_solve.set()
    assert api.wait(run)["status"] == "finished"


def test_checkpoints_give_way_when_memory_is_short(own_api, monkeypatch):
    timelines, confine = set(), timeline.Timeline.confine
    monkeypatch.setattr(timeline, "FIRST_GAP", 100)
    monkeypatch.setattr(timeline, "BYTES_PER_UPDATE", 10**9)
    monkeypatch.setattr("gridlab.live.roster.PROGRESS_SECONDS", 0.02)
    monkeypatch.setattr(
        timeline.Timeline, "confine", lambda t, n: confine(t, n) or timelines.add(t)
    )
    api = own_api(memory_mb=2)
    run = api.finish(steps=20_000)
    eventually(lambda: [0 < each.nbytes < 2 * 2**20 for each in set(timelines)] == [True])
    api.command(run, "seek", step=12_345)
    assert_is_fresh(api, run)


@pytest.mark.parametrize(
    ("algorithm", "params"),
    [("dyna_q", {"model_memory": 10_000}), ("offline_q", {"transitions": 10**7})],
)
def test_a_model_or_data_counts_as_memory(own_api, algorithm, params):
    api = own_api(memory_mb=20)
    api.start(algorithm=algorithm, paused=True)
    assert "MEMORY_MB" in str(read(api.try_start(algorithm=algorithm, params=params), 422))


def test_a_large_worlds_grade_follows_it_back(own_api, monkeypatch):
    monkeypatch.setattr("gridlab.live.lanes.SMALL_WORLD", 1)
    api = own_api()
    run = api.start(paused=True)
    api.command(run, "step", steps=50)
    api.command(run, "set_world", world={"slip": 0.1})
    api.command(run, "stop")
    for step in (20, 50):
        api.command(run, "seek", step=step)
        eventually(lambda: api.fetch(run)["grade"] == api.fetch(run, "/snapshot")["grade"])
        assert_is_fresh(api, run)
