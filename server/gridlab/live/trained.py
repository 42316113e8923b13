"""A run's trainer: getting one, and doing without it."""

from functools import partial

from gridlab.live.handle import Handle
from gridlab.live.run import Host, LiveRun
from gridlab.live.sites import Held, Site
from gridlab.live.trainer import Trainer, fingerprint, new_timeline
from gridlab.store.runs import RunRecord
from rlcore.runs.timeline import Timeline


class TrainedRun(LiveRun):
    """A run with none, as after a restart or a worker's death, gets one and replays its past."""

    def __init__(self, record: RunRecord, host: Host, is_new: bool) -> None:
        super().__init__(record, host, is_new)
        self.site: Site | None = None  # chosen when it first needs one
        self.inheritance: Held[Timeline] | None = None  # for a fork to begin from
        self._student = host.student(record.owner)
        self.trainer: Handle | None = None
        self._reached, self._is_spent = -1, False  # of the trainer's head
        self._placed_at: float | None = None  # since when the trainer is at the step on show

    @property
    def place(self) -> int | None:
        return self.site.queue.place_of(self) if self.site and self.status == "queued" else None

    @property
    def _site(self) -> Site:
        self.site = self.site or self._host.site_for(self.spec)
        return self.site

    @property
    def _is_lost(self) -> bool:
        return self.trainer is not None and self.trainer.is_lost

    async def _equip_site(self) -> bool:
        """Have it load what the algorithm needs. Returns whether there was anything."""
        if (lacking := self._site.lacks(self.spec)) is None:
            return False
        self.loading = lacking
        self.changed.fire()
        try:
            await self._site.load(self.spec)
        finally:
            self.loading = None
            self.changed.fire()
        return True

    async def _make_trainer(self) -> None:
        spec, lanes, lane = self.spec, self._host.lanes, self._host.lanes.solving(self.spec.world)
        timeline, self.inheritance = self.inheritance, None
        marked = max(self.grader.last_marked, self.last_step if self._is_sealed else -1)
        if self.stored:
            last = self.stored.snapshot
            self.prints[last.steps] = await lane.do(lambda: fingerprint(last.spec, last.capture))
        if timeline is None or timeline.is_lost:
            timeline = await self._site.solutions.derive(partial(new_timeline, spec), lane)
        held = await timeline.derive(partial(Trainer, prints={**self.prints}, marked=marked), lane)
        trainer = Handle(held, spec, lanes, self._host.solutions)
        await trainer.begin()
        self.trainer = trainer

    def _forget_trainer(self) -> None:
        self.trainer, self._placed_at, self._reached, self._is_spent = None, None, -1, False

    def _drop_trainer(self) -> None:
        """With the grades that it is owed."""
        self.grader.cancel()
        self.grader.backlog = []
        self._forget_trainer()
