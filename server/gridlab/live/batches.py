"""What a user's training loop sends: its episodes, and its tables along the way."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from gridlab.live.given import Given, GivenSnapshot, episodes_in, with_episodes
from gridlab.live.solutions import Solutions
from rlcore import InputError
from rlcore.exact.grade import Judge
from rlcore.mdp.policies import LARGEST
from rlcore.mdp.sampling import KEPT_EPISODES
from rlcore.runs.events import Budget
from rlcore.runs.records import History
from rlcore.runs.snapshot import Snapshot
from rlcore.runs.spec import Spec
from rlcore.validation import Strict

MAX_TABLES, MAX_LENGTH = 64, 10**9

Table = list[Any] | dict[str, Any]
Moves = Annotated[
    str | list[str] | None,
    Field(description="The table's order of actions, if not the world's: a list, or `frozen_lake`"),
]


class GivenTables(Strict):
    """Each is flat, in the grid's shape, or keyed by observation or cell."""

    q: Table | None = None
    policy: str | Table | None = Field(None, description="Chances, or an action for each state")
    values: Table | None = None
    moves: Moves = None

    @property
    def tables(self) -> dict[str, Any]:
        every = {"q": self.q, "policy": self.policy, "values": self.values}
        return {name: table for name, table in every.items() if table is not None}


class Progress(GivenTables):
    """The tables as they stood after so many steps and episodes."""

    step: Budget
    episode: Budget = 0


class Batch(Strict):
    """Sending one twice does no harm."""

    tables: list[Progress] = Field([], max_length=MAX_TABLES, description="Oldest first")
    after: Budget | None = Field(
        None,
        description="How many episodes came before these. If the run has fewer, these are left "
        "out, to be sent again from its `episodes`. By default, they follow those that it has",
    )
    returns: list[Annotated[float, Field(ge=-LARGEST, le=LARGEST)]] = Field(
        [], max_length=KEPT_EPISODES
    )
    lengths: list[Annotated[int, Field(ge=0, le=MAX_LENGTH)]] | None = Field(
        None, max_length=KEPT_EPISODES, description="One for each return; 1 if left out"
    )
    has_lengths: bool = Field(False, description="Whether steps and lengths count real moves")
    end: Literal["finished", "stopped", "failed"] | None = None
    error: str | None = Field(None, max_length=1000, description="Why it failed")

    @model_validator(mode="after")
    def _check_lengths(self) -> Self:
        if self.lengths is not None and len(self.lengths) != len(self.returns):
            raise InputError("give as many lengths as returns", ("lengths",))
        return self


@dataclass(frozen=True)
class Intake:
    snapshots: list[Snapshot]  # oldest first
    history: History


def read_batch(batch: Batch, spec: Spec, solutions: Solutions, history: History) -> Intake:
    """For a worker thread."""
    known = 0 if batch.after is None else episodes_in(history) - batch.after
    if 0 <= known < len(batch.returns):
        lengths = batch.lengths or [1] * len(batch.returns)
        history = with_episodes(history, batch.returns[known:], lengths[known:])
    snapshots: list[Snapshot] = []
    for each in batch.tables:
        if not each.tables:
            raise InputError("give a policy, q or values", ("tables",))
        snapshots.append(snapshot_of(each, spec, solutions, batch.has_lengths))
    return Intake(snapshots, history)


def snapshot_of(each: Progress, spec: Spec, solutions: Solutions, has_lengths: bool) -> Snapshot:
    judge = Judge(solutions.of(spec.era_at(each.step).world))
    given = Given.read(judge.mdp, each.moves, **each.tables)
    judge.solve()  # a small world's frames are made on the event loop, where none may be
    return GivenSnapshot(spec, judge, given, each.step, each.episode, has_lengths)
