"""What the teacher is showing the class. It is kept in memory only: their page sets it again."""

import asyncio
from contextlib import suppress
from typing import Any

from gridlab.encoding import to_json
from gridlab.live.roster import AnyRun, Roster
from gridlab.live.signal import Signal
from gridlab.store.database import StorageError


class Stage:
    def __init__(self, roster: Roster) -> None:
        self.showing: object = None
        self.live = False
        self.followers: list[str] = []  # a person's id for each open screen
        self.run: tuple[str, str] | None = None  # the owner and the id of the one on stage
        self.changed = Signal()
        self._roster, self._changing = roster, asyncio.Lock()
        self._lent: str | None = None  # the run that is shared only because it is on stage
        self.news = self._encoded()  # once, for all followers

    def info(self) -> dict[str, Any]:
        return {"showing": self.showing, "live": self.live, "followers": len(self.followers)}

    async def show(self, showing: object, run: AnyRun | None) -> None:
        """Shares the run before anybody hears of it, and takes the last one back after."""
        async with self._changing:
            before = self._lent
            if run and not run.shared:
                await self._roster.share(run, True)
                self._lent = run.id
            elif not run or run.id != before:
                self._lent = None
            self.showing, self.run = showing, (run.owner, run.id) if run else None
            self._announce(live=True)
            if before != self._lent:
                await self._take_back(before)

    async def leave(self) -> None:
        """What was shown last stays, so that it can still be copied."""
        async with self._changing:
            self._announce(live=False)

    async def _take_back(self, id: str | None) -> None:
        with suppress(StorageError):  # the class has seen it anyway, and the lesson must go on
            if id and (run := await self._roster.find(id)):
                await self._roster.share(run, False)

    def _announce(self, live: bool) -> None:
        self.live = live
        self.news = self._encoded()
        self.changed.fire()

    def _encoded(self) -> str:
        return to_json(self.info()).decode()
