"""The working side of a live run, in a thread or a worker: a timeline, moved a slice at a time."""

import math
import sys
import threading
import time
import zlib
from bisect import bisect_right
from dataclasses import dataclass

import numpy as np

from gridlab.live.solutions import Solutions
from gridlab.store.archive import Prints
from rlcore.runs.events import MAX_BUDGET, Era
from rlcore.runs.kinds import start_run
from rlcore.runs.learning import WORK_AT_A_TIME
from rlcore.runs.records import Capture, Curves, History
from rlcore.runs.run import Run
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
    may_solve: bool = False  # whether it may enter a new era
    seconds: float = SLICE_SECONDS  # of training, at most


@dataclass(frozen=True)
class Progress:
    steps: int
    episodes: int
    reached: int  # by the timeline's head
    reached_episodes: int
    finished: bool  # whether the head has spent its budget
    nbytes: int  # of the checkpoints


@dataclass(frozen=True)
class Report[Picture]:  # a picture is of the run at one step
    progress: Progress
    marks: list[Picture]  # the run at steps whose grade is recorded
    prints: Prints  # of those steps
    shown: tuple[Picture, Curves] | None
    history: History | None
    seconds: float = math.inf  # of work


def fingerprint(spec: Spec, capture: Capture) -> tuple[int, int]:
    """How many changes had been made by then, and a checksum of how the run stood."""
    changes = sum(event.step <= capture.steps and event.type != "action" for event in spec.events)
    checksum = zlib.crc32(f"{capture.episodes} {capture.state}".encode())
    table = capture.tables.values if capture.tables.q is None else capture.tables.q
    return changes, zlib.crc32(np.ascontiguousarray(table).data, checksum)


def new_timeline(spec: Spec, solutions: Solutions) -> Timeline:
    return Timeline(start_run(solutions.of(spec.world), spec, solutions.of))


