"""One small maze in the many ways that people write it down."""

import json

import numpy as np
import pytest

import rlcore

MAZE = ["#######", "#S..#.#", "#.#.#.#", "#.#..G#", "#######"]
PLAIN = "\n".join(MAZE) + "\n"


def read(text, name="", **choices):
    return rlcore.read(text.encode(), name, **choices)


def spelled(symbols, separator="", rows=MAZE):
    """The maze with other symbols for wall, floor, start and goal."""
    table = dict(zip("#.SG", symbols, strict=True))
    return "".join(separator.join(table[cell] for cell in row) + "\n" for row in rows)


def lines(template, text):
    return "".join(template.format(row) + "\n" for row in text.splitlines())


def codes(reading):
    return [note.code for note in reading.notes]


NUMBERS = [["0123"[".#SG".index(cell)] for cell in row] for row in MAZE]
ARRAY = np.array(NUMBERS, int)
BITS = (ARRAY == 1).astype(int).tolist()
UNMARKED = spelled("1000", " ")

SAME_MAZE = {
    **{
        f"symbols {symbols}": spelled(symbols)
        for symbols in [
            *("#.SG", "# SE", "% AB", "X.SG", "W.SE", "XOAB", "* SF", "@.SG", "█ SG", "#.sg"),
            *("#_SG", "#-SG", "xose", "# @$", "#.SX", "+ SE", "Q.SG", "wcSG", "10SG", "1023"),
            *("01SG", "⬛⬜🐭🧀", "% P.", "#0SE", "1 SE", "B.SG", "O SG", "H SG"),
        ]
    },
    **{
        f"cells {symbols} between {separator!r}": spelled(symbols, separator)
        for symbols in ["#.SG", "10SF", "1023", "XOAB", "# SE"]
        for separator in [",", ";", "\t", " ", ", "]
    },
    "full-width digits": spelled("１０SG", ","),
    "own json in a chat": f'```json\n{{"grid": {json.dumps(MAZE)}, "gamma": 1}}\n```\n',
    "own json in code": f'# A maze\nworld = {{"grid": {json.dumps(MAZE)}, "gamma": 1}}\n',
    "own text, retyped": lines(" {}  ", PLAIN) + '\ngridlab:\xa0{"gamma": 1} ',
    "bars": spelled("10SG", "|"),
    "words": spelled(["wall", "open", "Start", "Goal"], ","),
    "booleans": spelled(["TRUE", "FALSE", "S", "G"], ","),
    "minus one": spelled(["-1", "0", "2", "3"], " "),
    "empty cells": spelled(["X", "", "S", "G"], ","),
    "ones and empty cells": spelled(["1", "", "S", "G"], ","),
    "decimal commas": spelled(["1,0", "0,0", "2,0", "3,0"], ";"),
    "savetxt": spelled([f"{n:.18e}" for n in (1, 0, 2, 3)], " "),
    "quoted cells": spelled(['"1"', '"0"', '"S"', '"G"'], ","),
    "trailing commas": lines("{},", spelled("10SG", ",")),
    "two wide": spelled(["██", "  ", "S ", " G"]),
    "windows": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "old mac": PLAIN.replace("\n", "\r"),
    "double spaced": PLAIN.replace("\n", "\n\n"),
    "a blank line": PLAIN.replace("\n", "\n\n", 1),
    "indented": lines("    {}", PLAIN),
    "tabbed in": lines("\t{}", PLAIN),
    "trailing spaces": lines("{}  ", spelled("# SG")),
    "no-break spaces": spelled("#\xa0SG"),
    "title": "Maze 1\n======\n" + PLAIN,
    "title as wide": "My maze\n-------\n" + PLAIN,
    "comment": "# A small maze\n" + PLAIN,
    "banner": "### Level one ###\n" + PLAIN,
    "title in Chinese": "迷宫\n" + PLAIN,
    "remarks": PLAIN + "S = start\nG = goal\n\n# = wall\n",
    "remark on a row": PLAIN.replace("#S..#.#", "#S..#.#   <- we start here"),
    "code fence": f"```\n{PLAIN}```\n",
    "size": "5 7\n" + PLAIN,
    "size on two lines": "5\n7\n" + PLAIN,
    "size over digits": "7 5\n" + spelled("10SG"),
    "size with x": "5x7\n" + spelled("10SG", ","),
    "width, height and ends": "7 5\n1 1\n5 3\n" + UNMARKED,
    "rows, columns and ends": "5 7\n1 1\n3 5\n" + UNMARKED,
    "ends below": "5,7\n" + spelled("#...") + "1,1\n3,5\n",
    "named ends": UNMARKED + "Start: (1, 1)\nEnd: (3, 5)\n",
    "named columns": "c1,c2,c3,c4,c5,c6,c7\n" + spelled("10SG", ","),
    "lettered columns": "A,B,C,D,E,F,G\n" + spelled("10SG", ","),
    "numbered columns": "0,1,2,3,4,5,6\n" + spelled("1023", ","),
    "data frame": ",0,1,2,3,4,5,6\n"
    + "".join(f"{n},{','.join(row)}\n" for n, row in enumerate(NUMBERS)),
    "printed data frame": "   0  1  2  3  4  5  6\n"
    + "".join(f"{n}  {'  '.join(row)}\n" for n, row in enumerate(NUMBERS)),
    "spreadsheet title": "Maze,,,,,,\n,,,,,,\n" + spelled("10SG", ",") + ",,,,,,\n",
    "markdown table": lines("| {} |", spelled("10SG", " | ")).replace("\n", "\n|---|---|\n", 1),
    "python": str(ARRAY.tolist()),
    "python with remarks": "maze = [\n" + lines("  [{}],  # a row", spelled("1023", ", ")) + "]",
    "python with ends": f"maze = {BITS}\nstart = (1, 1)\ngoal = (3, 5)",
    "tuples": str(tuple(map(tuple, ARRAY.tolist()))),
    "printed rows": lines("[{}]", spelled("1023", ", ")),
    "numpy str": str(ARRAY),
    "numpy repr": repr(ARRAY.astype(np.float32)),
    "numpy wrapped": np.array2string(ARRAY, max_line_width=10),
    "c": "int maze[5][7] = {\n" + lines("  {{{}}},", spelled("1023", ",")) + "};",
    "matlab": "m = [" + spelled("1023", " ").strip().replace("\n", "; ") + "];",
    "characters": str([list(row) for row in spelled("# SG").splitlines()]),
    "strings": json.dumps(MAZE),
    "strings in python": "MAZE = [\n" + lines("    '{}',", spelled("# SE")) + "]",
    "quoted lines": lines('"{}"', PLAIN),
    "long string": f'maze = """\n{PLAIN}"""\n',
    "other json": json.dumps({"maze": BITS, "start": [1, 1], "end": [3, 5]}, indent=2),
    "grid of numbers in json": json.dumps({"grid": ARRAY.tolist()}),
    "movingai": "type octile\nheight 5\nwidth 7\nmap\n" + spelled("@..."),
}
SCENARIO = "0\tsmall.map\t7\t5\t1\t1\t5\t3\t6.0"


