"""The agent on its board, as an environment renders it: an RGB image."""

from functools import cache

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from rlcore.mdp.model import MDP
from rlcore.pictures import colors
from rlcore.pictures.board import draw_board

SIDE, MAX_CELL = 768, 64  # pixels


class Camera:
    """Draws the board once for each set of keys, so that a frame costs one copy."""

    def __init__(self, mdp: MDP) -> None:
        self.mdp, self._boards = mdp, dict[int, Image.Image]()
        self._cell = int(np.clip(SIDE // max(mdp.world.rows, mdp.world.cols), 1, MAX_CELL))
        self._cell += self._cell % 2  # video needs even sides
        longer_side = self._cell * max(mdp.world.rows, mdp.world.cols)
        self._agent = _agent(max(self._cell * 9 // 16, longer_side // 50))

    def frame(self, state: int) -> NDArray[np.uint8]:
        if (held := self.mdp.held(state)) not in self._boards:
            self._boards[held] = self._board(held)
        frame, agent = self._boards[held].copy(), self._agent
        top, left = (
            at * self._cell + (self._cell - agent.width) // 2 for at in self.mdp.cell(state)
        )
        frame.paste(agent, (left, top), agent)
        return np.array(frame)

    def _board(self, held: int) -> Image.Image:
        world, dpi = self.mdp.world, 128  # a power of two, so that the size in pixels is exact
        size = world.cols * self._cell / dpi, world.rows * self._cell / dpi
        canvas = FigureCanvasAgg(Figure(size, dpi, facecolor=colors.BACKGROUND))
        draw_board(canvas.figure.add_axes((0, 0, 1, 1)), self.mdp, held=held)
        canvas.draw()  # type: ignore[no-untyped-call]
        return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")  # type: ignore[no-untyped-call]


@cache
def _agent(side: int) -> Image.Image:
    large = Image.new("RGBA", (256, 256))
    ImageDraw.Draw(large).ellipse((0, 0, 255, 255), colors.AGENT, colors.TEXT, width=24)
    return large.resize((side, side), Image.Resampling.LANCZOS)
