import numpy as np
import pytest
from numpy.testing import assert_allclose

import rlcore
from tests.running import begin, snapshot

THRICE = {"grid": ["S"], "moves": ["stay"], "step_reward": 1, "gamma": 1, "max_steps": 3}
PREDICTORS = ["mc_prediction", "td_prediction", "td_lambda"]


@pytest.mark.parametrize("algorithm", ["mc_prediction", "mc_control"])
@pytest.mark.parametrize(("visit", "value"), [("first", 3), ("every", 2)])
def test_first_visit_is_not_last_visit(algorithm, visit, value):
    plain = {"recency": 1} if algorithm == "mc_control" else {}
    result = rlcore.train(THRICE, algorithm, episodes=1, visit=visit, alpha=None, **plain)
    assert result.values[0, 0] == value


def test_first_visit_tells_actions_apart():
    events = [{"type": "action", "step": n, "action": a} for n, a in enumerate(["up", "down"])]
    world = THRICE | {"moves": ["up", "down"], "max_steps": 2}
    result = rlcore.train(world, "mc_control", episodes=1, alpha=None, events=events)
    assert result.q[0, 0].tolist() == [2, 1]


@pytest.mark.parametrize("algorithm", ["td_lambda", "sarsa_lambda", "td_prediction"])
def test_nothing_leaks_into_the_next_episode(algorithm):
    params = {"n": 3} if algorithm == "td_prediction" else {"lam": 0.8}
    run = begin({"grid": ["S....G"], "moves": ["right"], "max_steps": 3}, algorithm, **params)
    run.advance(4)
    assert snapshot(run).explanation.count == (0 if "n" in params else 1)


@pytest.mark.parametrize("algorithm", PREDICTORS)
@pytest.mark.parametrize("policy", ["uniform", "optimal", "epsilon_optimal", "right"])
def test_it_finds_the_value_of_its_policy(algorithm, policy):
    result = rlcore.train("four_by_three", algorithm, seed=0, policy=policy, epsilon=0.3)
    truth = rlcore.solve("four_by_three", policy, epsilon=0.3)
    assert result.values[2, 0] == pytest.approx(truth.start_value, abs=0.08)
    assert result.grade.policy_value == pytest.approx(truth.start_value)
    assert result.q is None


@pytest.mark.parametrize("sampling", ["ordinary", "weighted"])
def test_importance_sampling_finds_the_value_of_a_policy_never_followed(sampling):
    how = {"policy": "epsilon_optimal", "epsilon": 0.5, "behavior_policy": "uniform"}
    result = rlcore.train(
        "random_walk", "mc_prediction", seed=0, episodes=50_000, sampling=sampling, **how
    )
    assert result.grade.value_error < 0.02
    assert_allclose(result.behavior[0, 3], 0.5)
    assert np.mean(result.returns) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize(
    ("algorithm", "params", "message"),
    [
        ("mc_prediction", {"behavior_policy": "left"}, "never moves right at row 0, column 1"),
        ("mc_prediction", {"behavior_policy": "uniform", "alpha": 0.1}, "its own step size"),
        (
            "mc_prediction",
            {
                "behavior_policy": "uniform",
                "events": [{"type": "action", "step": 0, "action": "left"}],
            },
            "not steered",
        ),
        ("td_prediction", {"stop_when_optimal": True}, "never changes its policy"),
    ],
)
def test_what_cannot_work_is_refused(algorithm, params, message):
    with pytest.raises(rlcore.InputError, match=message):
        rlcore.train("random_walk", algorithm, **params)


def test_values_that_blow_up_fail_with_a_message():
    with pytest.raises(rlcore.InputError, match="blew up"):
        rlcore.train("cliff", "td_lambda", seed=0, steps=100_000, alpha=1, lam=1)
