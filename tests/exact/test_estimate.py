"""Estimates from rollouts, held against exact values where both exist."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rlcore
from rlcore.exact.estimate import wilson
from rlcore.exact.grade import Judge
from rlcore.exact.gradient import reading_gradient
from rlcore.mdp.players import Player
from rlcore.mdp.senses import make_senses
from tests.strategies import worlds


def both(world, policy, seed=0):
    solution = rlcore.solve(world)
    judge, table = Judge(solution), solution.under(policy).state_policy
    return judge.grade(table, None), judge.grade(table, None, Player(table, seed=seed))


@settings(max_examples=40)
@given(
    worlds(st.sampled_from([0, 0.3, 0.9, 0.99]), with_start=True),
    st.sampled_from(["uniform", "optimal", "epsilon_optimal"]),
)
def test_an_estimate_is_near_the_exact_value_and_never_above_the_best(world, policy):
    exact, played = both(world, policy)
    margin = 2 * (played.policy_value - played.value_low) + 1e-3 * (1 + abs(exact.policy_value))
    assert played.policy_value == pytest.approx(exact.policy_value, abs=margin)
    assert played.value_low <= played.policy_value <= played.value_high
    assert played.value_high <= exact.optimal_value + 1e-3 * (1 + abs(exact.optimal_value))


def test_intervals_cover_the_truth_about_as_often_as_they_claim():
    grades = [both("four_by_three", "epsilon_optimal", seed) for seed in range(100)]
    exact = grades[0][0]
    assert 88 <= sum(g.value_low <= exact.policy_value <= g.value_high for _, g in grades) <= 99
    assert sum(g.success_low <= exact.success_rate <= g.success_high for _, g in grades) >= 88


def test_only_a_policy_that_makes_no_mistake_is_optimal():
    assert both("frozen_lake", "optimal")[1].optimal
    assert not both("frozen_lake", "epsilon_optimal")[1].optimal


@pytest.mark.parametrize(
    ("changes", "value"),
    [({"gamma": 1}, math.nan), ({"gamma": 1, "step_reward": 0}, 0), ({"gamma": 0.99999}, -1e5)],
)
def test_a_policy_that_never_ends_gets_what_the_exact_grade_gives(changes, value):
    exact, played = both({"grid": ["S.G"], "max_steps": 5} | changes, "left")
    assert [exact.policy_value, played.policy_value] == pytest.approx([value] * 2, nan_ok=True)
    assert played.success_rate == 0
    assert math.isnan(played.expected_steps)


def test_the_time_limit_is_ignored_as_in_an_exact_grade():
    exact, played = both({"grid": ["S.....G"], "max_steps": 2, "gamma": 1}, "right")
    assert (played.policy_value, played.success_rate) == (exact.policy_value, 1)


def test_wilson_matches_a_worked_example():
    assert wilson(81, 263) == pytest.approx((0.308, 0.2553, 0.3662), abs=1e-4)  # Newcombe (1998)


NOISY = {"preset": "four_by_three", "observation": "walls", "sensor_noise": 0.2}


def test_the_exact_grade_under_noise_agrees_with_playing_by_readings():
    q = np.random.default_rng(0).normal(size=(16, 4))
    solution, exact = rlcore.solve(NOISY), rlcore.grade(NOISY, q=q)
    player = Player(np.eye(4)[q.argmax(1)], senses=make_senses(solution.mdp))
    played = Judge(solution).estimate(player).value
    assert played[1] <= exact.policy_value <= played[2]


def test_the_gradient_by_reading_matches_finite_differences():
    logits, nudge = np.random.default_rng(0).normal(size=(2, 16, 4))

    def softmax(table):
        return np.exp(table) / np.exp(table).sum(axis=1, keepdims=True)

    up, down = (rlcore.solve(NOISY, softmax(logits + h * nudge)).start_value for h in (1e-5, -1e-5))
    slope = np.sum(reading_gradient(rlcore.solve(NOISY).mdp, softmax(logits)) * nudge)
    assert slope == pytest.approx((up - down) / 2e-5, rel=1e-4)
