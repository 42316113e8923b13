"""A curve of any length in bounded memory: when it is full, neighbouring buckets merge."""

import numpy as np

from rlcore.arrays import Floats, Records
from rlcore.kernels import inline, kernel

MAX_BUCKETS = 1000

_SERIES = np.dtype([("sum", "f8"), ("min", "f8"), ("max", "f8")])
_BUCKET = np.dtype([("count", "i8"), ("a", _SERIES), ("b", _SERIES)])


class Buckets:
    """Two series, `a` and `b`. The result does not depend on how their entries were batched."""

    def __init__(self) -> None:
        self._buckets = np.empty(MAX_BUCKETS, _BUCKET)
        self._used, self._width = 0, 1

    def extend(self, a: Floats, b: Floats) -> None:
        self._used, self._width = _extend(self._buckets, self._used, self._width, a, b)

    def read(self) -> Records:
        """Each bucket's `count`, and the `sum`, `min` and `max` of both series."""
        return self._buckets[: self._used].copy()


@kernel
def _extend(buckets: Records, used: int, width: int, a: Floats, b: Floats) -> tuple[int, int]:
    first = 0
    while first < len(a):
        if used == 0 or buckets[used - 1]["count"] == width:
            if used == len(buckets):
                used, width = used // 2, width * 2
                for pair in range(used):
                    buckets[pair] = buckets[2 * pair]
                    buckets[pair]["count"] = width
                    _merge(buckets[pair]["a"], buckets[2 * pair + 1]["a"])
                    _merge(buckets[pair]["b"], buckets[2 * pair + 1]["b"])
            buckets[used]["count"] = 0
            used += 1
        bucket = buckets[used - 1]
        end = min(len(a), first + width - bucket["count"])
        _add(bucket["a"], a[first:end], bucket["count"] == 0)
        _add(bucket["b"], b[first:end], bucket["count"] == 0)
        bucket["count"] += end - first
        first = end
    return used, width


@inline
def _add(series: np.void, values: Floats, is_empty: bool) -> None:
    if is_empty:
        series["sum"], series["min"], series["max"] = 0.0, values[0], values[0]
    total, low, high = series["sum"], series["min"], series["max"]
    for value in values:
        total, low, high = total + value, min(low, value), max(high, value)
    series["sum"], series["min"], series["max"] = total, low, high


@inline
def _merge(series: np.void, other: np.void) -> None:
    series["sum"] += other["sum"]
    series["min"] = min(series["min"], other["min"])
    series["max"] = max(series["max"], other["max"])
