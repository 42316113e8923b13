"""Files that hold a policy or a table of values: CSV, JSON, NumPy's .npy, a printed array."""

import csv
import io
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from tokenize import TokenError
from typing import Any, Literal, get_args

import numpy as np

from rlcore.mdp.actions import Order, OrderLike, moves_named
from rlcore.mdp.keyed import entries_by_state, has_rows, is_by_action, rows_by_state
from rlcore.mdp.model import MDP
from rlcore.mdp.policies import are_chances, as_numbers, read_policy, read_q, read_values
from rlcore.mdp.printed import read_printed, unwrapped
from rlcore.mdp.readings import read_either
from rlcore.mdp.shapes import as_array, fits, lists_actions, misfit
from rlcore.mdp.table_rows import UNNAMED, Row, Tables, read_rows, role_of
from rlcore.validation import InputError, unknown
from rlcore.worlds.formats.reading import TYPOGRAPHY

TableKind = Literal["policy", "q", "values"]

MAX_BYTES = 32 * 2**20
# So that a small world refuses a large file at once. JSON may hold a run's history as well.
BYTES_A_STATE, SPARE_BYTES, SPARE_JSON_BYTES = 4096, 2**18, 2**22
MAX_LINES = 1_100_000
KINDS: tuple[TableKind, ...] = get_args(TableKind)
KIND_WORDS = {"policy": "a policy", "q": "action values (Q)", "values": "state values"}
_BLANKS = ("", "nan", "none", "null", "na", "n/a", "#n/a")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_SAVE = "save the table as CSV, JSON or .npy"


@dataclass(frozen=True)
class TableFile:
    tables: Tables  # by kind, each checked, with its actions in the order of `moves`
    moves: OrderLike
    notes: list[str]


def read_table_file(
    mdp: MDP, data: bytes, kind: TableKind | None = None, moves: OrderLike = None
) -> TableFile:
    """`kind` says what a bare table is, or which of several to take."""
    check_kind(kind)
    return read_either(mdp, data, lambda rows: _read(rows, data, kind, moves))[0]


def _read(mdp: MDP, data: bytes, kind: TableKind | None, moves: OrderLike) -> TableFile:
    order = Order.read(mdp.world.moves, moves)
    try:
        tables = _tables(mdp, data)
        if (stated := tables.pop("moves", None)) and moves is None:
            order = Order.read(mdp.world.moves, moves := stated)
        if UNNAMED in tables:
            bare = tables.pop(UNNAMED)
            tables.setdefault(kind or guess_kind(mdp, bare, order), bare)
        if kind and kind not in tables:
            raise InputError(f"it holds {' and '.join(tables)}, but no {kind}")
        graded, *others = [kind] if kind else [name for name in KINDS if name in tables]
        _check(mdp, graded, tables[graded], order)
    except InputError as error:
        raise InputError(error.message, ("file",)) from None
    notes = [f"Read the file as {KIND_WORDS[graded]}."]
    if graded == "values" and isinstance(tables[graded], Mapping):
        entries = entries_by_state(mdp, tables[graded], missing=None)
        if missing := sum(entries[state] is None for state in mdp.acting):
            notes.append(f"It leaves out {missing:,} of the states, which count as 0.")
    for name in others.copy():
        try:
            _check(mdp, name, tables[name], order)
        except InputError as error:
            others.remove(name)
            notes.append(f"Left out its {KIND_WORDS[name]}: {error.message}.")
    return TableFile({name: tables[name] for name in (graded, *others)}, moves, notes)


def check_kind(kind: TableKind | None) -> None:
    if kind not in (None, *KINDS):
        raise InputError(unknown("kind", kind, KINDS), ("kind",))


def _check(mdp: MDP, kind: TableKind, table: Any, order: Order) -> None:
    if kind == "policy":
        read_policy(mdp, table, order=order)
    elif kind == "q":
        read_q(mdp, table, order)
    else:
        read_values(mdp, table)


