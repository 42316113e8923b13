"""Actions as users write them: numbers in some order, words, letters or arrows."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from numbers import Real
from typing import Any, Self

from rlcore.validation import InputError, unknown
from rlcore.worlds.moves import Move

OrderLike = str | Sequence[str] | None

GYMNASIUM_ORDERS: dict[str, tuple[Move, ...]] = {
    "frozen_lake": ("left", "down", "right", "up"),
    "cliff_walking": ("up", "right", "down", "left"),
}
_SPELLINGS: dict[Move, str] = {
    "up": "up u north n top ^ ↑ ⬆ ⇧ ▲",
    "right": "right r east e > → ➡ ⇨ ▶ ►",
    "down": "down d south s v ↓ ⬇ ⇩ ▼",
    "left": "left l west w < ← ⬅ ⇦ ◀ ◄",
    "up_right": "upright northeast ne ↗",
    "down_right": "downright southeast se ↘",
    "down_left": "downleft southwest sw ↙",
    "up_left": "upleft northwest nw ↖",
    "stay": "stay wait noop • ○",
}
_MOVE_OF = {word: move for move, words in _SPELLINGS.items() for word in words.split()}


@lru_cache(maxsize=1024)
def moves_named(text: str) -> tuple[Move, ...]:
    """The move that a word names, or those in a list such as "up/right", "UR" or "↑→"."""
    text = text.lower().replace("\ufe0f", "")
    words = re.findall(r"[^\s,;/|+'\"\[\]()]+", text)
    for parts in ([text], words, "".join(words)):
        found = [_MOVE_OF.get(re.sub(r"[\s_-]", "", part)) for part in parts]
        if all(found):
            moves = tuple(move for move in found if move)
            return moves if len(set(moves)) == len(moves) else ()
    return ()


@dataclass(frozen=True)
class Order:
    """The order in which a user's table has the world's `moves`."""

    moves: tuple[Move, ...]
    given: tuple[Move, ...]

    @classmethod
    def read(cls, moves: Sequence[Move], order: OrderLike = None) -> Self:
        """From a list of moves or the name of a Gymnasium environment. None is the world's own."""
        given = tuple(moves) if order is None else _moves_in(order)
        if sorted(given) != sorted(moves):
            message = f"must list each of this world's moves once ({', '.join(moves)})"
            raise InputError(f"{message}, not {', '.join(given[:10]) or 'none'}", ("moves",))
        return cls(tuple(moves), given)

    @property
    def columns(self) -> list[int]:
        """The table's column for each of the world's actions."""
        return [self.given.index(move) for move in self.moves]

    def columns_of(self, entry: Any) -> list[int]:
        """The columns that a number or a name stands for: several for a tie, none for a blank."""
        if isinstance(entry, str):
            if entry in self.given:
                return [self.given.index(entry)]
            try:
                entry = float(entry.strip() or "nan")
            except ValueError:
                if (named := moves_named(entry[:100])) and set(named) <= set(self.given):
                    return [self.given.index(move) for move in named]
        if entry is None or (isinstance(entry, float) and math.isnan(entry)):
            return []
        if isinstance(entry, Real) and entry in range(len(self.given)):
            return [int(float(entry))]
        known = f"a number from 0 to {len(self.given) - 1}, or {', '.join(self.given)}"
        shown = f"{entry:g}" if isinstance(entry, float) else f"{entry!r:.40}"
        raise InputError(f"{shown} is not an action: give {known}")


def _moves_in(order: Any) -> tuple[Move, ...]:
    if isinstance(order, str):
        name = re.sub(r"[\s_-]|v\d$|8x8", "", order[:100].lower())
        for known, moves in GYMNASIUM_ORDERS.items():
            if name in (known.replace("_", ""), known.removesuffix("_walking")):
                return moves
        if not (moves := moves_named(order[:100])):
            message = unknown("order", order, GYMNASIUM_ORDERS)
            raise InputError(f"{message}; or list the moves", ("moves",))
        return moves
    if not isinstance(order, Sequence):
        raise InputError("give a list of moves, or a name such as 'frozen_lake'", ("moves",))
    for name in order:
        if len(moves_named(str(name)[:100])) != 1:
            raise InputError(unknown("move", name, _SPELLINGS), ("moves",))
    return tuple(moves_named(str(name)[:100])[0] for name in order)
