"""Bringing a run to its end: with its results, or after a failure with what is left of them."""

import asyncio
from dataclasses import replace

from gridlab.live.lanes import is_small
from gridlab.live.results import Results
from gridlab.live.run import Host, explain_failure, logger
from gridlab.live.sites import LostError
from gridlab.live.trained import TrainedRun
from gridlab.store.runs import RunRecord

LOST_TWICE = (
    "its worker process died twice ({}), perhaps for lack of memory; "
    "try fewer runs at once, or a smaller network or replay buffer"
)


class ConcludedRun(TrainedRun):
    """An ending calls off whatever the run was heading for."""

    def __init__(self, record: RunRecord, host: Host, is_new: bool) -> None:
        super().__init__(record, host, is_new)
        self._was_lost = False  # whether a worker has died under it
        self._goal: tuple[int, int] | None = None  # the step and episode that `step` is heading for
        self._target: int | None = None  # the step that a seek is heading for
        self._setback: str | None = None  # why it did not get there
        self._stopping = False
        self._turn = asyncio.Lock()  # whoever has it may touch the trainer

    @property
    def _is_due_to_end(self) -> bool:
        is_over = self._is_spent or self._stopping or self.ending is not None
        return is_over and self._reached >= self.last_step and not self._is_sealed

    async def _conclude(self, error: str | None = None) -> None:
        # In a small world grading is most of the work, and keeps the run's place in the queue:
        # otherwise a batch would pile up here, each run with all its memory.
        small = is_small(self.spec.world)
        if not small:
            self._site.queue.leave(self, self._student)
        ending = self.ending or ("failed" if error else "finished" if self._is_spent else "stopped")
        self.grader.cancel("display")
        results = await self._gather(graded=small or ending == "finished")
        if results.grade:
            await self.grader.recorded()
        await self._store(ending, error or self.error, replace(results, marks=self.marks))
        if self._stopping or self._target is None:
            self._come_to_end()
        if not results.grade:  # that may take many seconds, and can follow
            self.grader.spawn("late", self._store_late_grades(self.stored))

    async def _gather(self, graded: bool) -> Results:
        assert self.trainer is not None
        snapshot, history = await self.trainer.outcome()
        self.last_step = max(self.last_step, snapshot.steps)
        self.history, self.curves = history, history.curves
        return self.results(
            snapshot, history, await self.grader.grade(snapshot) if graded else None
        )

    async def _store_late_grades(self, results: Results | None) -> None:
        assert results is not None
        grade = await self.grader.grade(results.snapshot)
        await self.grader.recorded()
        async with self._turn:
            if self.ending and self.stored is results:
                late = replace(results, marks=self.marks, grade=grade)
                await self._store(self.ending, self.error, late)
                if self.ended:
                    self._show_ending()

    def _come_to_end(self) -> None:
        self._goal = self._target = self._placed_at = None
        self._stopping = False
        self._show_ending()

    async def _recover(self, loss: LostError) -> None:
        """Without a trainer it replays, as after a restart."""
        self._forget_trainer()
        self._was_lost, is_again = not self._was_lost, self._was_lost
        if is_again:
            await self._fail(LostError(LOST_TWICE.format(loss)))

    async def _diverge(self) -> None:
        self._drop_trainer()
        if self.stored is None:  # a fork, whose parent's grades turn out not to be its own
            self.prints, self.grader.marks = {}, []
            return
        self.diverged = True
        if not self._is_sealed:  # it had gone on from its stored ending, which is all that is left
            self.last_step, self.grader.marks = self.stored.snapshot.steps, self.stored.marks
            await self._store("stopped", None, self.stored)
        self._come_to_end()

    async def _fail(self, failure: Exception) -> None:
        logger.error("Run %s failed", self.id, exc_info=failure)
        self._drop_trainer()
        self._setback = reason = explain_failure(failure)
        if self.ending is None:
            history = replace(self.history, curves=self.curves)  # which may be the newer
            last = self.results(self.snapshot, history, self.grade) if self.snapshot else None
            await self._store("failed", reason, last)
        self._come_to_end()
