"""Which colour a value gets: orange for bad, blue for good, on a range that ignores outliers."""

import math
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from rlcore.arrays import Floats
from rlcore.pictures.colors import DIVERGING_RAMP, GOOD_RAMP, rgb

ROUND_NUMBERS = (1, 1.5, 2, 3, 4, 5, 6, 8, 10)
SLIVER = 0.15  # positive values that reach less far than this share of the negative ones


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    is_cut: tuple[bool, bool] = (False, False)  # whether values lie beyond each end

    @classmethod
    def of(cls, *tables: Any) -> Self:
        """One scale for all these tables. Zeros are left out: most are yet to be learned."""
        values = np.concatenate([np.asarray(table, float).ravel() for table in tables])
        values = values[np.isfinite(values) & (values != 0)]
        if not len(values):
            return cls(0, 1)
        lower, upper = np.quantile(values, [0.1, 0.9], method="nearest")
        reach = 2 * (upper - lower or abs(upper))
        usual = values[(values >= lower - reach) & (values <= upper + reach)]
        low, high = _rounded(float(usual.min()), float(usual.max()))
        slack = (high - low) * 1e-6
        return cls(low, high, (values.min() < low - slack, values.max() > high + slack))

    def colors(self, values: Floats) -> Floats:
        """[..., 3] Red, green and blue, from 0 to 1."""
        ramp = np.array([rgb(stop) for stop in (DIVERGING_RAMP if self.low < 0 else GOOD_RAMP)])
        stops = np.linspace(self.low, self.high, len(ramp))
        return np.stack([np.interp(values, stops, channel) for channel in ramp.T], axis=-1)

    def ends(self) -> tuple[str, str]:
        """The labels of a legend."""
        below, above = self.is_cut
        return "≤" * bool(below) + number(self.low), "≥" * bool(above) + number(self.high)

    def written(self, value: float) -> str:
        """As it fits in a cell."""
        size = max(abs(value), -self.low, self.high)
        if not 0.005 < size < 1e5:
            return number(value, digits=2, whole=(0, 0))
        decimals = sum(size <= limit for limit in (100, 10, 0.05))
        return f"{value:z.{decimals}f}".replace("-", "−")


def number(value: float, digits: int = 4, whole: tuple[float, float] | None = None) -> str:
    """To so many digits; but in full, with commas, if its size is in the range `whole`."""
    low, high = whole or (10**digits, 1e6)
    if low <= abs(float(f"{value:.{digits}g}")) < high:
        return f"{value:,.0f}".replace("-", "−")
    return f"{value:z.{digits}g}".replace("e-0", "e-").replace("e+0", "e").replace("-", "−")


def _round_up(size: float) -> float:
    decade = 10.0 ** math.floor(math.log10(max(size, 1e-300)))
    return decade * next(each for each in ROUND_NUMBERS if each * decade >= size * (1 - 1e-6))


def _rounded(low: float, high: float) -> tuple[float, float]:
    """Centred on 0 if both signs occur."""
    high = 0 if 0 < high < SLIVER * -low else high
    size = max(-low, high)
    if low < 0 < high:
        return -_round_up(size), _round_up(size)
    step = _round_up((high - low if high - low > 1e-9 * size else size) / 4)
    first, last = math.floor(low / step + 1e-6), math.ceil(high / step - 1e-6)
    if first == last:  # equal values still need a range
        first, last = min(first, 0), max(last, 0)
    return first * step, last * step
