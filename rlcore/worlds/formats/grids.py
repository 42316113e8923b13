"""Mazes with a symbol for each cell: ASCII drawings, matrices, Pacman layouts and lakes."""

import numpy as np

from rlcore.validation import InputError
from rlcore.worlds.formats import frozenlake, pacman
from rlcore.worlds.formats.blocks import find_maze, note_skipped
from rlcore.worlds.formats.maze import WALL, Maze
from rlcore.worlds.formats.notes import Notes
from rlcore.worlds.formats.splitting import split_lines
from rlcore.worlds.formats.stated import Stated
from rlcore.worlds.formats.symbols import interpret
from rlcore.worlds.formats.table import BLANK, PADDING, Table, tidy


def read_grid(texts: list[str], name: str, notes: Notes) -> Maze:
    lines = split_lines(texts, notes.named_symbols())
    rows = find_maze(lines, notes)
    numbers = [row.number for row in rows]
    taken = set(numbers)
    others = [(line.number, line.text) for line in lines if line.number not in taken]
    remarks = sum(line.is_prose for line in lines)
    if len(rows) == 1 and remarks > (2 if "S" in rows[0].cells else 0):
        raise InputError(f"found no maze: only line {numbers[0]} looks like a row of cells")
    note_skipped(others, notes)
    table = Table.of([row.cells for row in rows], numbers)
    return read_table(table, [text for _, text in others], name, notes)


def read_table(table: Table, around: list[str], name: str, notes: Notes) -> Maze:
    """`around` is the text that is not rows."""
    table = tidy(table, notes)
    if frozenlake.is_lake(table, notes):
        return frozenlake.read_lake(table, notes)
    if pacman.is_layout(table, name, notes):
        return pacman.read_layout(table, notes)
    maze = interpret(table, notes)
    _pad(maze, table, notes)
    Stated.read(around, maze.cells.shape, notes).mark(maze.cells, notes)
    return maze


def _pad(maze: Maze, table: Table, notes: Notes) -> None:
    """Editors drop the spaces at a line's end, so where spaces are floor, so is what is missing."""
    blank = table.where(BLANK, PADDING)
    missing = np.logical_and.accumulate(blank[:, ::-1], axis=1)[:, ::-1]
    spaces_are_floor = (blank & ~missing).any()
    if not (table.where(PADDING) if spaces_are_floor else missing).any():
        return
    message = f"Some rows end early, first at {table.place(missing)}: the rest is {{}}."
    labels = {"open": "open", "wall": "wall"}
    if notes.choose("padding", message, labels, "open" if spaces_are_floor else "wall") == "wall":
        maze.cells[missing] = WALL
