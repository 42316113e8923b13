"""Large worlds take other routes through the solver: sweeps that stop early, and dissection."""

import threading

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse
from scipy.sparse.linalg import spsolve

import rlcore
from rlcore.exact.abandon import AbandonedError, abandon_on


def lake(gamma, side=170, **fields):
    cells = np.random.default_rng(side).choice(list(".#H"), (side, side), p=[0.97, 0.02, 0.01])
    cells[:3, :3] = cells[-3:, -3:] = "."
    cells[0, 0], cells[-1, -1] = "S", "G"
    legend = {"H": {"reward": -500}}
    return {"grid": [*map("".join, cells)], "legend": legend, "slip": 0.2, "gamma": gamma} | fields


def by_scipy(solution):
    """The policy's values, by SciPy's sparse solver."""
    mdp, policy = solution.mdp, solution.state_policy
    outcomes, n = mdp.outcomes, mdp.n_states
    pair = np.repeat(np.arange(policy.size), np.diff(outcomes.first))
    weight, state = policy.ravel()[pair] * outcomes.probability, pair // mdp.n_actions
    moves = sparse.csr_array((weight, (state, outcomes.next_state)), (n, n + 2))[:, :n]
    rewards = np.bincount(state, weight * outcomes.reward, n)
    return mdp.on_grid(spsolve((sparse.eye_array(n) - mdp.gamma * moves).tocsc(), rewards))


@pytest.mark.parametrize("gamma", [0.9, 0.999, 1])
def test_optimal_values_are_their_policys_and_cannot_be_improved(gamma):
    solution = rlcore.solve(lake(gamma))
    assert_allclose(solution.values, by_scipy(solution), rtol=0, atol=1e-6)
    assert np.nanmax(solution.q - solution.values[..., None]) < 1e-6


@pytest.mark.parametrize("gamma", [0.9, 1])
def test_a_random_walk(gamma):
    solution = rlcore.solve(lake(gamma), "uniform")
    truth = by_scipy(solution)
    assert_allclose(solution.values, truth, rtol=0, atol=1e-6)
    grade = rlcore.grade(lake(gamma), policy="uniform")
    assert grade.policy_value == pytest.approx(truth[0, 0], abs=1e-6)


def test_success_rate_is_the_value_when_only_the_goal_pays():
    policy = rlcore.solve(lake(1)).policy
    counting = lake(1, legend={"G": {"reward": 1}, "H": {"reward": 0}}, step_reward=0)
    solution = rlcore.solve(counting, policy)
    assert solution.success_rate == pytest.approx(by_scipy(solution)[0, 0], abs=1e-6)


def test_a_solve_can_be_abandoned():
    signal = threading.Event()
    signal.set()
    with abandon_on(signal), pytest.raises(AbandonedError):
        rlcore.solve(lake(0.99)).summary()
