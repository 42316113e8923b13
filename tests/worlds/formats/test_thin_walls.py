"""Mazes whose walls lie between the cells."""

import pytest

import rlcore

DRAWING = """\
+---+---+---+
| S     |   |
+---+   +   +
|         G |
+---+---+---+
"""
WORLD = rlcore.World(grid=["S..", "..G"], fences=[(0, 0, "down"), (0, 1, "right")], gamma=1)
BOXED = "+---+---+---+\n| S | W |   |\n+---+---+---+\n|   |   | G |\n+---+---+---+\n"
PYAMAZE = """\
  cell  ,E,W,N,S
"(1, 1)",1,0,0,0
"(2, 1)",1,0,0,0
"(1, 2)",0,1,0,1
"(2, 2)",1,1,1,0
"(1, 3)",0,0,0,1
"(2, 3)",0,1,1,0
"""
MMS = "0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 0 1 0\n1 1 1 1 0 0\n2 0 0 1 1 0\n2 1 1 1 0 1\n"

SAME_MAZE = {
    "plain": DRAWING,
    "micromouse": DRAWING.replace("+", "o"),
    "dots for posts": DRAWING.replace("+", "."),
    "narrow": "+--+--+--+\n|S    |  |\n+--+  +  +\n|       E|\n+--+--+--+",
    "narrowest": "+-+-+-+\n|A  | |\n+-+ + +\n|    B|\n+-+-+-+",
    "posts left out": "+-------+---+\n| S     |   |\n+----   +   |\n|         G |\n+-----------+",
    "box drawing": "┌───────┬───┐\n│ S     │   │\n├───╴   ╵   │\n│         G │\n└───────────┘",
    "tall": "+--+--+--+\n|S    |  |\n|     |  |\n+--+  +  +\n|        |\n|       G|\n+--+--+--+",
    "openings": "+   +---+---+\n|       |   |\n+---+   +   +\n|\n+---+---+---+",
    "letters in openings": DRAWING.replace("S", " ").replace("G |", "  E").replace("---", " S ", 1),
    "a way drawn in": DRAWING.replace("S    ", "S   *").replace("      G", "  *   G"),
    "titled": "My maze\n-------\n" + DRAWING + "\nS is the start - G the goal.\n",
    "indented": "".join(f"   {line}\r\n" for line in DRAWING.splitlines()),
    "double spaced": DRAWING.replace("\n", "\n\n"),
    "underscores": " _ _ _\n|_  | |\n|_ _ _|",
    "wide underscores": ".__.__.__.\n|__   |  |\n|__.__.__|",
}


@pytest.mark.parametrize("way", SAME_MAZE)
def test_the_same_maze(way):
    assert rlcore.read(SAME_MAZE[way].encode()).world == WORLD


@pytest.mark.parametrize(("text", "format"), [(PYAMAZE, "pyamaze"), (MMS, "mms")])
def test_a_list_of_walls_is_no_matrix(text, format):
    reading = rlcore.read(text.encode(), ends="corners")
    assert (reading.format, reading.world) == (format, WORLD)


def test_a_list_of_walls_with_a_cell_missing():
    with pytest.raises(rlcore.InputError, match="pyamaze wall list must have each of its 2 x 3"):
        rlcore.read(PYAMAZE.replace('"(2, 1)",1,0,0,0\n', "").encode())


def test_full_boxes_are_decoration():
    assert rlcore.read(BOXED.encode()).world == rlcore.World(grid=["S#.", "..G"], gamma=1)
    assert len(rlcore.read(BOXED.encode(), boxes="walls").world.fences) == 7


def test_a_letter_in_a_gap_sets_the_direction():
    text = SAME_MAZE["letters in openings"].translate(str.maketrans("SE", "ES"))
    assert rlcore.read(text.encode()).world.grid == ["G..", "..S"]


def test_a_micromouse_runs_from_a_corner_to_the_centre():
    wall, row, posts = "o---" * 4 + "o\n", "|" + " " * 15 + "|\n", "o   " * 4 + "o\n"
    reading = rlcore.read((wall + (row + posts) * 3 + row + wall).encode())
    assert reading.world.grid == ["....", ".GG.", ".GG.", "S..."]


def test_a_frame_round_a_grid_is_its_outer_wall():
    text = "+----+\n|S.#.|\n|.#..|\n|...G|\n+----+"
    assert rlcore.read(text.encode()).world.grid == [
        "######",
        "#S.#.#",
        "#.#..#",
        "#...G#",
        "######",
    ]


def test_the_second_of_two_drawings():
    text = DRAWING + "\n" + BOXED
    assert rlcore.read(text.encode()).world == WORLD
    assert rlcore.read(text.encode(), maze=2).world.grid == ["S#.", "..G"]
