"""A learner's latest step in full: each update as a formula, with its terms and their cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from rlcore.agents.algorithm import Algorithm
from rlcore.agents.filtered import Filtered
from rlcore.agents.journal import ANY, KINDS, Drawn, Page, Working
from rlcore.mdp.model import MDP
from rlcore.runs.imagined import Imagined
from rlcore.runs.lines import Entry, Line, Term, lines_of
from rlcore.runs.search import Search, describe_search
from rlcore.worlds.moves import Move

TermId = Literal["old", "alpha", "reward", "bonus", "discount", "future", "base", "weight"]
Table = Literal["values", "q", "q_a", "q_b"]
Choice = Literal["greedy", "tied", "exploring", "policy", "steered", "replayed"]

_LETTERS: dict[Table, str] = {"values": "V", "q": "Q", "q_a": "Q₁", "q_b": "Q₂"}


@dataclass(frozen=True)
class Update:
    """`formula` is arithmetic on the terms' ids, with spaces between all its parts."""

    table: Table
    entry: Entry
    planned: bool  # from the model, not from the move itself
    formula: str
    terms: list[Term]
    result: float


@dataclass(frozen=True)
class Sample:
    """One move out of the batch that a deep learner last learned from."""

    update: int
    step: int  # at which that update was made
    batch_size: int
    entry: Entry
    reward: float
    next: Entry | None  # None if the episode ended
    lines: list[Line]


@dataclass(frozen=True)
class Explanation:
    step: int
    choice: Choice  # why it took its action
    chance: float | None  # that it would
    count: int  # of updates in this step; past 64, the first and the latest are listed
    updates: list[Update]
    sample: Sample | None = None
    search: Search | None = None  # which chose the action
    belief: Filtered | None = None
    imagined: Imagined | None = None  # the search's plan, if it was made in a learned model


def explain(mdp: MDP, algorithm: Algorithm, page: Page, step: int, has_q: bool) -> Explanation:
    writer = _Writer(mdp, algorithm.symbols, has_q, page)
    updates = [writer.update(entry) for entry in page.updates]
    chance = None if np.isnan(page.chance) else page.chance
    sample = page.drawn and _sample(mdp, algorithm.working(page.drawn.params), page.drawn)  # type: ignore[attr-defined]
    search = page.searched and describe_search(mdp, algorithm.selection, page.searched)
    parts = updates, sample, search, page.filtered
    return Explanation(step, page.choice, chance, page.count, *parts)  # type: ignore[arg-type]


def _sample(mdp: MDP, workings: list[Working], drawn: Drawn) -> Sample:
    def entry(state: int, action: Move | None = None) -> Entry | None:
        return None if state == ANY else Entry(mdp.cell(state), mdp.held(state), action)

    pair = Entry(mdp.cell(drawn.state), mdp.held(drawn.state), mdp.world.moves[drawn.action])
    places = {"pair": pair, "here": entry(drawn.state), "next": entry(drawn.next_state)}
    if drawn.next_state == ANY:  # what a network says of the end counts for nothing
        workings = [w._replace(is_shown=False) if w.place == "next" else w for w in workings]
    lines = lines_of(workings, drawn.numbers, places)
    counts = drawn.update, drawn.step, drawn.batch_size
    return Sample(*counts, pair, drawn.numbers["reward"], places["next"], lines)


@dataclass
class _Writer:
    mdp: MDP
    symbols: dict[str, str]
    has_q: bool
    page: Page

    def update(self, entry: np.void) -> Update:
        kind = KINDS[entry["kind"]]
        table: Table = kind if kind in _LETTERS else "q" if self.has_q else "values"
        place = self._entry(entry["state"], entry["column"])
        terms = [
            Term(id, self._symbol(id, kind, usual), float(entry[id]), source)
            for id, usual, source in self._terms(entry, kind, table, place)
        ]
        ids = {term.id for term in terms}
        target = (
            "reward" + " + bonus" * ("bonus" in ids) + " + discount * future" * ("future" in ids)
        )
        change = {
            "traced": f"( {target} - base ) * weight",
            "weighted": f"( weight * {target} - old )",
        }
        formula = f"old + alpha * {change.get(kind, f'( {target} - old )')}"
        return Update(table, place, kind == "planned", formula, terms, float(entry["new"]))

    def _terms(
        self, entry: np.void, kind: str, table: Table, place: Entry
    ) -> Iterator[tuple[TermId, str, Entry | None]]:
        letter, span = _LETTERS[table], int(entry["span"])
        here, there = ("(s, a)", "(s′, a′)") if self.has_q else ("(s)", "(s′)")
        # A traced step updates its own entry first, and takes its error from there.
        origin = self._entry(*self.page.updates[["state", "column"]][0].tolist())
        is_earlier = kind == "traced" and place != origin
        yield (
            "old",
            letter + (here.replace("s", "x").replace("a", "b") if is_earlier else here),
            place,
        )
        yield "alpha", "α", None
        yield "reward", "r" if span == 1 else f"Σ γᵏ r ({span} steps)", None
        if entry["bonus"]:
            yield "bonus", "c / √N", None
        if entry["discount"]:
            other = {"q_a": "Q₂(s′, argmax Q₁)", "q_b": "Q₁(s′, argmax Q₂)"}.get(kind)
            source = (
                self._entry(entry["next_state"], entry["next_column"])
                if entry["next_state"] != ANY
                else None
            )
            yield "discount", "γ" + str(span).translate(_RAISED) * (span > 1), None
            yield "future", other or letter + there, source
        if kind == "traced":
            yield "base", letter + here, origin
        if kind in ("traced", "weighted"):
            yield "weight", "e" if kind == "traced" else "ρ", None

    def _symbol(self, id: str, kind: str, usual: str) -> str:
        return self.symbols.get(f"{kind} {id}") or self.symbols.get(id, usual)

    def _entry(self, state: int, column: int) -> Entry:
        action = self.mdp.world.moves[column] if self.has_q and column != ANY else None
        return Entry(self.mdp.cell(state), self.mdp.held(state), action)


_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