def guess_kind(mdp: MDP, given: Any, order: Order) -> TableKind:
    """Chances that add up to 1 are a policy, and so are names or numbers of actions."""
    if not isinstance(given, Mapping):
        table = as_array(mdp, given)
    elif has_rows(given) or is_by_action(mdp, given):
        table = rows_by_state(mdp, given, order)
    else:
        table = as_array(mdp, entries_by_state(mdp, given, None))
    if not any(fits(mdp, table.shape, by_action) for by_action in (True, False)):
        if table.dtype == object and table.ndim == 1:
            return "policy"  # rows of arrows
        raise misfit(mdp, table.shape, mdp.n_actions in table.shape or table.size > mdp.n_states)
    if table.dtype != object and len(table) > mdp.n_states and lists_actions(mdp, table):
        return "policy"  # of a larger world
    numbers = as_numbers(table).reshape(mdp.n_states, -1)[mdp.acts]
    if numbers.shape[1] > 1:
        stated = numbers[numbers.any(axis=1)] if isinstance(given, Mapping) else numbers
        return "policy" if len(stated) and are_chances(stated).all() else "q"
    # A few strays among whole numbers are faults in a policy, not a table of values.
    numbers = numbers[~np.isnan(numbers)]
    is_action = np.isin(numbers, range(mdp.n_actions))
    is_policy = (numbers == numbers.round()).all() and 4 * is_action.sum() >= 3 * len(numbers)
    return "policy" if is_policy else "values"


def _tables(mdp: MDP, data: bytes) -> Tables:
    if len(data) > MAX_BYTES:
        raise InputError(f"it is larger than the limit of {MAX_BYTES >> 20} MB")
    if data.startswith(b"\x93NUMPY"):
        return {UNNAMED: _read_npy(data)}
    if data.startswith((b"\x80", b"PK\3\4")):
        raise InputError(f"pickles, workbooks and archives are not opened: {_SAVE}")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"it is not UTF-8 text: {_SAVE}, in UTF-8") from None
    text = text if text.isascii() else text.translate(TYPOGRAPHY)
    text = re.sub(r"^```\w*\s*?$", "", text, flags=re.MULTILINE)  # as chats give it
    text = unwrapped(text)
    if not text.strip():
        raise InputError("it is empty")
    is_json = text.lstrip().startswith(("[", "{"))
    if len(text) > BYTES_A_STATE * mdp.n_states + (SPARE_JSON_BYTES if is_json else SPARE_BYTES):
        raise InputError(f"it is far too large for this world's {mdp.n_states:,} states")
    return _read_json(mdp, text) if is_json else read_rows(mdp, _split(text))


def _read_npy(data: bytes) -> Any:
    try:
        table = np.load(io.BytesIO(data), allow_pickle=False)
    except ValueError, EOFError, MemoryError, OverflowError, SyntaxError, TokenError:
        table = None
    if table is None or table.dtype.kind not in "biuf":
        raise InputError("this .npy is damaged, or holds something other than numbers")
    return table


