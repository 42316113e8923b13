"""Cells, the nine moves, and their geometry."""

from typing import Literal, get_args

Move = Literal[
    "up", "up_right", "right", "down_right", "down", "down_left", "left", "up_left", "stay"
]
Direction = Literal["up", "right", "down", "left"]
Cell = tuple[int, int]

# Clockwise, so that turning is addition modulo 8.
MOVES: tuple[Move, ...] = get_args(Move)
OFFSETS: tuple[Cell, ...] = (
    (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (0, 0),
)  # fmt: skip


def turn(move: Move, eighths: int) -> Move:
    """Turn a move clockwise by eighths of a circle. `stay` has no direction to turn."""
    return move if move == "stay" else MOVES[(MOVES.index(move) + eighths) % 8]


def offset(move: Move) -> Cell:
    """The change of row and column that a move makes."""
    return OFFSETS[MOVES.index(move)]


def in_words(cell: Cell) -> str:
    return f"row {cell[0]}, column {cell[1]}"
