"""Learning curves, with their bands."""

from typing import TYPE_CHECKING

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from rlcore.experiments import words
from rlcore.experiments.exports import MOST_LINES, PlotWish, chosen_arms, entry_labels, usual_metric
from rlcore.experiments.plan import Plan
from rlcore.experiments.plots import figures
from rlcore.experiments.report import METRICS, Curve, Row, Table
from rlcore.validation import InputError

if TYPE_CHECKING:
    from rlcore.experiments.study import Study

EARLY = 0.05  # of a curve; its first returns can be a hundred times the rest
MARKERS = 8  # on each curve


def draw_curves(study: Study, table: Table, wish: PlotWish, title: str) -> figures.Plot:
    plan, arms = study.plan, chosen_arms(study.plan, wish.arms)
    if len(arms) > MOST_LINES:
        raise InputError(f"a plot has room for {MOST_LINES} curves, not {len(arms)}", ("arms",))
    metric, by = wish.metric or usual_metric(plan), wish.by or study.axis
    curves = [study.curve(arm, metric, by, wish.statistic) for arm in arms]
    rows = [table.rows[arm] for arm in arms]
    plot, (axes,) = figures.panels(1)
    legend = [
        (_draw_curve(axes, curve, index, len(curves)), _name(plan, curve))
        for index, curve in enumerate(curves)
    ]
    caption = [words.method(plan, "share" if metric == "reached" else wish.statistic, "Bands")]
    if metric == "return" and (optimum := _draw_optima(axes, plan, rows)):
        legend.append((optimum, words.optimum_name(rows)))
    if metric == "reached":
        axes.set_ylim(-0.03, 1.03)
        caption += words.sight_caption(plan, rows, "reached")
    elif metric != "cumulative_reward" and _zoom_past_the_start(axes, curves):
        caption.append("The earliest values are off the scale.")
    if any(row.failed for row in rows) and metric != "reached":
        caption.append("Runs that failed have no curve.")
    if len(arms) < len(plan.arms):
        caption.append(f"{len(arms)} of the study's {len(plan.arms)} settings are shown.")
    axes.set_xlim(0, max((curve.x[-1] for curve in curves if len(curve.x)), default=1))
    axes.xaxis.set_major_formatter(figures.ticks())
    axes.locator_params("x", integer=True, nbins=6)
    axes.yaxis.set_major_formatter(figures.ticks(is_share=metric == "reached"))
    drawn = [row for row, curve in zip(rows, curves, strict=True) if len(curve.x)]
    if not drawn:
        figures.leave_blank([axes])
    x = "Episodes" if by == "episode" else words.units(drawn or rows)
    figures.label_axes([axes], x, METRICS[metric])
    return figures.finish(plot, title, caption + words.shortfall(plan, rows), legend)


def _draw_curve(axes: Axes, curve: Curve, index: int, count: int) -> Artist:
    look = figures.look(index)
    axes.fill_between(curve.x, curve.low, curve.high, color=look["color"], alpha=0.2, linewidth=0)
    # Markers are evenly spread along x, and each curve's are offset from the others'.
    places = (np.arange(MARKERS) + (index + 0.5) / count) / MARKERS * curve.x.max(initial=0)
    markers = np.isin(np.arange(len(curve.x)), curve.x.searchsorted(places))
    return axes.plot(curve.x, curve.value, markevery=markers, linewidth=1.2, **look)[0]


def _name(plan: Plan, curve: Curve) -> str:
    arm = plan.arms[curve.arm]
    parts = [arm.label] if len(entry_labels(plan)) > 1 or not arm.at else []
    name = ", ".join(parts + [words.point_text(plan, *each) for each in arm.at.items()])
    return name if len(curve.x) else f"{name} (no curve)"


def _draw_optima(axes: Axes, plan: Plan, rows: list[Row]) -> Artist | None:
    """Returns are not discounted, so the optimal value bounds them only where γ is 1."""
    if any(plan.worlds[plan.arms[row.arm].world].gamma < 1 for row in rows):
        return None
    optima = {row.optimal_value for row in rows if np.isfinite(row.optimal_value)}
    lines = [axes.axhline(value, **figures.OPTIMUM) for value in sorted(optima)]
    return lines[0] if lines else None


def _zoom_past_the_start(axes: Axes, curves: list[Curve]) -> bool:
    """Fit the scale to all but the earliest values, if those would flatten the rest."""
    later = [
        column[int(EARLY * len(column)) :]
        for curve in curves
        for column in (curve.value, curve.low, curve.high)
    ]
    optima = [line.get_ydata() for line in axes.lines[len(curves) :]]
    values = np.concatenate([*later, *optima])
    values = values[np.isfinite(values)]
    bottom, top = axes.get_ylim()
    if not len(values) or not 0 < 2 * (span := np.ptp(values)) < top - bottom:
        return False
    low, high = values.min() - 0.15 * span, values.max() + 0.15 * span
    axes.set_ylim(max(bottom, low), min(top, high))
    return bool(axes.dataLim.y0 < low or axes.dataLim.y1 > high)
