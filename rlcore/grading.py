"""`rlcore.grade`: marking tables that were learned elsewhere."""

from typing import Any

from rlcore.exact.marking import Marking, mark_tables
from rlcore.exact.solution import Solution
from rlcore.mdp.actions import OrderLike
from rlcore.mdp.build import build_mdp
from rlcore.mdp.policies import PolicyLike
from rlcore.worlds import WorldLike, load


def grade(
    world: WorldLike,
    *,
    policy: PolicyLike = None,
    q: Any = None,
    values: Any = None,
    moves: OrderLike = None,
) -> Marking:
    """Mark a policy, a table of action values or a table of state values.

    A table is an array, tensor or list, flat or in the grid's shape; a dict keyed by observation
    or cell; or a function of the observation. A policy holds chances, or an action for each state.
    Without a policy, the one that is greedy for the table is marked.

    `moves` is the order of the table's actions, if not the world's: a list, or "frozen_lake".
    """
    solution = Solution(build_mdp(load(world)))
    return mark_tables(solution, policy=policy, q=q, values=values, moves=moves)
