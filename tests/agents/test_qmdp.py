"""The Bayes filter against a sum over every path, and the agent that acts on it."""

from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_equal

import rlcore
from rlcore.runs.events import Steered, WorldChanged
from tests.reference import STEPS, Reference, exact
from tests.running import begin, snapshot
from tests.strategies import worlds

SIDES = [STEPS[side] for side in ("up", "right", "down", "left")]
CORRIDOR = {"grid": ["S.S..G"], "moves": ["left", "right"], "observation": "none"}


def likelihood(reference, cell, reading):
    if reference.fields["observation"] == "none":
        return 1
    noise, chance = exact(reference.fields["sensor_noise"]), Fraction(1)
    for bit, side in enumerate(SIDES):
        is_true = bool(reading >> bit & 1) != reference.is_clear(cell, side)
        chance *= 1 - noise if is_true else noise
    return chance


def ends_of_paths(reference, cell, chance, readings, moves):
    """Each path's last cell and chance. A reading of None has not been made yet."""
    if readings[0] is not None:
        chance *= likelihood(reference, cell, readings[0])
    if not moves:
        yield cell, chance
    elif chance:
        for share, following, _ in reference.table[cell, moves[0]]:
            if following is not None:
                rest = readings[1:], moves[1:]
                yield from ends_of_paths(reference, following, chance * share, *rest)


def summed(reference, readings, moves, shape):
    totals = Counter()
    for start in reference.starts:
        for cell, chance in ends_of_paths(reference, start, Fraction(1), readings, moves):
            totals[cell] += chance
    table = np.zeros(shape)
    for cell, chance in totals.items():
        table[cell] = chance / totals.total()
    return table


def steered(world, moves, seed=0):
    events = [{"type": "action", "step": at, "action": move} for at, move in enumerate(moves)]
    return rlcore.train(world, "qmdp", seed=seed, steps=len(moves), events=events)


@settings(max_examples=60)
@given(
    worlds(with_start=True),
    st.sampled_from(["walls", "walls", "walls", "none"]),
    st.sampled_from([0, 0.1, 0.5, 1]),
    st.data(),
)
def test_the_filter_is_a_sum_over_paths(fields, observation, noise, data):
    fields |= {"observation": observation, "sensor_noise": noise * (observation == "walls")}
    reference, run = Reference(fields), begin(fields, "qmdp", data.draw(st.integers(0, 99)))
    readings, moves = [run.capture().reading], []
    for step in range(4):
        move = data.draw(st.sampled_from(reference.moves))
        run.follow(run.spec.with_event(Steered(step=step, action=move)))
        run.advance(1)
        capture = run.capture()
        if capture.page.filtered.began:
            readings, moves = [capture.reading], []
        else:
            readings, moves = [*readings, capture.reading], [*moves, move]
        for name, known in (("predicted", [*readings[:-1], None]), ("belief", readings)):
            found = capture.tables.layers[name].reshape(run.mdp.shape)
            assert_allclose(found, summed(reference, known, moves, found.shape), atol=1e-12)


def test_an_episode_that_goes_on_rules_out_the_cells_where_it_would_have_ended():
    runs = (steered(CORRIDOR, ["right"] * 3, seed) for seed in range(20))
    result = next(each for each in runs if not each.episodes)
    assert_equal(result.layers["before"][0], [0, 0, 0.5, 0, 0.5, 0])
    assert_equal(result.layers["predicted"][0], [0, 0, 0, 1, 0, 0])


def test_it_weighs_the_optimal_action_values_by_its_belief():
    result, q = rlcore.train("hallway", "qmdp", seed=1, steps=3), rlcore.solve("hallway").q
    weighed = np.nansum(result.layers["before"][..., None] * q, axis=(0, 1))
    actions = result.explanation.belief.actions
    assert_allclose([each.value for each in actions], weighed)
    assert [each.share for each in actions] == list(weighed == weighed.max())
    assert result.moves[-1].action == actions[weighed.argmax()].action


def test_ties_are_shared():
    world = {"grid": ["G.S.G"], "moves": ["left", "right"], "observation": "none"}
    result = rlcore.train(world, "qmdp", seed=0, steps=2000)
    assert_equal(result.policy[0, 2], [0.5, 0.5])
    assert 450 < result.visits[0, 1] < 550


def test_the_belief_covers_the_keys_held():
    grid = ["k.S.SDG"]
    legend = {"k": {"kind": "key", "color": "red"}, "D": {"kind": "door", "color": "red"}}
    result = steered(CORRIDOR | {"grid": grid, "legend": legend}, ["left"] * 2)
    assert result.layers["belief"][0, 2] == result.by_keys[0]["layers"]["belief"][0, 0] == 0.5
    assert result.grade.success_rate == 1


