"""Exact policy gradients against finite differences."""

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.special import softmax

import rlcore
from rlcore.exact.chain import Chain
from rlcore.exact.continuing import Continuing
from rlcore.exact.gradient import average_reward_slope, value_gradient
from tests.strategies import worlds

WORLDS, SEEDS = worlds(st.sampled_from([0, 0.5, 0.95, 1]), with_start=True), st.integers(0, 2**32)
# The wind keeps the agent on whichever side it steps to, and the sides pay differently.
TWO_TRAPS = {
    "grid": ["r<S>."],
    "legend": {"<": {"wind": ["left", 2]}, ">": {"wind": ["right", 2]}, "r": {"reward": 3}},
}


def check_slope(objective, gradient, shape, seed):
    """Along a random direction from random logits."""
    logits, direction = np.random.default_rng(seed).normal(size=(2, *shape))
    slope = (gradient(softmax(logits / 2, axis=1)) * direction).sum()
    above, below = (objective(softmax(logits / 2 + h * direction, axis=1)) for h in (1e-5, -1e-5))
    assert slope == pytest.approx((above - below) / 2e-5, rel=1e-5, abs=1e-6, nan_ok=True)


@given(WORLDS, SEEDS, st.booleans())
def test_value_gradient(fields, seed, from_anywhere):
    mdp = rlcore.solve(fields).mdp
    check_slope(
        lambda policy: (
            Chain(mdp, policy).values()[mdp.acting if from_anywhere else mdp.starts].mean()
        ),
        lambda policy: value_gradient(mdp, policy, mdp.acting if from_anywhere else None),
        (mdp.n_states, mdp.n_actions),
        seed,
    )


@given(WORLDS, SEEDS)
@example(TWO_TRAPS, 0)
def test_average_reward_gradient(fields, seed):
    mdp = rlcore.solve(fields).mdp
    check_slope(
        lambda policy: Continuing(mdp, policy).average_reward,
        lambda policy: average_reward_slope(Continuing(mdp, policy)).gradient,
        (mdp.n_states, mdp.n_actions),
        seed,
    )


def restarting(mdp, policy):
    """The continuing task's transitions [S, S] and rewards [S], written out in full."""
    outcomes, size = mdp.outcomes, mdp.n_states
    pairs = np.repeat(np.arange(policy.size), np.diff(outcomes.first))
    moves, chances = np.zeros((size, size + 2)), policy.ravel()[pairs] * outcomes.probability
    np.add.at(moves, (pairs // mdp.n_actions, outcomes.next_state), chances)
    moves[:, mdp.starts] += moves[:, size:].sum(axis=1, keepdims=True) / len(mdp.starts)
    return moves[:, :size], np.bincount(pairs // mdp.n_actions, chances * outcomes.reward, size)


@given(WORLDS, SEEDS, st.sampled_from([0, 0.5, 0.99]))
@example(TWO_TRAPS, 0, 0.5)
def test_average_reward_is_the_stationary_value_times_one_minus_gamma(fields, seed, gamma):
    mdp = rlcore.solve(fields).mdp
    policy = softmax(np.random.default_rng(seed).normal(size=(mdp.n_states, mdp.n_actions)), axis=1)
    task, (moves, rewards) = Continuing(mdp, policy), restarting(mdp, policy)
    values = np.linalg.solve(np.eye(mdp.n_states) - gamma * moves, rewards)
    assert task.average_reward == pytest.approx((1 - gamma) * task.stationary @ values, abs=1e-9)

    long_run = (np.eye(mdp.n_states) + moves) / 2  # hesitating smooths out any period
    for _ in range(50):
        long_run = long_run @ long_run
        long_run /= long_run.sum(axis=1, keepdims=True).clip(1e-300)
    assert_allclose(task.stationary, long_run[mdp.starts].mean(axis=0), atol=1e-9)


def test_before_a_trap_only_the_choice_of_trap_counts():
    mdp = rlcore.solve(TWO_TRAPS).mdp
    slope = average_reward_slope(Continuing(mdp, np.full((5, 4), 0.25)))
    assert slope.gradient[2, mdp.world.moves.index("left")] > 0.1
    assert slope.gradient[2, mdp.world.moves.index("up")] == 0


def test_one_choice_between_rewards_that_cancel():
    legend = {"G": {"kind": "goal", "reward": 1}, "H": {"kind": "pit", "reward": -1}}
    world = {"grid": ["HSG"], "legend": legend, "moves": ["left", "right"], "step_reward": 0}
    gradient = value_gradient(rlcore.solve(world).mdp, np.full((3, 2), 0.5))
    assert_allclose(gradient, [[0, 0], [-0.5, 0.5], [0, 0]])
