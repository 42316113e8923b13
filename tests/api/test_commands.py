"""Steering a run, waiting for it, finding it and deleting it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.client import FOR_EVER, eventually, field, read


def test_a_paused_run_stays_where_it_is(api):
    run = api.start(steps=FOR_EVER)
    eventually(lambda: api.fetch(run)["steps"])
    paused = api.command(run, "pause")
    api.finish(steps=100)
    assert paused["status"] == "paused"
    assert api.wait(run)["steps"] == paused["steps"] == paused["grade"]["step"]
    assert api.command(run, "resume")["status"] == "running"
    eventually(lambda: api.fetch(run)["steps"] > paused["steps"])


def test_stepping_is_exact(api):
    run = api.start(paused=True)
    assert api.command(run, "step")["steps"] == 1
    assert api.command(run, "step", steps=10)["steps"] == 11
    info = api.command(run, "step", episodes=2)
    assert (info["status"], info["episodes"]) == ("paused", 2)
    assert sum(api.fetch(run, "/returns")["lengths"]) == info["steps"]


def test_steps_sent_at_once_all_count(api):
    run = api.start(paused=True)
    with ThreadPoolExecutor(8) as pool:
        infos = list(pool.map(lambda _: api.command(run, "step", steps=3), range(8)))
    assert max(info["steps"] for info in infos) == 24


def test_a_step_past_the_budget_finishes_the_run(api):
    info = api.command(api.start(paused=True, steps=5), "step", steps=100)
    assert (info["status"], info["steps"]) == ("finished", 5)


@pytest.mark.parametrize(("type", "status"), [("pause", "paused"), ("stop", "stopped")])
def test_a_long_step_can_be_interrupted(api, type, status):
    run = api.start(paused=True, steps=FOR_EVER)
    with ThreadPoolExecutor() as pool:
        stepping = pool.submit(api.command, run, "step", steps=FOR_EVER)
        eventually(lambda: api.fetch(run)["steps"])
        assert api.command(run, type)["status"] == stepping.result(50)["status"] == status


def test_a_slow_run_takes_its_first_step_at_once_and_can_be_sped_up(api):
    run = api.start(speed=0.001, steps=500)
    eventually(lambda: api.fetch(run)["steps"])
    info = api.fetch(run, "?wait=0.05")
    assert (info["status"], info["steps"]) == ("running", 1)
    assert api.command(run, "speed", speed=None)["speed"] is None
    assert api.wait(run)["steps"] == 500


def test_a_stopped_run_keeps_its_results_and_cannot_go_on(api):
    run = api.start(paused=True)
    api.command(run, "step", episodes=3)
    for type in ("stop", "stop", "pause"):
        assert api.command(run, type)["status"] == "stopped"
    assert api.fetch(run, "/snapshot")["episodes"] == 3
    assert len(api.fetch(run, "/returns")["returns"]) == 3
    for type in ("resume", "step"):
        assert "has stopped" in read(api.try_command(run, type), 409)["detail"]


def test_a_run_stopped_before_it_began_has_no_tables(api):
    run = api.start(paused=True)
    assert api.command(run, "stop")["status"] == "stopped"
    assert "before it had any tables" in read(api.get(f"/runs/{run}/snapshot"), 409)["detail"]
    assert api.fetch(run, "/returns")["returns"] == []


def test_a_large_world_is_graded_after_it_stops(api):
    run = api.start(world=field(110), paused=True)
    api.command(run, "step", steps=50)
    assert api.command(run, "stop")["status"] == "stopped"
    eventually(lambda: (api.fetch(run)["grade"] or {}).get("step") == 50)


def test_runs_are_found_by_tag_oldest_first(api):
    runs = [api.start(paused=True, tag=tag) for tag in ("ours", "theirs", "ours")]
    assert [info["id"] for info in read(api.get("/runs?tag=ours"))] == runs[::2]


def test_deleting_a_run_answers_all_who_wait_for_it(api):
    waited, stepped = api.start(speed=1), api.start(paused=True, steps=FOR_EVER)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(api.get, f"/runs/{waited}?wait=50")
        stepping = pool.submit(api.try_command, stepped, "step", steps=FOR_EVER)
        eventually(lambda: api.fetch(stepped)["steps"])
        assert [api.delete(f"/runs/{run}").status_code for run in (waited, stepped)] == [204, 204]
        assert waiting.result(40).status_code == stepping.result(40).status_code == 404
    for part in ("", "/snapshot", "/returns", "/returns.csv"):
        assert "no such run" in read(api.get(f"/runs/{waited}{part}"), 404)["detail"]


def test_requests_that_race_a_stop_and_a_delete_are_all_answered(api):
    with ThreadPoolExecutor(8) as pool:
        for _ in range(8):
            run = api.start(steps=FOR_EVER)
            types = ("pause", "step", "resume", "stop")
            racing = [pool.submit(api.try_command, run, type) for type in types]
            racing += [pool.submit(api.get, f"/runs/{run}/{to}") for to in ("snapshot", "returns")]
            deleting = [pool.submit(api.delete, f"/runs/{run}") for _ in range(2)]
            assert {each.result().status_code for each in racing} <= {200, 404, 409}
            assert sorted(each.result().status_code for each in deleting) == [204, 404]
