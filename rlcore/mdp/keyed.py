"""Tables kept as dictionaries: `Q[state][action]`, `Q[state, action]`, `V[row, col]` and so on."""

import re
from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np

from rlcore.arrays import Floats
from rlcore.mdp.actions import Order
from rlcore.mdp.model import MDP
from rlcore.mdp.shapes import grid_shape, place, plain
from rlcore.validation import InputError

_TYPE_NAMES = re.compile(r"np\.\w+|tensor|array")  # in keys that `str` wrote for JSON


def entries_by_state(mdp: MDP, given: Mapping[Any, Any], missing: Any) -> list[Any]:
    """[S] From a dictionary whose keys name states. A defaultdict is read, never added to."""
    entries = [_default(given, missing)] * mdp.n_states
    for key, entry in given.items():
        entries[_state(mdp, key, _parts(key))] = plain(entry)
    return entries


def has_rows(given: Mapping[Any, Any]) -> bool:
    """Whether its entries are for each action, rather than one for each state."""
    return any(_is_row(plain(entry)) for entry in given.values())


def is_by_action(mdp: MDP, given: Mapping[Any, Any]) -> bool:
    """Whether its keys are (state, action) rather than (row, col), if it takes that to fit."""
    keys = [parts for key in given if len(parts := _parts(key)) > 1]
    if any(isinstance(key[-1], str) or len(key) != len(grid_shape(mdp)) for key in keys):
        return True
    if any(isinstance(entry, str) for entry in given.values()):
        return False
    pairs = [key for key in keys if len(key) == 2 and key[1] in range(mdp.n_actions)]
    return len(pairs) == len(keys) and any(key[0] not in range(mdp.world.rows) for key in pairs)


def rows_by_state(mdp: MDP, given: Mapping[Any, Any], order: Order) -> Floats:
    """[S, A] From rows keyed by state, or numbers keyed by state and action. The rest are 0."""
    table = np.empty((mdp.n_states, mdp.n_actions))
    table[:] = _row(_default(given, 0.0), order, "its default")
    for key, entry in given.items():
        parts, entry = _parts(key), plain(entry)
        if _is_row(entry) or entry is None:
            state = _state(mdp, key, parts)
            table[state] = _row(entry, order, place(mdp, state))
        elif len(parts) > 1:
            table[_state(mdp, key, parts[:-1]), order.columns_of(parts[-1])] = _number(entry)
        else:
            raise InputError(f"the key {key!r:.40} has one number, not one for each action")
    return table


def _is_row(entry: Any) -> bool:
    return isinstance(entry, Mapping | list | tuple | np.ndarray)


def _default(given: Mapping[Any, Any], otherwise: Any) -> Any:
    factory = getattr(given, "default_factory", None)
    return otherwise if factory is None else plain(factory())


def _row(entry: Any, order: Order, where: str) -> Floats:
    row = np.empty(len(order.given))
    if isinstance(entry, Mapping):
        row[:] = _number(_default(entry, 0.0))
        for action, number in entry.items():
            row[order.columns_of(plain(action))] = _number(number)
    elif not _is_row(entry):
        row[:] = _number(entry)
    elif len(entry) == len(row):
        row[:] = [_number(number) for number in entry]
    else:
        raise InputError(f"{where} has {len(entry)} actions, but this world has {len(row)}")
    return row


def _number(entry: Any) -> float:
    try:
        return np.nan if entry is None else float(plain(entry))
    except TypeError, ValueError, OverflowError:
        raise InputError(f"{entry!r:.40} is not a number") from None


def _parts(key: Any) -> list[Any]:
    """A key's numbers and names, however they are nested."""
    if isinstance(key, tuple):
        return [part for each in key for part in _parts(each)]
    if not isinstance(key, str):
        return [plain(key)]
    words = re.findall(r"[^\s,;:|'\"()\[\]]+", _TYPE_NAMES.sub("", key[:200]))
    return [float(word) if re.fullmatch(r"-?\d+(\.0*)?", word) else word for word in words]


def _state(mdp: MDP, key: Any, parts: list[Any]) -> int:
    world, wanted = mdp.world, 3 if mdp.key_colors else 2
    cell = "(row, col, held)" if mdp.key_colors else "(row, col)"
    whole = all(isinstance(part, Real) and part % 1 == 0 for part in parts)
    if not whole or len(parts) not in (1, wanted):
        raise InputError(f"the key {key!r:.40} is neither an observation nor {cell}")
    first, *rest = map(int, parts)
    if not rest:
        if first in range(mdp.n_states):
            return first
        raise InputError(f"there is no state {first}: this world's end at {mdp.n_states - 1}")
    if (state := mdp.state((first, rest[0]), *rest[1:])) is not None:
        return state
    swapped = "; cells are (row, col), not (x, y)" if mdp.state((rest[0], first)) else ""
    grid = f"{world.rows} rows and {world.cols} columns"
    raise InputError(f"the cell {(first, *rest)} is outside the grid of {grid}{swapped}")
