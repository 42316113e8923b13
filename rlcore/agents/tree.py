"""A search tree as preallocated arrays, for any rule of selection and any model.

Nodes are numbered in order of birth, from the root at 0. An *edge* is a node and an action; it
keeps the returns that were backed up through it. A simulation goes down with `descend`, grows a
leaf with `add_node`, and ends with `back_up`. N is the room for nodes, and A the number of actions.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from rlcore.arrays import Floats, Ints, Records
from rlcore.kernels import inline

ROOT, NONE = 0, -1

_NODE = np.dtype(
    [
        ("parent", "i4"),  # NONE for the root
        ("action", "i4"),  # by which its parent led to it
        ("sibling", "i4"),  # the next outcome of that action, or NONE
        ("state", "i4"),  # NONE where the model is not the world's own
        ("born", "i4"),  # the simulation that added it, counted from 1; 0 for the root
        ("visits", "i4"),  # how many returns were backed up through its edges
        ("reward", "f8"),  # on the way in
    ]
)
_EDGE = np.dtype([("child", "i4"), ("visits", "i4"), ("value", "f8"), ("prior", "f8")])
_HOP = np.dtype([("node", "i4"), ("action", "i4"), ("reward", "f8")])
_TALLY = np.dtype(
    [(name, "i8") for name in ("size", "depth", "simulations")] + [("low", "f8"), ("high", "f8")]
)


class Tree(NamedTuple):
    nodes: Records  # [N]
    edges: Records  # [N, A] `child` is the latest outcome's node, and `value` the mean return
    path: Records  # [longest] the hops of the simulation under way
    tally: Records  # [1] nodes and hops in use, simulations done, the range of the edges' values


def new_tree(room: int, n_actions: int, longest: int) -> Tree:
    """For up to `room` nodes, and simulations of up to `longest` hops. Nothing checks either."""
    edges = np.zeros((room, n_actions), _EDGE)
    return Tree(np.zeros(room, _NODE), edges, np.zeros(longest, _HOP), np.zeros(1, _TALLY))


@inline
def plant(tree: Tree, state: int) -> None:
    """Begin a search, with nothing but a root."""
    tally = tree.tally[0]
    tally["size"] = tally["depth"] = tally["simulations"] = 0
    tally["low"], tally["high"] = np.inf, -np.inf
    add_node(tree, NONE, NONE, state, 0.0)


@inline
def add_node(tree: Tree, parent: int, action: int, state: int, reward: float) -> int:
    """One more outcome of an edge. Returns its number. Its own edges are untried, with prior 0."""
    tally = tree.tally[0]
    number = int(tally["size"])
    tally["size"] += 1
    node = tree.nodes[number]
    node["parent"], node["action"], node["state"], node["reward"] = parent, action, state, reward
    node["sibling"], node["born"], node["visits"] = NONE, 0, 0
    if parent != NONE:
        into = tree.edges[parent, action]
        node["sibling"], node["born"] = into["child"], tally["simulations"] + 1
        into["child"] = number
    for each in range(tree.edges.shape[1]):
        edge = tree.edges[number, each]
        edge["child"], edge["visits"], edge["value"], edge["prior"] = NONE, 0, 0.0, 0.0
    return number


@inline
def descend(tree: Tree, node: int, action: int, reward: float) -> None:
    """Note that the simulation took this edge, and what that paid."""
    tally = tree.tally[0]
    hop = tree.path[tally["depth"]]
    hop["node"], hop["action"], hop["reward"] = node, action, reward
    tally["depth"] += 1


@inline
def back_up(tree: Tree, leaf_value: float, gamma: float) -> None:
    """End a simulation: each edge on its path takes the return from there on into its mean."""
    tally, earned = tree.tally[0], leaf_value
    for index in range(tally["depth"] - 1, -1, -1):
        hop = tree.path[index]
        edge = tree.edges[hop["node"], hop["action"]]
        earned = hop["reward"] + gamma * earned
        tree.nodes[hop["node"]]["visits"] += 1
        edge["visits"] += 1
        edge["value"] += (earned - edge["value"]) / edge["visits"]
        widen(tree, edge["value"])
    end_simulation(tree)


@inline
def end_simulation(tree: Tree) -> None:
    tally = tree.tally[0]
    tally["depth"] = 0
    tally["simulations"] += 1


@inline
def widen(tree: Tree, value: float) -> None:
    """Take a value into the running minimum and maximum."""
    tally = tree.tally[0]
    tally["low"], tally["high"] = min(tally["low"], value), max(tally["high"], value)


@inline
def normalized(tree: Tree, value: float) -> float:
    """From 0 at the lowest value yet seen to 1 at the highest; 0 until they differ."""
    tally = tree.tally[0]
    spread = tally["high"] - tally["low"]
    return float((value - tally["low"]) / spread) if spread > 0 else 0.0


@dataclass(frozen=True)
class Searched:
    """A copy of a finished search. A learner's `Page` carries it to the snapshot."""

    simulations: int
    visits: Ints  # [A] of the root's actions
    values: Floats  # [A] NaN if untried
    priors: Floats  # [A]
    low: float  # the range of the values
    high: float
    nodes: Records  # [n] as in the Tree, in order of birth
    terms: dict[str, Floats] = field(default_factory=dict)  # [A] each: parts of its selection rule


def read_tree(tree: Tree, **terms: Floats) -> Searched:
    tally, edges = tree.tally[0], tree.edges[ROOT]
    return Searched(
        simulations=int(tally["simulations"]),
        visits=edges["visits"].astype(np.int64),
        values=np.where(edges["visits"] > 0, edges["value"], np.nan),
        priors=edges["prior"].copy(),
        low=float(tally["low"]),
        high=float(tally["high"]),
        nodes=tree.nodes[: tally["size"]].copy(),
        terms=terms,
    )
