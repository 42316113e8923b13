"""Whole pictures: boards under a title and a legend. They never touch pyplot."""

import io
import math
import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from rlcore.arrays import Bools, Floats
from rlcore.mdp.keys import keys_in
from rlcore.mdp.model import MDP
from rlcore.pictures import colors
from rlcore.pictures.board import draw_board, draw_legend
from rlcore.pictures.scale import Scale

DPI = 144  # twice the points, for dense screens
# In points.
MARGIN, LINE, GAP = 14, 15, 12
MIN_WIDTH, MAX_WIDTH, MAX_HEIGHT, MAX_CELL = 440, 720, 520, 52
CHART_HEIGHT = 110


def png(figure: Figure) -> bytes:
    figure.savefig(file := io.BytesIO(), format="png", dpi=figure.dpi)
    return file.getvalue()


class Sheet:
    """A figure that is filled from the top down. It is measured in points."""

    def __init__(self, mdp: MDP, layers: Sequence[int] = (0,)) -> None:
        """It has a board for each set of keys in `layers`."""
        self.mdp, self.layers = mdp, layers
        self._across = max(range(1, len(layers) + 1), key=self._cell_size)
        self._cell = self._cell_size(self._across)
        self.width = max(MIN_WIDTH, self._across * (self._cell * mdp.world.cols + GAP) - GAP)
        self._figure, self._top = Figure(dpi=DPI, facecolor=colors.BACKGROUND), 0.0
        self._figure.set_layout_engine("none")  # whatever the user's rcParams say
        self._figure.set_size_inches(1 / 72, 1 / 72)  # so that until the end, a point is a unit
        self._boxes: dict[Axes, tuple[float, float, float, float]] = {}

    def _cell_size(self, across: int) -> float:
        world, down = self.mdp.world, math.ceil(len(self.layers) / across)
        wide = (MAX_WIDTH - GAP * (across - 1)) / (across * world.cols)
        return min(MAX_CELL, wide, MAX_HEIGHT * min(down, 1.5) / (down * world.rows))

    def axes(self, left: float, width: float, height: float, down: float = 0) -> Axes:
        box = left, self._top + down, width, height
        ax = self._figure.add_axes(box)
        self._boxes[ax] = box
        return ax

    def skip(self, height: float) -> None:
        self._top += height

    def write(self, text: str, size: float = 9.5, color: str = colors.MUTED, **style: Any) -> None:
        for line in textwrap.wrap(text, int(self.width / (size * 0.56)), max_lines=4):
            self._label(line, 0, size, color, **style)
            self.skip(size * 1.55)

    def title(self, text: str) -> None:
        self.write(text, 11, colors.TEXT, weight="bold")

    def _label(self, text: str, left: float, size: float, color: str, **style: Any) -> None:
        ax = self.axes(left, 1, size)
        ax.set_axis_off()
        ax.text(0, 0.1, text, size=size, color=color, parse_math=False, **style)

    def boards(
        self, values: Floats | None = None, arrows: Bools | None = None, wrong: Bools | None = None
    ) -> None:
        """From tables by state."""
        mdp, scale = self.mdp, None
        if values is not None:
            scale = Scale.of(np.where(mdp.acts, values, np.nan))
            self._legend(scale, wrong is not None and bool(wrong.any()))
        width, height = self._cell * mdp.world.cols, self._cell * mdp.world.rows
        named = LINE if len(self.layers) > 1 else 0
        self.skip(4)
        for index, held in enumerate(self.layers):
            left = index % self._across * (width + GAP)
            if named:
                keys = ", ".join(keys_in(mdp.key_colors, held))
                self._label(f"Holding {keys}" if keys else "No keys", left, 9, colors.TEXT)
            ax = self.axes(left, width, height, down=named)
            draw_board(ax, mdp, values, arrows, wrong, scale, held=held)
            if (index + 1) % self._across == 0 or index + 1 == len(self.layers):
                self.skip(named + height + GAP)

    def _legend(self, scale: Scale, has_wrong: bool) -> None:
        self.skip(3)
        self._label("Value", 0, 9, colors.TEXT)
        left = 42 + 6 * len(scale.ends()[0])
        draw_legend(self.axes(left, 100, 7, down=1.5), scale)
        if has_wrong:
            self._label("○ wrong arrow", left + 165, 9, colors.WRONG)
        self.skip(LINE)

    def charts(self, *titles: str) -> list[Axes]:
        """Side by side, with room for their ticks."""
        width, made = self.width / len(titles), []
        for index, title in enumerate(titles):
            self._label(title, index * width, 9, colors.TEXT, weight="bold")
            ax = self.axes(index * width + 44, width - 56, CHART_HEIGHT - LINE, down=LINE + 4)
            ax.set_facecolor(colors.CARD)
            ax.spines[:].set_visible(False)
            ax.tick_params(which="both", length=0, labelsize=8, labelcolor=colors.MUTED)
            ax.grid(axis="y", color=colors.LINE)
            made.append(ax)
        self.skip(CHART_HEIGHT + 2 * LINE + GAP)
        return made

    def finish(self) -> Figure:
        width, height = self.width + 2 * MARGIN, self._top - GAP + 2 * MARGIN
        self._figure.set_size_inches(width / 72, height / 72)
        for ax, (left, top, wide, high) in self._boxes.items():
            bottom = height - MARGIN - top - high
            ax.set_position(((left + MARGIN) / width, bottom / height, wide / width, high / height))
        return self._figure
