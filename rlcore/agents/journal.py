"""The updates of a learner's latest step, as its own loop wrote them down.

Every update has the form

    new = old + α · (target − base) · weight,    target = reward + bonus + discount · future

but for ordinary importance sampling, where the weight scales the target alone.
"""

from typing import Any, Literal, NamedTuple

import numpy as np

from rlcore.agents.filtered import Filtered
from rlcore.agents.tree import Searched
from rlcore.arrays import Floats, Ints, Records
from rlcore.kernels import inline

KEPT_UPDATES = 64

KINDS = ("real", "planned", "traced", "weighted", "q_a", "q_b")
REAL, PLANNED, TRACED, WEIGHTED, Q_A, Q_B = range(len(KINDS))
CHOICES = ("greedy", "tied", "exploring", "policy", "steered", "replayed")
GREEDY, TIED, EXPLORING, POLICY, STEERED, REPLAYED = range(len(CHOICES))
UNDECIDED = ANY = -1  # as an action; as the column or state that a target's future came from


class Target(NamedTuple):
    reward: float  # the discounted sum of `span` rewards
    bonus: float
    discount: float  # 0 past the end of an episode
    future: float
    next_state: int
    next_column: int
    span: int


class Journal(NamedTuple):
    decisions: Records  # [2] the action last taken, and the one chosen for the next step
    counts: Records  # [1] the updates of the `latest` step, and their `total`
    updates: Records  # the latest step's first, then a ring of the rest


_NUMBERS = ("old", "new", "alpha", "reward", "bonus", "discount", "future", "weight", "base")
_PLACES = ("kind", "state", "column", "next_state", "next_column", "span")
_UPDATE = np.dtype([(name, "f8") for name in _NUMBERS] + [(name, "i8") for name in _PLACES])
_DECISION = np.dtype([("action", "i8"), ("choice", "i8"), ("chance", "f8")])
_COUNTS = np.dtype([("latest", "i8"), ("total", "i8")])


def new_journal() -> Journal:
    decisions = np.zeros(2, _DECISION)
    decisions["action"] = UNDECIDED
    return Journal(decisions, np.zeros(1, _COUNTS), np.zeros(KEPT_UPDATES, _UPDATE))


@inline
def value_of(target: Target) -> float:
    return target.reward + target.bonus + target.discount * target.future


@inline
def note(
    journal: Journal,
    is_noted: bool,
    kind: int,
    state: int,
    column: int,
    old: float,
    new: float,
    alpha: float,
    target: Target,
    weight: float,
    base: float,
) -> None:
    """Count an update, and write it down if this step may be the last before a pause."""
    counts = journal.counts[0]
    counts["total"] += 1
    if not is_noted:
        return
    number = counts["latest"]
    counts["latest"] += 1
    entry = journal.updates[1 + (number - 1) % (KEPT_UPDATES - 1) if number else 0]
    entry["kind"], entry["state"], entry["column"] = kind, state, column
    entry["old"], entry["new"], entry["alpha"] = old, new, alpha
    entry["reward"], entry["bonus"], entry["span"] = target.reward, target.bonus, target.span
    entry["discount"], entry["future"] = target.discount, target.future
    entry["next_state"], entry["next_column"] = target.next_state, target.next_column
    entry["weight"], entry["base"] = weight, base


class Drawn(NamedTuple):
    """One sample of a deep learner's latest batch, with the numbers that its update worked out."""

    update: int
    step: int
    batch_size: int
    state: int
    action: int
    next_state: int  # ANY past the end of an episode
    numbers: dict[str, float]
    params: Any  # as they were then


class Working(NamedTuple):
    """A line that explains one of those numbers. Its formula is on the ids of the others."""

    id: str
    label: str
    symbol: str
    formula: str | None = None
    place: Literal["pair", "here", "next"] | None = None  # where a network gave it
    is_shown: bool = True  # or only a term in other lines


class Plan(NamedTuple):
    """K actions that a learned model would take next, and what it expects of them."""

    actions: Ints  # [K]
    rewards: Floats  # [K] each of these is for an episode that has come so far
    ends: Floats  # [K] the chance that the move ends it
    values: Floats  # [K + 1] before the first move, then after each


class Page(NamedTuple):
    """A copy of what the journal says of the latest step."""

    choice: str
    chance: float  # with which the learner took that action
    updates: Records  # in the order made; of too many, the first and the latest
    count: int  # type: ignore[assignment]
    drawn: Drawn | None = None
    filtered: Filtered | None = None
    searched: Searched | None = None  # the search that chose the action
    plan: Plan | None = None  # that search's best line, if it was made in a learned model


def read_page(journal: Journal) -> Page:
    count, decision = int(journal.counts["latest"][0]), journal.decisions[0]
    updates = journal.updates[:count].copy()
    if count > KEPT_UPDATES:
        updates[1:] = np.roll(updates[1:], 1 - count)
    return Page(CHOICES[decision["choice"]], float(decision["chance"]), updates, count)
