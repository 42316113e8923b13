"""Exact policy gradients against finite differences."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.special import softmax

import rlcore
from rlcore.exact.chain import Chain
from rlcore.exact.gradient import value_gradient
from tests.strategies import worlds

WORLDS, SEEDS = worlds(st.sampled_from([0, 0.5, 0.95, 1]), with_start=True), st.integers(0, 2**32)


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


def test_one_choice_between_rewards_that_cancel():
    legend = {"G": {"kind": "goal", "reward": 1}, "H": {"kind": "pit", "reward": -1}}
    world = {"grid": ["HSG"], "legend": legend, "moves": ["left", "right"], "step_reward": 0}
    gradient = value_gradient(rlcore.solve(world).mdp, np.full((3, 2), 0.5))
    assert_allclose(gradient, [[0, 0], [-0.5, 0.5], [0, 0]])
