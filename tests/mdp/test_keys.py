"""Keys and doors, against the reference's reading of each layer as a world of its own."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

import rlcore
from tests.reference import Reference
from tests.strategies import worlds

LEGEND = {
    "b": {"kind": "key", "color": "blue", "reward": 3},
    "B": {"kind": "door", "color": "blue"},
    "k": {"kind": "key"},
    "K": {"kind": "door", "reward": -2},
}
CORRIDOR = {"grid": ["k.SKG"], "legend": LEGEND, "gamma": 1}


class KeyedReference(Reference):
    """A state is (the symbols of the keys held, cell)."""

    def __init__(self, fields):
        keys = [key for key in "bk" if key in "".join(fields["grid"])]
        sets = [
            "".join(key for bit, key in enumerate(keys) if mask >> bit & 1)
            for mask in range(1 << len(keys))
        ]
        self.sets, self.states, self.table = sets, [], {}
        for held in sets:
            layer = Reference(fields | {"legend": fields["legend"] | self.legend(held)})
            self.moves = layer.moves

            def after(cell, held=held, layer=layer):
                return cell and ("".join(sorted({*held, layer.symbols[cell]} & {*keys})), cell)

            cells = [cell for cell in layer.states if after(cell)[0] == held]
            self.states += [(held, cell) for cell in cells]
            for (cell, move), outcomes in layer.table.items():
                self.table[(held, cell), move] = [(p, after(to), r) for p, to, r in outcomes]

    @staticmethod
    def legend(held):
        return {
            "b": {} if "b" in held else {"reward": 3},
            "B": {} if "b" in held else {"kind": "wall"},
            "k": {},
            "K": {"reward": -2} if "k" in held else {"kind": "wall"},
        }


@st.composite
def keyed_worlds(draw):
    fields = draw(worlds(st.just(0.9), side=3, with_start=True))
    extras = st.sampled_from("..bBkK")
    grid = ["".join(draw(extras) if c == "." else c for c in row) for row in fields["grid"]]
    return fields | {"grid": grid, "legend": fields["legend"] | LEGEND}


@settings(max_examples=120)
@given(keyed_worlds())
def test_every_layer_has_the_right_values(fields):
    reference, solution = KeyedReference(fields), rlcore.solve(fields)
    layers = [solution.values, *(layer["values"] for layer in solution.by_keys)]
    assert len(layers) == len(reference.sets)
    for (held, cell), value in reference.optimal_values(Fraction(9, 10)).items():
        assert layers[reference.sets.index(held)][cell] == pytest.approx(float(value), abs=1e-6)


def test_the_way_leads_to_the_key_and_then_the_door():
    solution = rlcore.solve(CORRIDOR)
    assert solution.path[:, 1].tolist() == [2, 1, 0, 1, 2, 3, 4]
    assert_array_equal(solution.values, [[np.nan, 5, 4, np.nan, 0]])
    (holding,) = solution.by_keys
    assert holding["keys"] == ["gold"]
    assert_array_equal(holding["values"], [[6, 7, 8, 10, 0]])


def test_a_key_pays_once():
    assert rlcore.solve({"grid": ["Sb.b.G"], "legend": LEGEND, "gamma": 1}).start_value == 10


def test_a_fall_keeps_the_keys():
    fields = {"grid": ["GKSkC"], "legend": LEGEND | {"C": {"reward": 0}}, "moves": ["right"]}
    assert rlcore.solve(fields).by_keys[0]["q"][0, 3, 0] == pytest.approx(
        0.99 * rlcore.solve(fields).by_keys[0]["values"][0, 2]
    )


@pytest.mark.parametrize("grid", ["S.KG", "S.KkG"])
def test_a_key_out_of_reach_is_named(grid):
    (diagnostic,) = rlcore.solve({"grid": [grid], "legend": LEGEND}).diagnostics
    assert "No gold key can be reached" in diagnostic.message
    assert diagnostic.cells == [(0, 0), (0, len(grid) - 1)]


@pytest.mark.parametrize("algorithm", ["q_learning", "value_iteration"])
def test_a_result_can_be_handed_back_whole(algorithm):
    result = rlcore.train(CORRIDOR, algorithm, seed=0)
    assert result.grade.optimal
    assert rlcore.grade(CORRIDOR, q=result.q).optimal
    assert rlcore.rollout(CORRIDOR, result.policy, seed=0).returns.tolist() == [4]
    layers = [result.policy.tolist(), result.by_keys[0]["policy"].tolist()]
    assert rlcore.solve(CORRIDOR, layers).start_value == 4


def test_one_layer_is_not_a_whole_policy():
    with pytest.raises(rlcore.InputError, match="a grid for each set"):
        rlcore.solve(CORRIDOR, rlcore.solve(CORRIDOR).policy.tolist())


def test_states_that_keys_rule_out_are_no_error():
    fields = {"grid": ["kSK.G"], "legend": LEGEND, "gamma": 0.9}
    result = rlcore.train(fields, "q_learning", seed=0, steps=20_000, alpha=1, epsilon=1)
    assert result.grade.value_error < 1e-9


@pytest.mark.parametrize(
    ("legend", "message"),
    [
        ({s: {"kind": "key", "color": s} for s in "abcde"}, "at most 4 colours"),
        ({s: {"color": "red"} for s in "abcde"}, "has a colour"),
    ],
)
def test_bad_colours_are_refused(legend, message):
    with pytest.raises(rlcore.InputError, match=message):
        rlcore.load({"grid": ["abcde"], "legend": legend})


def test_too_many_layers_are_refused_before_any_is_built():
    legend = {s: {"kind": "key", "color": s} for s in "abcd"}
    with pytest.raises(rlcore.InputError, match="key colours"):
        rlcore.solve({"grid": ["abcd" + "#" * 1020] * 1024, "legend": legend})
