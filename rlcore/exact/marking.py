"""Marking a table that somebody's own code has learned."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from typing import Any

import numpy as np

from rlcore.arrays import Bools, Floats
from rlcore.exact.grade import Grade, Judge
from rlcore.exact.mixups import better_order
from rlcore.exact.optimal import best_actions, look_ahead
from rlcore.exact.solution import Solution
from rlcore.mdp.actions import Order, OrderLike
from rlcore.mdp.policies import PolicyLike, read_greedy, read_policy, read_q, read_values, tabulate
from rlcore.mdp.readings import read_either
from rlcore.mdp.sampling import require_start
from rlcore.mdp.senses import tells_apart
from rlcore.mdp.table_files import KIND_WORDS, TableKind, check_kind, guess_kind, read_table_file
from rlcore.mdp.tables import row_any, row_max, share
from rlcore.pictured import Pictured
from rlcore.validation import InputError
from rlcore.worlds.moves import Move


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
        return Grade(**{each.name: getattr(self, each.name) for each in fields(Grade)})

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
            return read_greedy(mdp, q, order)
        if state_values is not None:
            return share(best_actions(look_ahead(mdp, state_values)))
        raise InputError("give a policy, q or values to grade")

    graded = policy_in(order)
    grade, preferred = judge.grade(graded, state_values), judge.preferred(graded)
    wrong = judge.wrong(preferred)
    better, hint = better_order(judge, grade, preferred, order, policy_in)
    return Marking(
        **vars(grade),
        wrong_cells=mdp.cells(wrong.reshape(-1, mdp.n_cells).any(axis=0)).tolist(),
        notes=[*hint, *_remarks(solution, grade, graded, preferred)],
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


def mark_unnamed(
    solution: Solution, table: Any, kind: TableKind | None = None, moves: OrderLike = None
) -> Marking:
    """Mark a table whose kind is told from its contents, as a file's is. The first note says."""
    check_kind(kind)
    mdp = solution.mdp
    table = tabulate(mdp, table)
    order = Order.read(mdp.world.moves, moves)
    kind = kind or read_either(mdp, table, lambda rows: guess_kind(rows, table, order))[0]
    tables: dict[str, Any] = {kind: table}
    marking = mark_tables(solution, **tables, moves=moves)
    return replace(marking, notes=[f"Read the table as {KIND_WORDS[kind]}.", *marking.notes])


def _remarks(solution: Solution, grade: Grade, policy: Floats, preferred: Bools) -> Iterator[str]:
    if np.isnan(grade.policy_value):
        yield "This policy may never end an episode, so at γ = 1 it has no finite value."
    mdp, matters = solution.mdp, row_any(~solution.optimum.actions) & solution.possible
    if not grade.optimal and (tied := np.count_nonzero(matters & ~row_any(preferred))):
        states = "state" if mdp.key_colors else "cell"
        count = f"{tied:,} {states}{'s' if tied > 1 else ''}"
        yield f"In {count} it prefers no action to another, and is graded as choosing at random."
    if tells_apart(mdp, policy):
        yield "It acts differently in cells that look alike, so it is graded as having full sight."
    if mdp.world.changes:
        yield "This world changes. The grade is for its first grid."
