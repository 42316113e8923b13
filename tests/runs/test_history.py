import numpy as np
import pytest
from numpy.testing import assert_equal

import rlcore


def test_the_curve_summarises_the_episodes():
    result = rlcore.train("courtyard", "q_learning", seed=0, episodes=4321)
    assert 500 <= len(result.curve) <= 1000
    assert sum(bucket["count"] for bucket in result.curve) == 4321
    for bucket in result.curve:
        end = bucket["episode"] - 1 + bucket["count"]
        returns = result.returns[bucket["episode"] - 1 : end]
        assert bucket["return_mean"] == pytest.approx(returns.mean())
        assert (bucket["return_min"], bucket["return_max"]) == (returns.min(), returns.max())
        assert bucket["step"] == result.lengths[:end].sum()


def test_only_the_latest_episodes_are_kept_one_by_one():
    result = rlcore.train({"grid": ["SG"]}, "q_learning", seed=0, episodes=250_000)
    assert (result.first_episode, len(result.returns)) == (150_001, 100_000)
    assert sum(bucket["count"] for bucket in result.curve) == 250_000
    assert np.array_equal(result.returns, 11 - result.lengths)


def test_visits_count_every_step():
    assert np.nansum(rlcore.train("cliff", "sarsa", seed=0, steps=777).visits) == 777


def test_recorded_grades_fall_at_steps_that_the_budget_does_not_move():
    short, long = (rlcore.train("maze", "sarsa", seed=0, steps=n) for n in (500, 2000))
    shorter, longer = ([vars(mark) for mark in each.grades] for each in (short, long))
    assert_equal(shorter[:-1], longer[: len(shorter) - 1])
    assert short.grades[-1].policy_value == short.grade.policy_value
