"""Policies and value tables as users give them, checked and turned into tables by state."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from rlcore.arrays import Bools, Floats
from rlcore.mdp.actions import Order, moves_named
from rlcore.mdp.keyed import entries_by_state, has_rows, is_by_action, rows_by_state
from rlcore.mdp.model import MDP
from rlcore.mdp.readings import read_either, readings_of, spread
from rlcore.mdp.senses import signs_of
from rlcore.mdp.shapes import as_array, fits, grid_shape, lists_actions, misfit, place, plain
from rlcore.mdp.tables import greedy
from rlcore.validation import InputError, Location, unknown
from rlcore.worlds.moves import Move

PolicyLike = Any  # a name; chances or actions as an array, lists or a dict; or a function
DERIVED_POLICIES = ("optimal", "epsilon_optimal")  # these need the solution
LARGEST = 1e150  # its square is still finite


def read_policy(
    mdp: MDP, policy: PolicyLike, field: Location = ("policy",), order: Order | None = None
) -> Floats:
    """[S, A] From "uniform", the name of a move, a table of chances or an action for each state."""
    moves, uniform = mdp.world.moves, 1 / mdp.n_actions
    order = order or Order.read(moves)
    with _blaming(field):
        if isinstance(policy, str):
            if policy in get_args(Move) and policy not in moves:
                raise InputError(f"this world has no move {policy}; it has {', '.join(moves)}")
            if policy != "uniform" and policy not in moves:
                raise InputError(unknown("policy", policy, ["uniform", *DERIVED_POLICIES, *moves]))
            row = [uniform if policy == "uniform" else float(move == policy) for move in moves]
            return np.where(mdp.acts[:, None], row, uniform)
        table = _by_state(mdp, policy, partial(_policy, order=order), are_chances=True)
        return np.where(mdp.acts[:, None], table, uniform)


def _policy(mdp: MDP, policy: Any, order: Order) -> Floats:
    table = _chances(mdp, policy, order)
    table[~mdp.acts] = 1 / mdp.n_actions
    if (faulty := ~are_chances(table)).any():
        where = place(mdp, int(faulty.argmax()))
        raise InputError(f"the chances at {where} must be at least 0 and add up to 1")
    return (table / table.sum(axis=1, keepdims=True)).take(order.columns, axis=1)


def are_chances(table: Floats) -> Bools:
    """[S] Which rows are at least 0 and add up to 1, even if rounded to two decimals."""
    near_one = np.abs(table.clip(-1, 2).sum(axis=1) - 1) <= 0.00501 * table.shape[1]
    return np.asarray(near_one & (table >= 0).all(axis=1))


def read_q(mdp: MDP, q: Any, order: Order) -> Floats:
    """[S, A] In the world's order. An action may be ruled out with minus infinity."""
    with _blaming(("q",)):
        return _by_state(mdp, q, partial(_q, order=order))


def read_greedy(mdp: MDP, q: Any, order: Order) -> Floats:
    """[S, A] The policy that is greedy for a table of action values."""
    with _blaming(("q",)):
        return _by_state(mdp, q, lambda rows, q: greedy(_q(rows, q, order)), are_chances=True)


def _q(mdp: MDP, q: Any, order: Order) -> Floats:
    table = rows_by_state(mdp, q, order) if isinstance(q, Mapping) else as_array(mdp, q)
    return _numbers(mdp, table, by_action=True).take(order.columns, axis=1)


def read_values(mdp: MDP, values: Any) -> Floats:
    """[S]"""
    with _blaming(("values",)):
        return _by_state(mdp, values, _values)


def _values(mdp: MDP, values: Any) -> Floats:
    if isinstance(values, Mapping):
        if has_rows(values):
            raise InputError("it has an entry for each action, like q")
        values = entries_by_state(mdp, values, missing=0.0)
    return _numbers(mdp, as_array(mdp, values), by_action=False)


def _by_state(
    mdp: MDP, given: Any, read: Callable[..., Floats], are_chances: bool = False
) -> Floats:
    given = tabulate(mdp, given)
    table, is_by_reading = read_either(mdp, given, lambda rows: read(rows, given))
    return spread(mdp.world, signs_of(mdp), table, are_chances) if is_by_reading else table


