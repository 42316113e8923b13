"""Picturing a learner with a recurrent memory, from what it jotted down on its way."""

import copy
from dataclasses import replace

from rlcore.agents.algorithm import Tables
from rlcore.agents.journal import ANY, Page
from rlcore.agents.settings import Params
from rlcore.mdp.model import MDP
from rlcore.mdp.notes import CHANCES, ENTROPY, VALUE, Notebook, new_notebook
from rlcore.mdp.sampling import Environment, observe, whereabouts


def notebook_for(mdp: MDP, params: Params) -> Notebook | None:
    moves = params.noted_moves()
    return new_notebook(mdp.n_states, mdp.n_actions, moves) if moves else None


def by_notes(tables: Tables, notebook: Notebook, env: Environment) -> Tables:
    """A cell shows the mean over its latest visits; the agent's own, what it thinks now.

    `tables` say what it would make of each reading, if that came now.
    """
    assert tables.player is not None
    notes, now = notebook.means.copy(), tables.map(lambda table: table[observe(env)])
    notes[whereabouts(env)] = now.values, now.layers["entropy"], *now.behavior
    layers = {name: table[env.senses.signs] for name, table in tables.layers.items()}
    return Tables(
        values=notes[:, VALUE].copy(),
        q=None,
        policy=notes[:, CHANCES:].copy(),
        behavior=notes[:, CHANCES:].copy(),
        layers=layers | {"entropy": notes[:, ENTROPY].copy()},
        player=replace(tables.player, senses=copy.deepcopy(env.senses)),
        is_by_state=True,
    )


def page_by_notes(page: Page, notebook: Notebook) -> Page:
    """Its sample points at the states where that move was really made."""
    if not (drawn := page.drawn):
        return page
    state, after = notebook.path[int(drawn.numbers["step"]) % len(notebook.path)].tolist()
    after = ANY if drawn.next_state == ANY else after
    return page._replace(drawn=drawn._replace(state=state, next_state=after))
