"""A study as tidy CSV: a line for each observation, and a column for each swept setting."""

import csv
import io
import json
import math
from collections.abc import Iterable, Iterator
from dataclasses import fields
from typing import TYPE_CHECKING, Any, Literal, get_args

from rlcore.experiments.exports import PlotWish, chosen_arms, usual_metric
from rlcore.experiments.report import MEASURES, RunSummary, Statistic
from rlcore.validation import InputError, unknown

if TYPE_CHECKING:
    from rlcore.experiments.study import Study

Sheet = Literal["runs", "table", "curves"]

_FORMULA_SIGNS = ("=", "+", "-", "@")
_OF_THE_ARM = ("arm", "label", "algorithm")
_OF_THE_RUN = [each.name for each in fields(RunSummary) if each.name not in (*_OF_THE_ARM, "at")]
_OF_THE_ROW: tuple[str, ...] = (
    "finished",
    "failed",
    "unfinished",
    "never_ends",
    "never_arrived",
    "ended_optimal",
    "optimal_value",
)
_OF_THE_ROW += ("upper_bound", "estimated")
_OF_THE_ESTIMATE = ("value", "low", "high", "standing")

Line = tuple[int, Iterable[Any]]  # an arm, and what is said of it


def to_csv(study: Study, sheet: Sheet, wish: PlotWish) -> bytes:
    """`wish` chooses the statistic, and the curves as it would for a plot."""
    match sheet:
        case "runs":
            return _runs(study)
        case "table":
            return _table(study, wish.statistic)
        case "curves":
            return _curves(study, wish)
    raise InputError(unknown("sheet", sheet, get_args(Sheet)))


def _runs(study: Study) -> bytes:
    """A line for each arm and seed, whether it finished or not."""
    lines = ((run.arm, _pick(run, _OF_THE_RUN)) for run in study.runs)
    return _write(study, _OF_THE_RUN, lines)


def _table(study: Study, statistic: Statistic) -> bytes:
    """A line for each arm and measure."""
    table = study.table(statistic)

    def lines() -> Iterator[Line]:
        for row in table.rows:
            for measure in MEASURES:
                estimate = _pick(getattr(row, measure), _OF_THE_ESTIMATE)
                counts = _pick(row, _OF_THE_ROW)
                yield row.arm, (measure, table.statistics[measure], *estimate, *counts)

    return _write(study, ("measure", "statistic", *_OF_THE_ESTIMATE, *_OF_THE_ROW), lines())


def _curves(study: Study, wish: PlotWish) -> bytes:
    """A line for each point of each arm's curve."""
    plan, by = study.plan, wish.by or study.axis
    metric = wish.metric or usual_metric(plan)
    named = "share" if metric == "reached" else wish.statistic

    def lines() -> Iterator[Line]:
        for arm in chosen_arms(plan, wish.arms) if wish.arms else range(len(plan.arms)):
            curve = study.curve(arm, metric, by, wish.statistic)
            columns = (column.tolist() for column in (curve.value, curve.low, curve.high))
            for point in zip(map(int, curve.x), *columns, strict=True):
                yield arm, (metric, named, curve.seeds, *point)

    names = ("metric", "statistic", "seeds", by, "value", "low", "high")
    return _write(study, names, lines())


def _pick(record: object, names: Iterable[str]) -> list[Any]:
    return [getattr(record, name) for name in names]


def _write(study: Study, names: Iterable[str], lines: Iterable[Line]) -> bytes:
    leads = [
        [_cell(value) for value in (index, arm.label, arm.algorithm, *arm.at.values())]
        for index, arm in enumerate(study.plan.arms)
    ]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*_OF_THE_ARM, *study.plan.over, *names])
    writer.writerows([*leads[arm], *map(_cell, rest)] for arm, rest in lines)
    return text.getvalue().encode(errors="replace")


def _cell(value: Any) -> Any:
    """A number that is not finite is left blank, and no text can be taken for a formula."""
    match value:
        case float():
            return value if math.isfinite(value) else None
        case bool() | list() | dict():
            return json.dumps(value)
        case str() if value.lstrip().startswith(_FORMULA_SIGNS):
            return f"'{value}"
        case _:
            return value
