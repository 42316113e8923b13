"""What can be asked of a run. Each method returns once it has been done."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace

from gridlab.live.driven import DrivenRun
from gridlab.live.lanes import is_small
from gridlab.live.pace import Pace
from gridlab.live.results import Results
from gridlab.live.run import ConflictError, Host
from gridlab.live.sites import LostError
from gridlab.store.runs import RunRecord
from rlcore.mdp.players import Player
from rlcore.runs.episode import Episode, last_episode
from rlcore.runs.snapshot import Mark
from rlcore.runs.spec import Spec
from rlcore.runs.timeline import Timeline

DIVERGED = (
    "this Gridlab would replay this run differently, so its stored result is kept as it is; "
    "fork it to get a replay that you can go through and change"
)


def _player(timeline: Timeline) -> Player:
    return timeline.present.player()


@contextmanager
def _worker_needed() -> Iterator[None]:
    try:
        yield
    except LostError as loss:
        raise ConflictError(f"this run's worker process died ({loss}); ask again") from None


def _with_marks(results: Results, marks: list[Mark]) -> Results:
    """Those up to its snapshot's step."""
    return replace(results, marks=[mark for mark in marks if mark.step <= results.snapshot.steps])


class SteeredRun(DrivenRun):
    def __init__(self, record: RunRecord, host: Host, is_new: bool = False) -> None:
        super().__init__(record, host, is_new)
        self.stepping = asyncio.Lock()  # so that each `step` counts from the end of the last
        self._seeks = 0
        self._salvaging: asyncio.Task[None] | None = None

    async def refresh(self, history: bool = False) -> None:
        """Bring the snapshot up to date, and if asked the history. Read neither without this."""
        await self.load()
        if self.ended:
            # One that was stopped before it had been replayed has yet to get its results.
            is_owed = self.ending == "stopped" and not (self._is_sealed or self.interrupted)
            if not (is_owed and self.last_step and self._setback is None):
                return
            self._target = self.last_step if self._target is None else self._target
        self._asked = asked = self._asked + 1
        self._wants_history |= history
        self.rouse()
        await self.changed.until(
            lambda: self._task is None or (self._answered >= asked and not self._is_due_to_end)
        )
        if self.snapshot and not self.ended and is_small(self.spec.world):
            await self.grader.grade(self.snapshot)

    @contextmanager
    def watched(self) -> Iterator[None]:
        if not self.ended:
            self._asked += 1
            self.rouse()
        with super().watched():
            yield

    async def pause(self) -> None:
        self.paused, self._goal = True, None
        await self._settle()

    async def resume(self) -> None:
        self.paused, self._goal = False, None
        await self.set_speed(self.speed)

    async def set_speed(self, speed: float | None) -> None:
        self.speed, self._pace = speed, None if speed is None else Pace(speed)
        await self._settle()

    async def step(self, steps: int, episodes: int) -> None:
        """Pause, then advance by so many steps or episodes, whichever comes first."""
        async with self.held(replayed=False):
            self.paused, self._goal = True, (self.steps + steps, self.episodes + episodes)
        await self.changed.until(lambda: self._goal is None or self._task is None)
        await self.refresh()

    async def head_for(self, steps: int, episodes: int) -> None:
        """Play at its speed, and pause after so many steps or episodes. Does not wait for that."""
        async with self.held(replayed=False):
            self.paused, self._goal = False, (self.steps + steps, self.episodes + episodes)
        await self.set_speed(self.speed)

    async def seek(self, step: int) -> None:
        """Returns early if a later seek takes its place."""
        await self.load()
        self._seeks = mine = self._seeks + 1
        self.changed.fire()
        async with self._turn:
            self.paused, self._goal, self._setback = True, None, None
            if self._is_sealed and step >= self.last_step:
                self._come_to_end()
                return
            self._check_replayable()
            self._target = min(step, self.last_step)
        self._host.hold(self)
        await self._until_arrived(mine)
        if mine == self._seeks:
            self._check_replayable()
            await self.refresh()

    async def stop(self) -> None:
        if self.ending and (self._target is not None or not self.ended):
            await self.load()
            async with self._turn:
                if self.ending:
                    self._come_to_end()
        if not self.ending:
            self._stopping = True
            if self._reached >= self.last_step and not self._is_lost:
                self.rouse()
            else:  # a stop does not wait for a solve or a replay
                self.halt()
            await self.until_ended()

    async def until_ended(self) -> None:
        await self.changed.until(lambda: self.ending or self._task is None)

    @asynccontextmanager
    async def held(self, replayed: bool = True) -> AsyncIterator[None]:
        """Keep the run still; if `replayed`, with its timeline at the step on show."""
        await self.load()
        self._setback = None
        while True:
            async with self._turn:
                if replayed or self._is_closed:
                    self._check_replayable()
                if self._is_lost:
                    self._forget_trainer()
                is_ready = self._placed_at is not None or not replayed
                if is_ready and self._target is None and not self._is_due_to_end:
                    try:
                        yield
                    finally:
                        self.rouse()
                    return
                if not is_ready and self._target is None:
                    self._target = self.steps
            await self._until_arrived()

    async def amend(self, spec: Spec) -> None:
        """Go on by another spec, ended or not. For whoever holds the run at its last step."""
        trainer = self.trainer
        assert trainer is not None
        status = "paused" if self.ending else self.status
        renewed = replace(self.record(), spec=spec, status=status, error=None, interrupted=False)
        await self._host.keeper.amend(renewed)
        self.spec, self.status, self.error, self.interrupted = spec, status, None, False
        self.ending, self._is_sealed, self._asked = None, False, self._asked + 1
        self._host.hold(self)
        try:
            with suppress(LostError):  # the replay follows the new spec
                await trainer.follow(spec)
                self._is_spent = trainer.progress.finished
        except Exception as failure:
            await self._fail(failure)
        if self.deleted:
            self.halt()

    async def whole(self) -> Results | None:
        """Its results as of its last step, whatever step is on show."""
        await self.refresh()
        async with self.held(replayed=False):
            if self._is_sealed:  # a failure may have come well after the last frame
                return self.stored and _with_marks(self.stored, self.stored.marks)
            if self._reached < self.last_step:
                return None
            with _worker_needed():
                results = await self._gather(graded=False)
        if not is_small(self.spec.world):
            return results
        await self.grader.recorded()
        results = _with_marks(results, self.marks)
        return replace(results, grade=await self.grader.assess(results.snapshot))

    async def last_episode(self) -> Episode | None:
        """The last whole one before the step on show. The run plays on while it is replayed."""
        return await self._consult(last_episode)

    async def player(self) -> Player:
        """The agent with its memory. A stored run keeps none, so it is replayed."""
        return await self._consult(_player)

    async def _consult[Result](self, job: Callable[[Timeline], Result]) -> Result:
        with _worker_needed():
            async with self.held():
                assert self.trainer is not None
                view = await self.trainer.frozen()
            return await view.do(job, self._host.lanes.visits)

    def halt(self) -> None:
        """Stop without waiting for solves or grades, and give up the timeline."""
        if self._task is None or self._task is not self._salvaging:
            self._cancel()
            self._task = self._salvaging = asyncio.create_task(self._salvage())

    def close(self) -> None:
        """Do no more. What is on the disk lets the next server resume it."""
        self._is_closed, self.crashes = True, 0
        self._cancel()
        self.changed.fire()

    def _cancel(self) -> None:
        if task := self._task:
            self._task = None
            task.cancel()
        self.grader.cancel()

    async def _salvage(self) -> None:
        try:
            async with self._turn:
                self._setback = "it was stopped meanwhile" if self._target is not None else None
                try:
                    if self.ending is None:
                        results = None
                        if self.trainer and self._reached >= self.last_step:
                            with suppress(LostError):  # a replay will get them
                                results = await self._gather(is_small(self.spec.world))
                        await self._store("stopped", None, results)
                except Exception as failure:
                    await self._fail(failure)
                self._drop_trainer()
                self._come_to_end()
        finally:
            self._retire()

    async def _settle(self) -> None:
        """Wait for a command to take effect, but not for a replay."""
        if not self.is_replaying:
            await self.refresh()
            return
        if not self.ended:
            self._set_status("paused" if self.paused else "queued")
        self.rouse()

    async def _until_arrived(self, seek: int | None = None) -> None:
        def is_over() -> bool:
            is_superseded = seek is not None and seek != self._seeks
            has_arrived = self._target is None and not self._is_due_to_end
            return is_superseded or has_arrived or self._task is None

        self.rouse()
        await self.changed.until(is_over)

    def _check_replayable(self) -> None:
        if self.diverged:
            raise ConflictError(DIVERGED)
        if self._is_closed or self.deleted:
            raise ConflictError("this run is no longer here")
        if self._setback:
            raise ConflictError(f"this run could not be replayed: {self._setback}")
