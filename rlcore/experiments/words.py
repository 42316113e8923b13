"""A study in words, for plots, terminals and notebooks."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from rlcore.agents.registry import find_algorithm
from rlcore.experiments.plan import WORLD, Plan
from rlcore.experiments.report import MEASURES, STATISTICS, Measure, Row, Table
from rlcore.pictures import scale

# What it means that runs which finished give a measure no value.
BEYOND: dict[Measure, str] = {
    "policy_value": "never ends",
    "steps_to_optimal": "not reached",
    "steps_to_goal": "not found",
}

_OF_THE_WORLD = {"gamma": ("Discount", "γ")}
_STATISTICS: dict[str, str] = dict(STATISTICS.items()) | {"median": "Median", "share": "Share"}


def number(value: float, digits: int = 6) -> str:
    return scale.number(value, digits, whole=(10 ** min(digits, 3), 1e9))


def counted(count: int, unit: str) -> str:
    return f"{count:,} {unit}{'' if count == 1 else 's'}"


def short(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[: letters - 1] + "…"


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def heading(table: Table, measure: Measure) -> str:
    """With the statistic that the column really is."""
    statistic = _STATISTICS[table.statistics[measure]]
    return f"{MEASURES[measure]} ({statistic.lower()})"


def is_beyond(row: Row, measure: Measure) -> bool:
    """Whether it has no value because its runs did worse than any number says."""
    runs = {
        "policy_value": row.never_ends,
        "steps_to_optimal": row.finished,
        "steps_to_goal": row.never_arrived,
    }
    return bool(runs.get(measure)) and math.isnan(getattr(row, measure).value)


def estimate_text(row: Row, measure: Measure) -> tuple[str, str]:
    """The value, and its interval if it has one."""
    estimate = getattr(row, measure)

    def text(value: float) -> str:
        if math.isnan(value):
            return BEYOND.get(measure, "?")
        return f"{value:.0%}" if measure == "reached" else number(value, 4)

    if math.isnan(estimate.value):
        return BEYOND[measure] if is_beyond(row, measure) else "–", ""
    unit = f" {row.step}s" if measure == "steps_to_optimal" and row.step != "move" else ""
    has_interval = not (math.isnan(estimate.low) and math.isnan(estimate.high))
    interval = f"{text(estimate.low)} to {text(estimate.high)}" * has_interval
    return "≈ " * is_estimated(row, measure) + text(estimate.value) + unit, interval


def is_estimated(row: Row, measure: Measure) -> bool:
    """Returns and regret are earned in training, so they rest on no grade."""
    return row.estimated and measure not in ("regret", "mean_return", "steps_to_goal")


def optimum_name(rows: Iterable[Row]) -> str:
    is_bound = any(row.upper_bound for row in rows)
    return "The upper bound with full sight" if is_bound else "The best possible"


def sight_notes(rows: list[Row]) -> Iterator[str]:
    """What partial sight does to a table's meaning."""
    if any(row.estimated for row in rows):
        yield "Figures marked ≈ are estimated from rollouts, as those policies have memory."
    if any(row.upper_bound for row in rows):
        yield "The optimum, which regret counts from too, is an upper bound: it takes full sight."
    if names := dict.fromkeys(row.label for row in rows if row.upper_bound and row.step == "sweep"):
        yield f"Sweeping planners see the cell even here: {'; '.join(names)}."


def sight_caption(plan: Plan, rows: list[Row], measure: Measure) -> list[str]:
    """The same for a plot of one measure."""
    sentences = []
    if played := [row for row in rows if is_estimated(row, measure)]:
        whose = "; ".join(short(title(plan, row.arm), 50) for row in played)
        where = whose if len(played) <= 3 else f"{len(played)} of {len(rows)} settings"
        sentences.append(f"Estimated from rollouts for policies with memory: {where}.")
    if measure not in ("mean_return", "steps_to_goal") and any(row.upper_bound for row in rows):
        sentences.append("The optimum is an upper bound: it takes full sight.")
    return sentences


