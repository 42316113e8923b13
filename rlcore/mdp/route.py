"""Where a policy leads if nothing slips."""

from dataclasses import dataclass

import numpy as np

from rlcore.arrays import Bools, Ints
from rlcore.kernels import kernel
from rlcore.mdp.model import MDP


@dataclass(frozen=True)
class Route:
    cells: Ints  # [n, 2] from the first start on
    arrives: bool


def find_route(mdp: MDP, actions: Bools) -> Route:
    """The shortest way to a goal by these actions [S, A]; failing that, the farthest they go."""
    if not len(mdp.starts):
        return Route(np.empty((0, 2), int), False)
    goals = mdp.cells_of("goal")
    parent, states = np.full(mdp.n_states, -1), np.empty(mdp.n_states, np.int64)
    length = _walk(mdp.intended, actions, goals, mdp.starts[0], parent, states)
    return Route(mdp.cells(states[:length][::-1]), bool(goals[states[0]]))


@kernel
def _walk(
    intended: Ints, actions: Bools, goals: Bools, start: int, parent: Ints, queue: Ints
) -> int:
    """Search breadth first, then leave the route in `queue`, backwards. Returns its length."""
    parent[start], queue[0] = start, start
    head, found = 0, 1
    while head < found and not goals[queue[head]]:
        state = queue[head]
        for action in range(actions.shape[1]):
            following = intended[state, action]
            if actions[state, action] and parent[following] < 0:
                parent[following], queue[found] = state, following
                found += 1
        head += 1
    queue[0], length = queue[min(head, found - 1)], 1
    while queue[length - 1] != start:
        queue[length] = parent[queue[length - 1]]
        length += 1
    return length