def _split(text: str) -> list[Row]:
    if len(lines := text.splitlines()) > MAX_LINES:
        raise InputError(f"it has more than {MAX_LINES:,} lines")
    # numpy.savetxt writes its header as a comment. In a grid of arrows a # is a wall.
    lines = [re.sub(r"^# (?=[A-Za-z_]{2}|.*[a-z]{2})", "", line) for line in lines if line.strip()]
    lines = [re.sub(r"^(\([^\"]{1,200}\))(?=[,;\t])", r'"\1"', line) for line in lines]  # one key
    sample = [re.sub(r'"[^"]*"', "", line[:2000]) for line in lines[:: len(lines) // 60 + 1]]
    for delimiter in "\t;|,":
        if 2 * sum(delimiter in line for line in sample) > len(sample):
            try:
                rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
                return [[_cell(cell, delimiter) for cell in row] for row in rows]
            except csv.Error as error:
                raise InputError(f"it is not CSV: {error}") from None
    rows_of_words = [re.sub(r"(?<=[A-Za-z]),", " ", line).split() for line in lines]
    if len(rows_of_words) > 1 and len(rows_of_words[0]) + 1 == len(rows_of_words[1]) > 2:
        rows_of_words[0].insert(0, "")  # a printed data frame has nothing over its index
    return [[_cell(cell.strip('"'), " ") for cell in row] for row in rows_of_words]


def _cell(text: str, delimiter: str) -> Any:
    if (text := text.strip()).lower() in _BLANKS:
        return None
    if text[0] + text[-1] == "[]":  # a whole row of Q, printed
        parts = [_cell(part, " ") for part in text[1:-1].replace(",", " ").replace("[", "").split()]
        return parts if all(isinstance(part, float) for part in parts) else text
    number = text.replace(",", ".")
    if delimiter != ";" and _GROUPED.fullmatch(text):
        if "." not in text and delimiter == ",":
            raise InputError(f"the comma in {text!r:.40} could mark decimals or thousands")
        number = text.replace(",", "") if "." in text else number
    try:
        return float(number.removesuffix("%")) / (100 if number.endswith("%") else 1)
    except ValueError:
        return text


def _read_json(mdp: MDP, text: str) -> Tables:
    try:
        given = json.loads(text, parse_int=float)  # Python writes NaN and -Infinity, too
    except json.JSONDecodeError as error:
        if (printed := read_printed(text)) is not None:
            return {UNNAMED: printed}
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"it is not JSON ({error.msg} at {where}): {_SAVE}") from None
    except RecursionError:
        raise InputError("it is nested too deeply to be a table") from None
    if (rows := _data_frame(mdp, given)) is not None:
        return read_rows(mdp, rows)
    if not isinstance(given, dict):
        return {UNNAMED: given}
    tables = {}
    for name, table in given.items():
        if isinstance(table, list | dict) and (role := role_of(name)) in (*KINDS, "action"):
            tables["policy" if role == "action" else role] = _with_keys(mdp, given, name)
    if not tables and "grid" in given:
        raise InputError("it holds a world, not a table")
    if not tables:
        return {UNNAMED: given}
    moves = given.get("moves")  # in a frame, these are the agent's latest
    is_order = isinstance(moves, str | list) and all(isinstance(move, str) for move in moves)
    return tables | ({"moves": moves} if is_order else {})


def _with_keys(mdp: MDP, given: dict[str, Any], name: str) -> Any:
    """A Snapshot or Solution keeps the tables for each set of keys apart."""
    layers = given.get("by_keys")
    if not (mdp.key_colors and isinstance(layers, list)):
        return given[name]
    return [given[name], *(layer.get(name) for layer in layers if isinstance(layer, dict))]


def _data_frame(mdp: MDP, given: Any) -> list[Row] | None:
    """The rows of what pandas writes: a list of records, or a dict for each column."""
    if _are_records(mdp, given):
        names = list(given[0])[:100]
        rows = [names, *([record.get(name) for name in names] for record in given)]
    elif isinstance(given, dict) and _are_columns(mdp, given):
        index = next(iter(given.values()))
        rows = [[None, *given], *([key, *(c.get(key) for c in given.values())] for key in index)]
    else:
        return None
    if not all(isinstance(cell, str | float | None) for row in rows for cell in row):
        return None
    return [[_cell(cell, " ") if isinstance(cell, str) else cell for cell in row] for row in rows]


def _are_records(mdp: MDP, given: Any) -> bool:
    if not isinstance(given, list) or not 0 < len(given) <= mdp.n_states * mdp.n_actions:
        return False
    return all(isinstance(record, dict) for record in given)


def _are_columns(mdp: MDP, given: dict[str, Any]) -> bool:
    if len(given) != mdp.n_actions or not all(isinstance(c, dict) for c in given.values()):
        return False
    return all(moves_named(name[:100]) or len(c) > len(given) for name, c in given.items())
