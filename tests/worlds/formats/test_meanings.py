"""What symbols mean: by a legend, by their sign, or by custom."""

from itertools import zip_longest

import pytest

import rlcore
from tests.worlds.formats.test_text import MAZE, codes, read, spelled

SMALL = ["S..#", ".#..", "...G"]
LEGENDS = [
    "S = start\nG = goal\n# = wall",
    "S: start\nG: goal\n#: wall\n.: floor",
    "Legend:\nS - Start\nG - Goal\n# - Wall",
    "S=start, G=goal, #=wall",
    "'S' is the start\n'#' is a wall",
    "S -> start\nG → goal\nM = monster",
]


def beside(maze, legend, gap="   "):
    pairs = zip_longest(maze.splitlines(), legend.splitlines(), fillvalue="")
    return "\n".join(row.ljust(maze.index("\n")) + gap + entry for row, entry in pairs)


@pytest.mark.parametrize("legend", LEGENDS)
@pytest.mark.parametrize("rows", [SMALL, MAZE])
@pytest.mark.parametrize("separator", ["", " ", ","])
def test_a_legend_is_never_cells(legend, rows, separator):
    maze = spelled("#.SG", separator, rows)
    for text in (maze + "\n" + legend, maze + legend, legend + "\n" + maze, beside(maze, legend)):
        reading = read(text)
        assert reading.world == rlcore.World(grid=rows, gamma=1)
        assert codes(reading) == ["legend"]


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("S.K\n#T.\n..G\n\nK = key\nT: trap", ["S.K", "#H.", "..G"]),
        ("S 1 0\n0 1 G\n\n1 - wall", ["S#.", ".#G"]),
        ("S 1 0\n0 1 G\n\n1 - path\n0 - wall", ["S.#", "#.G"]),
        ("S 1 0\n0 1 G\n\n0 = not walkable", ["S.#", "#.G"]),
        ("3 0 1\n1 0 2\n\n2 = start, 3 = goal", ["G.#", "#.S"]),
        ("1 0 2\n2 0 3\n1 = start\n2 = wall\n3 = exit", ["S.#", "#.G"]),
        ("# 0 = wall, 1 = open\nmaze = [[1, 1, 0], [0, 1, 1]]", ["S.#", "#.G"]),
        ("WALL = 0\nmaze = [[1, 1, 0], [0, 1, 1]]", ["S.#", "#.G"]),
        ("S,1,0\n0,1,G\n\n0,wall\n1,open", ["S.#", "#.G"]),
        ("Mqq.\n.zzY\n- M: the mouse\n- Y: exit\n- q: trees\n- z: lava", ["S##.", ".HHG"]),
        ("S.G\n..E\nG = ghost\nE = exit", ["S..", "..G"]),
        ("S.T\n..G\nT = treasure", ["S..", "..G"]),
        ("SFH\nFFG\nH = wall", ["S.#", "..G"]),
        ("%%%%%\n%P.G%\n%%%%%\nG = goal", ["#####", "#S.G#", "#####"]),
        ("+-+-+\n|a|z|\n+ + +\n|k  |\n+-+-+\na = start\nz = goal\nk = key", ["SG", "K."]),
        ("Level 1: start here\nS 1 0\n0 1 G", ["S#.", ".#G"]),
        ("# start\n" + "\n".join(MAZE), MAZE),
        ("S . -1\n. . .", ["S.H", "..G"]),
        ("S~~~\n.#~G", ["S~~~", ".#~G"]),
        ("S~~.\n.~~G", ["S~~.", ".~~G"]),
        ("~~~~~\n~S.G~\n~~~~~", ["#####", "#S.G#", "#####"]),
        ("SKD\n#.G", ["SKD", "#.G"]),
        ("S.K\n#.G", ["S..", "#.G"]),
        ("S.D\n#..", ["S.G", "#.."]),
        ("S...\nTT.T\nT..G", ["S...", "HH.H", "H..G"]),
        ("S.T\n#.E", ["S.H", "#.G"]),
        ("S.T\n#..", ["S.G", "#.."]),
        ("S 0 -1\n-1 0 -1\n-1 0 G", ["S.#", "#.#", "#.G"]),
    ],
)
def test_what_symbols_mean(text, grid):
    assert read(text).world.grid == grid


def test_a_legend_that_agrees_leaves_a_lake_a_lake():
    legend = "S: starting point, safe\nF: frozen surface, safe\nH: hole\nG: goal"
    assert read(beside("SFFF\nFHFH\nFFFH\nHFFG\n", legend)).format == "frozenlake"


def test_a_legend_can_be_overruled():
    assert read("S 1 0\n0 1 G\n1 = wall", wall=0).world.grid == ["S.#", "#.G"]
    assert read("S.T\n..G\nT = trap", symbol_T="wall").world.grid == ["S.#", "..G"]


def test_a_legend_gives_rewards_and_colours():
    world = read("S.T\n..G\nG = goal (+5)\nT = trap (-2)\n. = floor (-0.1)").world
    assert [world.tiles()[symbol].reward for symbol in "GH."] == [5, -2, -0.1]
    world = read("SrRbBG\nr = red key, R = red door\nb = blue key, B = blue door").world
    tiles = [world.tiles()[symbol] for symbol in world.grid[0][1:5]]
    assert [f"{tile.color} {tile.kind}" for tile in tiles] == [
        *("red key", "red door", "blue key", "blue door")
    ]


@pytest.mark.parametrize(
    "text",
    [
        ". . . +1\n. # . -1\nS . . .",
        "0,0,0,1\n0,W,0,-1\nS,0,0,0",
        "[[' ', ' ', ' ', +1], [' ', '#', ' ', -1], ['S', ' ', ' ', ' ']]",
        "-0.04 -0.04 -0.04 1\n-0.04 # -0.04 -1\nS -0.04 -0.04 -0.04",
    ],
)
def test_signed_numbers_are_rewards(text):
    reading = read(text)
    world = reading.world
    assert world.grid == ["...G", ".#.H", "S..."]
    assert [world.tiles()[symbol].reward for symbol in "GH"] == [1, -1]
    assert "rewards" in codes(reading)
    assert rlcore.solve(world).path_steps == 5


def test_each_reward_has_its_own_tile():
    world = read("+1 . +10\n-5 S -1").world
    tiles = [world.tiles()[symbol] for symbol in "".join(world.grid)]
    assert [(tile.kind, tile.reward) for tile in tiles] == [
        *(("goal", 1), ("floor", 0), ("goal", 10), ("pit", -5), ("start", 0), ("pit", -1))
    ]


def test_ice_keys_and_doors_work_and_can_be_chosen():
    assert rlcore.solve(read("K.SDG").world).path_steps == 6
    world = read("S?!:G\n.....", **{"symbol_?": "ice", "symbol_!": "key", "symbol_:": "door"}).world
    assert world == read("S~KDG\n.....").world
    assert (world.tiles()["~"].slip, world.key_colors()) == (0.5, ["gold"])