@pytest.mark.parametrize("way", SAME_MAZE)
def test_the_same_maze(way):
    world = read(SAME_MAZE[way], scenario=SCENARIO).world
    assert world == rlcore.World(grid=MAZE, gamma=1)


@pytest.mark.parametrize("way", SAME_MAZE)
def test_every_option_can_be_chosen(way):
    for choice in filter(None, (note.choice for note in read(SAME_MAZE[way]).notes)):
        for option in choice.options:
            again = read(SAME_MAZE[way], **{choice.id: option.value})
            assert option.value in [note.choice.value for note in again.notes if note.choice]


def test_a_plain_maze_needs_no_notes():
    assert read(PLAIN).notes == []


@pytest.mark.parametrize(
    ("text", "grid", "note"),
    [
        ("#  B\n# #\nA", ["#..G", "#.#.", "S..."], "padding"),
        ("S...\n.#\n...G", ["S...", ".###", "...G"], "padding"),
        ("#.###\n#...#\n###.#", ["#S###", "#...#", "###G#"], "ends"),
        ("#####\n#.S.#\n###.#", ["#####", "#.S.#", "###G#"], "ends"),
        ("#####\n#G..#\n#####", ["#####", "#G.S#", "#####"], "ends"),
        ("0 0 0\n0 1 0\n0 0 0", ["S..", ".#.", "..G"], "wall"),
        ("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1", ["S###", "..#.", "#.##", "...G"], "wall"),
        ("0 1 0\n0 0 9", ["S#.", "..G"], "symbol"),
        ("S**#\n.#*G", ["S..#", ".#.G"], "symbol"),
        ("3 4\nS.\n.G", ["S.", ".G"], "size"),
        ("S.\n.G\n\nG.\n#S", ["S.", ".G"], "maze"),
        ("%%%%%\n%.GP%\n%%%%% ", ["#####", "#G.S#", "#####"], "ghosts"),
        ("  # \nA # \n  #B\n    ", ["..#.", "S.#.", "..#G", "...."], None),
        ("A   \n### \n    \n ###\n   B", ["S...", "###.", "....", ".###", "...G"], None),
        ("3\n0 0 0\n1 1 0\n1 1 0\n4\n" + "0 0 0 0\n" * 4, ["S..", "##.", "##G"], "maze"),
        ("S..G", ["S..G"], None),
        ("S\n.\nG", ["S", ".", "G"], None),
        ("0,1\n0,0", ["S#", ".G"], "wall"),
    ],
)
def test_what_is_assumed_is_noted(text, grid, note):
    reading = read(text)
    assert reading.world.grid == grid
    assert note is None or note in codes(reading)


