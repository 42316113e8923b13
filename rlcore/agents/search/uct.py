"""UCT: one search of the true model (Kocsis & Szepesvári 2006; Sutton & Barto, section 8.11).

A simulation goes down the tree by

    a = argmax Q(s, a) + c Δ √(ln N(s) / N(s, a)),    Δ = the range of the values so far,

drawing each outcome with its true chance. It adds one node, plays on at random from there, and
backs the result up. The textbook has a node for each sequence of moves, and Q is the mean return.
In a grid, countless sequences lead to each cell, and the mean counts every blunder made while
exploring. So the `merged` variant has one node for each state, and backs up the best action's value
(Keller & Helmert 2013). Below the root, it scales a bonus by the chance that the move leads onward.
"""

import math
from typing import NamedTuple

import numpy as np

from rlcore.agents.search.params import SearchParams
from rlcore.agents.tree import (
    NONE,
    ROOT,
    Tree,
    add_node,
    back_up,
    descend,
    end_simulation,
    new_tree,
    plant,
    widen,
)
from rlcore.arrays import Bools, Floats, Ints
from rlcore.chance import Stream, below, pick
from rlcore.kernels import inline, subroutine
from rlcore.mdp.model import MDP, N_ENDS, Outcomes


class Searcher(NamedTuple):
    outcomes: Outcomes
    gamma: float
    simulations: int
    bonus: float  # c
    rollout_depth: int
    is_merged: bool
    stream: Stream
    tree: Tree  # the length of its path is the horizon
    is_onward: Bools  # [S + 2] for the merged variant: false on the path, and for the two ends
    node_of: Ints  # [S] for the merged variant; all NONE between searches
    worth: Floats  # [N] for the merged variant: a node's rollout, and then its best edge's value


def new_searcher(params: SearchParams, mdp: MDP, stream: Stream) -> Searcher:
    room = params.simulations + 1  # each adds a node at most
    if params.variant == "merged":  # and each outcome does so once at most
        room = min(room, len(mdp.outcomes.probability) + 1)
    return Searcher(
        outcomes=mdp.outcomes,
        gamma=float(mdp.gamma),
        simulations=params.simulations,
        bonus=float(params.bonus),
        rollout_depth=params.rollout_depth,
        is_merged=params.variant == "merged",
        stream=stream,
        tree=new_tree(room, mdp.n_actions, params.horizon),
        is_onward=np.arange(mdp.n_states + N_ENDS) < mdp.n_states,
        node_of=np.full(mdp.n_states, NONE, np.int32),
        worth=np.zeros(room),
    )


@inline
def draw_outcome(searcher: Searcher, state: int, action: int) -> np.uint64:
    # Unsigned indices spare numba its check for negative ones.
    outcomes, pair = searcher.outcomes, np.uint64(state * searcher.tree.edges.shape[1] + action)
    first, end = np.int64(outcomes.first[pair]), np.int64(outcomes.first[pair + np.uint64(1)])
    return np.uint64(pick(searcher.stream, outcomes.probability, first, end))  # type: ignore[arg-type]


@inline
def roll_out(searcher: Searcher, state: int) -> float:
    """The return of random moves, up to the rollout depth."""
    outcomes, earned, discount = searcher.outcomes, 0.0, 1.0
    for _ in range(searcher.rollout_depth):
        action = below(searcher.stream, searcher.tree.edges.shape[1])
        outcome = draw_outcome(searcher, state, action)
        earned += discount * outcomes.reward[outcome]
        discount *= searcher.gamma
        state = np.int64(outcomes.next_state[outcome])  # type: ignore[assignment]
        if state >= len(searcher.node_of):
            break
    return earned


@inline
def spread(low: float, high: float) -> float:
    """Δ. While all values are alike, any will do."""
    return high - low if high > low else 1.0


@inline
def onward_chance(searcher: Searcher, state: int, action: int) -> float:
    """That a move neither ends the episode nor returns to a state that this simulation has left."""
    outcomes, pair = searcher.outcomes, np.uint64(state * searcher.tree.edges.shape[1] + action)
    chance = 0.0
    for outcome in range(outcomes.first[pair], outcomes.first[pair + np.uint64(1)]):
        chance += outcomes.probability[outcome] * searcher.is_onward[outcomes.next_state[outcome]]
    return chance


@inline
def select(searcher: Searcher, node: int, state: int) -> int:
    """An untried action, or else the one with the highest bound. Ties fall by chance."""
    tree, tally = searcher.tree, searcher.tree.tally[0]
    edges, n_actions = tree.edges[np.uint64(node)], tree.edges.shape[1]
    visits = max(1, tree.nodes[np.uint64(node)]["visits"])
    reach = searcher.bonus * spread(tally["low"], tally["high"]) * math.sqrt(math.log(visits))
    action = chosen = below(searcher.stream, n_actions)
    # Unless bonuses are spared, pits and circles swallow the simulations, and few get far.
    highest, is_sparing = -np.inf, searcher.is_merged and node != ROOT
    for _ in range(n_actions):
        edge = edges[np.uint64(action)]
        if not edge["visits"]:
            return action
        share = onward_chance(searcher, state, action) if is_sparing else 1.0
        bound = edge["value"] + share * reach / math.sqrt(edge["visits"])
        chosen, highest = action if bound > highest else chosen, max(bound, highest)
        action = action + 1 if action + 1 < n_actions else 0
    return chosen


