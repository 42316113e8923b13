"""The worker's side of a live run: a timeline, moved a slice at a time."""

import sys
import threading
import time
import zlib
from bisect import bisect_right
from dataclasses import dataclass

import numpy as np

from gridlab.store.archive import Prints
from rlcore.runs.events import MAX_BUDGET
from rlcore.runs.records import Capture, Curves, History
from rlcore.runs.run import Run
from rlcore.runs.snapshot import Judges, Snapshot
from rlcore.runs.spec import Spec
from rlcore.runs.timeline import Timeline

SLICE_SECONDS = 0.01
WATCHING_SHARE = 0.1  # the most of a run's time that copying its tables for viewers may take
FRAME_SECONDS, LONGEST_SILENCE = 1 / 32, 1.0

# Waiting for the GIL must not count as work, or a busy server would shrink every stride to 1.
# Windows counts a thread's time too coarsely.
_time_at_work = time.monotonic if sys.platform == "win32" else time.thread_time


class DivergedError(Exception):
    """A replay did not come out as the run once did."""


@dataclass(frozen=True)
class Order:
    until_step: int
    until_episode: int = MAX_BUDGET
    seek: bool = False  # go there by the shortest way, and show nothing before that
    watched: bool = False  # capture the tables if a frame is due
    asked: bool = False  # capture them in any case
    history: bool = False


@dataclass(frozen=True)
class Report:
    steps: int
    episodes: int
    reached: int  # by the timeline's head
    finished: bool  # whether the head has spent its budget
    marks: list[Snapshot]  # the run at steps whose grade is recorded
    shown: tuple[Snapshot, Curves] | None
    history: History | None


def fingerprint(spec: Spec, capture: Capture) -> tuple[int, int]:
    """How many changes had been made by then, and a checksum of how the run stood."""
    changes = sum(event.step <= capture.steps and event.type != "action" for event in spec.events)
    checksum = zlib.crc32(f"{capture.episodes} {capture.state}".encode())
    table = capture.tables.values if capture.tables.q is None else capture.tables.q
    return changes, zlib.crc32(np.ascontiguousarray(table).data, checksum)


class Trainer:
    """A replay is held to `prints`, and new marks add to them. Those up to `marked` are known."""

    def __init__(self, timeline: Timeline, prints: Prints, marked: int) -> None:
        self.timeline, self._prints, self._marked = timeline, prints, marked
        self._checks, self._turns = sorted(prints), _turning_points(timeline.spec)
        self._judges = Judges()
        self._latest: Snapshot | None = None
        self._noted, self._next_mark, self._next_frame = -1, 0, 0.0
        self._stride, self._stride_era = 1, timeline.head.era  # steps for a third of a slice
        self._working = threading.Lock()  # a halted run's outcome may overtake a slice
        self._solve()

    def may_solve(self, order: Order) -> bool:
        """Whether the order begins with a jump or a new era, which cannot be done in slices."""
        step = self.timeline.present.steps
        if order.seek and self.timeline.must_rewind(order.until_step):
            return True
        return order.until_step > step and _next(self._turns, step) == step + 1

    def work(self, order: Order) -> Report:
        with self._working:
            timeline, may_solve = self.timeline, self.may_solve(order)
            if order.seek:
                timeline.rewind(order.until_step)
            marks = self._train(order, may_solve)
            self._solve()
            head, present = timeline.head, timeline.present
            history = head.history() if order.history else None
            counts = present.steps, present.episodes, head.steps, head.finished
            return Report(*counts, marks, self._show(order), history)

    def follow(self, spec: Spec) -> None:
        with self._working:
            self.timeline.follow(spec)
            self._turns, self._latest = _turning_points(spec), None
            self._solve()

    def outcome(self) -> tuple[Snapshot, History]:
        """The run as far as it has got, whatever step is on show."""
        with self._working:
            return self._snapshot(self.timeline.head), self.timeline.head.history()

    def _solve(self) -> None:
        """A small world's frames are made on the event loop, where no solve may happen."""
        present = self.timeline.present
        self._judges.of(present.era, present.solution).solve()

    def _snapshot(self, run: Run) -> Snapshot:
        latest = self._latest
        if latest is None or latest.steps != run.steps or latest.capture.era is not run.era:
            judge = self._judges.of(run.era, run.solution)
            latest = self._latest = Snapshot(run.spec, run.capture(), judge)
        return latest

    def _show(self, order: Order) -> tuple[Snapshot, Curves] | None:
        present, began = self.timeline.present, time.monotonic()
        if order.seek:
            is_due = order.asked and (present.steps == order.until_step or self._is_spent())
        else:
            is_due = order.asked or (
                order.watched and (began >= self._next_frame or self._is_spent())
            )
        if not is_due:
            return None
        worked = _time_at_work()
        shown = self._snapshot(present), self.timeline.head.curves()
        gap = (_time_at_work() - worked) / WATCHING_SHARE
        self._next_frame = began + min(max(FRAME_SECONDS, gap), LONGEST_SILENCE)
        return shown

    def _is_spent(self) -> bool:
        return not self.timeline.is_in_past and self.timeline.head.finished

    def _train(self, order: Order, may_solve: bool) -> list[Snapshot]:
        marks: list[Snapshot] = []
        deadline = time.monotonic() + SLICE_SECONDS
        while True:
            marks += self._note_head()
            run, reached = self.timeline.present, self.timeline.head.steps
            turn = _next(self._turns, run.steps) - (not may_solve)
            stop = min(order.until_step, turn, self._next_mark, _next(self._checks, reached))
            is_done = self._is_spent() or run.steps >= stop or run.episodes >= order.until_episode
            if is_done or time.monotonic() >= deadline:
                return marks
            self._stride_on(stop - run.steps, order.until_episode - run.episodes)

    def _stride_on(self, steps: int, episodes: int) -> None:
        run = self.timeline.present
        if run.era is not self._stride_era:  # its steps may cost far more
            self._stride, self._stride_era = 1, run.era
        before, began = run.steps, _time_at_work()
        self.timeline.advance(min(self._stride, steps), episodes)
        if self.timeline.present.steps - before == self._stride:
            ratio = SLICE_SECONDS / 3 / max(_time_at_work() - began, 1e-6)
            self._stride = max(1, int(self._stride * min(ratio, 8)))

    def _note_head(self) -> list[Snapshot]:
        """Check the step that the head has come to. Returns it if it is a new mark."""
        head = self.timeline.head
        if head.steps == self._noted:
            return []
        self._noted, is_mark = head.steps, head.finished
        while self._next_mark <= head.steps:
            is_mark |= self._next_mark == head.steps
            self._next_mark = head.next_mark(self._next_mark)
        is_new = is_mark and head.steps > self._marked
        if is_new or head.steps in self._prints:
            changes, checksum = fingerprint(head.spec, self._snapshot(head).capture)
            then = self._prints.setdefault(head.steps, (changes, checksum))
            # A change made at a step after its print was taken makes that print no guide.
            if then[0] == changes and then[1] != checksum:
                raise DivergedError
        return [self._snapshot(head)] if is_new else []


def _turning_points(spec: Spec) -> list[int]:
    """Every step at which an era may begin."""
    worlds = [spec.world, *(event.world for event in spec.events if event.type == "set_world")]
    changes = {change.at_step for world in worlds for change in world.changes}
    return sorted(changes | {event.step for event in spec.events if event.type != "action"})


def _next(steps: list[int], after: int) -> int:
    index = bisect_right(steps, after)
    return steps[index] if index < len(steps) else MAX_BUDGET + 1
