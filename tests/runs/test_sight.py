"""Learners that see only walls, or nothing."""

import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_equal

import rlcore
from rlcore.agents.registry import ALGORITHMS
from tests.running import begin, small, snapshot

REMEMBERING = [name for name, each in ALGORITHMS.items() if "history" in each.params.model_fields]
FOGGY = {"preset": "t_maze", "sensor_noise": 0.1, "slip": 0.1}


def test_the_best_blind_policy_in_the_short_corridor_is_the_books():
    right = 2 - 2**0.5
    grade = rlcore.grade("short_corridor", policy=[1 - right, right])
    assert grade.policy_value == pytest.approx(-11.657, abs=1e-3)
    assert (grade.optimal_value, grade.upper_bound, grade.estimated) == (-3, True, False)


def test_reinforce_finds_it_and_greedy_action_values_cannot():
    result = rlcore.train("short_corridor", "reinforce", seed=0, steps=400_000, fade_steps=400_000)
    assert result.policy[0, 0, 1] == pytest.approx(0.59, abs=0.05)
    assert result.grade.policy_value == pytest.approx(-11.7, abs=0.15)
    sarsa = rlcore.train("short_corridor", "sarsa", seed=0, steps=20_000, epsilon=0.1)
    assert np.isnan(sarsa.grade.policy_value)
    assert rlcore.solve("short_corridor", sarsa.behavior).start_value < -44


@settings(max_examples=30)
@given(st.integers(0, 2**32), st.sampled_from([0.1, 1, 10]))
def test_no_policy_without_memory_beats_a_coin_in_the_t_maze(seed, spread):
    policy = np.random.default_rng(seed).dirichlet([spread] * 4, 16)
    assert rlcore.grade("t_maze", policy=policy).success_rate <= 0.5 + 1e-9


@pytest.mark.parametrize("algorithm", ["q_learning", "sarsa"])
def test_a_history_solves_the_t_maze_and_is_graded_by_rollouts(algorithm):
    result = rlcore.train("t_maze", algorithm, seed=0, history=4)
    grade = result.grade
    assert (grade.estimated, grade.upper_bound) == (True, True)
    assert grade.success_low > 0.99
    assert grade.value_low < grade.policy_value == grade.value_high == grade.optimal_value
    assert rlcore.rollout("t_maze", result, 50, seed=0).success_rate == 1
    assert not len(result.route.cells)


def test_stopping_and_studies_find_the_same_first_optimal_step():
    entry = {"algorithm": "q_learning", "params": {"history": 4}}
    (run,) = rlcore.compare("t_maze", [entry], seeds=1, steps=20_000).runs
    result = rlcore.train("t_maze", "q_learning", seed=run.seed, history=4, stop_when_optimal=True)
    assert result.grade.optimal
    assert run.steps_to_optimal == result.steps


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_goes_by_sight_alone_or_is_refused(algorithm):
    declared = ALGORITHMS[algorithm]
    if algorithm == "mcts":
        with pytest.raises(rlcore.InputError, match=r"(?i)qmdp"):
            rlcore.train(FOGGY, algorithm)
        return
    result = rlcore.train(FOGGY, algorithm, seed=0, steps=300, **small(algorithm))
    assert result.to_dict()["grade"].upper_bound
    if declared.step == "sweep":
        assert "policy" in result.spec.params or "knows its cell" in result.advice
    elif not declared.reads_model:
        assert not result.grade.estimated
        for table in (result.values, result.policy):  # the two corridors look alike
            assert_equal(table[1, 1:], table[5, 1:])


@pytest.mark.parametrize("algorithm", REMEMBERING)
def test_slicing_and_grading_change_nothing_with_a_history(algorithm):
    params = small(algorithm) | {"history": 2}
    whole, sliced = (begin(FOGGY, algorithm, steps=200, **params) for _ in range(2))
    whole.advance()
    for steps in (1, 1, 97, 101):
        sliced, _ = sliced.clone()
        sliced.remember_episodes(None)
        sliced.advance(steps)
        shown = snapshot(sliced).to_dict()
    assert_equal(snapshot(sliced).tables(), snapshot(whole).tables())
    assert_equal(vars(shown["grade"]), vars(snapshot(whole).grade))


