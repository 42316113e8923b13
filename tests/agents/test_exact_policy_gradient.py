import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.special import softmax

import rlcore
from tests.running import begin, snapshot
from tests.strategies import worlds

ID = "exact_policy_gradient"
OBJECTIVES = ["start_value", "average_value", "average_reward"]
DIRECTIONS = ["natural", "normalized", "plain"]


def slippery(seed):
    chance = np.random.default_rng(seed)
    grid = chance.choice(list(".#H"), (8, 8), p=[0.75, 0.13, 0.12])
    grid[0, 0], grid[-1, -1] = "S", "G"
    return {"grid": ["".join(row) for row in grid], "slip": chance.uniform(0.1, 0.3)}


@pytest.mark.parametrize(
    "world",
    [
        *("maze", "cliff", "book_grid", "frozen_lake", "vault", "forbidden"),
        {"preset": "frozen_lake", "gamma": 1},
        {"grid": ["S..G"], "step_reward": 0, "gamma": 1},
        *(rlcore.generate("lake", 8, seed=seed) for seed in range(3)),
        *map(slippery, range(3)),
        rlcore.generate("backtracker", 64, seed=0),
    ],
)
def test_its_defaults_reach_the_optimum(world):
    result = rlcore.train(world, ID)
    assert result.metrics["converged"]
    assert result.grade.optimal
    assert result.metrics["objective"] == pytest.approx(result.grade.optimal_value, rel=1e-5)


def test_one_plain_step_by_hand():
    legend = {"G": {"reward": 1}, "H": {"reward": -1}}
    world = {"grid": ["HSG"], "legend": legend, "moves": ["left", "right"], "step_reward": 0}
    result = rlcore.train(world, ID, steps=1, direction="plain", learning_rate=2)
    assert_allclose(result.behavior[0, 1], softmax([-1, 1]))
    assert result.updates[0]["objective"] == pytest.approx(np.tanh(1))


@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("direction", DIRECTIONS)
def test_small_steps_go_uphill(objective, direction):
    given = {"objective": objective, "direction": direction, "learning_rate": 0.02}
    rows = rlcore.train("book_grid", ID, steps=20, **given).updates
    assert (np.diff([row["objective"] for row in rows]) > 0).all()
    assert rows[-1]["entropy"] < rows[0]["entropy"] < np.log(4)


def test_each_objective_is_what_it_says():
    world = {"grid": ["S.G"], "gamma": 0.5}
    reached = [rlcore.train(world, ID, objective=each).metrics["objective"] for each in OBJECTIVES]
    assert reached == pytest.approx([-1 + 10 / 2, (4 + 10) / 2, (-1 + 10) / 2])


def test_the_average_reward_is_not_discounted():
    world = {"grid": ["gS...G"], "legend": {"g": {"kind": "goal", "reward": 1}}, "gamma": 0.3}
    hasty, patient = (
        rlcore.train(world | {"step_reward": 0}, ID, objective=o) for o in OBJECTIVES[::2]
    )
    assert_allclose(hasty.layers["stationary"], [[0, 1, 0, 0, 0, 0]], atol=1e-6)
    assert_allclose(patient.layers["stationary"], [[0, 0.25, 0.25, 0.25, 0.25, 0]], atol=1e-6)


def test_with_no_ends_the_tables_show_the_average_reward():
    result = rlcore.train("jumps", ID, steps=5, objective="average_reward")
    average_value = np.nansum(result.layers["stationary"] * result.values)
    assert result.metrics["objective"] == pytest.approx((1 - result.mdp.gamma) * average_value)


def test_undiscounted_it_keeps_out_of_a_trap():
    world = {"grid": [".<S.G"], "legend": {"<": {"wind": ["left", 2]}}, "gamma": 1}
    result = rlcore.train(world, ID)
    assert result.metrics["objective"] == pytest.approx(9)
    assert np.isnan(result.values[0, 0])


@pytest.mark.parametrize("grid", ["S#G", "Sr.G"])
def test_an_objective_with_no_finite_value_is_null(grid):
    result = rlcore.train({"grid": [grid], "legend": {"r": {"reward": 2}}, "gamma": 1}, ID)
    assert result.metrics["converged"]
    assert np.isnan([result.metrics["objective"], result.values[0, 0]]).all()


@pytest.mark.parametrize("gamma", [0.95, 1])
def test_a_settled_policy_finds_its_way_round_a_new_wall(gamma):
    before = {"grid": ["S......G", ".######.", "........"], "gamma": gamma}
    after = before | {"grid": ["S.....#G", *before["grid"][1:]]}
    edit = {"type": "set_world", "step": 100, "world": after}
    result = rlcore.train(before, ID, steps=200, events=[edit])
    assert result.grade.optimal
    assert len(result.route.cells) == 12


@settings(max_examples=40)
@given(worlds(with_start=True), st.sampled_from(OBJECTIVES), st.sampled_from(DIRECTIONS))
def test_a_huge_learning_rate_leaves_a_policy(fields, objective, direction):
    given = {"objective": objective, "direction": direction, "learning_rate": 1e6}
    tables = rlcore.train(fields, ID, steps=10, **given).capture.tables
    assert_allclose([tables.behavior.sum(axis=1), tables.policy.sum(axis=1)], 1)
    assert tables.layers["stationary"].sum() == pytest.approx(1)
    assert all(np.isfinite(layer).all() for layer in tables.layers.values())


@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("direction", DIRECTIONS)
def test_a_cells_lines_work_out_to_its_next_policy(objective, direction):
    run, cell = begin("book_grid", ID, objective=objective, direction=direction), (2, 0)
    run.advance(3)
    before = snapshot(run)
    lines = before.backup(cell).lines
    for line in lines:
        terms = {term.id: term.value for term in line.terms}
        assert eval(line.formula, terms) == pytest.approx(line.result)
    run.advance(1)
    logits = np.log(before.behavior[cell]) + [line.result for line in lines[1::2]]
    assert_allclose(snapshot(run).behavior[cell], softmax(logits))