@pytest.mark.parametrize("world", ["courtyard", "vault", {"grid": ["S..G"], "step_reward": 0}])
def test_with_full_sight_it_is_optimal_and_graded_exactly(world):
    result = rlcore.train(rlcore.load(world, gamma=1), "qmdp", seed=0, steps=300)
    assert result.grade.optimal
    assert not result.grade.estimated
    assert result.metrics == {"entropy": 0, "certainty": 1}


def test_free_steps_do_not_make_it_dawdle():
    world = CORRIDOR | {"step_reward": 0, "gamma": 1}
    assert rlcore.train(world, "qmdp", seed=0, steps=100).lengths.max() == 5


def test_a_start_that_never_ends_has_no_say():
    world = CORRIDOR | {"grid": ["S#S..G"], "gamma": 1, "max_steps": 10}
    assert set(rlcore.train(world, "qmdp", seed=0, steps=200).lengths) == {3, 10}


def test_it_avoids_any_chance_of_never_ending():
    legend = {"P": {"kind": "portal", "to": "p"}, "p": {}}
    world = CORRIDOR | {"grid": ["G..SP#p", "#######", "G.....S"], "legend": legend, "gamma": 1}
    left, right = rlcore.train(world, "qmdp", seed=0, steps=1).explanation.belief.actions
    assert (left.share, right.value) == (1, -np.inf)


@pytest.mark.parametrize("step", [0, 1, 2])
@pytest.mark.parametrize("grid", [["..#.S.", ".....G"], ["#S....", ".####G"], ["#####S", "#####G"]])
def test_it_finds_itself_in_a_world_edited_under_it(grid, step):
    world = {"grid": ["S.....", "#####G"], "observation": "walls"}
    run = begin(world, "qmdp", steps=40)
    edited = rlcore.load(world | {"grid": grid})
    run.follow(run.spec.with_event(WorldChanged(step=step, world=edited)))
    while not run.finished:
        run.advance(1)
        capture = run.capture()
        assert capture.tables.layers["belief"].sum() == pytest.approx(1)
    assert capture.tables.layers["belief"][capture.state] == 1
    assert capture.episodes > capture.truncated_episodes


def test_it_beats_a_learner_without_memory_in_the_hallway():
    result = rlcore.train("hallway", "qmdp", seed=0, steps=30_000)
    forgetful = rlcore.train("hallway", "q_learning", seed=0, steps=200_000).grade
    assert result.grade.estimated
    assert result.grade.success_low > 0.95 > 0.6 > forgetful.success_rate
    # Its own account of what it did in each cell agrees with the environment's books.
    tried, often = result.capture.tried, result.capture.tried.sum(axis=1) > 1000
    shares = tried[often] / tried[often].sum(axis=1, keepdims=True)
    assert_allclose(result.capture.tables.policy[often], shares, atol=0.05)


def test_it_never_moves_in_order_to_find_out():
    """Two moves left would show which corridor it is in. It waits to be told instead."""
    grid = [".###G", "..S..", "####H", "#####", "####H", "..S..", ".###G"]
    result = rlcore.train(rlcore.load("t_maze", grid=grid), "qmdp", seed=0, steps=200)
    assert result.grade.success_rate == 0
    assert "find out" in result.advice


def test_random_moves_shake_it_out_of_a_loop_and_are_graded():
    world = {"grid": ["S#S#S", ".....", "H#G#H"], "observation": "none", "max_steps": 50}
    stuck, shaken = (rlcore.train(world, "qmdp", seed=0, epsilon=each) for each in (0, 0.2))
    assert np.isnan(stuck.grade.expected_steps)
    assert shaken.grade.expected_steps < 200
    sighted = rlcore.train("cliff", "qmdp", epsilon=0.2, steps=1).grade.policy_value
    assert sighted == pytest.approx(rlcore.solve("cliff").under("epsilon_optimal", 0.2).start_value)


def test_copies_of_a_run_share_the_estimate_and_go_on_alike():
    run = begin("hallway", "qmdp", steps=60)
    run.advance(7)
    twin, _ = run.clone()
    twin.remember_episodes(run)
    assert twin.tables().player.mind is run.tables().player.mind
    run.advance()
    while not twin.finished:
        twin.advance(1)
    assert_equal(snapshot(twin).tables(), snapshot(run).tables())


def test_a_wide_belief_is_still_graded_over_a_long_way():
    world = {"grid": ["S" + "." * 1020 + "G"] * 2, "observation": "walls", "slip": 0.01}
    assert rlcore.train(world | {"gamma": 1}, "qmdp", seed=0, steps=1).grade.success_rate == 1


def test_a_belief_too_wide_to_grade_is_refused():
    world = {"grid": ["S" + "." * 64] + ["." * 65] * 63, "observation": "none"}
    with pytest.raises(rlcore.InputError, match="at most 4,096 open cells"):
        rlcore.train(world, "qmdp")
