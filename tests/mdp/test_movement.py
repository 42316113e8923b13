from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from numpy.testing import assert_allclose

import rlcore
from rlcore.mdp.build import build_mdp
from tests.reference import STEPS, Reference
from tests.strategies import worlds


def outcomes(mdp, cell, move):
    """{(next cell or None, reward): chance}"""
    pair = (cell[0] * mdp.world.cols + cell[1]) * mdp.n_actions + mdp.world.moves.index(move)
    found, arrays = Counter(), mdp.outcomes
    for index in range(*arrays.first[pair : pair + 2]):
        state = arrays.next_state[index]
        to = mdp.cell(state) if state < mdp.n_states else None
        found[to, arrays.reward[index]] += arrays.probability[index]
    return dict(found)


@settings(max_examples=400)
@given(worlds())
def test_every_outcome_follows_the_rules(fields):
    mdp = build_mdp(rlcore.load(fields))
    reference = Reference(fields)
    assert mdp.cells(mdp.acts).tolist() == [list(cell) for cell in reference.states]
    for (cell, move), listed in reference.table.items():
        expected = Counter()
        for chance, to, reward in listed:
            expected[to, float(reward)] += float(chance)
        assert outcomes(mdp, cell, move) == pytest.approx(dict(expected)), (cell, move)


WIND = {"legend": {"w": {"wind": ["up", 1]}}, "bump_reward": -5}


@pytest.mark.parametrize(
    ("fields", "move", "expected"),
    [
        ({"grid": ["S.", ".."], "slip": 0.2}, "up", {((0, 0), -1): 0.9, ((0, 1), -1): 0.1}),
        ({"grid": ["w", "."], **WIND}, "down", {((0, 0), -1): 1}),  # cancelled, so no bump
        ({"grid": ["w", "."], **WIND}, "left", {((0, 0), -5): 1}),
        ({"grid": ["S#", ".."], "moves": ["down_right"]}, "down_right", {((0, 0), -1): 1}),
        ({"grid": ["SCS"]}, "right", {((0, 0), -100): 0.5, ((0, 2), -100): 0.5}),
        ({"grid": ["SC"], "slip": 0.5}, "right", {((0, 0), -100): 0.5, ((0, 0), -1): 0.5}),
    ],
)
def test_by_hand(fields, move, expected):
    assert outcomes(build_mdp(rlcore.load(fields)), (0, 0), move) == pytest.approx(expected)


def transposed(fields):
    names = {step: name for name, step in STEPS.items()}
    swap = {name: names[step[::-1]] for name, step in STEPS.items()}
    direction, strength = fields["legend"]["w"]["wind"]
    return fields | {
        "grid": ["".join(column) for column in zip(*fields["grid"], strict=True)],
        "legend": fields["legend"] | {"w": {"wind": [swap[direction], strength]}},
        "fences": [[col, row, swap[side]] for row, col, side in fields["fences"]],
        "moves": [swap[move] for move in fields["moves"]],
    }


@given(worlds(side=6))
def test_transposing_a_world_transposes_its_values(fields):
    values = rlcore.solve(fields).values
    assert_allclose(rlcore.solve(transposed(fields)).values, values.T, atol=1e-6)


def test_rotating_a_world_rotates_its_values():
    world = rlcore.load("courtyard")
    turned = ["".join(row) for row in np.rot90([list(row) for row in world.grid])]
    values = rlcore.solve(world).values
    assert_allclose(rlcore.solve(rlcore.load(world, grid=turned)).values, np.rot90(values))


def test_too_many_outcomes_are_refused():
    crowded = {"grid": ["SC" * 256] * 512}
    with pytest.raises(rlcore.InputError, match="possible outcomes"):
        rlcore.solve(crowded)
