import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rlcore
from tests.strategies import worlds


@given(worlds())
def test_a_saved_world_loads_the_same(fields):
    world = rlcore.load(fields)
    assert rlcore.load(json.loads(world.model_dump_json())) == world


def test_a_varied_preset_is_saved_in_full():
    saved = rlcore.load({"preset": "bridge", "legend": {"x": {"reward": -5}}}).model_dump()
    assert "preset" not in saved
    assert saved["legend"]["x"] == {"kind": "pit", "reward": -5}


def test_default_rewards_follow_the_final_kind():
    world = rlcore.load({"grid": ["SCG"], "legend": {"C": {"kind": "pit"}, "G": {"kind": "floor"}}})
    assert {symbol: tile.reward for symbol, tile in world.tiles().items()} == {
        "S": -1,
        "C": -10,
        "G": -1,
    }


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"grid": ["S.G", "..", "..."]}, "row 1 has 2 cells, but row 0 has 3"),
        ({"grid": ["S.G", ".x."]}, "'x' at row 1, column 1"),
        ({"grid": ["." * 1025]}, "1024"),
        ({"gama": 1}, "nearest known one is 'gamma'"),
        ({"legend": {"G": {"rewrad": 1}}}, "legend.G.*'reward'"),
        ({"gamma": 1.01}, "gamma"),
        ({"step_reward": float("nan")}, "step_reward"),
        ({"moves": ["up", "up"]}, "listed twice"),
        ({"fences": [[3, 0, "down"]]}, "outside the grid"),
        ({"legend": {".": {"wind": ["up", [0.5, 0.4]]}}}, "add up to 0.9"),
        ({"legend": {".": {"wind": ["up_left", 1]}}}, "up, right, down or left"),
        ({"legend": {".": {"kind": "portal", "to": "G"}}}, "floor or start cell"),
        ({"legend": {".": {"kind": "portal", "to": "x"}}}, "once, not 0 times"),
        ({"preset": "clif"}, "nearest known one is 'cliff'"),
    ],
)
def test_a_fault_is_named(fields, message):
    with pytest.raises(rlcore.InputError, match=message):
        rlcore.load({"grid": ["S.G"]} | fields)


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=1), inner),
    max_leaves=6,
)


@given(st.dictionaries(st.sampled_from([*rlcore.World.model_fields, "preset"]), ANY_JSON))
def test_any_fields_give_a_world_or_an_input_error(fields):
    try:
        outcome = rlcore.solve({"grid": ["S.G"]} | fields).rows
    except rlcore.InputError as error:
        outcome = error.message
    assert outcome


def test_a_file_saved_on_windows(tmp_path):
    path = tmp_path / "world.json"
    path.write_text('{\r\n"name": "Ледник",\r\n"grid": ["S.G"]}\r\n', encoding="utf-8-sig")
    assert rlcore.load(path) == rlcore.load({"name": "Ледник", "grid": ["S.G"]})


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(rlcore.InputError, match=r"there is no file .*absent\.json"):
        rlcore.load(tmp_path / "absent.json")