@inline
def child_at(tree: Tree, node: int, action: int, state: int) -> int:
    """The node for this outcome of an edge, or NONE."""
    child: int = tree.edges[node, action]["child"]
    while child != NONE and tree.nodes[child]["state"] != state:
        child = tree.nodes[child]["sibling"]
    return child


@inline
def note_end(searcher: Searcher, node: int, action: int, outcome: np.uint64) -> None:
    """A goal or a pit is a leaf for ever. It has a node so that it can be drawn."""
    tree, landed = searcher.tree, int(searcher.outcomes.landed[outcome])
    if child_at(tree, node, action, landed) == NONE:
        add_node(tree, node, action, landed, searcher.outcomes.reward[outcome])


@inline
def simulate(searcher: Searcher, state: int) -> None:
    """Select, expand, roll out and back up, as in the textbook."""
    tree, outcomes, node = searcher.tree, searcher.outcomes, ROOT
    for _ in range(len(tree.path)):
        action = select(searcher, node, state)
        outcome = draw_outcome(searcher, state, action)
        state, reward = np.int64(outcomes.next_state[outcome]), outcomes.reward[outcome]  # type: ignore[assignment]
        descend(tree, node, action, reward)
        if state >= len(searcher.node_of):
            note_end(searcher, node, action, outcome)
            return back_up(tree, 0.0, searcher.gamma)
        child = child_at(tree, node, action, state)
        if child == NONE:
            add_node(tree, node, action, state, reward)
            break
        node = child
    return back_up(tree, roll_out(searcher, state), searcher.gamma)


@inline
def simulate_merged(searcher: Searcher, state: int) -> None:
    """The same with a node for each state. A return to the root is as good as a fresh start."""
    tree, outcomes, node = searcher.tree, searcher.outcomes, ROOT
    for _ in range(len(tree.path)):
        searcher.is_onward[np.uint64(state)] = False
        action = select(searcher, node, state)
        is_last = not onward_chance(searcher, state, action)
        outcome = draw_outcome(searcher, state, action)
        state, reward = np.int64(outcomes.next_state[outcome]), outcomes.reward[outcome]  # type: ignore[assignment]
        descend(tree, node, action, reward)
        # Visits count on the way down, or a simulation that met a circle would never leave it.
        tree.nodes[np.uint64(node)]["visits"] += 1
        tree.edges[np.uint64(node), np.uint64(action)]["visits"] += 1
        if state >= len(searcher.node_of):
            note_end(searcher, node, action, outcome)
            break
        if searcher.node_of[np.uint64(state)] == NONE:
            leaf = searcher.node_of[state] = add_node(tree, node, action, state, reward)
            searcher.worth[leaf] = roll_out(searcher, state)
            break
        node = searcher.node_of[np.uint64(state)]
        if is_last or node == ROOT:
            break
    for index in range(tree.tally[0]["depth"] - 1, -1, -1):
        passed = np.uint64(tree.path[index]["node"])
        back_up_best(searcher, passed)
        searcher.is_onward[np.uint64(tree.nodes[passed]["state"])] = True
    end_simulation(tree)


@inline
def back_up_best(searcher: Searcher, node: np.uint64) -> None:
    """Every tried edge is valued afresh, since other paths may have led to its outcomes."""
    tree, best = searcher.tree, -np.inf
    first_pair = tree.nodes[node]["state"] * tree.edges.shape[1]
    for action in range(tree.edges.shape[1]):
        edge = tree.edges[node, np.uint64(action)]
        if edge["visits"]:
            edge["value"] = expected_worth(searcher, np.uint64(first_pair + action))
            best = max(best, edge["value"])
    searcher.worth[node] = best
    widen(tree, best)


@inline
def expected_worth(searcher: Searcher, pair: np.uint64) -> float:
    """The mean of r + γ V(s′) by the true chances, over the outcomes that end or have a node."""
    outcomes, total, known = searcher.outcomes, 0.0, 0.0
    for outcome in range(outcomes.first[pair], outcomes.first[pair + np.uint64(1)]):
        state, future = outcomes.next_state[outcome], 0.0
        if state < len(searcher.node_of):
            if searcher.node_of[state] == NONE:
                continue
            future = searcher.worth[np.uint64(searcher.node_of[state])]
        chance = outcomes.probability[outcome]
        total += chance * (outcomes.reward[outcome] + searcher.gamma * future)
        known += chance
    return total / known


@subroutine
def search(searcher: Searcher, state: int) -> None:
    """Grow a fresh tree from this state."""
    tree = searcher.tree
    plant(tree, state)
    if not searcher.is_merged:
        for _ in range(searcher.simulations):
            simulate(searcher, state)
        return
    searcher.node_of[state], searcher.worth[ROOT] = ROOT, roll_out(searcher, state)
    for _ in range(searcher.simulations):
        simulate_merged(searcher, state)
    for node in range(tree.tally[0]["size"]):
        searcher.node_of[tree.nodes[node]["state"]] = NONE