def tabulate(mdp: MDP, given: Any) -> Any:
    """A function's answer for each observation. Anything else is a table already."""
    if not callable(given):
        return given
    return {state: plain(given(state)) for state in readings_of(mdp).acting.tolist()}


@contextmanager
def _blaming(field: Location) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.message, field) from None


def _chances(mdp: MDP, policy: Any, order: Order) -> Floats:
    """[S, A] In the user's order."""
    if isinstance(policy, Mapping):
        if not (has_rows(policy) or is_by_action(mdp, policy)):
            return _chosen(mdp, np.array(entries_by_state(mdp, policy, None), object), order)
        table = rows_by_state(mdp, policy, order)
        table[~table.any(axis=1)] = 1 / mdp.n_actions  # the states that it leaves out
    else:
        table = as_array(mdp, policy)
    if table.shape == grid_shape(mdp)[:-1] and _are_rows_of_arrows(mdp, table):
        table = np.array(list("".join(" ".join(map(str, table.flat)).split())), object)
    if fits(mdp, table.shape, by_action=True) and not lists_actions(mdp, table):
        return _numbers(mdp, table, by_action=True)
    if fits(mdp, table.shape, by_action=False):
        return _chosen(mdp, table.ravel(), order)
    if table.ndim == 1:
        counts = f"{len(table):,} actions, but this world has {mdp.n_states:,} states"
        raise InputError(f"it lists {counts}; each needs one, walls and goals too")
    by_action = table.shape[-1:] == (mdp.n_actions,) or table.size > mdp.n_states
    raise misfit(mdp, table.shape, by_action and table.size != mdp.n_states)


def _are_rows_of_arrows(mdp: MDP, table: NDArray[Any]) -> bool:
    widths = {len("".join(row.split())) if isinstance(row, str) else 0 for row in table.flat}
    return widths == {mdp.world.cols}


def _chosen(mdp: MDP, actions: NDArray[Any], order: Order) -> Floats:
    """[S, A] From an action for each state. A blank one leaves the choice to chance."""
    table = np.full((mdp.n_states, mdp.n_actions), 1 / mdp.n_actions)
    states_of: dict[Any, list[int]] = {}
    for state, action in zip(mdp.acting.tolist(), actions[mdp.acting].tolist(), strict=True):
        action = action if isinstance(action, str | int | float | None) else repr(action)
        states_of.setdefault(action if action == action else None, []).append(state)
    for action, states in states_of.items():
        try:
            if action == "S" and _marks_the_start(mdp, states, states_of):
                raise InputError("the S of the start hides its action")
            columns = order.columns_of(action)
        except InputError as error:
            raise InputError(f"at {place(mdp, states[0])}, {error.message}") from None
        if columns:
            table[states] = np.isin(np.arange(mdp.n_actions), columns) / len(columns)
    return table


def _marks_the_start(mdp: MDP, states: list[int], actions: Mapping[Any, Any]) -> bool:
    """Among compass points an S is south. Among other names, on the start, it is not."""
    named = {name for name in actions if isinstance(name, str) and moves_named(name[:100])}
    return set(states) <= set(mdp.starts.tolist()) and len(named) > 1 and not named & set("NEW")


def _numbers(mdp: MDP, table: NDArray[Any], by_action: bool) -> Floats:
    """[S] or [S, A] Where nobody acts, the table may hold anything."""
    if not fits(mdp, table.shape, by_action):
        raise misfit(mdp, table.shape, by_action)
    table = table.reshape(mdp.n_states, -1)
    table[~mdp.acts] = 0
    numbers = as_numbers(table)
    if len(faulty := np.flatnonzero(~(np.abs(numbers.max(axis=1)) < LARGEST))):
        found = ", ".join("null" if n != n or n is None else str(n)[:40] for n in table[faulty[0]])
        raise InputError(f"{place(mdp, int(faulty[0]))} needs finite numbers, not {found}")
    return numbers if by_action else numbers.ravel()


def as_numbers(table: NDArray[Any]) -> Floats:
    """With NaN for whatever is no number."""
    return np.vectorize(_number_or_nan, otypes=[float])(table) if table.dtype == object else table


def _number_or_nan(entry: Any) -> float:
    try:
        return float(entry)
    except TypeError, ValueError, OverflowError:
        return np.nan
