"""The solver against a dense solve in exact fractions."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import rlcore
from tests.reference import Reference
from tests.strategies import worlds

# As γ nears 1, a finite value settles and any other grows past all bounds.
ALMOST_ONE, UNBOUNDED = 1 - Fraction(1, 10**30), 10**15
DISCOUNTED = st.sampled_from([0, 0.5, 0.95])


def discount(fields):
    return min(Fraction(fields["gamma"]), ALMOST_ONE)


def check(table, truth):
    for state, value in truth.items():
        expected = float(value) if abs(value) < UNBOUNDED else np.nan
        assert table[state] == pytest.approx(expected, abs=1e-6, rel=1e-13, nan_ok=True), state


@settings(max_examples=300)
@given(worlds())
def test_optimal_values(fields):
    reference, solution = Reference(fields), rlcore.solve(fields)
    truth = reference.optimal_values(discount(fields))
    check(solution.values, truth)
    check(rlcore.solve(fields, solution.policy).values, truth)


@given(worlds(DISCOUNTED))
def test_action_values_and_every_optimal_action(fields):
    reference, solution, gamma = Reference(fields), rlcore.solve(fields), discount(fields)
    truth = reference.optimal_values(gamma)
    for state in reference.states:
        q = [reference.q(truth, gamma, state, move) for move in reference.moves]
        assert_allclose(solution.q[state], np.array(q, float), atol=1e-6)
        assert solution.optimal_actions[state].tolist() == [each == truth[state] for each in q]


@settings(max_examples=150)
@given(worlds(), st.integers(0, 2**32))
def test_any_policy(fields, seed):
    reference = Reference(fields)
    shape = (len(fields["grid"]), len(fields["grid"][0]), len(reference.moves))
    weights = np.random.default_rng(seed).choice([0, 0, 1, 3], shape)
    weights[..., 0] += weights.sum(axis=-1) == 0
    policy = {
        state: {
            move: Fraction(int(weight), int(weights[state].sum()))
            for move, weight in zip(reference.moves, weights[state], strict=True)
        }
        for state in reference.states
    }
    solution = rlcore.solve(fields, weights / weights.sum(axis=-1, keepdims=True))
    check(solution.values, reference.evaluate(policy, discount(fields)))


@given(worlds(DISCOUNTED, with_start=True))
def test_visits_weigh_rewards_into_the_start_value(fields):
    reference, solution = Reference(fields), rlcore.solve(fields, "uniform")
    earned = sum(
        solution.visits[state] * float(reference.q({}, 0, state, move)) / len(reference.moves)
        for state, move in reference.table
    )
    assert earned == pytest.approx(solution.start_value, abs=1e-6)


@given(worlds(DISCOUNTED))
def test_advantages_have_mean_zero_under_the_policy(fields):
    solution = rlcore.solve(fields, "uniform")
    assert_allclose(np.nan_to_num(solution.advantage).mean(axis=-1), 0, atol=1e-9)


@settings(max_examples=150)
@given(worlds(st.sampled_from([0, 0.9, 0.99, 1]), with_start=True), st.booleans())
@pytest.mark.parametrize("algorithm", ["value_iteration", "policy_iteration"])
def test_planners_agree_with_the_solver(algorithm, fields, in_place):
    result = rlcore.train(fields, algorithm, in_place=in_place)
    assert result.metrics["converged"]
    assert_allclose(result.values, rlcore.solve(fields).values, atol=1e-5)
