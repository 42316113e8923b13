"""Giving up a long solve. The solvers call `check` between pieces of work."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

_signal: ContextVar[Event | None] = ContextVar("abandon", default=None)


class AbandonedError(Exception):
    """Nobody wants the answer any more."""


@contextmanager
def abandon_on(signal: Event) -> Iterator[None]:
    """Within this block, solvers raise AbandonedError soon after another thread sets `signal`."""
    token = _signal.set(signal)
    try:
        yield
    finally:
        _signal.reset(token)


def check() -> None:
    if (signal := _signal.get()) is not None and signal.is_set():
        raise AbandonedError
