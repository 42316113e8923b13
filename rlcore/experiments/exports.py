"""Choosing a plot of a study, and naming it. This needs no matplotlib."""

import os
from pathlib import Path
from typing import Literal, get_args

from pydantic import Field

from rlcore.agents.registry import find_algorithm
from rlcore.experiments.plan import Plan
from rlcore.experiments.report import Axis, Measure, Metric, Statistic
from rlcore.experiments.words import setting_names
from rlcore.validation import InputError, Strict

Kind = Literal["curves", "lines", "heatmap"]
Format = Literal["svg", "png", "pdf"]

FORMATS: dict[str, Format] = {f".{format}": format for format in get_args(Format)}
MOST_LINES = 12  # that can be told apart in one panel


class PlotWish(Strict):
    """What is left out is chosen to suit the study."""

    kind: Kind | None = None
    statistic: Statistic = "mean"
    metric: Metric | None = Field(None, description="What curves show")
    by: Axis | None = None
    arms: tuple[int, ...] | None = Field(None, description="Those that get a curve")
    measure: Measure | None = Field(None, description="What lines and heatmaps show")
    title: str | None = None

    def kind_for(self, plan: Plan) -> Kind:
        """Or say why the study has no such plot."""
        sizes = [len(values) for values in plan.over.values()]
        is_crowded = len(sizes) == 2 and sizes[1] > MOST_LINES
        if self.kind is None:
            wants_curves = not sizes or self.metric or self.by or self.arms
            return "curves" if wants_curves else "heatmap" if is_crowded else "lines"
        if self.kind != "curves" and not sizes:
            raise InputError(f"only a sweep can be drawn as {self.kind!r}; use 'curves'", ("kind",))
        if self.kind == "lines" and is_crowded:
            raise InputError(f"{sizes[1]} lines are too many to read; use 'heatmap'", ("kind",))
        return self.kind


def chosen_arms(plan: Plan, arms: tuple[int, ...] | list[int] | None) -> list[int]:
    """Each once; by default, as many as a plot has room for."""
    for arm in arms or ():
        plan.check_arm(arm, ("arms",))
    return list(dict.fromkeys(arms or range(min(MOST_LINES, len(plan.arms)))))


def usual_metric(plan: Plan) -> Metric:
    return "return" if _has_episodes(plan) else "reached"


def usual_measure(plan: Plan) -> Measure:
    return "mean_return" if _has_episodes(plan) else "steps_to_optimal"


def _has_episodes(plan: Plan) -> bool:
    return any(find_algorithm(arm.algorithm).step == "move" for arm in plan.arms)


def entry_labels(plan: Plan) -> list[str]:
    return list({arm.entry: arm.label for arm in plan.arms}.values())


def title_of(plan: Plan) -> str:
    """What the study compares, in words."""
    names = labels = entry_labels(plan)
    if any("," in label or len(label) > 30 for label in labels):  # they would be hard to read
        names = list(dict.fromkeys(find_algorithm(arm.algorithm).name for arm in plan.arms))
    title = " against ".join(names)
    if len(names) > 2:
        last = names[2] if len(names) == 3 else f"{len(names) - 2} more"
        title = f"{names[0]}, {names[1]} and {last}"
    if len(names) < len(labels):
        title += f" in {len(labels)} variants"
    if plan.over:
        title += ", by " + " and ".join(setting_names(plan, name)[1] for name in plan.over)
    return title


def full_title(plan: Plan) -> str:
    """With the world's name, if there is just one."""
    names = {world.name for world in plan.worlds}
    return (f"{names.pop()}: " if len(names) == 1 and all(names) else "") + title_of(plan)


def format_of(path: str | os.PathLike[str]) -> Format:
    if (format := FORMATS.get(Path(path).suffix.lower())) is None:
        raise InputError(f"cannot write {path}: its name must end in {' or '.join(FORMATS)}")
    return format
