"""Mazes drawn with lines: `+---+` and `|`, micromouse's `o---o`, and box-drawing characters."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np

from rlcore.arrays import Bools, Ints
from rlcore.validation import InputError
from rlcore.worlds.formats.blocks import note_skipped
from rlcore.worlds.formats.grids import read_table
from rlcore.worlds.formats.maze import (
    FLOOR,
    GOAL,
    START,
    Maze,
    check_size,
    contest_ends,
    symbol_codes,
    with_thin_walls,
)
from rlcore.worlds.formats.notes import MAX_MAZES, Notes
from rlcore.worlds.formats.stated import Stated
from rlcore.worlds.formats.symbols import interpret_boxes
from rlcore.worlds.formats.table import Table
from rlcore.worlds.formats.vocabulary import WORD, cell_symbol
from rlcore.worlds.world import MAX_SIDE

BOX_CHARACTERS = dict.fromkeys(range(0x2500, 0x2580), "+") | str.maketrans("─━═│┃║", "---|||")
# A line of posts and walls. A gap in it may hold a mark.
POSTS = re.compile(r"\s*+[-+o.](?:[-+o.| ]++|[A-Zv^*↓↑](?![A-Za-np-z]))++\s*+")
MAX_BOX = 12  # characters across
MAX_CHARACTERS = 12 * MAX_SIDE**2
SPACE, DASH, BAR, PLUS = b" -|+"


def read_drawing(texts: list[str], name: str, notes: Notes) -> Maze | None:
    lines = [text if text.isascii() else text.translate(BOX_CHARACTERS) for text in texts]
    drawings = list(islice(_find(lines), MAX_MAZES))
    if not (drawings and _lattice([lines[index] for index in drawings[0]])):
        return None
    indices = drawings[notes.choose_maze([drawing[0] + 1 for drawing in drawings])]
    if not (lattice := _lattice([lines[index] for index in indices])):
        raise InputError(f"the posts of the drawing at line {indices[0] + 1} do not line up")
    art, xs, ys = lattice
    taken = set(indices)
    around = {index + 1: text for index, text in enumerate(texts) if index not in taken}
    note_skipped(list(around.items()), notes)
    table = Table.of(_contents(art, xs, ys), (indices[y] + 2 for y in ys[:-1]))
    upright, level = art[ys[:-1] + 1][:, xs] == BAR, art[ys][:, xs[:-1] + 1] == DASH
    if upright.all() and level.all() and _is_decoration(notes):
        maze = read_table(_without_blanks(table), list(around.values()), name, notes)
        return replace(maze, format="boxes")
    boxes = interpret_boxes(table, notes)
    maze = replace(with_thin_walls("drawing", boxes.cells, upright, level), details=boxes.details)
    _mark_gaps(maze, art, xs, ys)
    Stated.read(list(around.values()), maze.cells.shape, notes).mark(maze.cells, notes)
    if art[0, 0] == ord("o") or maze.cells.shape in ((16, 16), (32, 32)):
        maze.format, maze.usual_ends = "micromouse", contest_ends(*maze.cells.shape)
    return maze


def _is_decoration(notes: Notes) -> bool:
    labels = {"decoration": "decoration", "walls": "walls"}
    message = "Every cell has a full box, so the lines are {}."
    return notes.choose("boxes", message, labels, "decoration") == "decoration"


def _find(lines: list[str]) -> Iterator[list[int]]:
    """The indices of each drawing's lines, from its top wall to its bottom one."""
    found: list[int] = []
    end = 0  # how many of them, as far as the latest line with a wall along it
    for index, line in enumerate(lines):
        is_posts, is_row = POSTS.fullmatch(line), "|" in line or not WORD.search(line)
        begins = is_posts and "-" in line
        if line.strip() and ((begins and end == len(found)) or not (is_posts or is_row)):
            if end > 2:
                yield found[:end]
            found, end = [], 0
        if begins or (found and line.strip()):
            found.append(index)
            end = len(found) if begins else end
    if end > 2:
        yield found[:end]


