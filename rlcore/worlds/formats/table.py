"""Rows of symbols, squared off into a table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

import numpy as np

from rlcore.arrays import Bools, Ints
from rlcore.validation import InputError
from rlcore.worlds.formats.maze import FLOOR, Cells, check_size
from rlcore.worlds.formats.notes import Notes
from rlcore.worlds.formats.vocabulary import WALLS
from rlcore.worlds.world import MAX_SIDE

BLANK = " "
PADDING = ""  # where a row ended early


@dataclass(frozen=True)
class Table:
    codes: Ints  # (rows, cols) of places in `symbols`
    symbols: list[str]
    lines: list[int]  # each row's line in the file

    @classmethod
    def of(cls, rows: Sequence[Sequence[str]], lines: Iterable[int]) -> Table:
        width = max(map(len, rows))
        if len(rows) > MAX_SIDE + 2 or width > 2 * MAX_SIDE + 100:  # labels and spacing may yet go
            check_size(len(rows), width)
        symbols = [PADDING, *sorted(set(chain.from_iterable(rows)))]
        places = {symbol: place for place, symbol in enumerate(symbols)}
        codes = np.zeros((len(rows), width), np.int32)
        for coded, row in zip(codes, rows, strict=True):
            coded[: len(row)] = list(map(places.__getitem__, row))
        return cls(codes, symbols, list(lines))

    def where(self, *symbols: str) -> Bools:
        wanted = set(symbols)
        return np.array([symbol in wanted for symbol in self.symbols])[self.codes]

    def counts(self) -> dict[str, int]:
        """How often each symbol occurs, the commonest first."""
        counts = np.bincount(self.codes.ravel())
        order = np.argsort(-counts, kind="stable")
        return {self.symbols[code]: int(counts[code]) for code in order if code and counts[code]}

    def cells(self, meanings: dict[str, int]) -> Cells:
        """Symbols without a meaning are floor."""
        return np.array([meanings.get(s, FLOOR) for s in self.symbols], np.uint8)[self.codes]

    def place(self, mask: Bools) -> str:
        """Where in the file the first of some cells is."""
        row, col = np.argwhere(mask)[0]
        return f"line {self.lines[row]}, cell {col + 1}"

    def columns(self, which: slice) -> Table:
        return replace(self, codes=self.codes[:, which])

    def require_full(self, what: str) -> None:
        if (missing := self.where(PADDING, BLANK)).any():
            widths = (~missing).sum(axis=1)
            raise InputError(
                f"{self.place(missing)} is empty, so it could be open or a wall: the rows of "
                f"{what} must be equally long, and these have {widths.min()} to {widths.max()}"
            )


def tidy(table: Table, notes: Notes) -> Table:
    """Without what only lays the maze out: margins, labels, and spacing between cells."""
    table = _without_spacing(_without_labels(_without_margins(table, notes), notes), notes)
    check_size(*table.codes.shape)
    return table


def _without_margins(table: Table, notes: Notes) -> Table:
    blank = table.where(BLANK, PADDING)
    used = np.flatnonzero(~blank.all(axis=0))
    if not len(used):
        raise InputError("found no maze: every cell is empty")
    inside = slice(used[0], used[-1] + 1)
    has_margin = inside.stop - inside.start < blank.shape[1]
    if (
        has_margin
        and table.codes.all()
        and blank[:, inside].mean() > 0.55
        and blank[0].mean() > 0.55
    ):
        labels = {"keep": "open cells", "trim": "a margin"}
        if notes.choose("margin", "The blank outer columns are {}.", labels, "keep") == "keep":
            return table
    return table.columns(inside)


def _without_labels(table: Table, notes: Notes) -> Table:
    """A spreadsheet or a data frame numbers its columns, its rows or both."""
    top, side = (
        [table.symbols[code] for code in edge] for edge in (table.codes[0], table.codes[:, 0])
    )
    if top[-1] == PADDING:  # a printed data frame has nothing over its row labels
        top = [BLANK, *top[:-1]]
    both = top[0] == BLANK and _counts_up(top[1:], 2) and _counts_up(side[1:], 2)
    rows = int(len(side) > 1 and (both or _counts_up(top, 4) or _counts_up(top[1:], 4)))
    cols = int(len(top) > 1 and (both or _counts_up(side[rows:], 4)))
    if rows or cols:
        which = " and ".join(["row"] * rows + ["column"] * cols)
        notes.add("labels", f"Left out the first {which}, of labels.")
    return Table(table.codes[rows:, cols:], table.symbols, table.lines[rows:])


def _counts_up(labels: list[str], at_least: int) -> bool:
    if len(labels) < at_least or labels[0] not in ("0", "1", "A", "a"):
        return False
    if labels[0].isdigit():
        return labels == [str(int(labels[0]) + step) for step in range(len(labels))]
    return all(len(b) == 1 and ord(b) == ord(a) + 1 for a, b in pairwise(labels))


def _without_spacing(table: Table, notes: Notes) -> Table:
    """Characters are taller than wide, so people space cells out or draw each one twice."""
    blank, (rows, cols) = table.where(BLANK, PADDING), table.codes.shape
    if rows < 2 or cols < 3:
        return table
    if blank[:, 1::2].all():
        return table.columns(slice(None, None, 2))
    walls = table.where(*WALLS)
    doubled = cols % 2 == 0 and rows > 2 and (walls[:, ::2] == walls[:, 1::2]).all()
    if not (doubled and walls[0].mean() > 0.7 and blank.any()):
        return table
    labels = {"yes": "two characters", "no": "one character"}
    if notes.choose("wide", "A cell is {} wide.", labels, "yes") == "no":
        return table
    return replace(table, codes=np.where(blank[:, ::2], table.codes[:, 1::2], table.codes[:, ::2]))
