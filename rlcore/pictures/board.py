"""A board on a matplotlib Axes: values as colour, arrows, and rings on the wrong ones."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.path import Path

from rlcore.arrays import Bools, Floats
from rlcore.mdp.keys import keys_in
from rlcore.mdp.model import MDP
from rlcore.pictures import colors
from rlcore.pictures.pen import Pen, lettering, placed, polygon, ring
from rlcore.pictures.scale import Scale
from rlcore.pictures.tiles import FLAG, KEY, TILE, Artist, ground, heading, key_color
from rlcore.worlds import World
from rlcore.worlds.formats.maze import symbol_codes

# The size of a cell, in points, from which each is drawn.
ROOM_FOR_NUMBERS, ROOM_FOR_ICONS, ROOM_FOR_LINES = 27, 7, 1.5
MAX_LANDMARKS = 40

ARROWHEAD = polygon((-0.05, -0.085), (0.055, 0), (-0.05, 0.085))
ARROW = polygon(
    (-0.26, -0.04), (0.04, -0.04), (0.04, -0.16), (0.28, 0), (0.04, 0.16), (0.04, 0.04),
    (-0.26, 0.04),
)  # fmt: skip


def draw_board(
    ax: Axes,
    mdp: MDP,
    values: Any = None,
    policy: Any = None,
    wrong: Any = None,
    scale: Scale | None = None,
    numbers: bool = True,
    held: int = 0,
) -> Scale:
    """Tables are by state or in the grid's shape; `held` picks the keys. Detail yields to size.

    Returns the scale that it used, for `draw_legend`.
    """
    world, pen = mdp.world, Pen(ax)
    size = _frame(ax, world)
    has_icons, has_labels = size >= ROOM_FOR_ICONS, size >= ROOM_FOR_NUMBERS
    keys, codes, tiles = keys_in(mdp.key_colors, held), symbol_codes(world.grid), world.tiles()
    is_ground = _layer(mdp, mdp.acts & ~mdp.cells_of("goal", "pit"), held) > 0
    heat = np.where(is_ground, np.nan if values is None else _layer(mdp, values, held), np.nan)
    scale, is_hot = scale or Scale.of(heat), np.isfinite(heat)

    fills = np.empty((*codes.shape, 3))
    for symbol, tile in tiles.items():
        fills[codes == ord(symbol)] = colors.rgb(ground(tile, tile.color in keys, has_icons))
    fills[is_hot] = scale.colors(heat[is_hot])
    is_wrong = is_ground & (False if wrong is None else _layer(mdp, wrong, held) > 0)
    if not has_icons:
        if size >= ROOM_FOR_LINES:
            pen.stamp(Path.circle(radius=0.25), is_wrong, colors.WRONG)
        else:
            fills[is_wrong] = colors.rgb(colors.WRONG)
        ax.imshow(fills, interpolation="nearest" if size > 1 else "auto", zorder=0)
        _draw_fences(ax, world, size)
        _draw_landmarks(pen, world, codes, size)
        return scale

    pen.stamp(TILE, np.ones_like(is_hot), fills)
    ink, is_crowded = colors.ink_on(fills), values is not None or policy is not None
    artist = Artist(pen, world, keys, ink, is_crowded, has_labels)
    exits = {tile.to for tile in tiles.values()}
    for symbol, tile in tiles.items():
        artist.draw(symbol, tile, codes == ord(symbol), symbol in exits)
    if has_numbers := numbers and has_labels and values is not None:
        written = [lettering(scale.written(value), 0.21, width=0.54) for value in heat[is_hot]]
        pen.stamp(written, is_hot, ink)
    if policy is not None:
        chances = _layer(mdp, policy, held, mdp.n_actions)
        chooses = is_ground & ~(_layer(mdp, mdp.cells_of("portal"), held) > 0)
        _draw_arrows(pen, world, np.where(chooses[..., None], chances, 0), ink, has_numbers)
    corner, grown = ((0.32, -0.32), 1) if has_labels else ((0.28, -0.28), 1.8)
    pen.stamp(placed(Path.circle(radius=0.09), corner, grown), is_wrong, colors.CARD)
    pen.stamp(placed(ring(0.085, 0.042), corner, grown), is_wrong, colors.WRONG)
    _draw_fences(ax, world, size)
    return scale


def draw_legend(ax: Axes, scale: Scale) -> None:
    """Fill a low, wide Axes with the scale. Its ends are written to the left and right."""
    ax.imshow(scale.colors(np.linspace(scale.low, scale.high, 256))[None], aspect="auto")
    ax.set_axis_off()
    style: dict[str, Any] = {"va": "center", "size": 9, "color": colors.MUTED}
    for label, end, side in zip(scale.ends(), (0, 1), ("right", "left"), strict=True):
        ax.annotate(
            label, (end, 0.5), (8 * end - 4, 0), ax.transAxes, "offset points", ha=side, **style
        )


def _frame(ax: Axes, world: World) -> float:
    """Fit the Axes to the grid. Returns the size of a cell in points."""
    ax.set(xlim=(-0.5, world.cols - 0.5), ylim=(world.rows - 0.5, -0.5), aspect="equal")
    ax.set_axis_off()
    box = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
    return float(min(box.width / world.cols, box.height / world.rows) * 72 / ax.figure.dpi)


def _layer(mdp: MDP, table: Any, held: int, *depth: int) -> Floats:
    layers = getattr(table, "layers", None)
    whole = np.asarray(table if layers is None else layers, float)
    return np.asarray(whole.reshape(-1, mdp.world.rows, mdp.world.cols, *depth)[held])


def _draw_arrows(pen: Pen, world: World, chances: Floats, ink: Floats, at_edge: bool) -> None:
    """An arrow for each of the likeliest moves; none where all are alike."""
    top = chances.max(axis=-1, keepdims=True)
    shown: Bools = (chances >= top * (1 - 1e-9)) & (top > 0)
    if len(world.moves) > 1:
        shown &= ~shown.all(axis=-1, keepdims=True)
    is_tied = shown.sum(axis=-1) > 1
    for action, move in enumerate(world.moves):
        if move == "stay":
            dot = Path.circle((0, 0.22), 0.045) if at_edge else Path.circle(radius=0.1)
            pen.stamp(dot, shown[..., action], ink)
            continue
        head = placed(ARROWHEAD, (0.385, 0))
        one, tied = (head, head) if at_edge else (ARROW, placed(ARROW, (0.17, 0), 0.75))
        pen.stamp(placed(one, turn=heading(move)), shown[..., action] & ~is_tied, ink)
        pen.stamp(placed(tied, turn=heading(move)), shown[..., action] & is_tied, ink)


def _draw_fences(ax: Axes, world: World, size: float) -> None:
    if not world.fences or size < ROOM_FOR_LINES:  # they would only blacken the board
        return
    corners = np.array([(col + 0.5, row + 0.5) for row, col, _ in world.fences])
    lengths = np.array([(0, 1) if side == "right" else (1, 0) for *_, side in world.fences])
    lines = np.stack([corners - lengths, corners], axis=1)
    style = {"colors": colors.FENCE, "linewidths": max(0.5, size / 12), "capstyle": "round"}
    ax.add_collection(LineCollection(lines, **style), autolim=False)  # type: ignore[arg-type]


def _draw_landmarks(pen: Pen, world: World, codes: Any, size: float) -> None:
    """From afar a start, a goal or a key would be lost, so each is drawn larger than its cell."""
    side, extent = 14 / size, np.array([world.rows, world.cols])
    inset = np.minimum(side, extent) / 2  # one on the rim moves in far enough to be seen whole
    for symbol, tile in world.tiles().items():
        icon, tint = {
            "start": (lettering("S", 0.8, is_bold=True), colors.TEXT),
            "goal": (placed(FLAG, scale=1.2), colors.GOOD),
            "key": (KEY, key_color(world, tile) if tile.color else None),
        }.get(tile.kind, (None, None))
        if icon and len(cells := np.argwhere(codes == ord(symbol))) <= MAX_LANDMARKS:
            inside = np.clip(cells, inset - 0.5, extent - inset - 0.5)
            pen.stamp_at(placed(TILE, scale=side), inside, colors.CARD)
            pen.stamp_at(placed(icon, scale=side), inside, tint)
