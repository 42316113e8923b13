"""However a run is driven, it ends exactly where `rlcore.train` does."""

import pytest

import rlcore
from gridlab.encoding import to_json
from gridlab.live.grader import graded
from rlcore.agents.registry import ALGORITHMS
from tests.api.client import strict_json
from tests.running import brisk

WORLD = "frozen_lake"


def assert_as_library(api, run, algorithm, **settings):
    assert api.wait(run)["status"] == "finished"
    result = rlcore.train(WORLD, algorithm, seed=0, **settings)
    expected = result.to_dict() | {"grade": graded(result), "grades": result.grades, "moments": []}
    served = api.fetch(run, "/snapshot") | api.fetch(run, "/returns")
    assert served | {"spec": api.fetch(run)["spec"]} == strict_json(to_json(expected))


def flat_out(api, **fields):
    return api.start(**fields)


def paced(api, **fields):
    return api.start(speed=fields["steps"] * 8, **fields)


def watched(api, **fields):
    run = api.start(paused=True, **fields)
    with api.stream(run) as socket:
        api.command(run, "resume")
        assert list(socket)
    return run


def meddled_with(api, **fields):
    run = api.start(speed=0.001, **fields)
    for steps in (1, 2, 7):
        api.command(run, "step", steps=steps)
        api.post(f"/runs/{run}/rollout")
        api.command(run, "resume")
        api.fetch(run, "/snapshot")
    api.command(run, "speed", speed=None)
    return run


@pytest.mark.parametrize("drive", [flat_out, paced, watched, meddled_with])
@pytest.mark.parametrize("algorithm", ["policy_iteration", "sarsa", "offline_q", "dqn"])
def test_the_result_is_the_librarys(api, algorithm, drive):
    steps = 60 if ALGORITHMS[algorithm].step == "sweep" else 1000
    steps = 200 if (params := brisk(algorithm)) else steps
    run = drive(api, world=WORLD, algorithm=algorithm, params=params, steps=steps)
    assert_as_library(api, run, algorithm, steps=steps, **params)


def test_runs_side_by_side_share_no_chance(api):
    params = {"epsilon": {"kind": "linear", "start": 1, "end": 0.1, "over": 2000}}
    runs = [api.start(world=WORLD, params=params, episodes=20_000) for _ in range(3)]
    for run in runs:
        assert_as_library(api, run, "q_learning", episodes=20_000, **params)


def test_a_drawn_seed_is_reported_and_repeats_the_run(api):
    first = api.fetch(api.finish(seed=None, steps=200), "/snapshot")
    assert api.fetch(api.finish(seed=first["seed"], steps=200), "/snapshot") == first
