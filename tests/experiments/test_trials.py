"""A study's numbers for a seed are those of the same run made slowly, one step at a time."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rlcore
from rlcore.agents.registry import ALGORITHMS
from rlcore.exact.grade import Judge
from rlcore.exact.screening import Screen
from rlcore.experiments import trials
from rlcore.experiments.plan import StudyWish, make_plan
from rlcore.experiments.study import Study
from rlcore.experiments.words import estimate_text
from rlcore.mdp.tables import greedy
from rlcore.runs.kinds import start_run
from rlcore.runs.result import Result
from tests.running import begin, small, snapshot
from tests.strategies import worlds

CHANGING = {
    "grid": ["S...", ".##.", "...G"],
    "changes": [
        {"at_step": 150, "grid": ["S###", ".###", "...G"]},
        {"at_step": 290, "grid": ["S..G", "####", "####"]},
    ],
    "gamma": 0.9,
}
NOISY = {"grid": ["S.H", "S.r", "..G"], "legend": {"r": {"reward_std": 2}}, "slip": 0.2}


def slowly(spec):
    """Each step's reward, and each episode's return, length, last step and regret."""
    run, rewards, episodes, regret = start_run(rlcore.solve(spec.world), spec), [], [], 0.0
    age = 0
    while not run.finished:
        if not age:
            solution, state = run.solution, run.capture().state
            is_start = state in solution.mdp.starts
            regret = solution.start_value if is_start else solution.state_values[state]
        run.advance(1)
        rewards.append(run.trail()["reward"][-1])
        regret, age = regret - spec.world.gamma**age * rewards[-1], age + 1
        if run.episodes > len(episodes):
            episodes.append((sum(rewards[-age:]), age, run.steps, regret))
            age = 0
    return np.array(rewards), *np.array(episodes).T


@pytest.mark.parametrize(
    ("world", "entry"),
    [
        ({"preset": "cliff", "max_steps": 40, "gamma": 0.95}, {"algorithm": "sarsa"}),
        (CHANGING, {"algorithm": "dyna_q"}),
        (NOISY, {"algorithm": "mc_control", "params": {"exploring_starts": True}}),
    ],
)
def test_curves_and_regret(world, entry, monkeypatch):
    monkeypatch.setattr(trials, "STRIDE", 64)  # so that episodes span readings of the trail
    study = rlcore.compare(world, entry, seeds=1, first_seed=7, steps=600)
    rewards, returns, lengths, ends, regrets = slowly(study.plan.spec(0, 7))
    assert study.runs[0].regret == pytest.approx(regrets.sum())
    assert study.runs[0].mean_return == pytest.approx(returns.mean())

    total = study.curve(0, "cumulative_reward", "step")
    assert total.x[-1] == 600
    assert total.value == pytest.approx(rewards.cumsum()[total.x.astype(int) - 1], abs=1e-3)
    for metric, truth in (("return", returns), ("length", lengths)):
        for by, places in (("step", ends), ("episode", np.arange(len(ends)) + 1)):
            curve, expected = study.curve(0, metric, by), []
            for before, knot in zip([0, *curve.x], curve.x, strict=False):
                ended = truth[(places > before) & (places <= knot)]
                under_way = truth[min(places.searchsorted(knot), len(truth) - 1)]
                expected.append(ended.mean() if len(ended) else under_way)
            assert len(expected) > 10
            assert curve.value == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_any_seed_of_any_algorithm_replays_exactly(algorithm):
    world = rlcore.load({"grid": ["S..", ".#.", "..G"], "slip": 0.1, "gamma": 0.9})
    wish = {"entries": [{"algorithm": algorithm, "params": small(algorithm)}], "steps": 150}
    study = Study(plan := make_plan(world, StudyWish.parse(wish | {"seeds": 2})))
    study.add(0, trials.run_batch(trials.Batch(0, plan.spec(0, 0), 2, 50, trials.Answers())))
    again = rlcore.train(world, algorithm, seed=1, steps=150, **small(algorithm))
    run = study.runs[1]
    assert (run.status, run.steps, run.episodes) == ("finished", again.steps, again.episodes)
    assert (run.policy_value, run.optimal) == (again.grade.policy_value, again.grade.optimal)
    assert run.steps_to_optimal == first_optimal(again)


def first_optimal(result: Result):
    judge = Judge(rlcore.solve(result.spec.world))
    return next((each.step for each in result.grades if judge.is_optimal(each.policy_value)), None)


@pytest.mark.parametrize("world", ["cliff", "maze", "four_by_three"])
def test_steps_to_the_optimum_are_those_of_the_recorded_grades(world, monkeypatch):
    monkeypatch.setattr(trials, "MOST_PHOTOGRAPHED", 3000)
    study = rlcore.compare(world, "q_learning", seeds=3, steps=30_000)
    results = (rlcore.train(world, "q_learning", seed=seed, steps=30_000) for seed in range(3))
    expected = list(map(first_optimal, results))
    assert any(expected)
    assert [run.steps_to_optimal for run in study.runs] == expected


def test_after_a_change_of_world_only_the_new_optimum_counts():
    study = rlcore.compare(CHANGING, "dyna_q", seeds=4, steps=3000)
    assert all(run.steps_to_optimal >= 290 for run in study.runs)
    assert study.table().rows[0].optimal_value == pytest.approx(-1 - 0.9 + 8.1)


@settings(max_examples=150)
@given(worlds(with_start=True), st.integers(0, 99), st.booleans())
def test_the_screen_agrees_with_the_judge(world, seed, are_q):
    solution, rng = rlcore.solve(world), np.random.default_rng(seed)
    judge, optimal = Judge(solution), solution.optimum.actions
    doubts = np.array([0.5, 0.2, 0.05, 0.05, 0, 0])[:, None, None]
    q = (optimal ^ (rng.random((6, *optimal.shape)) < doubts)) * rng.integers(1, 3, optimal.shape)
    policies = np.array([greedy(each * 1.0) for each in q])
    verdicts = [judge.is_optimal(judge.policy_value(each)) for each in policies]
    found = Screen(judge).first_optimal(q * 1.0 if are_q else policies, are_q)
    assert found == (verdicts.index(True) if any(verdicts) else None)


def test_boards_are_means_over_seeds():
    board = rlcore.compare("vault", "q_learning", seeds=9, steps=500).board(0)
    results = [rlcore.train("vault", "q_learning", seed=seed, steps=500) for seed in range(9)]
    for name in ("values", "visits", "policy"):
        mean = np.mean([getattr(result, name) for result in results], axis=0)
        np.testing.assert_allclose(getattr(board, name), mean)


@given(worlds(with_start=True), st.integers(0, 99))
def test_policies_valued_together_are_valued_as_alone(world, seed):
    judge = Judge(rlcore.solve(world))
    shape = (30, *judge.solution.state_policy.shape)
    policies = [greedy(q * 1.0) for q in np.random.default_rng(seed).integers(3, size=shape)]
    alone = [judge.policy_value(policy) for policy in policies]
    np.testing.assert_array_equal(judge.policy_values(policies), alone)


@pytest.mark.parametrize("anywhere", [False, True])
def test_steps_to_the_goal_count_only_episodes_from_a_start(anywhere):
    world = {"grid": ["S...H", "....G"], "max_steps": 12}
    params = {"epsilon": 1, "exploring_starts": anywhere}
    study = rlcore.compare(world, "sarsa", seeds=6, steps=200, **params)
    expected = []
    for seed in range(6):
        run, moves = begin(world, "sarsa", seed, 200, **params), []
        while not run.finished:
            run.advance(1)
            moves.append(snapshot(run).moves[-1])
        arrivals, origin = [], None
        for move in moves:
            origin = origin or move.cell
            arrivals += [move.step] * (move.landed == (1, 4) and origin == (0, 0))
            origin = None if move.terminated or move.truncated else origin
        expected.append(min(arrivals, default=None))
    assert any(expected)
    assert [run.steps_to_goal for run in study.runs] == expected
    assert study.table().rows[0].never_arrived == expected.count(None)


def test_not_finding_a_goal_differs_from_having_none_to_find():
    worlds = [{"grid": [row]} for row in ("SG.", "S#G", "S..")]
    entries = [{"algorithm": "sarsa", "world": world} for world in worlds] + ["value_iteration"]
    rows = rlcore.compare(worlds[0], entries, seeds=6, steps=50).table().rows
    assert [row.never_arrived for row in rows] == [0, 6, 0, 0]
    assert [row.steps_to_goal.standing for row in rows] == ["best", "worse", None, None]
    assert [estimate_text(row, "steps_to_goal")[0] for row in rows[1:]] == ["not found", "–", "–"]
