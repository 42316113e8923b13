"""A study's tables, curves and plots, each worked out once for all who ask."""

import asyncio
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from math import inf

from gridlab.live.lanes import Lane

MOST_KEPT, MOST_BYTES = 32, 8 * 2**20
REPORTING_SHARE = 0.2  # of the time, for each report on a study that is still changing


@dataclass
class _Report:
    done: int  # it covers at least so many runs
    content: asyncio.Task[bytes] = field(init=False)
    good_until: float = inf  # while the study goes on
    size: int = 0


class Reports:
    def __init__(self) -> None:
        self._kept: dict[Hashable, _Report] = {}  # the latest used last

    async def get(
        self, key: Hashable, job: Callable[[], bytes], lane: Lane, done: int, may_lag: bool
    ) -> bytes:
        """`done` is how many runs the study has now. If it `may_lag`, a recent report will do."""
        report = self._kept.pop(key, None)
        if not report or (
            report.done < done and not (may_lag and time.monotonic() < report.good_until)
        ):
            report = _Report(done)
            report.content = asyncio.create_task(self._make(key, report, job, lane))
        self._kept[key] = report
        return await asyncio.shield(report.content)  # others may be waiting for it too

    async def _make(
        self, key: Hashable, report: _Report, job: Callable[[], bytes], lane: Lane
    ) -> bytes:
        began = time.monotonic()
        try:
            content = await lane.do(job)
        except Exception:
            self._kept.pop(key, None)
            raise
        report.good_until = began + (time.monotonic() - began) / REPORTING_SHARE
        report.size = len(content)
        if report.size > MOST_BYTES:  # it would displace all the others
            self._kept.pop(key, None)
        while len(self._kept) > MOST_KEPT or sum(r.size for r in self._kept.values()) > MOST_BYTES:
            del self._kept[next(iter(self._kept))]
        return content
