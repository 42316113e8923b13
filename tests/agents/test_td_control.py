from collections import Counter

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import rlcore
from tests.running import begin, snapshot

ONE_STEP = ["q_learning", "sarsa", "expected_sarsa"]
BOOTSTRAPPING = [*ONE_STEP, "n_step_sarsa", "sarsa_lambda", "dyna_q", "prioritized_sweeping"]
every_method = pytest.mark.parametrize("algorithm", BOOTSTRAPPING)


@pytest.mark.parametrize(
    "algorithm", [*BOOTSTRAPPING, "double_q_learning", "offline_q", "td_prediction", "td_lambda"]
)
def test_a_time_limit_is_not_an_end(algorithm):
    loop = {"grid": ["S"], "moves": ["stay"], "step_reward": 1, "gamma": 0.9, "max_steps": 1}
    result = rlcore.train(loop, algorithm, seed=0, steps=1000, alpha=0.5)
    assert result.values[0, 0] == pytest.approx(10, abs=1e-4)
    assert result.truncated_episodes == result.episodes


@every_method
def test_a_goal_on_the_last_allowed_step_is_an_end(algorithm):
    line = {"grid": ["S.G"], "moves": ["right"], "max_steps": 2}
    result = rlcore.train(line, algorithm, seed=0, episodes=1, alpha=1, initial_q=5)
    assert (result.q[0, 1, 0], result.truncated_episodes) == (10, 0)


@every_method
def test_ties_are_drawn_evenly(algorithm):
    run = begin({"grid": ["S"], "step_reward": 0}, algorithm, steps=4000, epsilon=0)
    run.advance()
    assert_allclose(run.capture().tried[0], 1000, atol=100)


@every_method
def test_an_exit_is_worth_its_own_reward(algorithm):
    result = rlcore.train("book_grid", algorithm, seed=0, episodes=50, alpha=1)
    assert set(result.q[0, 3]) - {0} == {1}


@pytest.mark.parametrize("algorithm", ONE_STEP)
def test_each_update_is_the_textbooks(algorithm):
    alpha, epsilon = 0.5, 0.4
    run = begin("courtyard", algorithm, alpha=alpha, epsilon=epsilon, initial_q=1)
    moves, tables = [], [snapshot(run).q]
    for _ in range(400):
        run.advance(1)
        moves.append(snapshot(run).moves[-1])
        tables.append(snapshot(run).q)
    index, ends = run.mdp.world.moves.index, Counter()
    for move, following, before, after in zip(moves, moves[1:], tables, tables[1:], strict=False):
        row, entry = before[move.to], (*move.cell, index(move.action))
        future = {
            "q_learning": row.max(),
            "sarsa": row[index(following.action)],
            "expected_sarsa": (1 - epsilon) * row.max() + epsilon * row.mean(),
        }[algorithm]
        target = move.reward + (0 if move.terminated else run.mdp.gamma * future)
        expected = before.copy()
        expected[entry] += alpha * (target - before[entry])
        assert_allclose(after, expected)
        ends[move.terminated] += 1
    assert ends[True] > 0


def test_expected_sarsa_without_exploring_is_q_learning():
    first, second = (
        rlcore.train("courtyard", algorithm, seed=1, steps=5000, alpha=0.5, epsilon=0).q
        for algorithm in ("q_learning", "expected_sarsa")
    )
    assert_array_equal(first, second)


@pytest.mark.parametrize("seed", range(5))
def test_on_the_cliff_sarsa_keeps_away_and_earns_more(seed):
    sarsa, q_learning = (
        rlcore.train("cliff", algorithm, seed=seed, episodes=3000, alpha=0.1, epsilon=0.1)
        for algorithm in ("sarsa", "q_learning")
    )
    assert q_learning.route.cells[1:-1, 0].tolist() == [2] * 12
    assert sarsa.route.arrives
    assert all(row < 2 for row, col in sarsa.route.cells if 3 <= col <= 8)
    assert sarsa.returns[-1000:].mean() > q_learning.returns[-1000:].mean() + 10


@pytest.mark.parametrize(
    ("schedule", "after_ten_steps"),
    [
        (0.3, 0.3),
        ({"kind": "linear", "start": 1, "end": 0.2, "over": 40, "per": "step"}, 0.8),
        ({"kind": "linear", "start": 1, "end": 0.2, "over": 4, "per": "step"}, 0.2),
        ({"kind": "linear", "start": 1, "end": 0, "over": 20, "per": "episode"}, 0.75),
        ({"kind": "exponential", "start": 1, "end": 0, "over": 10, "per": "step"}, np.exp(-1)),
    ],
)
def test_schedules(schedule, after_ten_steps):
    two_steps = {"grid": ["S.G"], "moves": ["right"]}
    result = rlcore.train(two_steps, "sarsa", seed=0, steps=10, epsilon=schedule)
    assert result.metrics["epsilon"] == pytest.approx(after_ten_steps)
