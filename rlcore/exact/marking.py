"""Marking a table that somebody's own code has learned."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from typing import Any

import numpy as np

from rlcore.arrays import Bools, Floats
from rlcore.exact.grade import Grade, Judge
from rlcore.exact.optimal import best_actions, look_ahead
from rlcore.exact.solution import Solution
from rlcore.mdp.actions import GYMNASIUM_ORDERS, Order, OrderLike
from rlcore.mdp.policies import PolicyLike, read_policy, read_q, read_values, tabulate
from rlcore.mdp.sampling import require_start
from rlcore.mdp.table_files import TableKind, read_table_file
from rlcore.mdp.tables import greedy, row_any, row_max, share
from rlcore.pictured import Pictured
from rlcore.validation import InputError
from rlcore.worlds.moves import Move

_ORDER_NAMES = {"frozen_lake": "FrozenLake", "cliff_walking": "CliffWalking"}


@dataclass(frozen=True, eq=False)
class Marking(Grade, Pictured):
    """A Grade, with where the table goes wrong. Tables are by state, in the world's order."""

    wrong_cells: list[list[int]] = field(repr=False)  # [row, col], whatever keys are held
    notes: list[str]
    better_moves: list[Move] | None = field(repr=False)  # an order in which it does far better
    state_policy: Floats = field(repr=False)  # [S, A] what was graded
    state_q: Floats | None = field(repr=False)  # [S, A] -inf where an action is ruled out
    state_values: Floats | None = field(repr=False)  # [S] as given, or the best of q
    preferred: Bools = field(repr=False)  # [S, A] the actions that get an arrow
    wrong: Bools = field(repr=False)  # [S]
    solution: Solution = field(repr=False)

    @property
    def grade(self) -> Grade:
        """The numbers alone."""
        return Grade(*(getattr(self, each.name) for each in fields(Grade)))

    def to_dict(self) -> dict[str, Any]:
        """All but the tables."""
        names = ("wrong_cells", "notes", "better_moves")
        return vars(self.grade) | {name: getattr(self, name) for name in names}


def mark_tables(
    solution: Solution,
    *,
    policy: PolicyLike = None,
    q: Any = None,
    values: Any = None,
    moves: OrderLike = None,
) -> Marking:
    """Without a policy, the one that is greedy for `q` is marked, or else for `values`."""
    judge, mdp = Judge(solution), solution.mdp
    require_start(mdp)
    order = Order.read(mdp.world.moves, moves)
    policy, q = tabulate(mdp, policy), tabulate(mdp, q)
    state_q = None if q is None else read_q(mdp, q, order)
    state_values = None if values is None else read_values(mdp, values)
    if state_values is None and state_q is not None:
        state_values = row_max(state_q)

    def policy_in(order: Order) -> Floats:
        if isinstance(policy, str):
            return solution.under(policy).state_policy
        if policy is not None:
            return read_policy(mdp, policy, order=order)
        if q is not None:
            return greedy(read_q(mdp, q, order))
        if state_values is not None:
            return share(best_actions(look_ahead(mdp, state_values)))
        raise InputError("give a policy, q or values to grade")

    graded = policy_in(order)
    grade, preferred = judge.grade(graded, state_values), judge.preferred(graded)
    wrong = judge.wrong(preferred)
    better, hint = _better_order(judge, grade, order, policy_in)
    return Marking(
        **vars(grade),
        wrong_cells=mdp.cells(wrong.reshape(-1, mdp.n_cells).any(axis=0)).tolist(),
        notes=[*hint, *_remarks(solution, grade, preferred)],
        better_moves=better,
        state_policy=graded,
        state_q=state_q,
        state_values=state_values,
        preferred=preferred,
        wrong=wrong,
        solution=solution,
    )


def mark_file(
    solution: Solution, data: bytes, kind: TableKind | None = None, moves: OrderLike = None
) -> Marking:
    """Mark a CSV, JSON or .npy file. Its first note says how the file was read."""
    file = read_table_file(solution.mdp, data, kind, moves)
    marking = mark_tables(solution, **file.tables, moves=file.moves)
    return replace(marking, notes=file.notes + marking.notes)


def _better_order(
    judge: Judge, grade: Grade, used: Order, policy_in: Callable[[Order], Floats]
) -> tuple[list[Move] | None, list[str]]:
    """The usual order, if there is one, in which the same table does far better; and a note."""
    if grade.optimal:
        return None, []
    # Each order, with what to call it and how to ask for it.
    orders = {
        moves: (f"the order of Gymnasium's {_ORDER_NAMES[name]}", f'give moves="{name}"')
        for name, moves in GYMNASIUM_ORDERS.items()
        if sorted(moves) == sorted(used.moves)
    }
    orders[used.moves] = "this world's own order", "leave moves out"
    orders.pop(used.given, None)
    for moves, (name, remedy) in orders.items():
        policy = policy_in(Order(used.moves, moves))
        if np.count_nonzero(judge.wrong(judge.preferred(policy))) >= grade.wrong_arrows:
            continue
        if _is_far_better(other := judge.grade(policy, None), grade, judge.solution):
            now = "" if np.isnan(grade.policy_value) else f" instead of {grade.policy_value:.3g}"
            return list(moves), [
                f"With its actions in {name} ({', '.join(moves)}), this table would be worth "
                f"{other.policy_value:.3g}{now}. If that is its order, {remedy}."
            ]
    return None, []


def _is_far_better(other: Grade, grade: Grade, solution: Solution) -> bool:
    """It must halve the shortfall, and not by luck: standing still beats walking off a cliff."""
    if np.isnan(other.policy_value) or other.success_rate < solution.success_rate / 2:
        return False
    return not other.policy_value < (grade.policy_value + grade.optimal_value) / 2


def _remarks(solution: Solution, grade: Grade, preferred: Bools) -> Iterator[str]:
    if np.isnan(grade.policy_value):
        yield "This policy may never end an episode, so at γ = 1 it has no finite value."
    mdp, matters = solution.mdp, row_any(~solution.optimum.actions) & solution.possible
    if not grade.optimal and (tied := np.count_nonzero(matters & ~row_any(preferred))):
        states = "state" if mdp.key_colors else "cell"
        count = f"{tied:,} {states}{'s' if tied > 1 else ''}"
        yield f"In {count} it prefers no action to another, and is graded as choosing at random."
    if mdp.world.changes:
        yield "This world changes. The grade is for its first grid."
