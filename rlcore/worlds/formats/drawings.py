"""Mazes drawn with lines: `+---+` and `|`, micromouse's `o---o`, and box-drawing characters."""

import re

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
from rlcore.worlds.formats.notes import Notes
from rlcore.worlds.formats.symbols import interpret_boxes
from rlcore.worlds.formats.table import Table
from rlcore.worlds.formats.vocabulary import cell_symbol
from rlcore.worlds.world import MAX_SIDE

BOX_CHARACTERS = dict.fromkeys(range(0x2500, 0x2580), "+") | str.maketrans("─━═│┃║", "---|||")
# A line of posts and walls. A gap in it may hold a mark.
POSTS = re.compile(r"\s*+[-+o.](?:[-+o.| ]++|[A-Zv^*↓↑](?![A-Za-np-z]))++\s*+")
MAX_BOX = 12  # characters across
MAX_CHARACTERS = 12 * MAX_SIDE**2
SPACE, DASH, BAR, PLUS = b" -|+"


def read_drawing(texts: list[str], name: str, notes: Notes) -> Maze | None:
    lines = [text if text.isascii() else text.translate(BOX_CHARACTERS) for text in texts]
    numbers = _find(lines)
    if len(numbers) < 3:
        return None
    drawn = [lines[number].rstrip() for number in numbers]
    left = min(len(line) - len(line.lstrip()) for line in (drawn[0], drawn[-1]))
    width = max(len(drawn[0]), len(drawn[-1]))
    if width * len(drawn) > MAX_CHARACTERS:
        raise InputError(f"the drawing is past the limit of {MAX_SIDE} x {MAX_SIDE} cells")
    art = symbol_codes([line[left:width] for line in drawn])
    xs, ys = _posts(art)
    if min(len(xs), len(ys)) < 2 or len(xs) == len(ys) == 2 or np.diff(xs).max() > MAX_BOX:
        return None
    if len(ys) == 2 and len(art) > 4:  # only a frame round a grid
        return None
    check_size(len(ys) - 1, len(xs) - 1)
    taken = set(numbers)
    around = [(number + 1, text) for number, text in enumerate(texts) if number not in taken]
    note_skipped(around, notes)
    table = Table.of(_contents(art, xs, ys), (numbers[y] + 2 for y in ys[:-1]))
    upright, level = _walls(art, xs, ys)
    if upright.all() and level.all():
        labels = {"decoration": "decoration", "walls": "walls"}
        message = "Every cell has a full box, so the lines are {}."
        if notes.choose("boxes", message, labels, "decoration") == "decoration":
            maze = read_table(_without_blanks(table), [text for _, text in around], name, notes)
            return Maze("boxes", maze.cells, rules=maze.rules)
    maze = with_thin_walls("drawing", interpret_boxes(table, notes), upright, level)
    _mark_gaps(maze, art, xs, ys)
    if art[0, 0] == ord("o") or maze.cells.shape in ((16, 16), (32, 32)):
        maze.format, maze.usual_ends = "micromouse", contest_ends(*maze.cells.shape)
    return maze


def _find(lines: list[str]) -> list[int]:
    """The indices of the first drawing's lines, from its top wall to its bottom one."""
    found: list[int] = []
    end = 0
    for number, line in enumerate(lines):
        if POSTS.fullmatch(line) and (found or "-" in line):
            if end == len(found) == 1:
                found.clear()  # that was a title's underline
            elif end == len(found) > 1 and number > found[-1] + 1 and "-" in lines[found[-1]]:
                break  # another drawing, after a blank line
            found.append(number)
            end = len(found) if "-" in line else end
        elif found and line.strip():
            if "|" not in line and end == len(found) == 1 and len(line) - len(line.lstrip()) < 2:
                found, end = [], 0
            elif "|" not in line and len(found) - end > 3:
                break
            else:
                found.append(number)
    return found[:end]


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


def _walls(art: Ints, xs: Ints, ys: Ints) -> tuple[Bools, Bools]:
    upright = art[ys[:-1] + 1][:, xs] == BAR
    level = art[ys][:, xs[:-1] + 1] == DASH
    return upright, level


def _contents(art: Ints, xs: Ints, ys: Ints) -> list[list[str]]:
    """What each box holds. A symbol that fills its box counts once."""
    rows = [[" "] * (len(xs) - 1) for _ in ys[1:]]
    inside = art != SPACE
    inside[ys], inside[:, xs] = False, False
    filled = np.logical_or.reduceat(np.logical_or.reduceat(inside, ys[:-1]), xs[:-1], axis=1)
    lines = [line.tobytes().decode("utf-32-le") for line in art]
    tops, lefts = ys.tolist(), xs.tolist()
    for row, col in np.argwhere(filled).tolist():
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
