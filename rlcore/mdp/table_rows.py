"""A table as the rows of a spreadsheet: under a header that names its columns, or bare."""

import re
from collections.abc import Iterator
from itertools import islice, product, takewhile
from typing import Any

from rlcore.mdp.actions import moves_named
from rlcore.mdp.model import MDP
from rlcore.mdp.shapes import fits
from rlcore.mdp.transitions_csv import HEADER_LINES, column_names
from rlcore.validation import InputError

Row = list[Any]  # of numbers, texts, lists of numbers, and None for a blank
Tables = dict[str, Any]  # "q", "policy", "values", or UNNAMED
UNNAMED = ""

_NAMES = {
    "q": "q qs q_value q_values qvalue q_table qtable action_values",
    "policy": "policy pi p prob probs probability chance",
    "values": "v value values state_value state_values",
    "action": "action actions a move best_action greedy_action",
    "state": "state s obs state_id cell",
    "row": "row",
    "col": "col",
    "held": "held",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_KEYS = ("state", "row", "col", "held")
_NUMBERED = re.compile(r"(?:(q|policy|pi|p|prob)_?)?(?:s_)?(?:a|action)?_?(\d{1,2})")
_TUPLE = re.compile(r"\(.*\d.*\)")
_PROSE = re.compile(r"(?![UDLRNESWHGFCXv]+\b)[^\W\d_]{3}")


def role_of(name: str) -> str | None:
    """What a column, or a key in JSON, holds."""
    return _ROLES.get(next(column_names([name[:100]])))


def read_rows(mdp: MDP, rows: list[Row]) -> Tables:
    width = max(map(len, rows), default=0)
    if width * len(rows) > 200 * mdp.n_states + 100_000:
        raise InputError(f"it has far more entries than this world's {mdp.n_states:,} states")
    rows = [row + [None] * (width - len(row)) for row in rows]
    filled = [row for row in rows if _is_filled(row)]
    for index, row in enumerate(filled[:-1][:HEADER_LINES]):
        if _is_header(row, filled[index + 1]):
            return _named(mdp, row, _without_prose(filled[index + 1 :], top=False))
    return {UNNAMED: _bare(mdp, _without_prose(rows))}


def _is_filled(row: Row) -> bool:
    return any(cell is not None for cell in row)


def _width(row: Row) -> int:
    return max(index for index, cell in enumerate(row, 1) if cell is not None)


def _without_prose(rows: list[Row], top: bool = True) -> list[Row]:
    """Less the titles and remarks above and below."""

    def is_prose(row: Row) -> bool:
        texts = [cell for cell in row if isinstance(cell, str) and not moves_named(cell[:100])]
        wordy = sum(bool(_PROSE.search(text[:100].replace("np.int", ""))) for text in texts)
        return 2 * wordy >= sum(cell is not None for cell in row) > 0

    data = [index for index, row in enumerate(rows) if _is_filled(row) and not is_prose(row)]
    if not data:
        raise InputError("found no table of numbers or actions in it")
    prose = [index for index, row in enumerate(rows) if is_prose(row)]
    first = max((index + 1 for index in prose if top and index < data[0]), default=0)
    return rows[first : min((index for index in prose if index > data[-1]), default=None)]


def _column(cell: Any) -> tuple[str, Any] | None:
    """The table that a heading names, and the action if the column is for one."""
    if isinstance(cell, float):
        return UNNAMED, cell
    if not isinstance(cell, str):
        return None
    if role := role_of(cell):
        return role, None
    name = next(column_names([cell[:100]]))
    if numbered := _NUMBERED.fullmatch(name):
        return _ROLES.get(numbered[1], UNNAMED), float(numbered[2])
    prefix, _, rest = name.partition("_")
    table = {"q": "q", "policy": "policy", "action": UNNAMED}.get(_ROLES.get(prefix, ""))
    for kind, text in ((UNNAMED, cell[:100]), (table, rest.removeprefix("s_"))):
        if kind is not None and len(moves := moves_named(text)) == 1:
            return kind, moves[0]
    return None


def _is_header(row: Row, below: Row) -> bool:
    """Moves' names are headings only over numbers: otherwise they are a row of the policy."""
    texts = [(cell, under) for cell, under in zip(row, below, strict=True) if isinstance(cell, str)]
    known = [(cell, under) for cell, under in texts if _column(cell)]
    if _width(row) < _width(below):
        return False  # a title
    return any(isinstance(under, float | list) or not moves_named(cell) for cell, under in known)


def _named(mdp: MDP, header: Row, rows: list[Row]) -> Tables:
    columns: dict[str, dict[Any, int]] = {}
    for index, heading in enumerate(map(_column, header)):
        if heading and columns.setdefault(heading[0], {}).setdefault(heading[1], index) != index:
            raise InputError(f"its header names the column {header[index]!r:.40} twice")
    at = {role: columns.pop(role)[None] for role in _KEYS if role in columns}
    keys = _keys(mdp, header, rows, at)
    has_chance = None in columns.get("policy", {})
    if "action" in columns and keys is not None and (has_chance or len(set(keys)) < len(keys)):
        # A line for each state and action.
        actions = columns.pop("action")[None]
        keys = [(key, _hashable(row[actions])) for key, row in zip(keys, rows, strict=True)]
        columns = {"q" if name == "values" else name: found for name, found in columns.items()}
    if "action" in columns:
        columns.setdefault("policy", columns.pop("action"))
    if not columns:
        raise InputError("its header names no table: call the columns value, action, or as moves")
    if keys is None and len(rows) != mdp.n_states:
        counts = f"{len(rows):,} lines, but this world has {mdp.n_states:,} states"
        raise InputError(f"it has {counts}; give each a line, or add a column for the state")
    return {
        name: _keyed(keys or list(range(len(rows))), _entries(mdp, rows, found))
        for name, found in columns.items()
    }


def _keys(mdp: MDP, header: Row, rows: list[Row], at: dict[str, int]) -> list[Any] | None:
    """Each row's state or cell, if it says."""
    cell = ["row", "col", "held"] if mdp.key_colors else ["row", "col"]
    if at.keys() >= set(cell):
        indices = [at[name] for name in cell]
    elif "state" in at:
        indices = [at["state"]]
    elif at or {"x", "y"} <= set(column_names(list(map(str, header)))):
        raise InputError(f"its cells need the columns {', '.join(cell)}, from the top left")
    else:  # a data frame's index has no heading
        unheaded = takewhile(lambda index: header[index] is None, range(len(header)))
        indices = [index for index in unheaded if rows[0][index] is not None]
    return [tuple(_hashable(row[index]) for index in indices) for row in rows] if indices else None


def _hashable(cell: Any) -> Any:
    return tuple(cell) if isinstance(cell, list) else cell


def _entries(mdp: MDP, rows: list[Row], found: dict[Any, int]) -> list[Any]:
    if list(found) in ([None], [0]):  # a series' one column is headed 0
        return [row[min(found.values())] for row in rows]
    found = {action: index for action, index in found.items() if action is not None}
    if len(found) != mdp.n_actions:
        moves = ", ".join(mdp.world.moves)
        raise InputError(f"it has columns for {len(found)} actions, but this world has {moves}")
    if all(isinstance(action, float) for action in found):
        indices = [found[action] for action in sorted(found)]
        return [[row[index] for index in indices] for row in rows]
    return [{action: row[index] for action, index in found.items()} for row in rows]


def _keyed(keys: list[Any], entries: list[Any]) -> dict[Any, Any]:
    table: dict[Any, Any] = {}
    for key, entry in zip(keys, entries, strict=True):
        if key in table:
            raise InputError(f"it has two lines for {_shown(key):.40}")
        table[key] = entry
    return table


def _shown(key: Any) -> str:
    if isinstance(key, tuple):
        return ", ".join(map(_shown, key))
    return f"{key:g}" if isinstance(key, float) else str(key)


def _bare(mdp: MDP, rows: list[Row]) -> Any:
    """The world's size tells labels and margins from the table itself."""
    if labelled := _labelled_by_tuples(next(_trimmings(rows))):
        return _by_first_column(labelled)
    for table in _trimmings(rows):
        flat = [cell for row in table for cell in row]
        if any(fits(mdp, (len(table), len(table[0])), by_action) for by_action in (True, False)):
            return flat if len(table[0]) == 1 < mdp.n_actions else table
        if len(flat) == mdp.n_states and (len(table) == 1 or len(table[0]) == mdp.world.cols):
            return flat
        if len(flat) == mdp.n_states * mdp.n_actions and 1 in (len(table), len(table[0])):
            return flat
    table = next(_trimmings(rows))
    top, width = table[0], len(table[0])
    if top[0] is None and _count_up(top[1:]) and width - 1 in (1, mdp.n_actions):
        table = table[1:]  # a data frame of only the states that were visited
    elif not (width == 2 and isinstance(top[1], list)):
        table = table[_count_up(top[top[0] is None :]) and len(table) > 1 :]
        table = [row[top[0] is None and width > 1 :] for row in table]
        return [row[0] for row in table] if width == 1 else table
    return _by_first_column(table)


def _labelled_by_tuples(table: list[Row]) -> list[Row]:
    """Its rows, if each starts with a dict's key such as "(0, 5)"; less any numbered header."""
    rows = table[_count_up(table[0][1:]) and table[0][0] is None :]
    labels = (isinstance(row[0], str) and _TUPLE.fullmatch(row[0][:200]) for row in rows)
    return rows if len(table[0]) > 1 and all(labels) else []


def _by_first_column(table: list[Row]) -> dict[Any, Any]:
    keys = [_hashable(row[0]) for row in table]
    return _keyed(keys, [row[1] if len(row) == 2 else row[1:] for row in table])


def _trimmings(rows: list[Row]) -> Iterator[list[Row]]:
    """Without blank rows and columns, then with them; each as it is, then without labels."""
    used = [index for index in range(len(rows[0])) if any(row[index] is not None for row in rows)]
    filled = [index for index, row in enumerate(rows) if _is_filled(row)]
    heights = [rows[index] for index in filled], rows[filled[0] : filled[-1] + 1], rows
    widths = slice(used[0], used[-1] + 1), slice(None)
    for kept, across in product(heights, widths):
        table = [row[across] for row in kept]
        for top, left in product((0, 1), repeat=2):
            if len(table) <= top or len(table[0]) <= left:
                continue
            if top and not _count_up(table[0][left:]):
                continue
            if not left or _count_up([row[0] for row in islice(table, top, None)]):
                yield [row[left:] for row in table[top:]]


def _count_up(labels: Row) -> bool:
    return any(labels == list(range(first, first + len(labels))) for first in (0, 1))
