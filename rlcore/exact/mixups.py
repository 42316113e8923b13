"""Noticing that a table's actions are in another order than it was read in."""

import json
import math
from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching
from scipy.special import bdtrc

from rlcore.arrays import Bools, Floats
from rlcore.exact.grade import Grade, Judge
from rlcore.exact.solution import Solution
from rlcore.mdp.actions import GYMNASIUM_ORDERS, Order
from rlcore.mdp.tables import row_any
from rlcore.worlds.moves import Move

_ORDER_NAMES = {"frozen_lake": "FrozenLake", "cliff_walking": "CliffWalking"}
LUCK = 0.001  # the most that random arrows' chance may be of fitting some order as well


def better_order(
    judge: Judge, grade: Grade, preferred: Bools, used: Order, policy_in: Callable[[Order], Floats]
) -> tuple[list[Move] | None, list[str]]:
    """An order, if there is one, in which the same table does far better; and a note."""
    if grade.optimal or not grade.wrong_arrows:
        return None, []
    # Each order, with what to call it and how to ask for it.
    usual = {
        moves: (f"the order of Gymnasium's {_ORDER_NAMES[name]}", f'give moves="{name}"')
        for name, moves in GYMNASIUM_ORDERS.items()
        if sorted(moves) == sorted(used.moves)
    }
    usual[used.moves] = "this world's own order", "leave moves out"
    fitted = _best_fit(judge, preferred, used)
    orders = usual | {
        fitted: usual.get(fitted, ("another order", f"give moves={json.dumps(fitted)}"))
    }
    orders.pop(used.given, None)
    found = []
    for moves in orders:
        policy = policy_in(Order(used.moves, moves))
        wrong = int(np.count_nonzero(judge.wrong(judge.preferred(policy))))
        if _is_plausible(judge, grade, preferred, wrong, is_usual=moves in usual):
            found.append((wrong, moves, policy))
    for _, moves, policy in sorted(found, key=lambda each: each[0]):
        if _is_far_better(other := judge.grade(policy, None), grade, judge.solution):
            name, remedy = orders[moves]
            now = "" if np.isnan(grade.policy_value) else f" instead of {grade.policy_value:.3g}"
            return list(moves), [
                f"With its actions in {name} ({', '.join(moves)}), this table would be worth "
                f"{other.policy_value:.3g}{now}. If that is its order, {remedy}."
            ]
    return None, []


def _best_fit(judge: Judge, preferred: Bools, used: Order) -> tuple[Move, ...]:
    """The order that makes the most arrows optimal: an assignment of columns to moves."""
    columns = preferred[:, [used.moves.index(move) for move in used.given]]
    misses = columns.T.astype(float) @ ~judge.solution.optimum.actions
    _, actions = min_weight_full_bipartite_matching(csr_array(misses + 1))  # 0 would be no edge
    return tuple(used.moves[action] for action in actions)


def _is_plausible(judge: Judge, grade: Grade, preferred: Bools, wrong: int, is_usual: bool) -> bool:
    """Whether an order that leaves so many `wrong` arrows deserves a solve."""
    mended = grade.wrong_arrows - wrong
    if mended <= 0:
        return False
    if is_usual and (wrong == 0 or not np.isnan(grade.policy_value)):
        return True
    # Any value at all beats that of a policy which never ends, so then the arrows must convince.
    is_marked = is_usual or wrong == 0 or (mended >= 2 * wrong and 5 * mended >= grade.arrows)
    return is_marked and _beats_luck(judge, preferred, wrong)


def _beats_luck(judge: Judge, preferred: Bools, wrong: int) -> bool:
    """With so many orders to pick from, a few arrows fit one of them by chance."""
    optimal = judge.solution.optimum.actions[row_any(preferred)]
    as_many_right = bdtrc(len(optimal) - wrong - 1, len(optimal), optimal.mean())
    return bool(as_many_right * math.factorial(judge.mdp.n_actions) < LUCK)


def _is_far_better(other: Grade, grade: Grade, solution: Solution) -> bool:
    """It must halve the shortfall, and not by luck: standing still beats walking off a cliff."""
    if np.isnan(other.policy_value) or other.success_rate < solution.success_rate / 2:
        return False
    return not other.policy_value < (grade.policy_value + grade.optimal_value) / 2
