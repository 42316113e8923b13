"""Whether there is room for one more run or study: in the server, and in a student's quota.

The teacher has no quota, and students together leave a share of each limit for the teacher.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from gridlab.limits import Limits
from gridlab.live.memory import least_megabytes, megabytes
from gridlab.live.run import BusyError, LiveRun
from gridlab.store.schema import TEACHER_ID
from rlcore import InputError, World

CLASS_IS_BUSY = "the class has all the {} that the server allows; try again soon"


class Owned(Protocol):
    @property
    def owner(self) -> str: ...


class Quotas:
    def __init__(self, limits: Limits, is_shared: bool) -> None:
        self.limits, self.is_shared = limits, is_shared

    def student(self, owner: str) -> str | None:
        """The owner, if quotas apply to them."""
        return owner if self.is_shared and owner != TEACHER_ID else None

    def check_runs(
        self, owner: str, others: Collection[LiveRun], is_paced: bool, is_new: bool
    ) -> None:
        """Refuse a run past the limit for its kind. One that is not new only changes kind."""
        limits, alike = self.limits, [run for run in others if run.plays_paced == is_paced]
        count = len(alike)
        if self.student(owner):
            own = [run for run in others if run.owner == owner]
            if is_new and len(own) >= limits.student_runs:
                raise BusyError(
                    f"a student's limit on runs that have not ended is {limits.student_runs}; "
                    "delete some of yours in the Library, paused ones too"
                )
            playing = sum(run.plays_paced for run in own)
            if is_paced and playing >= limits.student_paced_runs:
                raise BusyError(
                    f"you have {playing} paced runs playing, a student's limit; pause or stop one"
                )
            most = limits.paced_runs if is_paced else limits.queued_runs
            if (is_paced or is_new) and len(self._of_students(alike)) + 1 > self._for_class(most):
                raise BusyError(CLASS_IS_BUSY.format("paced runs" if is_paced else "runs"))
        if is_paced and count >= limits.paced_runs:
            raise BusyError(f"{count} paced runs are playing, the limit; pause or stop one")
        if not is_paced and is_new and count >= limits.queued_runs:
            raise BusyError(f"{count} runs are queued or paused, the limit; wait, or stop some")

    def check_world(self, owner: str, world: World) -> None:
        """A student may solve only what they could train on: the largest worlds take gigabytes."""
        if self.student(owner):
            self._check_alone("world", least_megabytes(world), self.limits.memory_mb)

    def check_run_memory(self, run: LiveRun, others: Collection[LiveRun]) -> None:
        def size(runs: Sequence[LiveRun]) -> float:
            return megabytes(each.usage for each in runs)

        self._check_memory("run", run, others, size, self.limits.memory_mb)

    def check_studies(self, owner: str, others: Collection[Owned]) -> None:
        if self.student(owner):
            if (own := sum(each.owner == owner for each in others)) >= self.limits.student_studies:
                raise BusyError(
                    f"you have {own} studies under way, a student's limit; wait, or stop one"
                )
            if len(self._of_students(others)) + 1 > self._for_class(self.limits.queued_studies):
                raise BusyError(CLASS_IS_BUSY.format("studies"))

    def check_study_memory[Study: Owned](
        self, study: Study, others: Collection[Study], size: Callable[[Sequence[Study]], float]
    ) -> None:
        self._check_memory("study", study, others, size, self.limits.studies_mb)

    def _check_memory[Thing: Owned](
        self,
        kind: str,
        thing: Thing,
        others: Collection[Thing],
        size: Callable[[Sequence[Thing]], float],
        server_mb: int,
    ) -> None:
        if not self.student(thing.owner):
            return
        quota = self._check_alone(kind, size([thing]), server_mb)
        if size([thing, *(each for each in others if each.owner == thing.owner)]) > quota:
            raise BusyError(
                f"with this {kind} you would use over {quota:,.0f} MB of memory, "
                f"a student's limit; stop or delete another {kind} first"
            )
        if size([thing, *self._of_students(others)]) > self._for_class(server_mb):
            raise BusyError(CLASS_IS_BUSY.format("memory"))

    def _check_alone(self, kind: str, needed: float, server_mb: int) -> float:
        """Returns a student's quota, if this fits in it."""
        if needed > (quota := min(self.limits.student_memory_mb, self._for_class(server_mb))):
            reason = f"needs about {needed:,.0f} MB, and a student may use {quota:,.0f} MB"
            raise InputError(f"this {kind} {reason}; try a smaller one", ("world",))
        return quota

    def _of_students[Thing: Owned](self, things: Collection[Thing]) -> list[Thing]:
        return [each for each in things if self.student(each.owner)]

    def _for_class(self, limit: int) -> float:
        return limit - limit * self.limits.teacher_share
