"""Which states can lead to which: the questions that need no arithmetic.

They settle what is finite at γ = 1 before any equation is solved. Masks over states have N = S + 2
entries, the two ends included; masks over pairs have S * A.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from rlcore.arrays import Bools, Floats, Ints
from rlcore.kernels import kernel
from rlcore.mdp.model import MDP, N_ENDS

FAR = np.iinfo(np.int32).max


@dataclass(frozen=True, eq=False)
class Graph:
    """Pair i leads to `next_state[first[i]:first[i + 1]]`. A Markov chain has one action."""

    first: Ints
    next_state: Ints
    probability: Floats
    n_actions: int

    @classmethod
    def of(cls, mdp: MDP) -> Self:
        outcomes = mdp.outcomes
        return cls(outcomes.first, outcomes.next_state, outcomes.probability, mdp.n_actions)

    @property
    def n_states(self) -> int:
        return (len(self.first) - 1) // self.n_actions

    @cached_property
    def pairs(self) -> Bools:
        """The pairs that have outcomes."""
        return self.first[1:] > self.first[:-1]

    @cached_property
    def incoming(self) -> tuple[Ints, Ints]:
        """`first` and `pair`: the pairs that lead to state s are `pair[first[s]:first[s + 1]]`."""
        first = np.zeros(self.n_states + N_ENDS + 2, np.uint32)
        pair = np.empty_like(self.next_state)
        _reverse(self.first, self.next_state, first, pair)
        return first[:-1], pair

    def mask(self, states: Bools | Ints | list[int]) -> Bools:
        """[N] From state numbers, or from a mask without the ends."""
        mask = np.zeros(self.n_states + N_ENDS, bool)
        chosen = np.asarray(states)
        mask[np.flatnonzero(chosen) if chosen.dtype == bool else chosen] = True
        return mask

    @property
    def goal(self) -> Bools:
        return self.mask([self.n_states])

    @property
    def ends(self) -> Bools:
        return self.mask([self.n_states, self.n_states + 1])

    def owners(self, pairs: Bools) -> Bools:
        """The states that have one of these pairs."""
        return self.mask(np.flatnonzero(pairs) // self.n_actions)

    def pairs_of(self, states: Bools) -> Bools:
        return np.repeat(states[: self.n_states], self.n_actions) & self.pairs

    def expect(self, table: Floats) -> Floats:
        """[S * A] The mean of a table over each pair's next states."""
        means = np.empty(len(self.first) - 1)
        _expect(self.first, self.next_state, self.probability, table, means)
        return means

    def search_back(self, *targets: Bools, using: Bools | None = None) -> tuple[Ints, Ints]:
        """Search breadth first against the arrows, from each set of targets in turn.

        Returns each state's distance, FAR if it leads to no target, and the states in the order
        found. Distances to a later set continue from the largest so far.
        """
        distance = np.full(self.n_states + N_ENDS, FAR, np.int32)
        order, found = np.empty(len(distance), np.uint32), 0
        using = self.pairs if using is None else using
        for target in targets:
            found = _search(*self.incoming, self.n_actions, using, target, distance, order, found)
        return distance, order[:found]

    def leads_to(self, targets: Bools, using: Bools | None = None) -> Bools:
        """The states with some chance of reaching a target."""
        if not targets.any():
            return targets
        return self.search_back(targets, using=using)[0] < FAR

    def search_forward(self, origins: Bools) -> Ints:
        """The states that have some chance of being reached, nearest first."""
        distance = np.full(len(origins), FAR, np.int32)
        first = np.concatenate([self.first[:: self.n_actions], self.first[-1:].repeat(N_ENDS)])
        anywhere, order = np.ones(len(origins), bool), np.empty(len(origins), np.uint32)
        return order[: _search(first, self.next_state, 1, anywhere, origins, distance, order, 0)]

    def avoiding(self, shunned: Bools, using: Bools) -> Bools:
        """Those of the pairs that can keep clear of the shunned states, for certain and for ever.

        A state that loses its last pair is shunned in turn.
        """
        kept, shunned = using & ~self.pairs_of(shunned), shunned.copy()
        _prune(*self.incoming, self.n_actions, kept, shunned, np.empty(len(shunned), np.uint32))
        return kept

    def endless(self, using: Bools) -> Bools:
        """Those of the pairs with which an episode can go on for ever."""
        return self.avoiding(~self.owners(using), using) if using.any() else using

    def nearing(self, distance: Ints) -> Floats:
        """[S * A] Each pair's chance of bringing the agent to a smaller distance."""
        chances = np.empty(len(self.first) - 1)
        _nearing(self.first, self.next_state, self.probability, self.n_actions, distance, chances)
        return chances


@kernel
def _reverse(first: Ints, target: Ints, first_in: Ints, source: Ints) -> None:
    """A counting sort of the arrows by target. `first_in` has one spare entry."""
    for edge in range(len(target)):
        first_in[target[edge] + 2] += 1
    for state in range(1, len(first_in)):
        first_in[state] += first_in[state - 1]
    for pair in range(len(first) - 1):
        for edge in range(first[pair], first[pair + 1]):
            slot = target[edge] + np.uint32(1)
            source[first_in[slot]] = pair
            first_in[slot] += 1


@kernel
def _expect(first: Ints, target: Ints, probability: Floats, table: Floats, means: Floats) -> None:
    for pair in range(len(means)):
        total = 0.0
        for edge in range(first[pair], first[pair + 1]):
            total += probability[edge] * table[target[edge]]
        means[pair] = total


@kernel
def _nearing(
    first: Ints, target: Ints, probability: Floats, n_actions: int, distance: Ints, chances: Floats
) -> None:
    for pair in range(len(chances)):
        here, total = distance[pair // n_actions], 0.0
        for edge in range(first[pair], first[pair + 1]):
            total += probability[edge] * (distance[target[edge]] < here)
        chances[pair] = total


@kernel
def _search(
    first: Ints,
    pairs: Ints,
    n_actions: int,
    using: Bools,
    seeds: Bools,
    distance: Ints,
    queue: Ints,
    found: int,
) -> int:
    """Breadth-first search that carries on after `found` states. Returns the new count."""
    head, base = found, distance[queue[found - 1]] + 1 if found else 0
    for state in range(len(seeds)):
        if seeds[state] and distance[state] == FAR:
            distance[state], queue[found] = base, state
            found += 1
    while head < found:
        state = queue[head]
        head += 1
        for edge in range(first[state], first[state + 1]):
            neighbour = pairs[edge] // np.uint32(n_actions)
            if distance[neighbour] == FAR and using[pairs[edge]]:
                distance[neighbour], queue[found] = distance[state] + 1, neighbour
                found += 1
    return found


@kernel
def _prune(
    first: Ints, pairs: Ints, n_actions: int, kept: Bools, shunned: Bools, stack: Ints
) -> None:
    size = 0
    for state in range(len(shunned)):
        if shunned[state]:
            stack[size] = state
            size += 1
    while size:
        size -= 1
        state = stack[size]
        for edge in range(first[state], first[state + 1]):
            if not kept[pairs[edge]]:
                continue
            kept[pairs[edge]] = False
            owner, left = pairs[edge] // n_actions, False
            for action in range(n_actions):
                left |= kept[owner * n_actions + action]
            if not left and not shunned[owner]:
                shunned[owner], stack[size] = True, owner
                size += 1
