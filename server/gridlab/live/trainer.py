"""The worker's side of a live run. Orders go in and reports come out, and both can be pickled."""

import sys
import threading
import time
from dataclasses import dataclass, field

from rlcore.runs.records import Capture, Curves, History
from rlcore.runs.run import Run

SLICE_SECONDS = 0.01
WATCHING_SHARE = 0.1  # the most of a run's time that copying its tables for viewers may take
FRAME_SECONDS, LONGEST_SILENCE = 1 / 32, 1.0

# Waiting for the GIL must not count as work, or a busy server would shrink every stride to 1.
# Windows counts a thread's time too coarsely.
_time_at_work = time.monotonic if sys.platform == "win32" else time.thread_time


@dataclass(frozen=True)
class Order:
    steps: int  # train for this many at most
    episodes: int
    watched: bool  # capture the tables if a frame is due
    asked: bool  # capture them in any case
    history: bool


@dataclass(frozen=True)
class Report:
    steps: int = 0
    episodes: int = 0
    finished: bool = False
    marks: list[Capture] = field(default_factory=list)  # the run at steps whose grade is recorded
    shown: tuple[Capture, Curves] | None = None
    history: History | None = None


class Trainer:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._next_mark, self._next_frame = 0, 0.0
        self._stride = 1  # steps that take about a third of a slice
        self._working = threading.Lock()  # a halted run's last order may overtake a slice

    def work(self, order: Order) -> Report:
        with self._working:
            return self._work(order)

    def _work(self, order: Order) -> Report:
        run = self._run
        marks = self._train(run.steps + order.steps, run.episodes + order.episodes)
        began, shown = time.monotonic(), None
        if order.asked or run.finished or (order.watched and began >= self._next_frame):
            worked = _time_at_work()
            shown = run.capture(), run.curves()
            gap = (_time_at_work() - worked) / WATCHING_SHARE
            self._next_frame = began + min(max(FRAME_SECONDS, gap), LONGEST_SILENCE)
        history = run.history() if order.history or run.finished else None
        return Report(run.steps, run.episodes, run.finished, marks, shown, history)

    def _train(self, until_step: int, until_episode: int) -> list[Capture]:
        run, marks = self._run, []
        deadline = time.monotonic() + SLICE_SECONDS
        while True:
            # The end is a mark too. Nothing is ordered after it, so it is captured only once.
            if run.steps == self._next_mark or run.finished:
                marks.append(run.capture())
                self._next_mark = run.next_mark(run.steps)
            is_done = run.finished or run.steps >= until_step or run.episodes >= until_episode
            if is_done or time.monotonic() >= deadline:
                return marks
            before, began = run.steps, _time_at_work()
            steps = min(self._stride, until_step - before, self._next_mark - before)
            run.advance(steps, until_episode - run.episodes)
            if run.steps - before == self._stride:
                ratio = SLICE_SECONDS / 3 / max(_time_at_work() - began, 1e-6)
                self._stride = max(1, int(self._stride * min(ratio, 8)))
