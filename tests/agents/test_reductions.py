"""Each method becomes a simpler one at the end of its range."""

import pytest
from numpy.testing import assert_allclose, assert_array_equal

import rlcore

WORLD = {"preset": "courtyard", "max_steps": 25}
RATES = {"alpha": 0.3, "epsilon": 0.2}


def values(algorithm, world=WORLD, **params):
    return rlcore.train(world, algorithm, seed=3, episodes=300, **RATES | params).values


@pytest.mark.parametrize(
    ("general", "params", "special"),
    [
        ("n_step_sarsa", {"n": 1}, "sarsa"),
        ("sarsa_lambda", {"lam": 0}, "sarsa"),
        ("td_lambda", {"lam": 0}, "td_prediction"),
        ("dyna_q", {"planning_steps": 0}, "q_learning"),
        ("dyna_q_plus", {"planning_steps": 0}, "q_learning"),
    ],
)
def test_the_special_case_is_the_same_bit_for_bit(general, params, special):
    assert_array_equal(values(general, **params), values(special))


@pytest.mark.parametrize(
    ("algorithm", "params"), [("td_prediction", {"n": 9}), ("td_lambda", {"lam": 1})]
)
def test_looking_to_the_end_is_monte_carlo(algorithm, params):
    line = {"grid": ["S....G"], "moves": ["right"], "gamma": 0.9}
    assert_allclose(values(algorithm, line, **params), values("mc_prediction", line))


@pytest.mark.parametrize("sampling", ["ordinary", "weighted"])
def test_sampling_from_the_policy_itself_is_on_policy(sampling):
    off = values("mc_prediction", alpha=None, behavior_policy="uniform", sampling=sampling)
    assert_allclose(off, values("mc_prediction", alpha=None))
