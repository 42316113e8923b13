"""What every plot of a study shares: its look, title, legend and caption, and its files.

Nothing here touches pyplot, so there is no window to open and no figure to close.
"""

import io
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib.style
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, PercentFormatter

from rlcore.experiments.exports import Format
from rlcore.experiments.plots import fonts
from rlcore.experiments.words import number, printable, short

INK, FAINT = "#1b2230", "#59616f"
WIDTH, PANEL_HEIGHT, LINE_HEIGHT = 7.0, 3.6, 0.17  # inches; a page's text is about as wide
TITLE_LETTERS, CAPTION_LETTERS, LEGEND_LETTERS = 68, 120, 100  # that fit across it
DOTS_PER_INCH = 200

# Okabe and Ito's colours, which stay apart with any colour blindness. In grey the markers do it.
COLORS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#000000", "#56b4e9", "#d55e00")
MARKERS = "os^Dv<>PXp*h"
OPTIMUM: dict[str, Any] = {"color": FAINT, "linestyle": (0, (5, 3)), "linewidth": 1.1}

_STYLE = {
    "font.size": 9,
    "axes.titlesize": 9.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": FAINT,
    "axes.labelcolor": INK,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e6e8ec",
    "text.color": INK,
    "xtick.color": FAINT,
    "ytick.color": FAINT,
    "lines.linewidth": 1.5,
    "lines.markersize": 4.5,
    "legend.frameon": False,
    "pdf.fonttype": 42,  # TrueType, as publishers ask
    "svg.fonttype": "none",  # text stays text, which can be searched, edited and read aloud
    "svg.hashsalt": "gridlab",  # so that the same study gives the same file
}
_settings_lock = threading.RLock()  # matplotlib has one set of settings for all threads


@contextmanager
def styled() -> Iterator[None]:
    with _settings_lock, matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a label may be in any script
        yield


class Plot(Figure):
    """A matplotlib figure, which a notebook shows without pyplot."""

    def render(self, format: Format) -> bytes:
        file = io.BytesIO()
        undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(format)
        with styled():
            if fonts.wide_texts(self):  # their fonts are seldom TrueType, so they go in as shapes
                matplotlib.rcParams["pdf.fonttype"] = 3
            self.savefig(file, format=format, metadata=undated)
        return file.getvalue()

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return self.render("png"), {"width": round(100 * self.get_figwidth())}


def panels(count: int, height: float = PANEL_HEIGHT, across: int = 3) -> tuple[Plot, list[Axes]]:
    """Panels on the same scales, at most `across` to a row."""
    rows = -(-count // across)
    cols = -(-count // rows)
    size = WIDTH, height * (1 if rows == 1 else 0.7 * rows)
    plot = Plot(figsize=size, dpi=DOTS_PER_INCH, layout="constrained")
    grid = list(plot.subplots(rows, cols, sharex=True, sharey=True, squeeze=False).flat)
    for index in range(count, len(grid)):
        grid[index].remove()
        grid[index - cols].tick_params(labelbottom=True)
    return plot, grid[:count]


def label_axes(axes: Sequence[Axes], x: str, y: str) -> None:
    """Those at the edge, where panels share them."""
    for each in axes:
        if each.xaxis.get_tick_params().get("labelbottom"):
            each.set_xlabel(plain(x))
        if each.yaxis.get_tick_params().get("labelleft"):
            each.set_ylabel(plain(y))


def leave_blank(axes: Sequence[Axes]) -> None:
    """In place of a scale that would mean nothing."""
    for each in axes:
        each.set_yticks([])
        each.text(0.5, 0.5, "Nothing to show", ha="center", color=FAINT, transform=each.transAxes)


def finish(
    plot: Plot, title: str, caption: Sequence[str], legend: Sequence[tuple[Artist, str]] = ()
) -> Plot:
    """Put the title and legend above the panels and the caption below, on more paper."""
    heading = fonts.wrap(title, TITLE_LETTERS, lines=2)
    footing = fonts.wrap(" ".join(caption), CAPTION_LETTERS, lines=12)
    names = [short(name, LEGEND_LETTERS - 10) for _, name in legend]
    widths = [8 + fonts.width(name) for name in names] or [0]
    cols = len(widths) if sum(widths) <= LEGEND_LETTERS else max(1, LEGEND_LETTERS // max(widths))
    above = 0.12 + 0.22 * len(heading)
    keyed = 1.2 * LINE_HEIGHT * -(-len(legend) // cols) + 0.06 * bool(legend)
    below = 0.12 + 0.85 * LINE_HEIGHT * len(footing)
    height = plot.get_figheight() + above + keyed + below
    plot.set_figheight(height)
    rect = (0.005, below / height, 0.985, 1 - (above + keyed + below) / height)
    plot.set_layout_engine("constrained", rect=rect)
    lines = "\n".join(map(plain, heading)), "\n".join(map(plain, footing))
    plot.text(0.012, 1 - 0.1 / height, lines[0], size=11, weight="bold", va="top")
    plot.text(0.012, 0.07 / height, lines[1], size=7.5, color=FAINT, va="bottom", linespacing=1.35)
    if legend:
        place: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (0.007, 1 - above / height)}
        handles = [handle for handle, _ in legend]
        plot.legend(handles, map(plain, names), ncols=cols, borderaxespad=0, **place)
    fonts.lend_fonts(plot)
    return plot


def look(index: int, color: Any = None) -> dict[str, Any]:
    """How the line of that number is drawn."""
    return {
        "color": COLORS[index % len(COLORS)] if color is None else color,
        "marker": MARKERS[index % len(MARKERS)],
        "markeredgecolor": "white",
        "markeredgewidth": 0.5,
        "markersize": 6,
    }


def ticks(is_share: bool = False) -> FuncFormatter | PercentFormatter:
    return PercentFormatter(1, 0) if is_share else FuncFormatter(lambda x, _: number(round(x, 12)))


def plain(text: str) -> str:
    """Users' text, with nothing that matplotlib would read as maths or that XML forbids."""
    return printable(text).replace("$", r"\$")
