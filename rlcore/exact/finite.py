"""Where the undiscounted problem has a finite answer.

At γ = 1 a state is worth +∞ if it can reach a loop that pays for ever, and −∞ if no policy from it
is sure to end or to come to *rest*, which is to go on for ever at no reward. With a discount every
value is finite.
"""

from dataclasses import dataclass

import numpy as np

from rlcore.arrays import Bools, Floats, Ints
from rlcore.exact.chain import Chain
from rlcore.exact.graph import Graph
from rlcore.exact.sweeps import Sweeper
from rlcore.mdp.model import MDP

STOP = -1  # as a state's choice of action: earn nothing more


@dataclass(frozen=True, eq=False)
class Finiteness:
    safe: Bools  # the pairs of finite states that lead only to finite states
    resting: Bools  # those of them that can go on for ever at no reward
    paying: Bools  # the pairs that make up loops that pay for ever
    floor: Floats  # [N] ±∞ where the optimal value is, and 0 elsewhere


def finiteness(mdp: MDP, graph: Graph | None = None) -> Finiteness:
    graph = graph or Graph.of(mdp)
    no_pairs = np.zeros_like(graph.pairs)
    if mdp.gamma < 1:
        return Finiteness(graph.pairs, no_pairs, no_pairs, np.zeros(len(graph.ends)))
    paying = _paying_loops(mdp, graph)
    boundless = graph.leads_to(graph.owners(paying))
    safe = graph.pairs & ~graph.pairs_of(boundless)
    resting = graph.endless(safe & (mdp.expected_reward == 0))
    havens = graph.ends | graph.owners(resting)
    while (lost := graph.owners(safe) & ~graph.leads_to(havens, safe)).any():
        safe = graph.avoiding(lost, safe)
    doomed = graph.owners(graph.pairs) & ~graph.owners(safe)
    return Finiteness(safe, resting, paying, np.select([boundless, doomed], [np.inf, -np.inf]))


def as_policy(choice: Ints, n_actions: int) -> Floats:
    """[S, A] The policy that makes these choices."""
    return np.asarray(choice[:, None] == np.arange(n_actions), np.float64)


def _paying_loops(mdp: MDP, graph: Graph) -> Bools:
    """Pairs that form paying loops: enough that every state that can reach one reaches these."""
    paying, using = np.zeros_like(graph.pairs), graph.endless(graph.pairs)
    while (mdp.expected_reward[using] > 0).any() and (
        found := _find_loops(mdp, graph, using)
    ).any():
        paying |= found
        using = using & ~graph.pairs_of(graph.leads_to(graph.owners(found)))
    return paying


def _find_loops(mdp: MDP, graph: Graph, using: Bools) -> Bools:
    """Let the agent stop whenever it likes. If it gains by never stopping, that loop pays."""
    states = graph.owners(using)
    _, order = graph.search_back(graph.owners(using & (mdp.expected_reward > 0)), using=using)
    sweeper = Sweeper(graph, mdp.expected_reward, 1.0, using, order[states[order]])
    values, choice = np.zeros(mdp.n_states), np.full(mdp.n_states, STOP, np.int8)
    threshold = 1e-11 * np.abs(mdp.expected_reward).max()
    while True:
        settled = sweeper.settle(values, choice, threshold, budget=0)
        policy = as_policy(choice, mdp.n_actions)
        chain = Chain(mdp, policy)
        if settled or chain.trapped.any():
            return graph.pairs_of(chain.loops) & (policy.ravel() > 0)
        values = np.maximum(values, chain.values())
