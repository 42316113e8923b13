"""`gridlab solve`, and the board that it draws."""

import json
import re

import pytest

import rlcore
from tests.api.client import strict_json


def test_the_cliff_shows_values_and_arrows_in_80_columns(gridlab):
    title, *lines = gridlab("solve cliff").out.splitlines()
    assert title == "The cliff"
    assert [float(value) for value in lines[4].split()] == list(range(-12, 0))
    assert lines[5].split() == ["→"] * 11 + ["↓"]
    assert lines[7].split() == ["S↑", *"C" * 10, "G"]
    assert lines[8].split() == ["The", "best", "possible", "-13"]


def test_detail_yields_to_width(gridlab):
    assert "S C C C C C C C C C C G" in gridlab("solve cliff", width=40).out
    assert "too wide" in gridlab("solve cliff", width=20).out


@pytest.mark.parametrize("width", [60, 72, 84])
@pytest.mark.parametrize("options", ["--policy uniform", "--set world.step_reward=-1e9"])
def test_long_numbers_and_many_arrows_keep_to_their_cells(gridlab, width, options):
    board = gridlab(f"solve cliff {options}", width=width).out.splitlines()[1:9]
    assert [len(line) for line in board] == [width] * 8
    assert len(board[0].split()) == len(board[1].split()) == 12


@pytest.mark.parametrize(("world", "end"), [("cliff", "224;128;31"), ("frozen_lake", "23;99;176")])
def test_losses_are_orange_and_gains_blue_as_on_the_page(gridlab, world, end):
    board = gridlab(f"solve {world}", color="truecolor").out
    assert next(each for each in ("224;128;31", "23;99;176") if f"48;2;{each}m" in board) == end
    assert len(set(re.findall("48;2;([0-9;]+)m", board.splitlines()[1]))) > 2


@pytest.mark.parametrize("preset", rlcore.PRESETS)
def test_every_preset_is_drawn(gridlab, preset):
    assert f"{rlcore.solve(preset).start_value:.6g}" in gridlab(f"solve {preset}").out


def test_json_is_all_that_is_printed(gridlab):
    outcome = gridlab("solve corners --policy uniform --json")
    assert (outcome.code, outcome.err) == (0, "")
    assert strict_json(outcome.out)["values"][0] == pytest.approx([0, -14, -20, -22])


def test_a_file_can_be_varied(gridlab, tmp_path):
    (path := tmp_path / "my world.json").write_text(json.dumps({"grid": ["S.G"]}))
    outcome = gridlab("solve --json --set world.gamma=1 --set world.legend.G.reward=5", path)
    assert strict_json(outcome.out)["start_value"] == 4


def test_a_world_with_no_way_out_gets_a_note(gridlab, tmp_path):
    (path := tmp_path / "shut.json").write_text(json.dumps({"grid": ["S#G"], "gamma": 1}))
    assert strict_json(gridlab("solve --json", path).out)["start_value"] is None
    text = gridlab("solve", path).out
    assert "no finite value" in text
    assert "Note: " in text
