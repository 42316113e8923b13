"""Row-wise operations on [S, A] tables. NumPy's own are slow along so short an axis."""

import functools

import numpy as np

from rlcore.arrays import Bools, Floats
from rlcore.kernels import inline, kernel


@inline
def best(row: Floats) -> float:
    """The largest entry of a row."""
    if len(row) == 4:  # the usual moves: in pairs, the processor compares them side by side
        return float(max(max(row[0], row[1]), max(row[2], row[3])))
    largest: float = row[0]
    for action in range(1, len(row)):
        largest = max(largest, row[action])
    return largest


def row_max(table: Floats) -> Floats:
    """[S] The largest entry of each row."""
    largest = np.empty(len(table))
    _row_max(table, largest)
    return largest


def row_any(table: Bools) -> Bools:
    """[S] Whether each row has a true entry."""
    return np.asarray(functools.reduce(np.logical_or, table.T))


def share(chosen: Bools) -> Floats:
    """[S, A] The policy that picks evenly among the chosen actions; among all, if none is."""
    policy = np.empty(chosen.shape)
    _share(chosen, policy)
    return policy


def top_actions(table: Floats, relative_slack: float = 0.0) -> Bools:
    """[S, A] The entries that are the largest of their row, or nearly."""
    bar = row_max(table)
    if relative_slack:
        bar *= 1 - relative_slack * np.sign(bar)
    return table >= bar[:, None]


def greedy(q: Floats) -> Floats:
    """[S, A] The policy that takes the best action. Ties share."""
    policy = np.empty(q.shape)
    _greedy(q, policy)
    return policy


def advantages(q: Floats, policy: Floats) -> Floats:
    """[S, A] How much better each action is than the policy's mean."""
    gains = np.empty(q.shape)
    _advantages(q, policy, gains)
    return gains


@kernel
def _greedy(q: Floats, policy: Floats) -> None:
    for row in range(len(q)):
        top, ties = best(q[row]), 0
        for value in q[row]:
            ties += value == top
        for action in range(q.shape[1]):
            policy[row, action] = (q[row, action] == top) / ties if ties else 1 / q.shape[1]


@kernel
def _advantages(q: Floats, policy: Floats, gains: Floats) -> None:
    for row in range(len(q)):
        mean = 0.0
        for action in range(q.shape[1]):
            mean += policy[row, action] * q[row, action]
        for action in range(q.shape[1]):
            gains[row, action] = q[row, action] - mean


@kernel
def _row_max(table: Floats, largest: Floats) -> None:
    for row in range(len(table)):
        largest[row] = best(table[row])


@kernel
def _share(chosen: Bools, policy: Floats) -> None:
    n_rows, n_actions = chosen.shape
    for row in range(n_rows):
        count = 0
        for action in range(n_actions):
            count += chosen[row, action]
        for action in range(n_actions):
            policy[row, action] = chosen[row, action] / count if count else 1 / n_actions
