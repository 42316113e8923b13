import math

import numpy as np
import pytest

import rlcore

LINE = {"grid": ["S.G"], "gamma": 1}


@pytest.mark.parametrize("table", ["policy", "q", "values"])
def test_the_solution_gets_full_marks(table):
    solution = rlcore.solve("courtyard")
    grade = rlcore.grade("courtyard", **{table: getattr(solution, table)})
    assert grade.optimal
    assert grade.wrong_arrows == 0
    assert grade.policy_value == pytest.approx(solution.start_value)


def test_a_random_walk_by_hand():
    grade = rlcore.grade("random_walk", policy="uniform")
    assert (grade.policy_value, grade.success_rate) == pytest.approx((0.5, 0.5))
    assert grade.expected_steps == pytest.approx(9)
    assert (grade.optimal, grade.arrows) == (False, 0)


def test_a_policy_that_never_ends():
    grade = rlcore.grade(LINE, policy="left")
    assert math.isnan(grade.policy_value)
    assert math.isnan(grade.expected_steps)
    assert (grade.optimal, grade.success_rate, grade.wrong_arrows) == (False, 0, 2)


def test_value_error_is_a_root_mean_square():
    assert rlcore.grade(LINE, values=[[12, 14, None]]).value_error == pytest.approx(12.5**0.5)


def test_arriving_at_all_differs_from_arriving_in_time():
    solution = rlcore.solve("frozen_lake")
    assert solution.success_rate == pytest.approx(0.824, abs=5e-4)
    timed = rlcore.load("frozen_lake", max_steps=100)
    played = rlcore.rollout(timed, solution.policy, episodes=50_000, seed=0)
    assert played.success_rate == pytest.approx(0.740, abs=0.006)


def test_a_rollout_that_gets_nowhere_stops_and_says_so():
    played = rlcore.rollout(LINE, "left", seed=0)
    assert (played.success[0], played.truncated[0], played.lengths[0]) == (False, True, 200)


def test_a_goal_on_the_last_allowed_step_is_a_success():
    played = rlcore.rollout(LINE | {"max_steps": 2}, "right", seed=0)
    assert (played.success[0], played.truncated[0], played.returns[0]) == (True, False, 9)
    assert played.paths[0].tolist() == [[0, 0], [0, 1], [0, 2]]


def test_reward_noise_has_the_given_spread():
    noisy = {"grid": ["SG"], "legend": {"G": {"reward_std": 3}}}
    returns = rlcore.rollout(noisy, "right", episodes=20_000, seed=0).returns
    assert (returns.mean(), returns.std()) == pytest.approx((10, 3), abs=0.07)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"policy": "unifrom"}, "nearest known one is 'uniform'"),
        ({"policy": np.ones((1, 3, 4))}, "row 0, column 0 must be at least 0 and add up to 1"),
        ({"q": np.ones((3, 1, 4))}, r"shape \(1, 3, 4\)"),
        ({"values": [[0, None, 0]]}, "row 0, column 1 needs finite numbers"),
        ({}, "give a policy"),
    ],
)
def test_bad_tables_are_explained(given, message):
    with pytest.raises(rlcore.InputError, match=message):
        rlcore.grade(LINE, **given)
