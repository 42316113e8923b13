"""What worlds, solutions, results and grades look like in a notebook."""

from functools import singledispatch
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator

from rlcore.arrays import Bools, Floats
from rlcore.exact.chain import Chain
from rlcore.exact.grade import Grade, Judge
from rlcore.exact.marking import Marking
from rlcore.exact.solution import Solution
from rlcore.experiments.study import Study
from rlcore.experiments.words import counted
from rlcore.mdp.build import build_mdp
from rlcore.mdp.tables import row_any
from rlcore.pictured import Png
from rlcore.pictures import colors
from rlcore.pictures.figures import Sheet, png
from rlcore.pictures.scale import number
from rlcore.runs.records import Rows
from rlcore.runs.result import Result
from rlcore.worlds import load


@singledispatch
def picture(thing: Any) -> Figure:
    """A world, solution, result, grade or study as a matplotlib Figure, to change or save."""
    world = load(thing)
    sheet = Sheet(build_mdp(world))
    sheet.title(world.name or "A world")
    rules = {"γ": world.gamma, "step reward": world.step_reward, "slip": world.slip}
    facts = [f"{name} {number(value, digits=3)}" for name, value in rules.items()]
    sheet.write(" · ".join([f"{world.rows} × {world.cols}", *facts]))
    sheet.boards()
    return sheet.finish()


def show(thing: Any) -> Png:
    figure = picture(thing)
    width, height = (round(inches * 96) for inches in figure.get_size_inches())
    return png(figure), {"width": width, "height": height}


@picture.register
def _(study: Study) -> Figure:
    return study.plot()


@picture.register
def _(solution: Solution) -> Figure:
    is_best = solution.state_policy is solution.optimum.policy
    best = "Upper bound, with full sight" if solution.world.is_hidden else "The best possible"
    sheet = _sheet(solution, best if is_best else "A policy's exact values")
    sheet.write(_worth(solution.start_value, solution.success_rate).capitalize())
    for diagnostic in solution.diagnostics:
        sheet.write(diagnostic.message, color=colors.BAD)
    values = np.where(solution.possible, solution.state_values[: solution.mdp.n_states], np.nan)
    arrows = Judge(solution).preferred(solution.state_policy) & solution.possible[:, None]
    sheet.boards(values, arrows)
    return sheet.finish()


@picture.register
def _(marking: Marking) -> Figure:
    values, title = marking.state_values, "Your table"
    if values is not None:
        values = _learned(values, marking.preferred)
    else:
        values = Chain(marking.solution.mdp, marking.state_policy).values()
        title = "Your policy and its exact values"
    sheet = _sheet(marking.solution, title)
    sheet.write(_verdict(marking))
    for note in marking.notes:
        sheet.write(note, color=colors.BAD)
    sheet.boards(values[: len(marking.wrong)], marking.preferred, marking.wrong)
    return sheet.finish()


@picture.register
def _(result: Result) -> Figure:
    sheet = _sheet(result.judge.solution, result.algorithm.name)
    facts = [counted(result.steps, result.algorithm.step.replace("move", "step"))]
    if result.capture.tried is not None:
        facts += [counted(result.episodes, "episode"), f"seed {result.seed}"]
    sheet.write(" · ".join(facts))
    sheet.write(_verdict(result.grade))
    values = _learned(result.capture.tables.values, result.preferred)
    wrong = None if result.is_purblind else result.judge.wrong(result.preferred)
    sheet.boards(values, result.preferred, wrong)
    if result.curve:
        charts = sheet.charts("Return per episode", "Steps per episode")
        for ax, name in zip(charts, ("return", "length"), strict=True):
            _draw_episodes(ax, result.curve, name)
    elif sweeps := [row for row in result.sweeps if 0 < row["delta"] < np.inf]:
        (ax,) = sheet.charts("Largest change in a sweep")
        ax.semilogy(*([row[name] for row in sweeps] for name in ("step", "delta")), colors.GOOD)
        _label_counts(ax, "sweep")
    return sheet.finish()


def _sheet(solution: Solution, title: str) -> Sheet:
    mdp, world = solution.mdp, solution.world
    layers = solution.possible.reshape(-1, mdp.n_cells).any(axis=1)
    sheet = Sheet(mdp, np.flatnonzero(layers).tolist() or [0])
    sheet.title(f"{title} · {world.name}" if world.name else title)
    return sheet


def _learned(values: Floats, arrows: Bools) -> Floats:
    """A 0 without an arrow is untouched. Where values are negative it would look the best."""
    return np.where((values == 0) & ~row_any(arrows), np.nan, values)


def _worth(value: float, success_rate: float) -> str:
    worth = f"worth {number(value)} from the start" if np.isfinite(value) else "no finite value"
    return worth + (f" · reaches a goal {100 * success_rate:.3g}% of the time" * (success_rate > 0))


def _verdict(grade: Grade) -> str:
    worth = f"is worth {number(grade.policy_value)}"
    if grade.estimated:
        worth += f" (estimated: {number(grade.value_low)} to {number(grade.value_high)})"
    worth = worth if np.isfinite(grade.policy_value) else "never ends"
    limit = "the upper bound, with full sight," if grade.upper_bound else "the best possible"
    best = "optimal" if grade.optimal else f"{limit} is {number(grade.optimal_value)}"
    arrows = (
        "" if grade.upper_bound else f" · {grade.wrong_arrows:,} of {grade.arrows:,} arrows wrong"
    )
    return f"Its policy {worth} · {best}{arrows}"


def _draw_episodes(ax: Axes, curve: Rows, name: str) -> None:
    """Each bucket faintly, under a running mean."""
    episodes, means = (np.array([row[key] for row in curve]) for key in ("episode", f"{name}_mean"))
    window = np.ones(1 + len(means) // 25)
    smooth = (
        np.convolve(means, window)[: len(means)]
        / np.convolve(np.ones(len(means)), window)[: len(means)]
    )
    ax.plot(episodes, means, color=colors.GOOD_RAMP[1], linewidth=0.7, alpha=0.7)
    ax.plot(episodes, smooth, color=colors.GOOD, linewidth=1.3, marker="o" * (len(means) == 1))
    # The first episodes can be so bad that the rest would be a flat line.
    low, high = np.quantile(means, [0.02, 0.98], method="nearest")
    if low < high:
        ax.set_ylim(low - (high - low) / 10, high + (high - low) / 10)
    ax.yaxis.set_major_locator(MaxNLocator(4))
    ax.yaxis.set_major_formatter(lambda value, _: number(value))
    _label_counts(ax, "episode")


def _label_counts(ax: Axes, unit: str) -> None:
    ax.xaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
    ax.xaxis.set_major_formatter(EngFormatter(sep=""))
    ax.set_xlabel(unit, size=8, color=colors.MUTED, labelpad=2)
    ax.margins(x=0)
