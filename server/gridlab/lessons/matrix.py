"""A tiny world under a policy, written out as a Markov reward process."""

from dataclasses import dataclass

import numpy as np

from rlcore import InputError
from rlcore.arrays import Floats, Ints
from rlcore.exact.solution import Solution
from rlcore.mdp.model import MDP

MAX_STATES = 8


@dataclass(frozen=True)
class Matrix:
    """Over the states that act. What a row of P lacks of 1 is the chance that the episode ends."""

    cells: Ints
    gamma: float
    P: Floats
    r: Floats
    v: Floats


def check_tiny(mdp: MDP) -> None:
    if (count := len(mdp.acting)) > MAX_STATES:
        raise InputError(f"a matrix has room for {MAX_STATES} states that act, not {count:,}")


def matrix_of(solution: Solution) -> Matrix:
    """`solution` is under the policy wanted."""
    check_tiny(mdp := solution.mdp)
    states, outcomes, policy = mdp.acting.astype(int), mdp.outcomes, solution.state_policy
    pairs = np.repeat(np.arange(policy.size), np.diff(outcomes.first.astype(int)))
    chances = outcomes.probability * policy.ravel()[pairs]
    leaves = pairs // mdp.n_actions == states[:, None]
    moves = (leaves * chances) @ (outcomes.next_state[:, None] == states)
    rewards = (policy * mdp.expected_reward.reshape(policy.shape)).sum(axis=1)[states]
    system = np.eye(len(states)) - mdp.gamma * moves
    if len(states) and np.linalg.matrix_rank(system, tol=1e-12) < len(states):
        raise InputError("I − γP has no inverse: γ is 1, and under this policy it may never end")
    return Matrix(mdp.cells(states), mdp.gamma, moves, rewards, np.linalg.solve(system, rewards))
