"""Curiosity: what wears off, what is paid, and what stays out of the books."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_equal

import rlcore
from tests.running import begin, small, snapshot

KINDS = ["count", "rnd", "icm"]
SHUT = {"grid": ["S..#.G"], "step_reward": 0, "gamma": 0.9, "max_steps": 20}
CURIOUS = [("dqn", "rnd"), ("rainbow", "icm"), ("ppo", "count")]


def train(world, algorithm, steps, **params):
    return rlcore.train(world, algorithm, seed=0, steps=steps, **small(algorithm) | params)


@pytest.mark.parametrize("kind", KINDS)
def test_novelty_wears_off_only_where_it_has_been(kind):
    result = train(SHUT, "dqn", 1500, curiosity=kind, hidden=[64, 64], train_every=20, epsilon=1)
    novelty = result.layers["novelty"][0]
    assert novelty[:3].max() < 0.1 < 0.5 < novelty[4]
    assert result.updates[-1]["novelty"] < result.updates[0]["novelty"] / 5
    if kind == "icm":  # no model can tell a bump upwards from one downwards
        assert 0.3 < result.updates[-1]["inverse_loss"] < 0.8 * np.log(4)


def test_a_count_is_of_arrivals():
    result = train({"grid": ["S"], "max_steps": 9}, "ppo", 140, curiosity="count")
    assert_allclose(result.layers["novelty"], [[141**-0.5]])


@pytest.mark.parametrize(("algorithm", "kind"), CURIOUS)
def test_the_bonus_is_a_term_of_its_own_and_no_part_of_returns(algorithm, kind):
    result = train(SHUT, algorithm, 210, curiosity=kind, curiosity_weight=5)
    assert (set(result.returns), result.grade.policy_value) == ({0}, 0)
    sample = result.explanation.sample
    line = next(line for line in sample.lines if "bonus" in (line.formula or ""))
    terms = {term.id: term.value for term in line.terms}
    assert terms["reward"] == sample.reward == 0 != terms["bonus"]
    assert eval(line.formula, terms) == pytest.approx(line.result, abs=1e-5)


def test_bonuses_are_summed_over_a_span_as_rewards_are():
    run = begin({"grid": ["S"], "gamma": 0.5}, "dqn", curiosity="count", n=3, **small("dqn"))
    run.advance(70)
    learner = run._learner
    learner.bonuses = lambda moves: np.ones_like(moves.reward)
    ahead, tied = np.zeros((3, 3), int), np.zeros((1, 4), np.float32)
    assert_allclose(learner.replayed_bonuses(np.array([0, 68, 69]), ahead, tied), [1.75, 1.5, 1])


@pytest.mark.parametrize(("algorithm", "kind"), CURIOUS)
def test_slicing_and_copying_change_nothing(algorithm, kind):
    whole, sliced = (begin("maze", algorithm, curiosity=kind, **small(algorithm)) for _ in range(2))
    whole.advance(300)
    for _ in range(6):
        sliced.advance(50)
        sliced.capture()
        sliced._learner = pickle.loads(pickle.dumps(sliced._learner))
    assert_equal(snapshot(sliced).tables(), snapshot(whole).tables())


def test_the_bonus_ends_and_so_leaves_the_worlds_own_problem():
    def bonus(**params):
        sample = train(SHUT, "ppo", 140, curiosity="count", **params).explanation.sample
        return sample.lines[0].result

    assert bonus(curiosity_steps=140) == 0 != bonus(curiosity_steps=None)


@pytest.mark.parametrize("algorithm", ["dqn", "ppo"])
def test_curiosity_takes_the_place_of_exploring_starts(algorithm):
    def starts(world, **params):
        return begin(world, algorithm, **params).spec.params["exploring_starts"]

    assert starts("four_rooms")
    assert not starts("four_rooms", curiosity="count")
    assert starts("four_rooms", curiosity="count", exploring_starts=True)
    assert not starts("spiral")


@pytest.mark.parametrize("kind", ["none", *KINDS])
def test_only_the_curious_get_through_the_spiral(kind):
    result = rlcore.train("spiral", "ppo", seed=100, steps=35_000, curiosity=kind)
    assert (max(result.returns) == 1) == (kind != "none")
    assert ("Give it curiosity" in (result.advice or "")) == (kind == "none")
