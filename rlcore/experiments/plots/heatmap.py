"""A sweep as a heatmap: the first setting across, and the second, or else the entries, down."""

from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.patches import Rectangle

from rlcore.arrays import Floats
from rlcore.experiments import words
from rlcore.experiments.exports import PlotWish, entry_labels
from rlcore.experiments.plots import figures
from rlcore.experiments.plots.swept import Swept, lay_out
from rlcore.experiments.report import Table

if TYPE_CHECKING:
    from rlcore.experiments.study import Study

MOST_NUMBERS, MOST_ROWS = 12, 20  # across and down; with more, cells have only their colour
BLANK = "#eef0f3"


def draw_heatmap(study: Study, table: Table, wish: PlotWish, title: str) -> figures.Plot:
    plan, swept = study.plan, lay_out(study.plan, table, wish.measure)
    (first, values), *second = plan.over.items()
    labels, across = entry_labels(plan), [words.value_text(value) for value in values]
    cells = np.arange(swept.value.size).reshape(swept.value.shape)
    if second:
        name, others = second[0]
        grids, y = cells.transpose(0, 2, 1), words.setting_names(plan, name)[0]
        down = [words.value_text(value) for value in others]
    else:
        grids, y, down = cells.transpose(2, 0, 1), "", [words.short(each, 28) for each in labels]
    height = min(1.1 + 0.4 * len(down), 5.5)
    plot, panels = figures.panels(len(grids), height * (1.3 if len(grids) > 2 else 1), across=2)
    room = MOST_NUMBERS // min(len(grids), 2)
    has_numbers = len(across) <= room and len(down) <= MOST_ROWS
    colors, extend = _colors(swept)
    for axes, grid, label in zip(panels, grids, labels, strict=False):
        _draw_cells(axes, grid, swept, colors, has_numbers)
        axes.set_xticks(*_ticks(across, room), **_slant(across, room))
        axes.set_yticks(*_ticks(down, MOST_ROWS))
        if len(panels) > 1:
            axes.set_title(figures.plain(words.short(label, 36)))
    if not second:
        panels[0].invert_yaxis()
    figures.label_axes(panels, words.setting_names(plan, first)[0], y)
    ticks = figures.ticks(is_share=swept.measure == "reached")
    if np.isfinite(swept.value).any():
        plot.colorbar(colors, ax=panels, label=swept.label, format=ticks, extend=extend)
    caption = [words.method(plan, swept.statistic, None), "Brighter is better."]
    if swept.is_best.any():
        close = "; dotted ones are within noise of it" * bool(swept.is_close.any())
        several = swept.is_best.sum() > 1
        best = (
            "A framed cell is the best in its world" if several else "The framed cell is the best"
        )
        caption.append(f"{best}{close}.")
    elif swept.is_close.any():
        caption.append("Dotted cells lead, within noise of each other.")
    if swept.is_beyond.any() and not has_numbers:
        caption.append(f"× stands for “{swept.beyond}”.")
    caption += words.sight_caption(plan, table.rows, swept.measure)
    caption += swept.explanation + words.shortfall(plan, table.rows)
    return figures.finish(plot, title, caption)


def _colors(swept: Swept) -> tuple[ScalarMappable, str]:
    """The scale, and the end at which it is cut so that a few disasters hide nothing."""
    sign = -1 if swept.lower_is_better else 1
    worth: Floats = sign * swept.value[np.isfinite(swept.value)]
    low, high, is_cut = 0.0, 1.0, False
    if len(worth) and swept.measure != "reached":
        lowest, quartile, high = np.percentile(worth, [0, 25, 100])
        floor = high - 2 * (high - quartile)
        is_cut = lowest < floor < high
        low = floor if is_cut else lowest if lowest < high else high - 1
        low, high = sorted((sign * low, sign * high))
    ramp = colormaps["viridis_r" if swept.lower_is_better else "viridis"].with_extremes(bad=BLANK)
    extend = "neither" if not is_cut else "max" if swept.lower_is_better else "min"
    return ScalarMappable(Normalize(low, high), ramp), extend


def _draw_cells(
    axes: Axes, grid: Any, swept: Swept, colors: ScalarMappable, has_numbers: bool
) -> None:
    """`grid` holds the number of each cell's arm."""
    values = swept.value.flat[grid]
    axes.grid(False)
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)
    paint: dict[str, Any] = {"cmap": colors.cmap, "norm": colors.norm}
    axes.pcolormesh(values, edgecolor="white", linewidth=0.5 * has_numbers, **paint)
    for (row, col), arm in np.ndenumerate(grid):
        value = values[row, col]
        ink = "white" if np.dot(colors.to_rgba(value)[:3], (0.3, 0.59, 0.11)) < 0.5 else figures.INK
        if swept.is_beyond.flat[arm]:
            text = swept.beyond.replace(" ", "\n") if has_numbers else "×"
        else:
            text = _cell_text(value, swept) if has_numbers else ""
        if text:
            axes.text(col + 0.5, row + 0.5, text, color=ink, size=7.5, ha="center", va="center")
        if (is_best := swept.is_best.flat[arm]) or swept.is_close.flat[arm]:
            line: dict[str, Any] = {"linewidth": 1.8} if is_best else {"linestyle": ":"}
            frame = Rectangle((col + 0.05, row + 0.07), 0.9, 0.86, fill=False, color=ink, **line)
            axes.add_patch(frame)


def _cell_text(value: float, swept: Swept) -> str:
    if np.isnan(value):
        return "–"
    return f"{value:.0%}" if swept.measure == "reached" else words.number(value, 3)


def _ticks(texts: list[str], most: int) -> tuple[Floats, list[str]]:
    stride = -(-len(texts) // most)
    return np.arange(0.5, len(texts), stride), [figures.plain(text) for text in texts[::stride]]


def _slant(texts: list[str], room: int) -> dict[str, Any]:
    is_tight = min(len(texts), room) * max(map(len, texts)) > 5 * room
    return {"rotation": 35, "ha": "right"} if is_tight else {}
