"""The model summed up as a graph, for working backwards: which actions lead to which state.

A link joins a pair (state and action) to a next state, and counts how many of the pair's kept
outcomes lead there. Each is on two lists: its pair's, and its next state's. Link 0 ends a list.
"""

from typing import NamedTuple

import numpy as np

from rlcore.agents.tabular.model import ENDED
from rlcore.arrays import Ints, Records, lengthened
from rlcore.kernels import inline

_PAIR = np.dtype(
    [("rewards", "f8"), ("share", "f8"), ("error", "f8"), ("kept", "u4"), ("first", "u4")]
)
_LINK = np.dtype([(name, "u4") for name in ("pair", "to", "count", "next_out", "next_in")])


class Links(NamedTuple):
    # The sum of the `rewards` of the outcomes `kept`, the `share` of each, and the `first` link.
    pairs: Records
    first_in: Ints  # [observations]
    links: Records
    used: Ints  # [1]


def new_links(n_observations: int, n_actions: int) -> Links:
    pairs, first_in = (
        np.zeros(n_observations * n_actions, _PAIR),
        np.zeros(n_observations, np.uint32),
    )
    return Links(pairs, first_in, np.zeros(1, _LINK), np.ones(1, int))


def with_room(graph: Links, least: int) -> Links:
    """Room for at least so many more links."""
    if len(graph.links) - graph.used[0] >= least:
        return graph
    return graph._replace(links=lengthened(graph.links, 2 * (graph.used[0] + least)))


@inline
def tally(graph: Links, pair: int, next_state: int, reward: float, change: int) -> None:
    """Count an outcome in, or with a `change` of −1, out."""
    summary = graph.pairs[pair]
    summary["rewards"] += change * reward
    summary["kept"] += change
    summary["share"] = 1 / summary["kept"]
    if next_state == ENDED:
        return
    index = summary["first"]
    while index and graph.links[index]["to"] != next_state:
        index = graph.links[index]["next_out"]
    if not index:
        index, link = np.uint32(graph.used[0]), graph.links[graph.used[0]]
        link["pair"], link["to"], link["count"] = pair, next_state, 0
        link["next_out"], link["next_in"] = summary["first"], graph.first_in[next_state]
        summary["first"] = graph.first_in[next_state] = index
        graph.used[0] += 1
    graph.links[index]["count"] += change
