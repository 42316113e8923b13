"""Monte Carlo tree search, and the tree that it shows."""

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_equal

import rlcore
from rlcore.agents import tree as trees
from rlcore.runs.events import ParamsChanged, Steered, WorldChanged
from rlcore.worlds.generators import GENERATORS

both_variants = pytest.mark.parametrize("variant", ["merged", "textbook"])


def searched(world, **params):
    return rlcore.train(world, "mcts", seed=0, steps=1, **params)


def test_a_return_is_discounted_on_its_way_up_and_averaged():
    tree = trees.new_tree(3, 2, 2)
    trees.plant(tree, 0)
    child = trees.add_node(tree, trees.ROOT, 1, 5, 1.0)
    for leaf_value in (8.0, 0.0):
        trees.descend(tree, trees.ROOT, 1, 1.0)
        trees.descend(tree, child, 0, 2.0)
        trees.back_up(tree, leaf_value, 0.5)
    read = trees.read_tree(tree)
    assert_equal(read.values, [np.nan, (4 + 2) / 2])
    assert (read.visits.tolist(), read.simulations) == ([0, 2], 2)
    assert (read.low, read.high, trees.normalized(tree, 4.5)) == (3, 6, 0.5)


@pytest.mark.parametrize("world", ["maze", *(rlcore.generate(k, 5, seed=900) for k in GENERATORS)])
def test_by_default_it_finds_the_best_route_in_one_step(world):
    assert searched(world).grade.optimal


@pytest.mark.parametrize(
    "world",
    [
        "four_by_three",
        "book_grid",
        {"grid": ["k.SDG"], "legend": {"k": {"kind": "key"}, "D": {"kind": "door"}}},
        {"grid": ["Sp#qG"], "legend": {"p": {"kind": "portal", "to": "q"}, "q": {}}},
        {"grid": ["S..", "...", ".CG"], "legend": {".": {"wind": ["up", [0.5, 0.5]]}}},
        {"grid": ["S.G"], "gamma": 0},
        {"grid": ["S.G"], "moves": ["right"]},
        {"grid": ["S.+"], "legend": {"+": {"reward": 1}}, "gamma": 0.9},
    ],
)
def test_merged_values_come_to_the_exact_ones(world):
    result = rlcore.train(world, "mcts", seed=0, steps=2)
    start = result.mdp.cell(result.mdp.starts[0])
    assert result.grade.optimal
    assert_allclose(result.q[start], rlcore.solve(world).q[start], atol=0.01)


def test_the_textbook_averages_chance_outcomes_by_how_often_they_come():
    world = {"grid": ["#H#", "#SG", "#H#"], "slip": 0.4, "moves": ["right"]}
    result = searched(world, variant="textbook", simulations=5000)
    assert result.q[1, 1, 0] == pytest.approx(0.6 * 10 - 0.4 * 10, abs=0.4)
    assert sorted(result.explanation.search.nodes.cell[1:]) == [(0, 1), (1, 2), (2, 1)]


def test_only_the_textbook_has_many_nodes_for_a_cell():
    merged, textbook = (
        searched("maze", variant=v, simulations=500) for v in ("merged", "textbook")
    )
    assert len(set(merged.explanation.search.nodes.cell)) == merged.metrics["nodes"] == 19
    assert textbook.metrics["nodes"] > 400


@both_variants
def test_the_tree_follows_the_rules_and_its_numbers_add_up(variant):
    result = searched("maze", variant=variant, simulations=300)
    search, mdp = result.explanation.search, result.mdp
    nodes = search.nodes
    assert sum(each.visits for each in search.actions) == search.simulations == 300
    assert (nodes.cell[0], nodes.born) == ((0, 0), sorted(set(nodes.born)))
    for node in range(1, search.size):
        parent = mdp.state(nodes.cell[nodes.parent[node]])
        assert mdp.cell(mdp.intended[parent, nodes.action[node]]) == nodes.cell[node]
    assert result.moves[-1].action == max(search.actions, key=lambda each: each.q).action
    assert [each.q for each in search.actions] == result.q[0, 0].tolist()
    for line in (line for each in search.actions for line in each.lines):
        terms = {term.id: term.value for term in line.terms} | {"sqrt": math.sqrt, "ln": math.log}
        assert eval(line.formula, terms) == pytest.approx(line.result)


def test_the_next_simulation_goes_where_the_bound_is_highest():
    def root(simulations):
        world = {"grid": ["GSH"], "moves": ["left", "right"]}
        return searched(
            world, variant="textbook", simulations=simulations
        ).explanation.search.actions

    chosen = set()
    for count in range(2, 40):
        before, after = root(count), root(count + 1)
        highest = max(range(2), key=lambda action: before[action].lines[-1].result)
        assert after[highest].visits == before[highest].visits + 1
        chosen.add(highest)
    assert chosen == {0, 1}


def test_a_large_world_is_surveyed_a_few_cells_a_step():
    result = rlcore.train(rlcore.generate("rooms", 60, seed=0), "mcts", seed=0, steps=3)
    done = len(result.mdp.acting) - result.metrics["unsearched"]
    assert 3 <= done <= 9
    assert np.nansum(result.layers["searches"]) == done + 3
    assert "yet to search from" in result.advice


def test_it_plans_anew_when_the_world_changes_and_can_be_steered():
    events = [
        WorldChanged(step=2, world=rlcore.load({"grid": ["G.S.."]})),
        ParamsChanged(step=2, params={"variant": "textbook"}),
        Steered(step=2, action="up"),
    ]
    result = rlcore.train({"grid": ["..S.G"]}, "mcts", seed=0, steps=3, events=events)
    assert [move.action for move in result.moves] == ["right", "right", "up"]
    assert (result.explanation.choice, result.grade.optimal) == ("steered", True)


@pytest.mark.parametrize(
    ("world", "params", "message"),
    [
        ("t_maze", {}, "use qmdp"),
        ("maze", {"simulations": 3}, "at least 4"),
        ("maze", {"simulations": 100_000, "rollout_depth": 1000}, "at most 25,000,000 moves"),
    ],
)
def test_what_it_cannot_do_is_refused(world, params, message):
    with pytest.raises(rlcore.InputError, match=message):
        searched(world, **params)
