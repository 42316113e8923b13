"""What the API says of a study. The tests hold these models to rlcore.experiments.report."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from gridlab.api.answers import ActionTable, Answer, Number, Possession, Table
from gridlab.api.library import Preview
from gridlab.api.requests import Label
from gridlab.api.world_field import WorldField
from gridlab.store.studies import StudyStatus
from rlcore.experiments.plan import MAX_ENTRIES, Entry, Plan, StudyWish, as_entry
from rlcore.experiments.report import Axis, Measure, Standing, Statistic


class EntryRequest(Entry):
    """One of the things compared. An algorithm's id alone will do."""

    world: WorldField | None = Field(None, description="In place of the study's")


class StudyRequest(StudyWish):
    world: WorldField
    entries: list[Annotated[EntryRequest, BeforeValidator(as_entry, str | EntryRequest)]] = Field(  # type: ignore[assignment]
        min_length=1, max_length=MAX_ENTRIES
    )
    name: Label | None = None


class Estimate(Answer):
    """A statistic over seeds with its 95% interval, which one seed alone does not have."""

    value: Number
    low: Number
    high: Number
    standing: Standing | None = Field(description="Against the best arm")


class StudyRow(Answer):
    """One arm's line of the table. The first three counts add up to the number of seeds."""

    arm: int
    label: str
    at: dict[str, Any]
    step: Literal["move", "sweep", "update"] = Field(description="What its steps are")
    finished: int
    failed: int
    unfinished: int
    error: str | None = Field(description="Of the first seed that failed")
    never_ends: int = Field(description="Seeds whose final policy has no finite value")
    never_arrived: int = Field(description="Seeds that found no goal from a start")
    ended_optimal: int
    optimal_value: Number
    upper_bound: bool = Field(description="`optimal_value` takes full sight, which it lacks")
    estimated: bool = Field(description="Its policies have memory, so were graded by rollouts")
    policy_value: Estimate
    reached: Estimate = Field(description="The share of seeds that were optimal at some grade")
    steps_to_optimal: Estimate = Field(description="The median; null unless most got there")
    regret: Estimate
    mean_return: Estimate
    steps_to_goal: Estimate = Field(description="The median; null unless most found one")


class StudyTable(Answer):
    statistic: Statistic = Field(description="As asked for")
    statistics: dict[Measure, Literal["mean", "iqm", "median", "share"]] = Field(
        description="As used for each measure"
    )
    rows: list[StudyRow]
    verdicts: dict[Measure, str] = Field(description="Who leads, and whether by more than noise")
    notes: list[str] = Field(description="On seeds that failed, did not finish or never end")


class RunSummary(Answer):
    """One seed of one arm. An `unfinished` one was cancelled, or has yet to run."""

    arm: int
    label: str
    algorithm: str
    at: dict[str, Any]
    seed: int
    status: Literal["finished", "failed", "unfinished"]
    error: str | None
    steps: int
    episodes: int
    policy_value: Number = Field(description="Of the final policy; null if it never ends")
    optimal: bool
    steps_to_optimal: int | None
    regret: Number
    mean_return: Number
    steps_to_goal: int | None = Field(description="Until an episode from a start ended in one")
    estimated: bool = Field(description="`policy_value` is from rollouts; otherwise it is exact")


class StudyCurve(Answer):
    """A statistic over `seeds` seeds, with its 95% band. Empty if the arm has no such curve."""

    arm: int
    seeds: int
    x: list[float]
    value: list[Number]
    low: list[Number]
    high: list[Number]


class StudyBoard(Answer):
    """Means over `seeds` seeds, with no keys held; null where nobody stands."""

    arm: int
    seeds: int
    values: Table
    visits: Table | None
    policy: ActionTable


class StudyBrief(Possession):
    id: str
    url: str = Field(description="Shows the study in a browser")
    name: str | None
    title: str = Field(description="What it compares, in words")
    status: StudyStatus
    done: int = Field(description="Runs that have finished or failed")
    total: int
    created: datetime
    world_name: str
    preview: Preview


class StudyInfo(StudyBrief):
    error: str | None
    request: StudyRequest = Field(description="As it was given, with its worlds in full")
    plan: Plan
    axis: Axis = Field(description="What its curves are drawn against, by default")
    table: StudyTable
    runs: list[RunSummary] | None = Field(None, description="Left out with `runs=false`")
