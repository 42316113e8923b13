"""The search behind a move, as users see it: the root's actions, and the tree on the grid."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rlcore.agents.journal import Working
from rlcore.agents.tree import NONE, Searched
from rlcore.mdp.model import MDP
from rlcore.runs.lines import Line, lines_of
from rlcore.worlds.moves import Cell, Move

LISTED_NODES = 1000


@dataclass(frozen=True)
class RootAction:
    action: Move
    visits: int
    q: float | None  # None if no simulation tried it
    prior: float | None  # the chance that a learned policy gave it, if there is one
    lines: list[Line]  # how one more simulation would score it


@dataclass(frozen=True)
class Nodes:
    """Columns with an entry for each node, in order of birth. The root is first."""

    parent: list[int]  # -1 for the root
    action: list[int]  # by which the parent led to it, as an index into the world's moves
    visits: list[int]  # how often a simulation went on from it
    born: list[int]  # the simulation that added it, counted from 1
    cell: list[Cell | None]  # None in a learned model
    held: list[int]


@dataclass(frozen=True)
class Search:
    simulations: int
    size: int  # of the tree; past 1,000 nodes, the oldest are listed
    actions: list[RootAction]
    nodes: Nodes


def describe_search(mdp: MDP, selection: Sequence[Working], searched: Searched) -> Search:
    """`selection` is on the ids of the search's own terms, and `q`, `n`, `total` and `prior`."""
    actions = []
    for index, move in enumerate(mdp.world.moves):
        visits, q = int(searched.visits[index]), float(searched.values[index])
        prior = float(searched.priors[index])
        numbers = {
            "q": q,
            "n": float(visits),
            "total": float(searched.visits.sum()),
            "prior": prior,
        }
        numbers |= {name: float(term[index]) for name, term in searched.terms.items()}
        is_worked = all(math.isfinite(numbers[working.id]) for working in selection)
        lines = lines_of(list(selection), numbers, {}) if is_worked else []
        shown = q if visits else None, prior if searched.priors.any() else None
        actions.append(RootAction(move, visits, *shown, lines))
    return Search(searched.simulations, len(searched.nodes), actions, _nodes(mdp, searched))


def _nodes(mdp: MDP, searched: Searched) -> Nodes:
    listed = searched.nodes[:LISTED_NODES]
    states = listed["state"].tolist()
    return Nodes(
        **{name: listed[name].tolist() for name in ("parent", "action", "visits", "born")},
        cell=[None if state == NONE else mdp.cell(state) for state in states],
        held=[mdp.held(max(state, 0)) for state in states],
    )