def test_an_update_is_explained_at_the_cells_of_its_move():
    run = begin("short_corridor", "q_learning", epsilon=1)
    for _ in range(30):
        run.advance(1)
        shot = snapshot(run)
        (update,), move = shot.explanation.updates, shot.moves[-1]
        future = [term.entry.cell for term in update.terms if term.id == "future"]
        assert (update.entry.cell, future) == (move.cell, [] if move.terminated else [move.to])


def test_edits_that_use_up_the_windows_leave_the_run_going():
    cramped = {"grid": ["S#...", "##.#.", "...#G"], "observation": "walls"}
    opened = cramped | {"grid": ["S....", ".#.#.", "...#G"]}
    events = [{"type": "set_world", "step": 50, "world": opened | {"sensor_noise": 0.3}}]
    run = rlcore.train(cramped, "q_learning", seed=0, steps=20_000, history=3, events=events)._run
    assert run.senses.used[0] == len(run.senses.places)
    assert snapshot(run).grade.estimated


@pytest.mark.parametrize(
    ("world", "algorithm", "params", "reason"),
    [
        ("maze", "sarsa", {"history": 2}, "nothing to remember"),
        (FOGGY, "sarsa", {"history": 4}, "the most is 3"),
        (FOGGY, "dqn", {"history": 5}, "with sensor noise: for DQN the most is 2"),
        ("maze", "muzero", {"curiosity": "rnd"}, "it is for dqn"),
        ("t_maze", "dqn", {"input": "coordinates"}, "no row or column"),
        ("t_maze", "td_prediction", {"policy": "optimal"}, "cells that look alike"),
        (
            "t_maze",
            "sarsa",
            {"events": [{"type": "set_world", "step": 1, "world": {"observation": "cell"}}]},
            "what the agent sees",
        ),
    ],
)
def test_what_cannot_work_is_refused_beforehand(world, algorithm, params, reason):
    for event in params.get("events", []):
        event["world"]["preset"] = world
    with pytest.raises(rlcore.InputError, match=reason):
        rlcore.train(world, algorithm, **params)


def test_in_a_study_a_planner_that_moves_keeps_its_own_budget():
    study = rlcore.compare("t_maze", ["qmdp", "q_learning", "sarsa"], seeds=1)
    planner, *learners = study.runs
    assert planner.steps < learners[0].steps == learners[1].steps
    assert planner.regret == 0


def test_a_users_table_is_by_observation_in_every_form():
    world = rlcore.load("frozen_lake", observation="walls", sensor_noise=0.1)  # 16 states too
    q = np.random.default_rng(0).normal(size=(16, 4))
    np.save(file := io.BytesIO(), q)
    first = rlcore.grade(world, q=q)
    csv = "\r\n".join(",".join(map(str, row)) for row in q).encode()
    forms = q, dict(enumerate(q.tolist())), lambda seen: q[seen].argmax(), file.getvalue(), csv
    assert {rlcore.grade(world, form).policy_value for form in forms} == {first.policy_value}
    assert not any("full sight" in note for note in first.notes)
    by_cell = rlcore.grade(world, policy=rlcore.solve(world).policy)
    assert by_cell.optimal
    assert "full sight" in by_cell.notes[-1]
    with pytest.raises(rlcore.InputError, match="each of 16 observations"):
        rlcore.grade(world, q=q[:5])


def test_a_fault_in_a_table_by_observation_does_not_make_it_one_by_state():
    rows = {seen: [1, 0, 0, 0] for seen in range(16)} | {2: [np.nan, 0, 0, 0]}  # a wall, by state
    lines = [",".join(map(str, [seen, *row])) for seen, row in rows.items()]
    for table in (rows, "\n".join(["observation,up,right,down,left", *lines]).encode()):
        with pytest.raises(rlcore.InputError, match="observation 2 needs finite"):
            rlcore.grade("hallway", table)
    by_state = rlcore.solve("hallway").state_q
    assert rlcore.grade("hallway", q=dict(enumerate(by_state.tolist()))).optimal
