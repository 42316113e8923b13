"""A lesson once it has been read."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from rlcore import InputError, World
from rlcore.chance import Seed
from rlcore.experiments.plan import Entry
from rlcore.experiments.report import Measure, Metric
from rlcore.runs.events import Count
from rlcore.validation import Strict
from rlcore.worlds.moves import Cell, Move

Pace = Annotated[float, Field(ge=0.1, le=1e9, description="Steps a second")]
Words = Annotated[str, Field(min_length=1, max_length=500)]
Path = Annotated[str, Field(pattern=r"^[a-z_][a-z_0-9]*(\.-?[A-Za-z_0-9]{1,40})*$", max_length=200)]


class LessonShow(Strict):
    """What to look at. Whatever is null stays as it is."""

    layer: str | None = None
    cell: Cell | None = None
    arrows: Literal["greedy", "chances"] | None = None
    chart: str | None = None
    speed: Pace | None = None


class LessonSetup(Strict):
    """A new run; or with no `algorithm`, an episode to play by hand."""

    world: World
    algorithm: str | None = None
    params: dict[str, Any] = Field({})
    seed: Seed = 0
    steps: Count | None = None
    episodes: Count | None = None


class LessonPrediction(Strict):
    question: Words
    options: list[Words] = Field(min_length=2, max_length=8)
    answer: Words

    @model_validator(mode="after")
    def _check_answer(self) -> Self:
        if len(set(self.options)) < len(self.options):
            raise InputError("an option is given twice", ("options",))
        if self.answer not in self.options:
            raise InputError("it must be one of the options, letter for letter", ("answer",))
        return self


class LessonRun(Strict):
    steps: Count | None = None
    episodes: Count | None = None
    to: Literal["end"] | None = None
    speed: Pace | None = None
    set_params: dict[str, Any] | None = Field(None, min_length=1)
    set_world: dict[str, Any] | None = Field(None, min_length=1)

    @model_validator(mode="after")
    def _check_one(self) -> Self:
        if [self.steps, self.episodes, self.to].count(None) != 2:
            raise InputError("give one of `steps: N`, `episodes: N` and `to: end`")
        return self


class LessonStudy(Strict):
    world: World
    entries: list[Entry]
    seeds: int
    first_seed: int
    steps: int | None
    episodes: int | None
    over: dict[str, list[Any]]
    metric: Metric | None = Field(description="The curve to show")
    measure: Measure | None = Field(description="The measure to show")


class LessonMatrix(Strict):
    policy: str | list[Any] | None = Field(None, description="By default the run's, or uniform")
    epsilon: float | None = Field(None, ge=0, le=1)


class Claim(Strict):
    """`is` is a keyword in Python, so the reader passes it as `equals`."""

    of: Path
    equals: bool | float | str | list[Any] | None = None
    within: float = Field(1e-9, ge=0)
    above: float | Path | None = None
    below: float | Path | None = None
    moves: list[Move] | None = Field(None, max_length=10_000)
    line: int

    @model_validator(mode="after")
    def _check_something(self) -> Self:
        if not self.has_equals and self.above is None and self.below is None:
            raise InputError("a claim needs `is`, `above` or `below`")
        return self

    @property
    def has_equals(self) -> bool:
        return "equals" in self.model_fields_set


class LessonStep(Strict):
    title: str
    line: int
    text: str = Field(description="HTML, in which the author's own tags are escaped")
    notice: str = Field(description="The same, to be shown once the step has been run")
    setup: LessonSetup | None = None
    show: LessonShow = LessonShow()
    predict: LessonPrediction | None = None
    run: LessonRun | None = None
    compare: LessonStudy | None = None
    matrix: LessonMatrix | None = None
    claims: list[Claim] = Field([], exclude=True)


class Lesson(Strict):
    title: str
    summary: str = Field(description="HTML, as a step's text")
    steps: list[LessonStep]
