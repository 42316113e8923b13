import numpy as np
import pytest
from numpy.testing import assert_allclose

import rlcore
from rlcore.agents.tabular.exploration import STRATEGIES
from tests.running import begin, snapshot

# One choice an episode, among exits that pay 0, 1, 0.5 and 0.
BANDIT = {
    "grid": ["#H#", "HSG", "#h#"],
    "legend": {"H": {"reward": 0}, "G": {"reward": 1}, "h": {"kind": "pit", "reward": 0.5}},
}


@pytest.mark.parametrize("exploration", STRATEGIES)
def test_behavior_is_what_it_really_does(exploration):
    settings = {"exploration": exploration, "alpha": 1, "epsilon": 0.3, "temperature": 0.5}
    run, expected = begin(BANDIT, "expected_sarsa", steps=3000, bonus=3, **settings), 0
    while not run.finished:
        expected += run.capture().tables.behavior[4]
        run.advance(1)
    assert_allclose(run.capture().tried[4], expected, atol=4 * np.sqrt(expected.max()) / 2 + 1)
    assert run.capture().tried[4].argmax() == 1


def test_boltzmann_weighs_by_value():
    result = rlcore.train(
        BANDIT, "sarsa", steps=500, exploration="boltzmann", temperature=0.5, alpha=1
    )
    weights = np.exp(np.array([0, 1, 0.5, 0]) / 0.5)
    assert_allclose(result.behavior[1, 1], weights / weights.sum())


@pytest.mark.parametrize("exploration", ["ucb", "count_bonus"])
def test_untried_actions_come_first(exploration):
    run = begin(BANDIT, "q_learning", steps=4, exploration=exploration, epsilon=0)
    run.advance()
    assert run.capture().tried[4].tolist() == [1, 1, 1, 1]


def test_the_count_bonus_is_learned_but_never_earned():
    run = begin(BANDIT, "q_learning", exploration="count_bonus", epsilon=0, bonus=2, alpha=1)
    run.advance(4)
    assert snapshot(run).q[1, 1].tolist() == [2, 3, 2.5, 2]
    assert snapshot(run).layers["bonus"][1, 1].tolist() == [2] * 4
    assert run.history().returns.sum() == 1.5


def test_high_hopes_explore_without_any_chance():
    settings = {"seed": 0, "steps": 20_000, "epsilon": 0, "alpha": 1}
    assert rlcore.train("dyna_maze", "q_learning", initial_q=1, **settings).grade.optimal


def test_advantages_have_mean_zero_under_its_behaviour():
    result = rlcore.train("courtyard", "sarsa", seed=0, steps=2000)
    assert_allclose(np.nansum(result.layers["advantage"] * result.behavior, -1), 0, atol=1e-12)


def test_exploring_starts_reach_what_the_start_cannot():
    result = rlcore.train(
        {"grid": ["SG#.G"]}, "mc_control", seed=0, episodes=200, exploring_starts=True
    )
    assert result.policy[0, 3].tolist() == [0, 1, 0, 0]


def test_two_tables_resist_lucky_noise():
    def gambles(algorithm):
        runs = (
            rlcore.train("casino", algorithm, seed=s, episodes=100, alpha=0.1, epsilon=0.1)
            for s in range(60)
        )
        return np.mean([run.visits[1, 1] for run in runs])

    assert gambles("double_q_learning") < 0.8 * gambles("q_learning")
