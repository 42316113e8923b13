"""Lists with a line for each cell and its four walls: pyamaze's CSV, and the mms simulator's."""

import io
import re
from collections.abc import Iterable

import numpy as np

from rlcore.arrays import Bools, Ints
from rlcore.validation import InputError
from rlcore.worlds.formats.maze import FLOOR, Maze, check_size, contest_ends, with_thin_walls
from rlcore.worlds.formats.notes import Notes
from rlcore.worlds.world import MAX_SIDE

MMS_LINE = re.compile(r"^ *(\d{1,4})[ \t]+(\d{1,4})(?:[ \t]+[01]){4}[ \t]*$", re.M)
PUNCTUATION = str.maketrans(dict.fromkeys("\"'(),;|", " "))
SIDES = "NESW"
HEAD = 2000  # characters


def read_wall_list(text: str, notes: Notes) -> Maze | None:
    lines = text[:HEAD].split("\n")
    for count, line in enumerate(lines[:10], 1):
        names = line.translate(PUNCTUATION).upper().split()
        if "CELL" in names and len(set(names) & set(SIDES)) > 2:
            return _pyamaze(names, text[len("\n".join(lines[:count])) :], notes)
    head = list(MMS_LINE.finditer(text[:HEAD]))
    places = {(int(line[1]), int(line[2])) for line in head}
    # A matrix that is six cells wide repeats its first two.
    if len(head) < 6 or len(places) < len(head) - 1 or len(places) < 5:
        return None
    numbers = _numbers(text[head[0].start() :], "an mms", range(6))
    x, y = numbers[:, :2].T
    maze = _maze("mms", np.stack([y.max() - y, x], 1), numbers[:, 2:] != 0, notes)
    maze.usual_ends = contest_ends(*maze.cells.shape)
    return maze


def _pyamaze(names: list[str], text: str, notes: Notes) -> Maze:
    names.insert(names.index("CELL"), "ROW")  # a cell is two numbers
    if missing := set(SIDES) - set(names):
        raise InputError(f"the pyamaze wall list has no column {min(missing)}")
    numbers = _numbers(text, "a pyamaze", map(names.index, ["ROW", "CELL", *SIDES]))
    maze = _maze("pyamaze", numbers[:, :2] - 1, numbers[:, 2:] == 0, notes)
    rows, cols = maze.cells.shape
    maze.usual_ends = [(rows - 1, cols - 1), (0, 0)]
    return maze


def _numbers(text: str, format: str, columns: Iterable[int]) -> Ints:
    if text.count("\n") > 2 * MAX_SIDE**2 + 10:
        raise InputError(f"the wall list is past the limit of {MAX_SIDE} x {MAX_SIDE} cells")
    text = text.translate(PUNCTUATION).strip()
    fault = f"each line of {format} wall list needs a cell's place and four times 0 or 1"
    if not text[:1].isdigit():
        raise InputError(fault)
    try:
        numbers = np.loadtxt(io.StringIO(text), usecols=list(columns), ndmin=2)
    except ValueError as error:
        raise InputError(f"{fault}: {str(error).partition(';')[0]}") from None
    if not (np.isin(numbers[:, 2:], (0, 1)).all() and (abs(numbers) < 1e6).all()):
        raise InputError(fault)
    return numbers.astype(int)


def _maze(format: str, places: Ints, walls: Bools, notes: Notes) -> Maze:
    rows, cols = (int(most) + 1 for most in places.max(axis=0))
    check_size(rows, cols)
    listed = len(np.unique(places[:, 0] * cols + places[:, 1]))
    if places.min() < 0 or not listed == len(places) == rows * cols:
        raise InputError(f"the {format} wall list must have each of its {rows} x {cols} cells once")
    north, east, south, west = sided = np.zeros((4, rows, cols), bool)
    sided[:, places[:, 0], places[:, 1]] = walls.T
    if (east[:, :-1] != west[:, 1:]).any() or (south[:-1] != north[1:]).any():
        notes.add("one_sided", "Some walls are listed from one side only: they block both ways.")
    upright = np.pad(west, ((0, 0), (0, 1))) | np.pad(east, ((0, 0), (1, 0)))
    level = np.pad(north, ((0, 1), (0, 0))) | np.pad(south, ((1, 0), (0, 0)))
    return with_thin_walls(format, np.full((rows, cols), FLOOR, np.uint8), upright, level)
