"""The board in a terminal: orange for bad, blue for good, as on the page."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from rich.console import Console
from rich.text import Text

from rlcore.arrays import Bools, Floats
from rlcore.exact.solution import Solution
from rlcore.mdp.keys import keys_in
from rlcore.mdp.model import KINDS, MDP
from rlcore.worlds.moves import MOVES

ARROWS = dict(zip(MOVES, "↑↗→↘↓↙←↖•", strict=True))
LETTERS = {
    "start": "S",
    "goal": "G",
    "pit": "H",
    "cliff": "C",
    "portal": "@",
    "key": "K",
    "door": "D",
}
RAMP = np.array([(224, 130, 20), (243, 243, 243), (24, 105, 184)])
WALL, CLIFF = "#3a414e on #3a414e", "#ffffff on #8a3f08"
NUMBER_WIDTHS, GLYPH_WIDTH = (7, 6, 5), 2  # columns for a cell, with a gap or fence at its right

Shade = Callable[[float], str]


def draw_board(
    console: Console, solution: Solution, values: Floats, arrows: Bools, wrong: Bools | None = None
) -> None:
    """Tables by state, as a board for each possible set of keys. Detail yields to width."""
    mdp, world = solution.mdp, solution.world
    widths = (*NUMBER_WIDTHS, GLYPH_WIDTH)
    width = next((width for width in widths if width * world.cols <= console.width), None)
    if width is None:
        size = f"{world.rows} x {world.cols}"
        console.print(f"{size} is too wide for this terminal; --json has it all.")
        return
    low, high = _range(values[solution.possible])
    board = _Board(mdp, values, arrows, wrong, _shades(low, high), width)
    for held in sorted({0, *np.flatnonzero(solution.possible) // mdp.n_cells}):
        if mdp.key_colors:
            console.print(f"Keys held: {', '.join(keys_in(mdp.key_colors, held)) or 'none'}")
        for first in range(held * mdp.n_cells, (held + 1) * mdp.n_cells, world.cols):
            states = range(first, first + world.cols)
            for face in (board.number, board.marks) if width > GLYPH_WIDTH else (board.glyph,):
                console.print(Text.assemble(*(board.paint(state, face) for state in states)))
    if console.color_system and low < high:
        ramp = ((" ", board.shade(value)) for value in np.linspace(low, high, 16))
        console.print(Text.assemble(f"{low:.3g} ", *ramp, f" {high:.3g}"))


def _range(values: Floats) -> tuple[float, float]:
    """Leaves out the extremes, and is centred on 0 if both signs occur."""
    finite = values[np.isfinite(values)]
    low, high = np.percentile(finite, [2, 98], method="nearest") if len(finite) else (0, 0)
    return (-max(-low, high), max(-low, high)) if low < 0 < high else (low, high)


def _shades(low: float, high: float) -> Shade:
    def shade(value: float) -> str:
        place = np.interp(value, (low, high), (0, 1)) if low < high and np.isfinite(value) else 0.5
        red, green, blue = (int(np.interp(place, (0, 0.5, 1), channel)) for channel in RAMP.T)
        return f"{'#ffffff' if place > 0.85 else '#1b2230'} on rgb({red},{green},{blue})"

    return shade


@dataclass
class _Board:
    mdp: MDP
    values: Floats
    arrows: Bools
    wrong: Bools | None
    shade: Shade
    width: int

    def __post_init__(self) -> None:
        self.fences = set(self.mdp.world.fences)

    def paint(self, state: int, face: Callable[[int], str]) -> tuple[str, str]:
        kind, cell, width = KINDS[self.mdp.kinds[state]], self.mdp.cell(state), self.width
        if kind == "wall":
            return "#" * width, WALL
        text = face(state).center(width - 1) + ("|" if (*cell, "right") in self.fences else " ")
        value = self.values[state] if self.mdp.acts[state] else np.nan
        style = CLIFF if kind == "cliff" else self.shade(value)
        is_fenced = (*cell, "down") in self.fences and face != self.number
        return text, style + (" underline" if is_fenced else "")

    def number(self, state: int) -> str:
        value = self.values[state]
        if not self.mdp.acts[state]:
            return ""
        if not np.isfinite(value):
            return "?"
        power = f"{value:.0e}".replace("e+0", "e").replace("e+", "e")
        forms = (f"{value:.2f}", f"{value:.1f}", f"{value:.0f}", power)
        return next((form for form in forms if len(form) < self.width), "…")

    def marks(self, state: int) -> str:
        letter, arrows = self._letter(state), self._arrows(state)
        flag = "!" if self.wrong is not None and self.wrong[state] else ""
        fits = len(letter + arrows + flag) < self.width
        return letter + (arrows if fits else "*") + flag

    def glyph(self, state: int) -> str:
        return (self._letter(state) or self._arrows(state) or "·")[0]

    def _letter(self, state: int) -> str:
        return LETTERS.get(KINDS[self.mdp.kinds[state]], "")

    def _arrows(self, state: int) -> str:
        if self._letter(state) not in ("", "S"):  # every action is the same there
            return ""
        moves = zip(self.mdp.world.moves, self.arrows[state], strict=True)
        return "".join(ARROWS[move] for move, shown in moves if shown)
