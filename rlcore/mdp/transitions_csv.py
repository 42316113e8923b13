"""Transitions from a user's CSV: a header, then a line for each move."""

import csv
import io
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from rlcore.arrays import Records
from rlcore.mdp.model import MDP
from rlcore.mdp.transitions import TRANSITION
from rlcore.validation import InputError
from rlcore.worlds.moves import in_words
from rlcore.worlds.tiles import MAX_REWARD

MAX_CHARACTERS = 24 * 2**20
HEADER_LINES = 50  # within which the header must come
FIELD = ("params", "data")
BY_CELL = ("row", "col", "action", "reward", "next_row", "next_col", "terminated")
BY_STATE = ("state", "action", "reward", "next_state", "terminated")
SYNONYMS = {
    "column": "col",
    "next_column": "next_col",
    "observation": "state",
    "next_observation": "next_state",
    "terminal": "terminated",
}
TRUTHS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


def read_transitions(mdp: MDP, text: str) -> Records:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the data is longer than the limit of {MAX_CHARACTERS >> 20} MB", FIELD)
    lines = io.StringIO(text.lstrip("\ufeff"), newline=None).readlines()
    skipped, reader = _find_header(mdp, lines)
    rows, moves = csv.reader(lines[skipped:], delimiter=reader.delimiter, skipinitialspace=True), []
    try:
        for row in rows:
            if any(map(str.strip, row)):
                moves.append(reader.read(row))
    except (InputError, csv.Error) as error:
        raise InputError(f"line {skipped + rows.line_num}: {error}", FIELD) from None
    if not moves:
        raise InputError("the data has a header but no transitions", FIELD)
    return np.array(moves, TRANSITION)


def _find_header(mdp: MDP, lines: list[str]) -> tuple[int, _Reader]:
    for number, line in enumerate(islice(lines, HEADER_LINES), 1):
        for delimiter in ",;\t|":
            names = list(column_names(line.split(delimiter)))
            if not {"action", "reward"} <= set(names):
                continue
            needed = BY_STATE if "state" in names and "row" not in names else BY_CELL
            held = ("held", "next_held") if mdp.key_colors and needed is BY_CELL else ()
            present = [*names, *(["terminated"] if "done" in names else [])]
            for name in (*needed, *held):
                if name not in present or names.count(name) > 1:
                    raise InputError(f"line {number} must name the column {name} once", FIELD)
            return number, _Reader(mdp, names, delimiter, needed is BY_CELL)
    raise InputError(f"the data must be CSV with a header such as {','.join(BY_CELL)}", FIELD)


def column_names(header: list[str]) -> Iterator[str]:
    for entry in header:
        name = "_".join(re.findall(r"[a-z0-9]+", entry.lower()))
        yield SYNONYMS.get(name, name)


@dataclass
class _Reader:
    mdp: MDP
    names: list[str]
    delimiter: str
    by_cell: bool

    def __post_init__(self) -> None:
        self._ends = self.mdp.cells_of("goal", "pit")

    def read(self, row: list[str]) -> tuple[float, int, int, int, bool]:
        if len(row) < len(self.names) - self.names.count("") or any(row[len(self.names) :]):
            raise InputError(f"it has {len(row)} entries, but the header has {len(self.names)}")
        entries = dict(zip(self.names, map(str.strip, row), strict=False))
        state, following = self._state(entries, ""), self._state(entries, "next_")
        if not (self.mdp.acts[state] and self.mdp.stands[following]):
            cell = self.mdp.cell(following if self.mdp.acts[state] else state)
            raise InputError(f"in this world no agent is at {in_words(cell)} then")
        reward = self._number(entries, "reward")
        if abs(reward) > MAX_REWARD:
            raise InputError(f"the reward is beyond ±{MAX_REWARD:g}")
        return reward, state, following, self._action(entries), self._ended(entries, following)

    def _state(self, entries: dict[str, str], prefix: str) -> int:
        mdp, world = self.mdp, self.mdp.world
        if not self.by_cell:
            return self._index(entries, f"{prefix}state", mdp.n_states)
        layers = mdp.n_states // mdp.n_cells
        held = self._index(entries, f"{prefix}held", layers) if layers > 1 else 0
        row = held * world.rows + self._index(entries, f"{prefix}row", world.rows)
        return row * world.cols + self._index(entries, f"{prefix}col", world.cols)

    def _action(self, entries: dict[str, str]) -> int:
        moves, (name,) = self.mdp.world.moves, column_names([entries["action"]])
        if name in moves:
            return moves.index(name)
        if not name[:1].isdigit():
            raise InputError(f"the action {entries['action']!r:.40} is none of {', '.join(moves)}")
        return self._index(entries, "action", len(moves))

    def _ended(self, entries: dict[str, str], following: int) -> bool:
        name = "terminated" if "terminated" in entries else "done"
        if (ended := TRUTHS.get(re.sub(r"[.,]0+$", "", entries[name].lower()))) is None:
            raise InputError(f"{name} must be true or false, or 1 or 0, not {entries[name]!r:.40}")
        if name == "done" and ended and not self._ends[following]:
            raise InputError("done looks like a time limit here; give a column terminated instead")
        return ended

    def _index(self, entries: dict[str, str], name: str, count: int) -> int:
        number = self._number(entries, name)
        if not (number.is_integer() and 0 <= number < count):
            raise InputError(f"{name} must be a whole number from 0 to {count - 1}, not {number:g}")
        return int(number)

    def _number(self, entries: dict[str, str], name: str) -> float:
        text = entries.get(name, "").replace("−", "-")
        try:
            number = float(text.replace(",", ".") if self.delimiter == ";" else text)
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise InputError(f"{name} must be a number, not {text!r:.40}")
        return number
