"""Searches from observations, and reading what one of them imagined."""

from typing import Any

import numpy as np

from rlcore.agents.deep.latent_model import LatentModel
from rlcore.agents.deep.latent_search import (
    CHANGE,
    GUESS,
    Dream,
    Findings,
    Rules,
    bonus_of,
    favourite,
    search_each,
)
from rlcore.agents.journal import Plan
from rlcore.agents.tree import NONE, ROOT, Searched, new_tree, normalized, read_tree
from rlcore.arrays import Floats, Singles

LONGEST_PLAN = 12


def new_findings(n_rows: int, n_actions: int) -> Findings:
    visits, q, priors = (np.zeros((n_rows, n_actions)) for _ in range(3))
    return Findings(visits, q, np.zeros(n_rows, np.int64), priors, np.zeros(n_rows))


class Searcher:
    """Room for one search at a time, by a model as it is now."""

    def __init__(self, model: LatentModel, params: Any, gamma: float) -> None:
        room, size = params.simulations + 1, params.latent_size
        scratch = np.zeros((2, max(*params.hidden, CHANGE + size, 1 + model.n_actions)), np.float32)
        self._tree = new_tree(room, model.n_actions, room)
        self._dream = Dream(np.zeros((room, size), np.float32), np.zeros(room, GUESS), scratch)
        self._model = model.for_search(gamma)
        self._rules = Rules(params.simulations, float(params.c), float(params.noise))

    def search(self, roots: Singles, noise: Floats | None = None) -> Findings:
        """From each of some latent states."""
        rules, found = self._rules, new_findings(len(roots), self._tree.edges.shape[1])
        if noise is None:
            noise, rules = np.zeros_like(found.q), rules._replace(noise_share=0.0)
        search_each(self._tree, self._dream, self._model, rules, roots, noise, found)
        return found

    def searched(self) -> Searched:
        """The latest search, with the score that one more simulation would give each action."""
        tree, c = self._tree, self._rules.exploration
        edges = tree.edges[ROOT]
        scaled = np.array([normalized(tree, value) for value in edges["value"]])
        bonus = bonus_of(c, edges["prior"], self._rules.simulations, edges["visits"])
        terms = {"c": np.full(len(edges), c), "scaled": scaled, "bonus": bonus}
        return read_tree(tree, **terms, score=scaled + bonus)

    def plan(self) -> Plan:
        """Its most visited line, as far as the tree goes or until it expects the episode to end."""
        tree, guesses, nodes = self._tree, self._dream.guesses, [ROOT]
        actions: list[int] = []
        while len(actions) < LONGEST_PLAN and guesses[nodes[-1]]["reach"] > 0.5:
            action = favourite(tree, nodes[-1])
            if (child := tree.edges[nodes[-1], action]["child"]) == NONE:
                break
            actions.append(action)
            nodes.append(child)
        line = guesses[nodes]
        return Plan(np.array(actions), line["reward"][1:], line["end"][1:], line["value"])
