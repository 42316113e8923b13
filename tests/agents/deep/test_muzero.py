"""MuZero: its targets, its search, and what it imagines beside the truth."""

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose, assert_equal

import rlcore
from rlcore.agents.deep.acting import new_moves
from rlcore.agents.deep.stretches import stretches, value_targets
from rlcore.agents.journal import Plan
from rlcore.runs.imagined import beside_truth
from tests.running import begin, small, snapshot

UP, RIGHT, DOWN, LEFT = range(4)
QUICK = {"hidden": [32], "latent_size": 8, "simulations": 12, "unroll_steps": 2, "batch_size": 32}
QUICK |= {"train_every": 4, "learning_starts": 0, "reanalyse_every": 2, "learning_rate": 0.01}


def train(world, updates, **params):
    steps = 4 * updates
    return rlcore.train(world, "muzero", seed=0, steps=steps, fade_steps=steps, **QUICK | params)


def four_moves(**flags):
    """From observation 0 to 4, by action 0, for rewards of 1, 2, 4 and 8."""
    ring = new_moves(6)
    ring.state[:4], ring.next_state[:4], ring.reward[:4] = range(4), range(1, 5), [1, 2, 4, 8]
    for name, slot in flags.items():
        getattr(ring, name)[slot] = 1
    return stretches(ring, 4, np.array([0]), 5)


@pytest.mark.parametrize(
    ("flags", "made", "live", "target"),
    [
        ({}, 4, 5, 1 + 2 / 2 + 4 / 4 + 800 / 8),
        ({"terminated": 1}, 2, 2, 1 + 2 / 2),
        ({"truncated": 1}, 2, 3, 1 + 2 / 2 + 800 / 4),
        ({"action": 1}, 4, 5, 1 + 800 / 2),
        ({"action": 0}, 4, 5, 800),
    ],
)
def test_a_target_stops_at_an_end_a_cut_or_a_move_that_it_would_not_choose(
    flags, made, live, target
):
    drawn = four_moves(**flags)
    assert (drawn.was_made.sum(), drawn.is_live.sum()) == (made, live)
    assert drawn.observations[:live, 0].tolist() == list(range(live))
    assert value_targets(drawn, np.full((6, 1), 800.0), np.zeros((6, 1)), 3, 0.5)[0, 0] == target


def test_the_search_imagines_what_the_networks_are_trained_on():
    run = begin("maze", "muzero", steps=41, **QUICK | {"hidden": [7, 9], "latent_size": 5})
    run.advance()
    learner, plan = run._learner, run.capture().page.plan
    root = torch.from_numpy(learner.roots[[learner.ring.state[40]]])
    said = learner.model.unroll(root, plan.actions[:, None])
    assert len(plan.actions) > 1
    assert_allclose(plan.rewards, said.rewards.detach()[:, 0], atol=1e-4)
    assert_allclose(plan.values, said.values.detach()[:, 0], atol=1e-4)
    assert_allclose(plan.ends, said.end_logits.detach().sigmoid()[:, 0], atol=1e-4)


def test_the_search_on_show_is_the_one_that_chose_the_move():
    run = begin("maze", "muzero", steps=30, **QUICK, epsilon=0)
    while not run.finished:  # an update follows every fourth move
        run.advance(1)
        shown = snapshot(run)
        visits = {each.action: each.visits for each in shown.explanation.search.actions}
        assert shown.explanation.chance == pytest.approx(visits[shown.moves[-1].action] / 12)
        assert shown.explanation.imagined.cell == shown.moves[-1].cell


def test_it_learns_a_route_and_imagines_it_rightly():
    result = train({"grid": ["S.#", "#.G"], "bump_reward": -5, "gamma": 0.9}, 250)
    assert result.grade.optimal
    assert result.grade.value_error < 0.5
    moves = result.explanation.imagined.moves
    assert moves[-1].cell == (1, 2)
    for move in moves:
        assert move.reward.predicted == pytest.approx(move.reward.real, abs=1)
        assert move.value.predicted == pytest.approx(move.value.real, abs=1)
        assert move.end.predicted == pytest.approx(move.end.real, abs=0.1)


@pytest.mark.parametrize(
    ("world", "value"),
    [
        ({"grid": ["S"], "moves": ["stay"], "step_reward": 1}, 2),
        ({"grid": ["SG"], "moves": ["right"]}, 10),
    ],
)
def test_a_cut_is_not_an_end_and_a_goal_on_the_last_step_is(world, value):
    result = train(world | {"gamma": 0.5, "max_steps": 1}, 80)
    assert result.values[0, 0] == pytest.approx(value, rel=0.05)


def test_it_never_reads_the_world():
    """Until a move is made that tells them apart, two worlds give it the same thoughts."""
    near, far = (
        train({"grid": ["S.#" + last], "max_steps": 20}, 10, value_scale=30) for last in "GH"
    )
    assert_equal(near.q, far.q)


def truth_of(world, *actions):
    solution, zeros = rlcore.solve(world), np.zeros(len(actions) + 1)
    plan = Plan(np.array(actions), zeros[1:], zeros[1:], zeros)
    return beside_truth(plan, solution.mdp, solution.state_values, solution.mdp.starts[0]).moves


def test_the_truth_follows_the_plan_through_bumps_and_past_the_end():
    moves = truth_of({"grid": ["S.G"], "gamma": 1}, LEFT, RIGHT, RIGHT, LEFT)
    assert [move.cell for move in moves] == [(0, 0), (0, 1), (0, 2), (0, 2)]
    assert [move.reward.real for move in moves] == [-1, -1, 10, None]
    assert [move.value.real for move in moves] == [9, 10, 0, None]
    assert [move.on_course for move in moves] == [1, 1, 1, 1]


def test_on_ice_the_truth_is_a_mean_over_slips():
    first, second = truth_of({"grid": ["S.G", "H.."], "slip": 0.2}, RIGHT, RIGHT)
    assert (first.on_course, first.end.real) == pytest.approx((0.8, 0.1))
    assert first.reward.real == pytest.approx(0.9 * -1 + 0.1 * -10)
    # Of the 0.9 that go on, 0.64 arrive, and 0.01 slip twice and fall.
    assert (second.on_course, second.end.real) == pytest.approx((0.64, 0.65 / 0.9))


def test_its_advice_on_ice_names_the_model():
    run = begin("frozen_lake", "muzero", **small("muzero") | {"learning_starts": 10**6})
    run.advance()
    assert "deterministic" in snapshot(run).advice


@pytest.mark.parametrize(
    ("world", "params", "message"),
    [
        ({"grid": ["S" + "." * 64] * 64}, {}, "up to 4,096; here there are 4,160"),
        ({"grid": ["S" + "." * 63] * 64}, {"simulations": 200}, "simulations: .* room for"),
        ("maze", {"simulations": 3}, "give 4 or more"),
        ("maze", {"hidden": [512] * 4, "batch_size": 4096}, "batch_size: .* the most is"),
    ],
)
def test_what_would_be_too_slow_or_too_shallow_is_refused(world, params, message):
    with pytest.raises(rlcore.InputError, match=message):
        rlcore.train(world, "muzero", **params)