@pytest.mark.parametrize(
    ("text", "choices", "grid"),
    [
        ("S,1,0\n0,1,G", {"wall": 0}, ["S.#", "#.G"]),
        ("#.#\n#.#", {"ends": "none"}, ["#.#", "#.#"]),
        ("#.#\n#.#", {"direction": "backward"}, ["#G#", "#S#"]),
        ("S.?\n#.G", {"symbol_?": "wall"}, ["S.#", "#.G"]),
        ("S.\n.G\n\nG.\n#S", {"maze": 2}, ["G.", "#S"]),
        ("3 3\n0 1\n0 0\n...\n...\n...", {"coordinates": "x_y"}, ["G..", "S..", "..."]),
    ],
)
def test_an_assumption_can_be_overruled(text, choices, grid):
    assert read(text, **choices).world.grid == grid != read(text).world.grid


@pytest.mark.parametrize(
    "text",
    [
        "SFFF\nFHFH\nFFFH\nHFFG\n\nInput 1: left F\nOutput 1: Up\n",
        'desc = ["SFFF", "FHFH", "FFFH", "HFFG"]',
        'MAPS = {"4x4": [\n"SFFF",\n"FHFH",\n"FFFH",\n"HFFG"]}',
        "S F F F\nF H F H\nF F F H\nH F F G",
        "S,F,F,F\nF,H,F,H\nF,F,F,H\nH,F,F,G",
        str(np.asarray(["SFFF", "FHFH", "FFFH", "HFFG"], "c")),
    ],
)
def test_a_lake_has_the_rules_of_gymnasium(text):
    assert read(text).world == rlcore.load("frozen_lake", name="", description="")
    assert read(text, slippery="no").world.slip == 0


def test_a_far_goal_beats_a_near_pit():
    world = read("HS" + "." * 300 + "G").world
    assert rlcore.solve(world).path_steps == 301


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("x = 5\nprint(x)", "found no maze"),
        ("{a}", "found no maze"),
        ("Dear reader,\nthis is a letter.", "found no maze"),
        ("name,age\nAda,36\nAlan,41", "found no maze"),
        ("1,1,1,1\n1,0,1\n1,1,1,1", "line 2, cell 4 is empty"),
        ("1,1,1,1\n1,,0,1\n1,1,1,1", "line 2, cell 2 is empty"),
        ("NaN,1,1,1\n1,0,0,1\n1,1,1,1", "'NaN' at line 1, cell 1"),
        ("[[1, None, 1],\n[1, 0, 1]]", "'None' at line 1, cell 2"),
        ("SFFF\nFHF\nFFFG", "line 2, cell 4"),
        ("\n".join(",".join(str(7 * r + c * c) for c in range(7)) for r in range(7)), "symbols"),
        (str(np.zeros((50, 50), int)), "numpy.savetxt"),
        ("version 1\n" + SCENARIO, "MovingAI .scen"),
        ("height 3\nwidth 2\nmap\n..\n..", "height of 3, but 2 rows"),
        ("height 1\nwidth 2\nmap\n.?", "line 4, cell 2"),
        ("height 2000\nwidth 2\nmap\n..", "limit of 1024 x 1024"),
        ("#." * 600, "1 x 1,200, past the limit"),
        ("#.\n" * 1500, "1,500 x 2, past the limit"),
        ('{"grid": ["S.G"], "slp": 1}', "nearest known one is 'slip'"),
        ("S.\0G", "null bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(text, words):
    with pytest.raises(rlcore.InputError, match=words):
        read(text)


def test_a_wrong_choice_is_named():
    with pytest.raises(rlcore.InputError, match="nearest known one is 'wall'"):
        read(PLAIN, wal=1)
    with pytest.raises(rlcore.InputError, match="wall can be '1' or '0', not '7'"):
        read(UNMARKED, wall=7)


@pytest.mark.parametrize("scenarios", ["small.map.scen", "small.scen", "small-even-1.scen"])
def test_a_map_takes_its_ends_from_the_scenarios_beside_it(tmp_path, scenarios):
    (tmp_path / "small.map").write_text(SAME_MAZE["movingai"])
    (tmp_path / "small-2.scen").write_text("version 1\n0 small-2.map 7 5 3 1 1 1 2\n")
    (tmp_path / scenarios).write_text(f"version 1\n0 small.map 7 5 2 1 1 1 1\n{SCENARIO}\n\n")
    reading = rlcore.read(tmp_path / "small.map")
    assert reading.world.grid == MAZE
    assert "scenario" in codes(reading)


@pytest.mark.parametrize(
    ("scenario", "words"),
    [("0 a.map 9 9 1 1 5 3 6", "9 x 9"), ("0 a.map 7 5 0 0 5 3 6", "not an open"), ("?", "line")],
)
def test_a_scenario_that_does_not_fit(scenario, words):
    with pytest.raises(rlcore.InputError, match=words):
        read(SAME_MAZE["movingai"], scenario=scenario)
