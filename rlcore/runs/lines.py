"""A number worked out from others, each with the place in a table that it came from."""

from collections.abc import Mapping
from dataclasses import dataclass

from rlcore.agents.journal import Working
from rlcore.worlds.moves import Cell, Move


@dataclass(frozen=True)
class Entry:
    """A place in a table. Without an action it is a cell's value, or all of its actions."""

    cell: Cell
    held: int
    action: Move | None


@dataclass(frozen=True)
class Term:
    id: str
    symbol: str
    value: float
    entry: Entry | None  # where it was read, if from a table


@dataclass(frozen=True)
class Line:
    """A number, and how it came about. One without a formula came from a network."""

    label: str
    symbol: str
    formula: str | None
    terms: list[Term]
    result: float
    entry: Entry | None  # where the network gave it


def lines_of(
    workings: list[Working], numbers: dict[str, float], places: Mapping[str, Entry | None]
) -> list[Line]:
    terms = {w.id: Term(w.id, w.symbol, numbers[w.id], places.get(w.place or "")) for w in workings}
    lines = []
    for working in (each for each in workings if each.is_shown):
        words, own = dict.fromkeys((working.formula or "").split()), terms[working.id]
        used = [terms[word] for word in words if word in terms]
        lines.append(Line(working.label, own.symbol, working.formula, used, own.value, own.entry))
    return lines
