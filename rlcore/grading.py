"""`rlcore.grade`: marking tables that were learned elsewhere."""

import os
from pathlib import Path
from typing import Any

from rlcore.exact.marking import Marking, mark_file, mark_tables, mark_unnamed
from rlcore.exact.solution import Solution
from rlcore.mdp.actions import OrderLike
from rlcore.mdp.build import build_mdp
from rlcore.mdp.policies import PolicyLike
from rlcore.mdp.table_files import MAX_BYTES, TableKind
from rlcore.validation import InputError
from rlcore.worlds import WorldLike, load
from rlcore.worlds.loading import PathLike


def grade(
    world: WorldLike,
    table: Any = None,
    *,
    policy: PolicyLike = None,
    q: Any = None,
    values: Any = None,
    moves: OrderLike = None,
    file: PathLike | bytes | None = None,
    kind: TableKind | None = None,
    **changes: Any,
) -> Marking:
    """Mark a policy, a table of action values or a table of state values.

    A table is an array, tensor or list, flat or in the grid's shape; a dict keyed by observation
    or cell; or a function of the observation. A policy holds chances, or an action for each state.
    Without a policy, the one that is greedy for the table is marked.

    `moves` is the order of the table's actions, if not the world's: a list, or "frozen_lake".
    A CSV, JSON or .npy `file` can stand in for the table; `kind` says what it holds, if in doubt.
    That goes for a `table` too, which is any of these without its keyword.
    Other keywords change the world's fields, as in `rlcore.load`.
    """
    solution = Solution(build_mdp(load(world, **changes)))
    if table is not None:
        if any(given is not None for given in (policy, q, values, file)):
            raise InputError("name each of several tables: q=, policy=, values=", ("table",))
        if isinstance(table, str) and table.isidentifier():
            policy = table
        elif isinstance(table, str | bytes | os.PathLike):
            file = table
        else:
            return mark_unnamed(solution, table, kind, moves)
    if file is None:
        return mark_tables(solution, policy=policy, q=q, values=values, moves=moves)
    if any(given is not None for given in (policy, q, values)):
        raise InputError("give a file or a table, not both", ("file",))
    return mark_file(solution, file if isinstance(file, bytes) else _read(file), kind, moves)


def _read(path: PathLike) -> bytes:
    try:
        with Path(path).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}", ("file",)) from None
