"""The optimal values: sweeps from below, finished by policy iteration with exact evaluation."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rlcore.arrays import Bools, Floats, Ints
from rlcore.exact.chain import Chain
from rlcore.exact.finite import STOP, Finiteness, as_policy, finiteness
from rlcore.exact.graph import FAR, Graph
from rlcore.exact.sweeps import Sweeper
from rlcore.mdp.model import MDP, N_ENDS
from rlcore.mdp.tables import row_max, share, top_actions

TOLERANCE = 9e-7  # the most that the values of a large world may be off by
LARGE = 10_000  # smaller worlds are always finished exactly
NOISE = 1e-12  # values that differ by less than this share of their size are equal


@dataclass(frozen=True, eq=False)
class Optimum:
    """Tables by state. Values are ±∞ where they are, and 0 where the agent never acts."""

    mdp: MDP
    graph: Graph
    finite: Finiteness
    values: Floats  # [S]
    q: Floats  # [S, A]
    slack: float  # actions whose values differ by less than this are tied, as is any noise

    @cached_property
    def actions(self) -> Bools:
        """[S, A] Every optimal action. All count as optimal where the value is not finite."""
        finite = np.isfinite(self.values)
        values = np.where(finite, self.values, 0)
        bar = values - self.slack - 10 * NOISE * np.abs(values)
        return (self.q >= bar[:, None]) | ~finite[:, None]

    @cached_property
    def policy(self) -> Floats:
        """[S, A] Optimal actions share evenly, less any that could circle for ever at γ = 1."""
        return share(self.actions if self.mdp.gamma < 1 else self._purposeful_actions())

    def _purposeful_actions(self) -> Bools:
        graph, finite, shape = self.graph, self.finite, self.q.shape
        tied = self.actions.ravel() & graph.pairs
        unsure = graph.owners(graph.endless(tied)) | graph.mask(np.isinf(self.values))
        if not unsure.any():
            return self.actions
        rests = finite.resting & graph.pairs_of(graph.mask(self.values <= self.slack)) & tied
        aims = (graph.owners(finite.paying), graph.goal, graph.ends, graph.owners(rests))
        distance, _ = graph.search_back(*aims, using=tied)
        nearing = np.where(tied, graph.nearing(distance), -1).reshape(shape)
        best = nearing >= row_max(nearing)[:, None] - NOISE
        # A state that can get no nearer has arrived, and keeps to its loop.
        for loop in (rests.reshape(shape), finite.paying.reshape(shape)):
            arrived = loop.any(axis=1) & (row_max(nearing) == 0)
            best[arrived] = loop[arrived]
        return np.where(unsure[: shape[0], None], best, self.actions)


def look_ahead(mdp: MDP, values: Floats) -> Floats:
    """[S, A] Q(s, a) = E[r + γ V(s')]."""
    q = Graph.of(mdp).expect(np.concatenate([values, np.zeros(N_ENDS)]))
    q *= mdp.gamma
    q += mdp.expected_reward
    return q.reshape(mdp.n_states, mdp.n_actions)


def best_actions(q: Floats) -> Bools:
    """[S, A] The best actions, counting those that only rounding sets apart as tied."""
    return top_actions(q, relative_slack=NOISE)


def find_optimum(mdp: MDP) -> Optimum:
    graph = Graph.of(mdp)
    finite = finiteness(mdp, graph)
    values, slack = _climb(mdp, graph, finite)
    if mdp.gamma < 1:
        q = look_ahead(mdp, values)
        return Optimum(mdp, graph, finite, row_max(q), q, slack)
    values += finite.floor[: mdp.n_states]
    return Optimum(mdp, graph, finite, values, look_ahead(mdp, values), slack)


def _climb(mdp: MDP, graph: Graph, finite: Finiteness) -> tuple[Floats, float]:
    """The values of the finite states, and the size of the changes that were ignored."""
    gamma, states = mdp.gamma, graph.owners(finite.safe)
    scale = max(mdp.expected_reward.max(), -mdp.expected_reward.min())
    richest = graph.mask([int(mdp.expected_reward.argmax()) // mdp.n_actions])
    aims = (graph.goal, graph.ends, graph.owners(finite.resting), richest, states)
    distance, order = graph.search_back(*aims, using=finite.safe)
    order = order[states[order]]
    sweeper = Sweeper(graph, mdp.expected_reward, gamma, finite.safe, order)
    budget = 50 + 4 * len(order) ** 0.5

    values = np.where(states, _lower_bound(mdp, graph, scale), 0.0)
    values[graph.owners(finite.resting)] = 0.0
    values = values[: mdp.n_states]
    choice: Ints = np.full(mdp.n_states, STOP, np.int8)
    threshold = NOISE / 100 * scale
    # Sweeps that have settled are off by at most their threshold times the horizon.
    may_stop_early = len(order) >= LARGE and (gamma == 1 or TOLERANCE * (1 - gamma) > threshold)
    is_certain = len(graph.next_state) == np.count_nonzero(graph.pairs)
    loose = threshold if is_certain or gamma == 1 else TOLERANCE * (1 - gamma)
    settled = sweeper.settle(values, choice, loose if may_stop_early else threshold, budget)
    if settled and may_stop_early:
        return values, max(loose, NOISE * scale)

    known = np.full(mdp.n_states, -np.inf)
    previous = _first_choice(graph, finite, distance)
    choice = np.where(choice == STOP, previous, choice)
    while True:
        previous = choice = _ending(mdp, choice, previous)
        values = Chain(mdp, as_policy(choice, mdp.n_actions)).values()
        if not (values > known + threshold + NOISE / 100 * np.abs(values)).any():
            return values, NOISE * scale
        known, choice, swept = np.maximum(known, values), choice.copy(), values.copy()
        sweeper.settle(swept, choice, threshold, budget / 8)
        if (choice == previous).all():
            return values, NOISE * scale


def _lower_bound(mdp: MDP, graph: Graph, scale: float) -> float:
    """A value that no state falls short of; at γ = 1, one that hardly any can."""
    if mdp.gamma == 1:
        return -1e9 * scale
    # What an action would be worth if every state that it led to were like this one.
    worth = graph.expect(graph.ends.astype(np.float64))
    worth = mdp.expected_reward / (1 - mdp.gamma + mdp.gamma * worth)
    return float(row_max(worth.reshape(-1, mdp.n_actions)).min(initial=0, where=mdp.acts))


def _first_choice(graph: Graph, finite: Finiteness, distance: Ints) -> Ints:
    """Choices that are sure to end or rest, where any are."""
    nearing = np.where(finite.safe, graph.nearing(distance), -1).reshape(-1, graph.n_actions)
    acts = graph.owners(finite.safe) & ~graph.owners(finite.resting) & (distance < FAR)
    return np.where(acts[: graph.n_states], nearing.argmax(axis=1), STOP).astype(np.int8)


def _ending(mdp: MDP, choice: Ints, fallback: Ints) -> Ints:
    """At γ = 1, undo the choices that rounding has tipped into a loop."""
    if mdp.gamma < 1:
        return choice
    trapped = Chain(mdp, as_policy(choice, mdp.n_actions)).trapped[: mdp.n_states]
    return np.where(trapped, fallback, choice)
