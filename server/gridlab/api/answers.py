"""What the server answers, for the OpenAPI description and the page's types.

Answers are encoded straight from arrays, not through these models; the tests hold the two together.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from gridlab.live.run import Loading, Status
from rlcore import World
from rlcore.agents.settings import ParamInfo
from rlcore.exact.diagnosis import Diagnostic
from rlcore.mdp.trail import MoveRecord
from rlcore.runs.backup import Backup
from rlcore.runs.events import Moment
from rlcore.runs.explanation import Explanation
from rlcore.runs.snapshot import CellDistribution
from rlcore.worlds.moves import Cell, Move
from rlcore.worlds.tiles import Tile

Number = float | None
Table = list[list[Number]]
ActionTable = list[list[list[Number]]]
Metrics = dict[str, bool | int | float | str | None]
OnlyWith = dict[str, list[Any]] | None


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Problem(Answer):
    detail: str


class Possession(Answer):
    owner: str = Field(description="A student's id, or `teacher`")
    shared: bool = Field(description="Whether every student can read it")


class Health(Answer):
    status: Literal["ok"]
    version: str
    ready: bool = Field(description="False while kernels compile; requests wait meanwhile")
    limits: dict[str, float] = Field(description="Empty for one who is not signed in")


class BookEntry(Answer):
    algorithm: str
    params: dict[str, Any]


class Book(Answer):
    """The experiment that a preset's source runs in it. With `world`, it is a study's request."""

    entries: list[BookEntry]
    steps: int | None
    episodes: int | None


class Preset(Answer):
    id: str
    name: str
    teaches: str
    source: str
    book: Book | None
    world: World
    tiles: dict[str, Tile]


class Named(Answer):
    id: str
    label: str


class LayerInfo(Named):
    help: str
    quantity: Literal["amount", "count", "signed", "worth"]
    only_with: OnlyWith = Field(description="It matters only if one of these has such a value")


class ChartInfo(Named):
    help: str
    series: list[str] = Field(description="Ids of metrics, which are keys of `updates`")
    log: bool
    only_with: OnlyWith


class Algorithm(Answer):
    id: str
    name: str
    family: str
    summary: str
    rule: str
    source: str
    step: Literal["move", "sweep", "update"]
    params: list[ParamInfo]
    layers: list[LayerInfo]
    metrics: list[Named]
    charts: list[ChartInfo]
    deep: bool = Field(description="Whether it trains a neural network")
    stochastic: bool = Field(description="Whether `behavior` is the policy that it learns")
    estimates: Literal["policy", "behavior"] | None = Field(
        description="The table whose true values its `values` try to predict"
    )


class SolutionSummary(Answer):
    rows: int
    cols: int
    open_cells: int
    moves: list[Move]
    tiles: dict[str, Tile]
    start_value: Number
    success_rate: Number
    path_steps: int | None
    path: list[Cell] = Field(description="From the first start, if nothing slips")
    diagnostics: list[Diagnostic]
    key_colors: list[str] = Field(description="`held` is a bit mask over these")


class SolutionTables(Answer):
    values: Table
    q: ActionTable
    policy: ActionTable
    advantage: ActionTable | None = Field(None, description="Only when a policy is given")
    visits: Table | None = Field(None, description="Discounted; only when a policy is given")
    signs: list[list[int]] | None = Field(
        description="What each cell looks like: a bit for each blocked side (up 1, right 2, "
        "down 4, left 8), or −1 where the agent takes no action. Null with full sight"
    )


class SolutionWithKeys(SolutionTables):
    keys: list[str]


class Solution(SolutionSummary, SolutionTables):
    by_keys: list[SolutionWithKeys] = Field(description="The tables for `held` = 1, 2, ...")


class Scores(Answer):
    policy_value: Number = Field(description="Null if it is not finite")
    optimal_value: Number
    optimal: bool
    success_rate: float
    expected_steps: Number = Field(description="Null if an episode may never end")
    value_error: Number
    arrows: int = Field(description="Cells where the policy prefers some actions to others")
    wrong_arrows: int = Field(description="Those where a preferred action is not optimal")
    upper_bound: bool = Field(
        description="`optimal_value` takes full sight, which this world does not give"
    )
    estimated: bool = Field(description="The policy has memory, so it was played, not solved")
    rollouts: int = Field(description="How many episodes an estimate rests on")
    value_low: Number = Field(description="The 95% interval of an estimated `policy_value`")
    value_high: Number
    success_low: Number = Field(description="The same for `success_rate`")
    success_high: Number


class Grade(Scores):
    step: int = Field(description="The step that was graded; it can lag while a run plays")
    advice: str | None = Field(description="What to change, if it ends as short as this")


class Counters(Answer):
    seed: int
    steps: int
    episodes: int
    truncated_episodes: int
    metrics: Metrics
    reading: int | None = Field(description="The sign that the agent now sees, after any noise")


class Layer(Answer):
    values: Table
    q: ActionTable | None
    visits: Table
    policy: ActionTable
    behavior: ActionTable
    layers: dict[str, Table | ActionTable]
    true_values: Table | None = Field(
        description="Exact, for the policy that `values` are about; in a frame they can lag"
    )


class LayerWithKeys(Layer):
    keys: list[str]


class Tables(Layer):
    by_keys: list[LayerWithKeys] = Field(description="The tables for `held` = 1, 2, ...")


class Snapshot(Counters, Tables):
    grade: Grade
    explanation: Explanation | None


class EpisodeBucket(Answer):
    episode: int = Field(description="Its first episode, counted from 1")
    step: int = Field(description="The step at which its last episode ended")
    count: int
    return_mean: float
    return_min: float
    return_max: float
    length_mean: float
    length_min: float
    length_max: float


class SweepBucket(Answer):
    step: int
    count: int
    delta: Number = Field(description="The largest change in any of its sweeps")
    improvements: int = Field(description="How many of its steps improved the policy")


class Mark(Answer):
    step: int
    episode: int
    policy_value: Number
    value_error: Number
    optimal_value: Number
    predicted_value: Number = Field(description="Its `values` at the start, if it `estimates`")
    true_value: Number = Field(description="What they are predictions of")
    value_low: Number = Field(description="The 95% interval of `policy_value`, if it is estimated")
    value_high: Number


class Curves(Answer):
    curve: list[EpisodeBucket]
    sweeps: list[SweepBucket]
    updates: list[dict[str, Number]] = Field(
        description="The algorithm's `charts`: a `step`, and each series' mean since the row before"
    )
    grades: list[Mark]
    moments: list[Moment] = Field(description="Where the world or the parameters changed")


class History(Curves):
    first_episode: int = Field(description="The episode that `returns` begins with, from 1")
    returns: list[float] = Field(description="Each episode's sum of rewards, undiscounted")
    lengths: list[int] = Field(description="Each episode's moves")


class Rollout(Answer):
    moves: list[MoveRecord]
    total_reward: float
    success: bool
    truncated: bool


Place = Annotated[int | None, Field(description="In the queue for the CPU; 1 is next")]


class StatusMessage(Answer):
    type: Literal["status"]
    status: Status
    error: str | None
    loading: Loading | None
    place: Place


class CurveMessage(Curves):
    type: Literal["curve"]


class FrameState(Counters):
    type: Literal["frame"]
    status: Status
    error: str | None
    loading: Loading | None
    place: Place
    speed: Number
    last_step: int
    era: str
    explanation: Explanation | None = Field(description="Null while it plays too fast to read")
    grade: Grade | None
    agent: Cell | None
    agent_held: int
    moves: list[MoveRecord]
    path: list[Cell]
    path_arrives: bool


class FrameMessage(FrameState, Tables):
    """A frame of the JSON stream."""


class PackedTable(Answer):
    dtype: Literal["float32", "uint8"]
    shape: list[int]
    offset: int


class CellReport(Answer):
    cell: Cell
    value: Number
    q: list[Number] | None
    policy: list[float]
    behavior: list[float]
    tried: list[int] | None
    policy_value: Number = Field(description="Its entry of `true_values`")
    true_value: Number
    true_q: list[Number]
    optimal: list[bool]
    layers: dict[str, Number | list[Number]]
    backup: Backup | None = Field(description="A planner's latest step at this cell")
    distribution: CellDistribution | None


class FrameHeader(FrameState):
    """The header of a frame of the binary stream."""

    cell: CellReport | None
    held: int = Field(description="The keys that the tables and `cell` are for")
    tables: dict[str, PackedTable]


class SolutionHeader(SolutionSummary):
    """The header of a solution in binary form."""

    type: Literal["solution"]
    held: int
    tables: dict[str, PackedTable]


def problems(*codes: int, thing: str = "run") -> dict[int | str, dict[str, Any]]:
    meanings = {
        404: f"There is no such {thing}",
        409: "The run has ended, has no tables, or would not replay as it was stored",
        429: "A limit has been reached; see Retry-After",
    }
    return {code: {"model": Problem, "description": meanings[code]} for code in codes}
