"""Mazes drawn a line a row, with `_` under a cell and `|` beside it."""

import re

import numpy as np

from rlcore.worlds.formats.blocks import note_skipped
from rlcore.worlds.formats.maze import FLOOR, Maze, check_size, symbol_codes, with_thin_walls
from rlcore.worlds.formats.notes import Notes

TOP = re.compile(r"[ .,]*+_[_ .,]*+")
ROW = re.compile(r"[_ .,|]++")
UNDERSCORE, BAR = b"_|"


def read_underscores(lines: list[str], notes: Notes) -> Maze | None:
    top = next((number for number, line in enumerate(lines) if TOP.fullmatch(line)), len(lines))
    end = top + 1
    while end < len(lines) and ROW.fullmatch(lines[end]) and lines[end].strip():
        end += 1
    drawn = [line.rstrip() for line in lines[top:end]]
    if len(drawn) < 3 or not any("|" in line for line in drawn):
        return None
    check_size(len(drawn) - 1, max(map(len, drawn)) // 4)
    art = symbol_codes(drawn)
    bars = np.flatnonzero((art == BAR).any(axis=0))
    step = int(np.gcd.reduce(bars - bars[0]))
    if step < 2:
        return None
    xs = np.arange(bars[0], bars[-1] + 1, step)
    check_size(len(art) - 1, len(xs) - 1)
    note_skipped([(n, line) for n, line in enumerate(lines, 1) if not top < n <= end], notes)
    cells = np.full((len(art) - 1, len(xs) - 1), FLOOR, np.uint8)
    upright, level = art[1:, xs] == BAR, art[:, xs[:-1] + 1] == UNDERSCORE
    return with_thin_walls("underscores", cells, upright, level)
