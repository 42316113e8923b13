"""An agent that searches before every move, and keeps what the latest search from each state found.

So that every cell has an answer, a step also searches from a few states that have had no search
under the present rules and settings. That is part of the step: reading the tables searches nothing.
"""

from typing import Any, NamedTuple

import numpy as np

from rlcore.agents.algorithm import Reading, Tables, Task
from rlcore.agents.journal import GREEDY, STEERED, TIED, UNDECIDED, Page, new_journal, read_page
from rlcore.agents.search.params import SearchParams
from rlcore.agents.search.uct import Searcher, new_searcher, search, spread
from rlcore.agents.tree import ROOT, read_tree
from rlcore.arrays import Floats, Ints, Records
from rlcore.chance import Stream, below
from rlcore.kernels import inline, kernel
from rlcore.mdp.sampling import Environment, elapsed, observe, reset, step
from rlcore.mdp.tables import best, greedy, row_max

SURVEY_WORK = 1_000_000  # table updates, roughly, that a step may spend on other states


class Notes(NamedTuple):
    q: Floats  # [S, A] the root's values
    searches: Ints  # [S] how many began there
    states: Ints  # all those to be surveyed, in order
    surveyed: Ints  # [1] how many of them have been
    per_step: int
    decisions: Records  # as in a Journal


@inline
def search_from(searcher: Searcher, notes: Notes, state: int) -> None:
    search(searcher, state)
    notes.searches[state] += 1
    for action in range(notes.q.shape[1]):
        notes.q[state, action] = searcher.tree.edges[ROOT, action]["value"]


@inline
def decide(values: Floats, stream: Stream, decision: np.void) -> None:
    """The action of the highest value. Ties fall by chance."""
    top, ties = best(values), 0
    for action in range(len(values)):
        ties += values[action] == top
        if values[action] == top and not below(stream, ties):
            decision["action"] = action
    decision["choice"], decision["chance"] = TIED if ties > 1 else GREEDY, 1 / ties


@kernel
def play(
    env: Environment, searcher: Searcher, notes: Notes, until_step: int, until_episode: int
) -> None:
    taken, ordered = notes.decisions[0], notes.decisions[1]
    while elapsed(env)[0] < until_step and elapsed(env)[1] < until_episode:
        for _ in range(min(notes.per_step, len(notes.states) - notes.surveyed[0])):
            search_from(searcher, notes, np.int64(notes.states[notes.surveyed[0]]))  # type: ignore[arg-type]
            notes.surveyed[0] += 1
        search_from(searcher, notes, observe(env))
        decide(notes.q[observe(env)], searcher.stream, taken)
        if ordered["action"] != UNDECIDED:
            taken["action"], taken["choice"], taken["chance"] = ordered["action"], STEERED, 1.0
            ordered["action"] = UNDECIDED
        _, _, terminated, truncated = step(env, taken["action"])
        if terminated or truncated:
            reset(env)


class SearchingAgent:
    def __init__(self, params: SearchParams, task: Task) -> None:
        self._q = np.zeros((task.n_observations, task.n_actions))
        self._searches, self._journal = np.zeros(task.n_observations, np.int64), new_journal()
        self._page, self._simulations = read_page(self._journal), 0
        self.retune(params, task)

    def retune(self, params: SearchParams, task: Task) -> None:
        """Each answer stands until the survey, which begins again, comes to it."""
        assert task.model is not None
        self._searcher = new_searcher(params, task.model, task.stream)
        survey = task.model.acting, np.zeros(1, np.int64), max(1, SURVEY_WORK // params.work())
        self._notes = Notes(self._q, self._searches, *survey, self._journal.decisions)

    def steer(self, action: int) -> None:
        self._journal.decisions["action"][1] = action

    def interrupt(self) -> None:
        self.steer(UNDECIDED)

    def learn(self, env: Environment, until_step: int, until_episode: int) -> list[Reading]:
        before = elapsed(env)[0] + self._notes.surveyed[0]
        play(env, self._searcher, self._notes, until_step, until_episode)
        if searches := int(elapsed(env)[0] + self._notes.surveyed[0] - before):
            self._simulations += searches * self._searcher.simulations
            self._write_page()
        return []

    def _write_page(self) -> None:
        """With the bounds by which one more simulation would choose at the root."""
        tree, c = self._searcher.tree, self._searcher.bonus
        edges, tally = tree.edges[ROOT], tree.tally[0]
        delta = spread(tally["low"], tally["high"])
        bonus = c * delta * np.sqrt(np.log(tally["simulations"]) / edges["visits"])
        terms = {"c": np.full(len(edges), c), "spread": np.full(len(edges), delta)}
        searched = read_tree(tree, **terms, bonus=bonus, bound=edges["value"] + bonus)
        self._page = read_page(self._journal)._replace(searched=searched)

    def page(self) -> Page:
        return self._page

    def tables(self, steps: int, episodes: int) -> Tables:
        q, layers = self._q.copy(), {"searches": self._searches.astype(np.float64)}
        policy = greedy(q)
        return Tables(row_max(q), q, policy, policy, layers)

    def metrics(self, steps: int, episodes: int) -> dict[str, Any]:
        notes, searched = self._notes, self._page.searched
        return {
            "simulations": self._simulations,
            "nodes": len(searched.nodes) if searched else 0,
            "unsearched": len(notes.states) - int(notes.surveyed[0]),
        }
