"""The queue for the CPU, of flat-out runs that nobody is watching.

People take turns, and each one's runs take turns among themselves. None stands for the teacher.
"""

import time
from collections.abc import Callable, Hashable, Iterator
from itertools import chain, islice, zip_longest

TURN_SECONDS = 2.0

type Student = str | None


class CpuQueue:
    """The first few run. One that has had a long turn goes to the back, so none waits for ever."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._lines: dict[Student, dict[Hashable, Callable[[], None]]] = {}
        self._since: dict[Hashable, float] = {}
        self._passes: dict[Student, Hashable] = {}  # each student's one run that need not queue
        self._numbers: dict[Hashable, int] | None = None  # of the waiting, until the order changes

    def may_run(self, run: Hashable, student: Student, wake: Callable[[], None]) -> bool:
        """Join the queue if need be. `wake` is called when the answer may have become yes."""
        self._give_up_pass(run, student)
        if time.monotonic() - self._since.get(run, time.monotonic()) > TURN_SECONDS:
            self._step_out(run, student)
        if run not in (line := self._lines.setdefault(student, {})):
            line[run], self._numbers = wake, None
            self._wake_front()
        if run not in dict(islice(self._order(), self._places)):
            self._since.pop(run, None)
            return False
        self._since.setdefault(run, time.monotonic())
        return True

    def may_skip(self, run: Hashable, student: Student) -> bool:
        """For a run that is watched: any of the teacher's may, and one of each student's."""
        if student is not None and self._passes.setdefault(student, run) is not run:
            return False
        self._step_out(run, student)
        return True

    def leave(self, run: Hashable, student: Student) -> None:
        self._give_up_pass(run, student)
        self._step_out(run, student)

    def place_of(self, run: Hashable) -> int | None:
        """1 for the next to run; None for one that is not waiting."""
        if self._numbers is None:
            waiting = islice(self._order(), self._places, None)
            self._numbers = {each: number for number, (each, _) in enumerate(waiting, 1)}
        return self._numbers.get(run)

    def _order(self) -> Iterator[tuple[Hashable, Callable[[], None]]]:
        """Everybody's first run, then everybody's second; the teacher leads each round."""
        people = sorted(self._lines, key=lambda student: student is not None)
        rounds = zip_longest(*(self._lines[student].items() for student in people))
        return filter(None, chain.from_iterable(rounds))

    def _step_out(self, run: Hashable, student: Student) -> None:
        if (line := self._lines.get(student)) is None or line.pop(run, None) is None:
            return
        self._numbers = None
        if self._since.pop(run, None) is not None or not line:
            del self._lines[student]
            if line:  # behind everybody else, having had a turn
                self._lines[student] = line
        self._wake_front()

    def _give_up_pass(self, run: Hashable, student: Student) -> None:
        if self._passes.get(student) is run:
            del self._passes[student]
            for wake in self._lines.get(student, {}).values():
                wake()

    def _wake_front(self) -> None:
        for _, wake in islice(self._order(), self._places):
            wake()
