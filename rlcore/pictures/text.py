"""The agent on its board, as an environment renders it: in the world's own symbols."""

from rlcore.mdp.keys import keys_in
from rlcore.mdp.model import MDP

AGENT = "@"


def as_text(mdp: MDP, state: int) -> str:
    """Keys that are held, and their doors, are floor. Fences go between the cells."""
    world, keys = mdp.world, keys_in(mdp.key_colors, mdp.held(state))
    gone = {ord(symbol): "." for symbol, tile in world.tiles().items() if tile.color in keys}
    cells = [list(row.translate(gone)) for row in world.grid]
    row, col = mdp.cell(state)
    cells[row][col] = AGENT
    if world.fences:
        spaced = [[" "] * 2 * world.cols for _ in range(2 * world.rows)]
        for line, symbols in zip(spaced[::2], cells, strict=True):
            line[::2] = symbols
        for row, col, side in world.fences:
            is_down = side == "down"
            spaced[2 * row + is_down][2 * col + (not is_down)] = "-" if is_down else "|"
        cells = [line[:-1] for line in spaced[:-1]]
    holding = [f"Holding {', '.join(keys)}"] if keys else []
    return "\n".join([*map("".join, cells), *holding, ""])
