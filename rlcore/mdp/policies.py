"""Policies and value tables as users give them, checked and turned into tables by state."""

from typing import Any

import numpy as np

from rlcore.arrays import Floats
from rlcore.mdp.model import MDP
from rlcore.validation import InputError, Location, unknown

PolicyLike = Any  # a name, or a table as an array or nested lists


def read_policy(mdp: MDP, policy: PolicyLike, field: Location = ("policy",)) -> Floats:
    """[S, A] From "uniform", the name of a move, or a table of probabilities."""
    moves, uniform = mdp.world.moves, 1 / mdp.n_actions
    if isinstance(policy, str):
        if policy != "uniform" and policy not in moves:
            raise InputError(unknown("policy", policy, ["uniform", "optimal", *moves]), field)
        row = [uniform if policy == "uniform" else float(move == policy) for move in moves]
        return np.where(mdp.acts[:, None], row, uniform)
    table = read_table(mdp, policy, field, by_action=True)
    table[~mdp.acts] = uniform
    totals = table @ np.ones(mdp.n_actions)
    if len(faulty := np.flatnonzero((np.abs(totals - 1) > 1e-3) | (table < 0).any(axis=1))):
        place = _place(mdp, faulty[0])
        raise InputError(f"the chances at {place} must be at least 0 and add up to 1", field)
    return np.asarray(table / totals[:, None])


def read_table(mdp: MDP, given: Any, field: Location, by_action: bool) -> Floats:
    """[S] or [S, A] From a table in the grid's shape or flat. Where nobody acts it may be null."""
    depth = (mdp.n_actions,) if by_action else ()
    on_grid, flat = (mdp.world.rows, mdp.world.cols, *depth), (mdp.n_states, *depth)
    try:
        table = np.array(_fill_nulls(given, depth), np.float64)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"expected a table of numbers of shape {on_grid}", field) from None
    if table.shape not in (on_grid, flat):
        raise InputError(f"expected a table of shape {on_grid}, not {table.shape}", field)
    table = table.reshape(flat)
    table[~mdp.acts] = 0
    if len(missing := np.argwhere(~np.isfinite(table))):
        raise InputError(f"{_place(mdp, missing[0, 0])} needs finite numbers", field)
    return table


def _fill_nulls(given: Any, depth: tuple[int, ...]) -> Any:
    """One null may stand for all of a cell's entries."""
    if not depth or not isinstance(given, list):
        return given
    blank = [None] * depth[0]
    is_grid = any(isinstance(cell, list) for row in given if isinstance(row, list) for cell in row)
    if is_grid:
        return [[blank if cell is None else cell for cell in row] for row in given]
    return [blank if row is None else row for row in given]


def _place(mdp: MDP, state: int) -> str:
    return "row {}, column {}".format(*mdp.cell(state))
