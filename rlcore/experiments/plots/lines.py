"""The textbook's parameter plots: a measure against the first swept setting."""

from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib import colormaps
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator
from matplotlib.transforms import ScaledTranslation

from rlcore.arrays import Floats
from rlcore.experiments import words
from rlcore.experiments.exports import PlotWish, entry_labels
from rlcore.experiments.plots import figures
from rlcore.experiments.plots.swept import Swept, lay_out
from rlcore.experiments.report import Table

if TYPE_CHECKING:
    from rlcore.experiments.study import Study

TICK_LETTERS = 80  # that fit along the whole figure's width
MARGIN = 0.14  # of the range of values: how far outside it the worst are put
NUDGE = 0.045  # inches between the lines
CROWDED = 0.02  # of the axis

_SCALES = {"log": " (log scale)", "symlog": " (log scale)", "ranks": " (not to scale)"}


def draw_lines(study: Study, table: Table, wish: PlotWish, title: str) -> figures.Plot:
    plan, swept = study.plan, lay_out(study.plan, table, wish.measure)
    (first, values), *second = plan.over.items()
    labels = entry_labels(plan)
    if second:  # a panel for each entry, with a line for each value
        name, others = second[0]
        names = [words.point_text(plan, name, each) for each in others]
        lines = [[np.s_[entry, :, k] for k in range(len(others))] for entry in range(len(labels))]
        colors = _ramp(others)
    else:
        names, colors = labels, [None] * len(labels)
        lines = [[np.s_[entry, :, 0] for entry in range(len(labels))]]
    plot, panels = figures.panels(len(lines))
    x, scale = _places(values)
    style = {"linestyle": ":" if scale == "names" else "-"}
    apart = min(NUDGE, 4 * NUDGE / len(names)) / min(len(panels), 2)
    nudges = apart * (np.arange(len(names)) - (len(names) - 1) / 2)
    for axes, own_lines, label in zip(panels, lines, labels, strict=False):
        handles = [
            _draw_line(axes, x, swept, line, figures.look(index, color) | style, nudges[index])
            for index, (line, color) in enumerate(zip(own_lines, colors, strict=True))
        ]
        optima = _draw_optima(axes, x, [swept.optimum[line] for line in own_lines])
        _mark_x(axes, x, values, scale, TICK_LETTERS // min(len(panels), 3))
        if len(panels) > 1:
            axes.set_title(figures.plain(words.short(label, 28)))
    _mark_y(panels, swept)
    x_label = words.setting_names(plan, first)[0] + _SCALES.get(scale, "")
    figures.label_axes(panels, x_label, swept.label)
    legend = [*zip(handles, names, strict=True)]
    legend += [(line, words.optimum_name(table.rows)) for line in optima[:1]]
    caption = [words.method(plan, swept.statistic, "Bars"), *swept.explanation]
    caption += words.sight_caption(plan, table.rows, swept.measure)
    return figures.finish(plot, title, caption + words.shortfall(plan, table.rows), legend)


def _are_numbers(values: list[Any]) -> bool:
    return all(type(value) in (int, float) for value in values)


def _ramp(values: list[Any]) -> list[Any]:
    """Numbers go from dark to light, in their order."""
    if len(values) < 3 or not _are_numbers(values):
        return [None] * len(values)
    ranks = np.argsort(np.argsort(values))
    return list(colormaps["viridis"](0.85 * ranks / (len(values) - 1)))


def _places(values: list[Any]) -> tuple[Floats, str]:
    """Where they go, and on which scale: a log scale if that spreads them much more evenly."""
    if not _are_numbers(values):
        return np.arange(len(values), dtype=float), "names"
    x = np.array(values, float)
    positive = np.sort(x[x > 0])
    if x.min() >= 0 and len(positive) >= 3 and positive[-1] >= 10 * positive[0]:
        plain, logged = (_gaps(each).max() for each in (positive, np.log(positive)))
        if logged < plain:
            return x, "log" if x.min() > 0 else "symlog"
    if 3 <= len(x) <= 10 and _gaps(np.sort(x)).min() < CROWDED:  # as are 0.5, 0.99 and 0.999
        return np.argsort(np.argsort(x)).astype(float), "ranks"
    return x, "linear"


def _gaps(places: Floats) -> Floats:
    gaps: Floats = np.diff(places) / np.ptp(places)
    return gaps


def _edge(swept: Swept) -> float:
    """Where those that are worse than any number are drawn."""
    shown = np.array([swept.value, swept.low, swept.high, swept.optimum])
    shown = shown[np.isfinite(shown)]
    if not len(shown):
        return 0.0
    margin = MARGIN * (np.ptp(shown) or abs(shown[0]) or 1)
    return float(shown.max() + margin if swept.lower_is_better else shown.min() - margin)


def _draw_line(
    axes: Axes, x: Floats, swept: Swept, line: Any, look: dict[str, Any], nudge: float
) -> Artist:
    """It is `nudge` inches to the right, so that equal values do not hide each other."""
    order, edge = np.argsort(x), _edge(swept)
    value, low, high, is_beyond = (
        each[line][order] for each in (swept.value, swept.low, swept.high, swept.is_beyond)
    )
    (high if swept.lower_is_better else low)[swept.is_open[line][order]] = edge
    bars = np.repeat(x[order], 3), np.transpose([low, high, low * np.nan]).ravel()
    hollow: dict[str, Any] = look | {"markerfacecolor": "white", "markeredgecolor": look["color"]}
    hollow |= {"markeredgewidth": 1, "linestyle": ""}
    drawn = [
        *axes.plot(*bars, color=look["color"], linewidth=1),
        *axes.plot(x[order], np.where(is_beyond, edge, np.nan), **hollow),
        *axes.plot(x[order], value, **look),
    ]
    shifted = axes.transData + ScaledTranslation(nudge, 0, axes.figure.dpi_scale_trans)
    for each in drawn:
        each.set_transform(shifted)
    return drawn[-1]


def _draw_optima(axes: Axes, x: Floats, optima: list[Floats]) -> list[Artist]:
    order, drawn = np.argsort(x), list[Artist]()
    for optimum in np.unique([each for each in optima if np.isfinite(each).any()], axis=0):
        if np.ptp(optimum) == 0:
            drawn.append(axes.axhline(optimum[0], **figures.OPTIMUM))
        else:
            drawn += axes.plot(x[order], optimum[order], **figures.OPTIMUM)
    return drawn


def _mark_x(axes: Axes, x: Floats, values: list[Any], scale: str, letters: int) -> None:
    """Ticks are at the values that were tried, as far as there is room."""
    if scale == "symlog":
        axes.set_xscale("symlog", linthresh=x[x > 0].min(), linscale=0.4)
    elif scale == "log":
        axes.set_xscale("log")
    texts = [words.value_text(value) for value in values]
    along = axes.xaxis.get_transform().transform(x)
    low, span = along.min(), np.ptp(along) or 1
    kept, free_from = [], -np.inf
    for index in np.argsort(x):
        middle, half = letters * (along[index] - low) / span, (len(texts[index]) + 1.5) / 2
        if middle - half >= free_from or scale == "names":
            kept.append(index)
            free_from = middle + half
    is_tight = scale == "names" and len(texts) * max(map(len, texts)) > letters
    slant: dict[str, Any] = {"rotation": 35, "ha": "right"} if is_tight else {}
    axes.set_xticks(x[kept], [figures.plain(texts[index]) for index in kept], **slant)
    axes.xaxis.set_minor_locator(NullLocator())
    ends = np.array([low - 0.05 * span, low + 1.05 * span])
    axes.set_xlim(*axes.xaxis.get_transform().inverted().transform(ends))


def _mark_y(panels: list[Axes], swept: Swept) -> None:
    axes, edge = panels[0], _edge(swept)  # the others share its scale
    axes.yaxis.set_major_formatter(figures.ticks(is_share=swept.measure == "reached"))
    if swept.measure == "reached":
        axes.set_ylim(-0.03, 1.03)
    if not (swept.is_beyond | swept.is_open).any():
        if np.isnan(swept.value).all():
            figures.leave_blank(panels)
        return
    bottom, top = axes.get_ylim()
    gap = 0.06 * (top - bottom)
    fence = edge - gap if swept.lower_is_better else edge + gap
    low, high = (bottom, fence - gap / 3) if swept.lower_is_better else (fence + gap / 3, top)
    has_numbers = np.isfinite([swept.value, swept.optimum]).any()
    ticks = [tick for tick in axes.get_yticks() if low <= tick <= high and has_numbers]
    axes.set_yticks([*ticks, edge], [*(words.number(round(t, 12)) for t in ticks), swept.beyond])
    axes.set_ylim((bottom, edge + gap) if swept.lower_is_better else (edge - gap, top))
    for each in panels:
        each.axhspan(edge - gap, edge + gap, color="#eef0f3", linewidth=0, zorder=0)
