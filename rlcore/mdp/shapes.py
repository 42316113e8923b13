"""The shapes that a user's table may have, and what went wrong when it has another."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlcore.mdp.keys import FirstLayer, keys_in
from rlcore.mdp.model import MDP
from rlcore.validation import InputError
from rlcore.worlds.moves import in_words

Shape = tuple[int, ...]


class Readings(MDP):
    """A row of cells that stand for another world's observations."""


def grid_shape(mdp: MDP) -> Shape:
    """With keys there is a grid for each set of them held."""
    layers = (1 << len(mdp.key_colors),) if mdp.key_colors else ()
    return *layers, mdp.world.rows, mdp.world.cols


def place(mdp: MDP, state: int) -> str:
    if isinstance(mdp, Readings):
        return f"observation {state}"
    keys = keys_in(mdp.key_colors, mdp.held(state))
    holding = f" (holding {', '.join(keys)})" if keys else ""
    return in_words(mdp.cell(state)) + holding


def plain(given: Any) -> Any:
    """A tensor as an array, and a single number of any library as Python's own."""
    if hasattr(given, "detach"):  # torch, which is not imported for this
        given = given.detach().cpu().double().numpy()
    return given.item() if getattr(given, "shape", None) == () else given


def as_array(mdp: MDP, given: Any) -> NDArray[Any]:
    """An array of numbers if it can be, with NaN for null; else one of objects."""
    if isinstance(given, FirstLayer) and given.layers is not None and mdp.key_colors:
        given = given.layers
    given = _regular(given, mdp.n_actions)
    try:
        return np.array(given, np.float64)
    except TypeError, ValueError, OverflowError:
        pass
    try:
        table = np.array(given, object)
        if not any(isinstance(entry, list | tuple | np.ndarray) for entry in table.flat):
            return table
    except ValueError:
        pass
    raise InputError(f"its rows differ in length; expected a table of shape {grid_shape(mdp)}")


def _regular(given: Any, n_actions: int, levels: int = 4) -> Any:
    """Nested lists without tensors, and with no null that stands for all of a cell's entries."""
    if not isinstance(given, list | tuple) or not levels:
        return plain(given)
    if all(type(part) in (float, int, str) for part in given):
        return given
    parts = [_regular(part, n_actions, levels - 1) for part in given]
    nested = [part for part in parts if isinstance(part, list | tuple | np.ndarray)]
    if not nested:
        return parts
    blank = [None] * n_actions
    if any(len(row) and isinstance(row[0], list | tuple | np.ndarray) for row in nested):
        # A row of the grid that is all walls did not know that its cells are lists.
        return [[blank] * len(row) if _all_null(row) else row for row in parts]
    return [blank if part is None else part for part in parts]


def _all_null(row: Any) -> bool:
    return isinstance(row, list) and all(cell is None for cell in row)


def fits(mdp: MDP, shape: Shape, by_action: bool) -> bool:
    depth = (mdp.n_actions,) if by_action else ()
    line = (mdp.n_states * mdp.n_actions,) if by_action else (mdp.n_states, 1)
    return shape in ((*grid_shape(mdp), *depth), (mdp.n_states, *depth), line)


def lists_actions(mdp: MDP, table: NDArray[Any]) -> bool:
    """Whether it is an action for each state of some world, though as long as flat chances."""
    if table.ndim != 1 or mdp.n_actions == 1:
        return False
    return table.dtype == object or bool(
        np.isin(table, range(mdp.n_actions)).all() and table.max(initial=0) > 1
    )


def misfit(mdp: MDP, shape: Shape, by_action: bool) -> InputError:
    depth = (mdp.n_actions,) if by_action else ()
    expected = f"{(*grid_shape(mdp), *depth)} or {(mdp.n_states, *depth)}"
    cause = _cause(mdp, shape, by_action)
    return InputError(f"expected a table of shape {expected}, not {shape}{cause and ': '}{cause}")


def _cause(mdp: MDP, shape: Shape, by_action: bool) -> str:
    rows, cols, states, actions = mdp.world.rows, mdp.world.cols, mdp.n_states, mdp.n_actions
    if by_action and fits(mdp, shape, by_action=False):
        return "it has one entry a cell, like state values or a list of actions"
    if not by_action and fits(mdp, shape, by_action=True):
        return "it has an entry for each action, like q"
    if shape in ((actions, states), (actions, *grid_shape(mdp))):
        return "its actions come first, and must come last"
    if rows != cols and shape in ((cols, rows), (cols, rows, actions)):
        return "its rows and columns are swapped; cells are [row, col], not [x, y]"
    if mdp.key_colors and mdp.n_cells in (math.prod(shape), math.prod(shape[:-1])):
        return "with keys, give a grid for each set of them held"
    if len(shape) > 1 and shape[:-1] in ((states,), grid_shape(mdp)):
        return f"it has {shape[-1]} actions, but this world has {actions}"
    if len(shape) > 1 and shape[-1] == actions and math.prod(shape[:-1]) != states:
        return f"it has {math.prod(shape[:-1]):,} states, but this world has {states:,}"
    if shape[:1] in ((mdp.open_cells,), (len(mdp.acting),)) and shape[0] != states:
        return "every cell needs an entry, walls and goals too"
    if by_action and len(shape) == 1:
        return f"a flat one needs {states * actions:,} numbers, {actions} for each state"
    return ""
