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
from rlcore.pictures.colors import CARD, CLIFF, FLOOR, WALL, ink_on, rgb
from rlcore.pictures.scale import Scale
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
NUMBER_WIDTHS, GLYPH_WIDTH = (7, 6, 5), 2  # columns for a cell, with a gap or fence at its right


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
    scale = Scale.of(values[solution.possible])
    board = _Board(mdp, values, arrows, wrong, scale, width)
    for held in sorted({0, *np.flatnonzero(solution.possible) // mdp.n_cells}):
        if mdp.key_colors:
            console.print(f"Keys held: {', '.join(keys_in(mdp.key_colors, held)) or 'none'}")
        for first in range(held * mdp.n_cells, (held + 1) * mdp.n_cells, world.cols):
            states = range(first, first + world.cols)
            for face in (board.number, board.marks) if width > GLYPH_WIDTH else (board.glyph,):
                console.print(Text.assemble(*(board.paint(state, face) for state in states)))
    if console.color_system:
        ramp = ((" ", _style(scale, value)) for value in np.linspace(scale.low, scale.high, 16))
        low, high = scale.ends()
        console.print(Text.assemble(f"{low} ", *ramp, f" {high}"))


def _style(scale: Scale, value: float) -> str:
    fill = scale.colors(np.array(value)) if np.isfinite(value) else rgb(FLOOR)
    return f"{_written(ink_on(fill))} on {_written(fill)}"


def _written(color: Floats) -> str:
    return "rgb({},{},{})".format(*np.rint(255 * color).astype(int))


@dataclass
class _Board:
    mdp: MDP
    values: Floats
    arrows: Bools
    wrong: Bools | None
    scale: Scale
    width: int

    def __post_init__(self) -> None:
        self.fences = set(self.mdp.world.fences)

    def paint(self, state: int, face: Callable[[int], str]) -> tuple[str, str]:
        kind, cell, width = KINDS[self.mdp.kinds[state]], self.mdp.cell(state), self.width
        if kind == "wall":
            return "#" * width, f"{WALL} on {WALL}"
        text = face(state).center(width - 1) + ("|" if (*cell, "right") in self.fences else " ")
        value = self.values[state] if self.mdp.acts[state] else np.nan
        style = f"{CARD} on {CLIFF}" if kind == "cliff" else _style(self.scale, value)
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
