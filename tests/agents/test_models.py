import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import rlcore
from rlcore.agents.tabular.priority_queue import new_queue, pop, push
from tests.running import begin, snapshot


def test_the_clock_of_dyna_q_plus_runs_on_through_episodes():
    run = begin({"grid": ["S.G"], "moves": ["right"]}, "dyna_q_plus", kappa=1)
    for _ in range(6):
        run.advance(1)
        assert np.nanmin(snapshot(run).layers["bonus"]) >= 0
    assert snapshot(run).layers["bonus"][0, :2, 0].tolist() == [1, 0]


def test_sweeping_keeps_the_sign_of_an_error():
    world = {"grid": ["SG"], "moves": ["right"], "legend": {"G": {"reward": -1}}}
    assert rlcore.train(world, "prioritized_sweeping", steps=1, alpha=1).q[0, 0, 0] == -1


def test_sweeping_carries_the_first_reward_all_the_way_back():
    world = {"grid": ["S....G"], "moves": ["right"], "step_reward": 0, "gamma": 0.5}
    result = rlcore.train(world, "prioritized_sweeping", episodes=1, planning_steps=5)
    assert result.values[0].tolist() == [0.625, 1.25, 2.5, 5, 10, 0]
    assert result.layers["planning"][0].tolist() == [1, 1, 1, 1, 1, 0]


@pytest.mark.parametrize("algorithm", ["dyna_q", "prioritized_sweeping"])
def test_on_ice_a_longer_memory_is_truer(algorithm):
    one, many = (
        rlcore.train("four_by_three", algorithm, seed=0, epsilon=0.5, model_memory=k)
        for k in (1, 500)
    )
    assert many.grade.value_error < min(0.05, one.grade.value_error / 2)


@pytest.mark.parametrize("algorithm", ["dyna_q", "prioritized_sweeping"])
def test_a_model_forgets_a_way_that_closed(algorithm):
    settings = {"seed": 0, "steps": 60_000, "epsilon": 0.5, "alpha": 1, "model_memory": 3}
    result = rlcore.train("blocking_maze", algorithm, **settings)
    assert result.grade.optimal
    assert result.grade.optimal_value == pytest.approx(0.95**15)


@given(st.lists(st.none() | st.tuples(st.integers(0, 9), st.integers(1, 50))))
def test_the_queue_gives_the_most_urgent_first(orders):
    queue, plain = new_queue(10), {}
    for order in orders:
        if order:
            push(queue, *order)
            plain[order[0]] = max(order[1], plain.get(order[0], 0))
        elif plain:
            highest = max(plain.values())
            assert plain.pop(pop(queue)) == highest
        assert queue.size[0] == len(plain)


def test_planning_is_counted_where_it_happens():
    result = rlcore.train("dyna_maze", "dyna_q", seed=0, steps=50, planning_steps=7)
    assert np.nansum(result.layers["planning"]) == 350
    assert_allclose(result.layers["planning"][result.visits == 0], 0)
