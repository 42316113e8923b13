"""Mazes as programs write them: nested lists, printed arrays and lists of strings."""

import re
from functools import cache
from itertools import pairwise

from rlcore.validation import InputError
from rlcore.worlds.formats.maze import check_size
from rlcore.worlds.formats.notes import MAX_MAZES, Notes
from rlcore.worlds.formats.table import Table
from rlcore.worlds.formats.vocabulary import cell_symbol, is_prose
from rlcore.worlds.world import MAX_SIDE

MAX_GROUPS = 20_000
STRING = r""""[^"\n]*+"|'[^'\n]*+'"""
INNER_LIST = re.compile(r"[\[({]([^\[\](){}]*+)[\])}]")
ROW_STRING = re.compile(STRING)
ITEM = re.compile(rf"b?(?:{STRING})|[^\s,]+")
BETWEEN_ROWS = re.compile(r"(?:[\s,;+]|(?:#|//)[^\n]*+|list\(|\)|\bb)*+")
MATLAB = re.compile(r"\[([-\d\s,.]*+;[-\d\s,.;]*+)\]")

Run = list[re.Match[str]]


def find_list(text: str, notes: Notes) -> tuple[Table, list[str]] | None:
    """The largest list of rows, and the text around it."""
    if matlab := MATLAB.search(text):
        rows = "".join(f"[{row}]" for row in matlab[1].split(";", MAX_GROUPS) if row.strip())
        text = text[: matlab.start()] + rows + text[matlab.end() :]
    lists = [run for run in _runs(INNER_LIST, text) if _is_maze(run, _items(run[0][1][:400]), text)]
    strings = [run for run in _runs(ROW_STRING, text) if _are_rows(run)]
    runs = sorted(lists + strings, key=lambda run: run[0].start())
    if not runs:
        return None
    run = _pick(runs, text, notes)
    around = text[: run[0].start()] + "\n" + text[run[-1].end() :]
    first = text.count("\n", 0, run[0].start()) + 1
    lines = [first]
    for before, match in pairwise(run):
        lines.append(lines[-1] + text.count("\n", before.start(), match.start()))
    return Table.of(_rows(run), lines), around[:100_000].splitlines()


def _runs(pattern: re.Pattern[str], text: str) -> list[Run]:
    """Matches that follow one another with nothing between but commas and comments."""
    runs: list[Run] = []
    for count, match in enumerate(pattern.finditer(text)):
        if count > MAX_GROUPS:
            break
        if runs and BETWEEN_ROWS.fullmatch(text, runs[-1][-1].end(), match.start()):
            runs[-1].append(match)
        else:
            runs.append([match])
    return runs


def _items(row: str) -> list[str]:
    return ITEM.findall(row) if "'" in row or '"' in row else row.replace(",", " ").split()


def _is_maze(run: Run, items: list[str], text: str) -> bool:
    nested = text[max(0, run[0].start() - 1) : run[0].start()] == "["
    after = text[run[-1].end() : run[-1].end() + 20].strip(", \n")
    if nested and ("..." in items or after.startswith("...")):
        raise InputError("the array was printed with ... for most of it: use numpy.savetxt")
    is_pairs = len(items) == 2 and not {*items} <= {"0", "1"}  # coordinates
    sample = [*items[:99], *_items(run[-1][1][:400])]
    cells = len(items) > 1 and sum(map(bool, map(cell_symbol, sample))) > 0.6 * len(sample)
    return cells and not is_pairs and (len(run) > 1 or nested)


def _are_rows(run: Run) -> bool:
    rows = [match[0][1:-1] for match in run[:20]]
    symbols = "".join(rows)
    are_cells = all(cell_symbol(row) and not (row.isdigit() and len(row) > 2) for row in rows)
    drawn = not are_cells and not any(map(is_prose, rows))
    return drawn and len(symbols) > 3 and "," not in symbols and (len(run) > 1 or "S" in symbols)


def _pick(runs: list[Run], text: str, notes: Notes) -> Run:
    largest = max(map(len, runs))
    runs = [run for run in runs if len(run) > 2 or len(run) == largest][:MAX_MAZES]
    lines = [text.count("\n", 0, run[0].start()) + 1 for run in runs]
    return runs[notes.choose_maze(lines)]


def _rows(run: Run) -> list[str] | list[list[str]]:
    if run[0].re is ROW_STRING:
        return [match[0][1:-1] for match in run]
    spell, rows = cache(cell_symbol), []
    for match in run:
        items = _items(match[1][: 100 * MAX_SIDE])
        check_size(len(run), len(items))
        rows.append([spell(item) or item for item in items])
    return rows