def verdicts(table: Table, measures: Iterable[Measure] = MEASURES) -> list[str]:
    """Each verdict once, after the measures that it is about."""
    about = defaultdict[str, list[str]](list)
    for measure in measures:
        if verdict := table.verdicts.get(measure):
            about[verdict].append(MEASURES[measure].lower())
    return [printable(f"{', '.join(names).capitalize()}: {text}") for text, names in about.items()]


def units(rows: list[Row]) -> str:
    """What their steps are, as in "Steps or sweeps"."""
    names = dict.fromkeys(row.step.replace("move", "step") + "s" for row in rows)
    return " or ".join(names).capitalize()


def seeds_text(row: Row) -> str:
    counts = {fate: getattr(row, fate) for fate in ("finished", "failed", "unfinished")}
    return ", ".join(f"{count:,} {fate}" for fate, count in counts.items() if count)


def setting_names(plan: Plan, name: str) -> tuple[str, str]:
    """A swept setting's name for an axis, and a shorter one."""
    field = name.removeprefix(WORLD)
    label, symbol = _OF_THE_WORLD.get(field, (field.replace("_", " ").capitalize(), ""))
    for param in find_algorithm(plan.arms[0].algorithm).params.describe():
        if param.name == name:
            label, symbol = param.label, param.symbol or ""
    return f"{label} {symbol}".strip(), symbol or field.replace("_", " ")


def value_text(value: Any) -> str:
    match value:
        case bool() | None:
            return {True: "on", False: "off", None: "none"}[value]
        case int() | float():
            return number(value, 4)
        case list():
            return short(", ".join(map(value_text, value)), 24)
        case dict():
            return short(" ".join(map(value_text, value.values())), 24)
        case _:
            return short(str(value), 24)


def point_text(plan: Plan, name: str, value: Any) -> str:
    return f"{setting_names(plan, name)[1]} = {value_text(value)}"


def title(plan: Plan, arm: int) -> str:
    """An arm's label, with its point of the sweep."""
    point = ", ".join(point_text(plan, *each) for each in plan.arms[arm].at.items())
    return plan.arms[arm].label + f" ({point})" * bool(point)


def runs_text(plan: Plan) -> str:
    """The seeds and the budget."""
    budgets = {(arm.steps, arm.episodes) for arm in plan.arms} - {(None, None)}
    budget = ""
    if len(budgets) == 1:
        counts = zip(budgets.pop(), ("step", "episode"), strict=True)
        budget = " of " + " or ".join(counted(n, unit) for n, unit in counts if n)
    if plan.seeds == 1:
        return f"One run{budget} (seed {plan.first_seed})"
    seeds = f"seeds {plan.first_seed} to {plan.first_seed + plan.seeds - 1}"
    return f"{plan.seeds:,} runs{budget} each ({seeds})"


def method(plan: Plan, statistic: str, marks: str | None) -> str:
    """Which seeds and statistic a plot shows. `marks` are what shows its intervals."""
    if plan.seeds == 1:
        return f"{runs_text(plan)}, so there is no interval."
    text = f"{_STATISTICS[statistic]} of {runs_text(plan)}."
    kind = "Wilson" if statistic == "share" else "bootstrap"
    return f"{text} {marks} are 95% {kind} confidence intervals." if marks else text


def shortfall(plan: Plan, rows: list[Row]) -> list[str]:
    """Runs that failed or did not finish, and whose they are."""
    sentences = []
    for field, fate in (("failed", "failed"), ("unfinished", "did not finish")):
        counts = {row.arm: getattr(row, field) for row in rows if getattr(row, field)}
        if counts:
            whose = "; ".join(f"{short(title(plan, arm), 50)}: {n:,}" for arm, n in counts.items())
            where = whose if len(counts) <= 3 else f"in {len(counts)} of {len(rows)} settings"
            total = f"{sum(counts.values()):,} of {plan.seeds * len(rows):,}"
            sentences.append(f"{total} runs {fate} ({where}).")
    return sentences
