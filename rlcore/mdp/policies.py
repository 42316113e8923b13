"""Policies and value tables as users give them, checked and turned into tables by state."""

from typing import Any

import numpy as np

from rlcore.arrays import Floats
from rlcore.mdp.keys import FirstLayer, keys_in
from rlcore.mdp.model import MDP
from rlcore.validation import InputError, Location, unknown

PolicyLike = Any  # a name, or a table as an array or nested lists
DERIVED_POLICIES = ("optimal", "epsilon_optimal")  # these need the solution


def read_policy(mdp: MDP, policy: PolicyLike, field: Location = ("policy",)) -> Floats:
    """[S, A] From "uniform", the name of a move, or a table of probabilities."""
    moves, uniform = mdp.world.moves, 1 / mdp.n_actions
    if isinstance(policy, str):
        if policy != "uniform" and policy not in moves:
            raise InputError(
                unknown("policy", policy, ["uniform", *DERIVED_POLICIES, *moves]), field
            )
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
    if mdp.key_colors:
        on_grid = (1 << len(mdp.key_colors), *on_grid)
    if isinstance(given, FirstLayer) and given.layers is not None and mdp.key_colors:
        given = given.layers
    try:
        table = np.array(_fill_nulls(given, depth, len(on_grid) - 2), np.float64)
    except TypeError, ValueError, OverflowError:
        raise InputError(f"expected a table of numbers of shape {on_grid}", field) from None
    if table.shape not in (on_grid, flat):
        hint = ": with keys, give a grid for each set of them held" if mdp.key_colors else ""
        raise InputError(f"expected a table of shape {on_grid}, not {table.shape}{hint}", field)
    table = table.reshape(flat)
    table[~mdp.acts] = 0
    if len(missing := np.argwhere(~np.isfinite(table))):
        raise InputError(f"{_place(mdp, missing[0, 0])} needs finite numbers", field)
    return table


def _fill_nulls(given: Any, depth: tuple[int, ...], levels: int) -> Any:
    """One null may stand for all of a cell's entries. Rows of cells lie `levels` down at most."""
    if not depth or not isinstance(given, list):
        return given
    if not any(isinstance(part, list) for part in given) and any(p is not None for p in given):
        return given  # the entries of one cell, in a flat table
    if levels and not all(part is None for part in given):
        given = [_fill_nulls(part, depth, levels - 1) for part in given]
    return [[None] * depth[0] if part is None else part for part in given]


def _place(mdp: MDP, state: int) -> str:
    keys = keys_in(mdp.key_colors, mdp.held(state))
    holding = f" (holding {', '.join(keys)})" if keys else ""
    return "row {}, column {}".format(*mdp.cell(state)) + holding
