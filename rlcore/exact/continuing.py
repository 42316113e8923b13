"""A world as a continuing task: an episode that ends is followed at once by one from a start.

Its chain has one more state, number S, through which every restart passes in no time.
"""

from functools import cached_property

import numpy as np

from rlcore.arrays import Bools, Floats, Ints
from rlcore.exact.chain import Chain, closed_classes
from rlcore.exact.elimination import Elimination
from rlcore.exact.graph import Graph
from rlcore.mdp.model import MDP, N_ENDS

NEARLY_ONE = 1 - 1e-12


class Continuing:
    """The long run of a policy. Walls or traps can split it into several closed classes."""

    def __init__(self, mdp: MDP, policy: Floats) -> None:
        self.mdp, self.policy, chain = mdp, policy, Chain(mdp, policy)
        self._graph = graph = _restarting(chain.graph, mdp.starts)
        self._reward, self._time = np.append(chain.reward, 0), np.append(mdp.acts, False) * 1.0
        self._start = np.append(np.zeros(mdp.n_states), 1)
        self._classes = np.where(graph.pairs, closed_classes(graph)[:-N_ENDS], -1)
        self._recurs = self._classes >= 0
        self._transient = graph.mask(graph.pairs & ~self._recurs)

    @cached_property
    def stationary(self) -> Floats:
        """[S] The share of all time that is spent in each state, having begun at a start."""
        arrivals = self._start + self._step_from(self._passing)
        return (self._class_total(arrivals) * self._shares)[:-1]

    @property
    def average_reward(self) -> float:
        return float(self.stationary @ self._reward[:-1])

    def weighted_actions(self) -> tuple[Floats, Floats]:
        """[S] d and [S, A] Q, with which the policy gradient theorem holds for the average reward.

        In a closed class they are the stationary distribution and the differential values. Before
        one, an action matters only for the class that it leads to: they are the visits, and the
        average reward that follows.
        """
        mdp, recurs, gains = self.mdp, self._recurs[:-1], self._gains
        surplus = self._solve(self._between_anchors, self._reward - gains * self._time).solution()
        differential = mdp.expected_reward.reshape(-1, mdp.n_actions) + self._expect(surplus)
        q = np.where(recurs[:, None], differential - gains[:-1, None], self._expect(gains))
        return np.where(recurs, self.stationary, self._passing[:-1]), q

    @cached_property
    def _anchors(self) -> Ints:
        """Each class's busiest state. Returns to a rare one would take too long to add up."""
        system = self._solve(self._graph.mask(self._recurs), self._reward, NEARLY_ONE)
        visits = system.visits(self._recurs.astype(float))
        order = np.lexsort((-visits, self._classes))
        return order[np.diff(self._classes[order], prepend=-1) > 0]

    @cached_property
    def _between_anchors(self) -> Bools:
        return self._graph.mask(self._recurs) & ~self._graph.mask(self._anchors)

    @cached_property
    def _shares(self) -> Floats:
        """[S + 1] Each class's stationary distribution: the visits between two at its anchor."""
        anchored = self._graph.mask(self._anchors)[:-N_ENDS].astype(float)
        system = self._solve(self._between_anchors, self._reward)
        time: Floats = (anchored + system.visits(self._step_from(anchored))) * self._time
        np.divide(time, self._class_total(time), out=time, where=self._recurs)
        return time

    @cached_property
    def _passing(self) -> Floats:
        """[S + 1] The visits to each state before a closed class is entered."""
        return self._solve(self._transient, self._reward).visits(self._start)

    @cached_property
    def _gains(self) -> Floats:
        """[S + 1] The average reward, having begun in each state."""
        own = self._class_total(self._shares * self._reward)
        entering = self._graph.expect(np.append(own, np.zeros(N_ENDS)))
        return own + self._solve(self._transient, entering).solution()

    def _solve(self, live: Bools, gains: Floats, gamma: float = 1.0) -> Elimination:
        return Elimination(self._graph, gamma, live, self.mdp.shape, gains, keep_lower=True)

    def _class_total(self, table: Floats) -> Floats:
        """[S + 1] The sum over each state's class; 0 outside any."""
        totals: Floats = np.bincount(self._classes + 1, table * self._recurs)[self._classes + 1]
        return totals

    def _step_from(self, mass: Floats) -> Floats:
        graph = self._graph
        flows = np.repeat(mass, np.diff(graph.first)) * graph.probability
        return np.bincount(graph.next_state, flows, len(mass))

    def _expect(self, table: Floats) -> Floats:
        """[S, A] The mean of a table at the next state. Both ends stand for the restart."""
        means = Graph.of(self.mdp).expect(np.append(table, table[-1]))
        return means.reshape(-1, self.mdp.n_actions)


def _restarting(chain: Graph, starts: Ints) -> Graph:
    first = np.append(chain.first, chain.first[-1] + len(starts)).astype(chain.first.dtype)
    targets = np.append(np.minimum(chain.next_state, chain.n_states), starts)
    chances = np.append(chain.probability, np.full(len(starts), 1 / len(starts)))
    return Graph(first, targets.astype(chain.next_state.dtype), chances, 1)