class Trainer:
    """A replay is held to `prints`. Marks up to `marked` are known."""

    def __init__(self, timeline: Timeline, prints: Prints, marked: int) -> None:
        self.timeline, self._prints, self._marked = timeline, prints, marked
        self._checks, self._turns = sorted(prints), turning_points(timeline.spec)
        self._latest: Capture | None = None
        self._curves: tuple[int, Curves] | None = None  # as of so many episodes
        self._marks: list[Capture] = []  # yet to be reported
        self._noted, self._last_mark, self._next_mark, self._next_frame = -1, -1, 0, 0.0
        self._stride, self._stride_era = 1, timeline.head.era  # steps for a third of a slice
        self._working = threading.Lock()  # a halted run's outcome may overtake a slice

    def standing(self) -> tuple[Progress, Era]:
        head, present = self.timeline.head, self.timeline.present
        counts = present.steps, present.episodes, head.steps, head.episodes
        return Progress(*counts, head.finished, self.timeline.nbytes), present.era

    def work_if_free(self, order: Order) -> Report[Capture] | None:
        """For the event loop, which must not wait for another thread's job."""
        return None if self._working.locked() else self.work(order)

    def work(self, order: Order) -> Report[Capture]:
        with self._working:
            began = _time_at_work()
            if order.seek:
                self.timeline.rewind(order.until_step)
            self._train(order)
            return self._report(order, began)

    def retreat(self) -> Report[Capture]:
        with self._working:
            self.timeline, self._latest = self.timeline.before_failure(), None
            return self._report(Order(self.timeline.head.steps, asked=True))

    def follow(self, spec: Spec) -> tuple[Progress, Era]:
        with self._working:
            head, era = self.timeline.head, self.timeline.head.era
            self.timeline.follow(spec)
            self._turns, self._latest = turning_points(spec), None
            if head.era is not era and head.steps == self._last_mark:
                self._marks.append(self._capture(head))  # a replay would grade it as changed
            return self.standing()

    def outcome(self) -> tuple[Capture, History]:
        """The run as far as it has got, whatever step is on show."""
        with self._working:
            return self._capture(self.timeline.head), self.timeline.head.history()

    def branch(self, spec: Spec, step: int, episodes: int) -> Timeline:
        return self.timeline.branch(spec, step, episodes)

    def frozen(self) -> Timeline:
        return self.timeline.frozen()

    def confine(self, nbytes: int) -> None:
        self.timeline.confine(nbytes)

    def _report(self, order: Order, began: float = -math.inf) -> Report[Capture]:
        marks, self._marks = self._marks, []
        prints = {mark.steps: self._prints[mark.steps] for mark in marks}
        history = self.timeline.head.history() if order.history else None
        shown = self._show(order)
        return Report(self.standing()[0], marks, prints, shown, history, _time_at_work() - began)

    def _capture(self, run: Run) -> Capture:
        latest = self._latest
        if latest is None or latest.steps != run.steps or latest.era is not run.era:
            latest = self._latest = run.capture()
        return latest

    def _head_curves(self) -> Curves:
        """A curve of episodes alone stays as it is until the next one ends."""
        head = self.timeline.head
        if self._curves and self._curves[0] == head.episodes:
            return self._curves[1]
        curves = head.curves()
        if curves.sweeps is None and curves.updates is None and head.episodes:
            self._curves = head.episodes, curves
        return curves

    def _show(self, order: Order) -> tuple[Capture, Curves] | None:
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
        shown = self._capture(present), self._head_curves()
        gap = (_time_at_work() - worked) / WATCHING_SHARE
        if not order.asked:  # a request must not put off a frame
            self._next_frame = began + min(max(FRAME_SECONDS, gap), LONGEST_SILENCE)
        return shown

    def _is_spent(self) -> bool:
        return not self.timeline.is_in_past and self.timeline.head.finished

    def _train(self, order: Order) -> None:
        deadline = time.monotonic() + order.seconds
        while True:
            self._note_head()
            run, reached = self.timeline.present, self.timeline.head.steps
            turn = next_of(self._turns, run.steps) - (not order.may_solve)
            stop = min(order.until_step, turn, self._next_mark, next_of(self._checks, reached))
            is_done = self._is_spent() or run.steps >= stop or run.episodes >= order.until_episode
            if is_done or time.monotonic() >= deadline:
                return
            self._stride_on(stop - run.steps, order.until_episode - run.episodes)

    def _stride_on(self, steps: int, episodes: int) -> None:
        run = self.timeline.present
        if run.era is not self._stride_era:  # its steps may cost far more
            self._stride, self._stride_era = 1, run.era
        if steps < self._stride:  # too few to judge a stride by
            self.timeline.advance(steps, episodes)
            return
        before, began = run.steps, _time_at_work()
        self.timeline.advance(self._stride, episodes)
        if self.timeline.present.steps - before == self._stride:
            ratio = SLICE_SECONDS / 3 / max(_time_at_work() - began, 1e-6)
            # The steps between a network's updates take no time, and are no guide to the rest.
            most = WORK_AT_A_TIME // run.cost
            self._stride = max(1, min(int(self._stride * min(ratio, 8)), most))

    def _note_head(self) -> None:
        """Check the step that the head has come to, and keep it if it is a new mark."""
        head = self.timeline.head
        if head.steps == self._noted:
            return
        self._noted = head.steps
        while self._next_mark <= head.steps:
            self._last_mark, self._next_mark = self._next_mark, head.next_mark(self._next_mark)
        is_new = (head.finished or head.steps == self._last_mark) and head.steps > self._marked
        if is_new or head.steps in self._prints:
            changes, checksum = fingerprint(head.spec, self._capture(head))
            then = self._prints.setdefault(head.steps, (changes, checksum))
            # A change made at a step after its print was taken makes that print no guide.
            if then[0] == changes and then[1] != checksum:
                raise DivergedError
        if is_new:
            self._marks.append(self._capture(head))


def turning_points(spec: Spec) -> list[int]:
    """Every step at which an era may begin."""
    worlds = [spec.world, *(event.world for event in spec.events if event.type == "set_world")]
    changes = {change.at_step for world in worlds for change in world.changes}
    return sorted(changes | {event.step for event in spec.events if event.type != "action"})


def next_of(steps: list[int], after: int) -> int:
    index = bisect_right(steps, after)
    return steps[index] if index < len(steps) else MAX_BUDGET + 1
