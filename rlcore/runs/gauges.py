"""A method's own curves, in bounded memory: means over equal stretches of steps."""

import math

import numpy as np

from rlcore.arrays import Floats

MAX_STRETCHES = 250


class Gauges:
    """When a run outgrows the stretches, they merge in pairs."""

    def __init__(self, names: list[str]) -> None:
        self.latest: dict[str, float | None] = dict.fromkeys(names)
        self._columns = {name: column for column, name in enumerate(self.latest)}
        self._sums, self._counts = (np.zeros((MAX_STRETCHES, len(names))) for _ in range(2))
        self._ends, self._width = np.zeros(MAX_STRETCHES, np.int64), 1

    def add(self, step: int, readings: dict[str, float]) -> None:
        """Steps count from 1. A reading that is not finite is left out."""
        while step > MAX_STRETCHES * self._width:
            self._merge()
        row = (step - 1) // self._width
        self._ends[row] = step
        for name, reading in readings.items():
            if math.isfinite(reading):
                self.latest[name] = reading
                self._sums[row, self._columns[name]] += reading
                self._counts[row, self._columns[name]] += 1

    def read(self) -> dict[str, Floats] | None:
        """The last `step` of each stretch that has readings, and each gauge's mean there."""
        if not self._columns:
            return None
        used = self._ends > 0
        with np.errstate(invalid="ignore"):
            means = self._sums[used] / self._counts[used]
        return {"step": self._ends[used]} | {n: means[:, c] for n, c in self._columns.items()}  # type: ignore[return-value]

    def _merge(self) -> None:
        for table, combine in ((self._sums, np.add), (self._counts, np.add), (self._ends, np.fmax)):
            table[: MAX_STRETCHES // 2] = combine(table[::2], table[1::2])
            table[MAX_STRETCHES // 2 :] = 0
        self._width *= 2
