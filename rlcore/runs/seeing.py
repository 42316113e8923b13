"""A learner keeps its tables by observation. Users see them by state."""

import copy
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlcore.agents.algorithm import Algorithm, Tables
from rlcore.agents.journal import ANY, Page
from rlcore.arrays import Floats, Ints, Records
from rlcore.chance import Stream
from rlcore.kernels import kernel
from rlcore.mdp.model import MDP
from rlcore.mdp.players import Player
from rlcore.mdp.readings import spread
from rlcore.mdp.senses import (
    Senses,
    count_signs,
    noise_of,
    read,
    signs_of,
    tells_apart,
)
from rlcore.validation import InputError, Location


def on_states(
    tables: Tables, algorithm: Algorithm, mdp: MDP, senses: Senses, here: int | None = None
) -> Tables:
    """`here` is where the agent stands."""
    if mdp.world.is_hidden and not tables.is_by_state:
        tables = replace(tables, policy=_answer(tables, algorithm, senses))
        if senses.span == 1:
            tables = _by_signs(tables, mdp)
        else:  # a policy that is only being evaluated is the same whatever it remembers
            is_given = "policy" in algorithm.params.model_fields
            player = None if is_given else player_of(tables, algorithm, senses)
            tables = replace(_by_visits(tables, senses, here), player=player)
    ended = ~mdp.acts  # a learner has a row even for an observation that ends the episode
    tables.values[ended] = 0
    if tables.q is not None:
        tables.q[ended] = 0
    return tables


def player_of(tables: Tables, algorithm: Algorithm, senses: Senses) -> Player:
    """From a learner's own tables."""
    return tables.player or Player(_answer(tables, algorithm, senses), senses=copy.deepcopy(senses))


def _answer(tables: Tables, algorithm: Algorithm, senses: Senses) -> Floats:
    """Where cells look alike, the best policy may be a random one."""
    return tables.behavior if algorithm.is_stochastic and len(senses.signs) else tables.policy


def _by_signs(tables: Tables, mdp: MDP) -> Tables:
    """Values are those of a true reading. Policies allow for false ones, and so are exact."""
    lay = partial(spread, mdp.world, signs_of(mdp))
    policy, behavior = (lay(each, are_chances=True) for each in (tables.policy, tables.behavior))
    return replace(tables.map(lay), policy=policy, behavior=behavior)


def _by_visits(tables: Tables, senses: Senses, here: int | None) -> Tables:
    """A cell shows the mean over its latest visits; the agent's own, its present window."""
    visits = senses.visits.copy()
    if here is not None:
        visits[here] = visits[here, 0]

    def mean(table: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(sum(table[rows] for rows in visits.T) / visits.shape[1], table.dtype)

    return tables.map(mean)


def page_on_states(page: Page, senses: Senses, saw: int = ANY, left: int = ANY) -> Page:
    """An observation stands for the state where it was last seen; `saw` was acted on in `left`."""
    if not len(senses.signs):
        return page

    def place(rows: Any) -> Any:
        return np.where(rows == ANY, ANY, senses.places[rows])

    updates, drawn = page.updates.copy(), page.drawn
    if len(updates):
        updates["state"] = np.where(updates["state"] == saw, left, place(updates["state"]))
        updates["next_state"] = place(updates["next_state"])
    if drawn:
        ends = place(np.array([drawn.state, drawn.next_state])).tolist()
        drawn = drawn._replace(state=ends[0], next_state=ends[1])
    return page._replace(updates=updates, drawn=drawn)


def by_observation(policy: Floats, mdp: MDP, rows: int, field: Location) -> Floats:
    """A policy by state, for an agent that must follow it by what it sees."""
    if not mdp.world.is_hidden:
        return policy
    is_by_sign = rows == count_signs(mdp.world) and not noise_of(mdp.world)
    table, acting = np.tile(policy[mdp.starts[0]], (rows, 1)), policy[mdp.acting]
    if is_by_sign and not tells_apart(mdp, policy):
        table[signs_of(mdp)[mdp.acting]] = acting
    elif not np.allclose(acting, table[0]):
        alike = (
            "cells that look alike" if is_by_sign else "cells, which the agent cannot be sure of"
        )
        raise InputError(f"it differs between {alike}; try uniform, or full sight", field)
    return table


def as_observed(data: Records, senses: Senses, stream: Stream) -> None:
    """Put readings in place of the states of some transitions, and note where each was seen."""
    if len(senses.signs):
        for states in (data["next_state"], data["state"]):
            _observe_each(states, senses, stream)


@kernel
def _observe_each(states: Ints, senses: Senses, stream: Stream) -> None:
    for index, state in enumerate(states):
        states[index] = read(senses.signs[state], senses.noise, stream)
        senses.places[states[index]] = state
