"""What a generator draws."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from rlcore.arrays import Bools
from rlcore.worlds.tiles import LegendEntry

Shape = tuple[int, int]


@dataclass(frozen=True)
class Sketch:
    symbols: NDArray[np.bytes_]  # [rows, cols]
    legend: dict[str, LegendEntry] = field(default_factory=dict)


def walled(free: Bools) -> Sketch:
    """Floor and walls, from the free cell nearest the top left to that nearest the bottom right."""
    symbols, (rows, cols) = np.where(free, b".", b"#"), free.nonzero()
    order = (rows + cols) * len(free) + rows  # ties are broken, so that the two always differ
    for end, symbol in ((order.argmin(), b"S"), (order.argmax(), b"G")):
        symbols[rows[end], cols[end]] = symbol
    return Sketch(symbols)
