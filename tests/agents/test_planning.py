import itertools

import pytest
from numpy.testing import assert_allclose

import rlcore
from tests.running import begin, snapshot

optimisers = pytest.mark.parametrize("algorithm", ["value_iteration", "policy_iteration"])


@optimisers
@pytest.mark.parametrize(("gamma", "value"), [(0, -1), (1, 9)])
def test_stopping_at_either_end_of_gamma(algorithm, gamma, value):
    result = rlcore.train({"grid": ["S.G"], "gamma": gamma}, algorithm)
    assert result.metrics["converged"]
    assert result.values[0, 0] == pytest.approx(value)


@optimisers
def test_the_stopping_test_includes_exits(algorithm):
    line = {"grid": ["S.G"], "legend": {"G": {"reward": 1}}, "terminals_pay": "on_exit"}
    result = rlcore.train(line | {"step_reward": 0, "gamma": 0.9}, algorithm)
    assert_allclose(result.values, [[0.81, 0.9, 1]])


@pytest.mark.parametrize("algorithm", ["policy_evaluation", "policy_iteration", "value_iteration"])
def test_sweeps_go_on_until_values_settle(algorithm):
    result = rlcore.train({"grid": ["S"], "step_reward": 1, "gamma": 0.999}, algorithm)
    assert result.values[0, 0] == pytest.approx(1000, abs=1e-5)


def test_policy_iteration_does_not_cycle_on_ties():
    world = {"grid": ["S....", ".....", ".....", ".....", "....G"], "slip": 0.2}
    result = rlcore.train(world, "policy_iteration")
    assert result.metrics["iterations"] < 10
    assert_allclose(result.values, rlcore.train(world, "value_iteration").values, atol=1e-6)


def test_policy_iteration_recovers_from_a_policy_that_never_ends():
    result = rlcore.train({"grid": ["S.G"], "gamma": 1}, "policy_iteration", initial_policy="left")
    assert result.values[0, 0] == pytest.approx(9)
    assert result.grade.optimal


def test_policy_iteration_changes_values_and_policy_in_separate_steps():
    run = begin("courtyard", "policy_iteration", evaluation_sweeps=3)
    seen = [snapshot(run)]
    for _ in range(8):
        run.advance(1)
        seen.append(snapshot(run))
    assert [each.metrics["phase"] for each in seen[1:]] == 2 * [*["evaluation"] * 3, "improvement"]
    for before, after in itertools.pairwise(seen):
        unchanged = "values" if after.metrics["phase"] == "improvement" else "policy"
        assert_allclose(getattr(after, unchanged), getattr(before, unchanged))


def test_in_place_sweeps_use_new_values_at_once():
    line = {"grid": ["G..S"], "gamma": 1}
    assert rlcore.train(line, "value_iteration", steps=1).values.tolist() == [[0, 10, -1, -1]]
    in_place = rlcore.train(line, "value_iteration", steps=1, in_place=True)
    assert in_place.values.tolist() == [[0, 10, 9, 8]]


def test_the_curve_holds_each_sweeps_largest_change():
    result = rlcore.train({"grid": ["S.G"], "gamma": 1}, "value_iteration")
    assert [sweep["delta"] for sweep in result.sweeps] == [10, 10, 0]


def test_the_greedy_path_goes_through_a_portal():
    world = {"grid": ["SP#a.G"], "legend": {"P": {"kind": "portal", "to": "a"}, "a": {}}}
    assert rlcore.train(world, "value_iteration").route.cells[:, 1].tolist() == [0, 1, 3, 4, 5]