def _lattice(lines: list[str]) -> tuple[Ints, Ints, Ints] | None:
    """The characters, and the columns and rows of the posts, if the lines form boxes."""
    left = min(len(line) - len(line.lstrip()) for line in (lines[0], lines[-1]))
    width = max(len(line.rstrip()) for line in (lines[0], lines[-1]))
    if width * len(lines) > MAX_CHARACTERS:
        raise InputError(f"the drawing is past the limit of {MAX_SIDE} x {MAX_SIDE} cells")
    art = symbol_codes([line[left:width] for line in lines])
    xs, ys = _posts(art)
    if min(len(xs), len(ys)) < 2 or np.diff(xs).max() > MAX_BOX or BAR not in art:
        return None
    if len(ys) == 2 and (len(xs) == 2 or len(art) > 4):  # only a frame round a grid
        return None
    check_size(len(ys) - 1, len(xs) - 1)
    return art, xs, ys


def _posts(art: Ints) -> tuple[Ints, Ints]:
    """The columns and rows that walls stand on: evenly spaced, or else wherever there are any."""
    upright = (art == BAR).any(axis=0) | (art[[0, -1]] == PLUS).any(axis=0)
    upright |= np.isin(art[0], list(b"o.")) & (art[0] == art[-1])
    dashed = art == DASH
    level = (dashed[:, 1:] & np.isin(art[:, :-1], list(b"-+o."))).any(axis=1)
    level |= np.isin(art[:, 0], list(b"+o.")) & (art[:, 0] == art[:, -1])
    return _evenly(upright), _evenly(level)


def _evenly(used: Bools) -> Ints:
    places = np.union1d(np.flatnonzero(used), [0, len(used) - 1])
    step = np.gcd.reduce(places)
    if step > 1:
        return np.arange(0, len(used), step)
    return places if (np.diff(places) > 1).all() else places[:0]


def _contents(art: Ints, xs: Ints, ys: Ints) -> list[list[str]]:
    """What each box holds. A symbol that fills its box counts once."""
    inside = art != SPACE
    inside[ys], inside[:, xs] = False, False
    filled = np.add.reduceat(np.add.reduceat(inside, xs[:-1], 1, np.int32), ys[:-1])
    # Most boxes hold one character or none, and need no look of their own.
    only = np.maximum.reduceat(np.maximum.reduceat(art * inside, xs[:-1], 1), ys[:-1])
    spell = cache(lambda code: cell_symbol(chr(code or SPACE)) or " ")
    rows = [list(map(spell, row)) for row in only.tolist()]
    lines = [line.tobytes().decode("utf-32-le") for line in art]
    tops, lefts = ys.tolist(), xs.tolist()
    for row, col in np.argwhere(filled > 1).tolist():
        box = (
            line[lefts[col] + 1 : lefts[col + 1]] for line in lines[tops[row] + 1 : tops[row + 1]]
        )
        text = "".join(box).strip()
        rows[row][col] = cell_symbol(text) or (text[0] if len(set(text)) == 1 else text)
    return rows


def _without_blanks(table: Table) -> Table:
    """An empty box is floor, never a margin or the end of a short row."""
    floor = "0" if "1" in table.symbols else "."
    return Table(table.codes, [floor if s == " " else s for s in table.symbols], table.lines)


def _mark_gaps(maze: Maze, art: Ints, xs: Ints, ys: Ints) -> None:
    """A letter in a gap of the outer wall marks the cell inside it."""
    outer = np.ones(art.shape, bool)
    outer[1:-1, 1:-1] = False
    for end, letters in ((START, b"SA"), (GOAL, b"GEFB")):
        for y, x in np.argwhere(outer & np.isin(art, list(letters)))[:1]:
            cell = tuple(np.searchsorted(posts[1:], at) for posts, at in ((ys, y), (xs, x)))
            if maze.cells[cell] == FLOOR:
                maze.cells[cell] = end
