"""A run uses one thread: its networks are too small to share out, and sums keep their order."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch


def use_one_thread() -> None:
    """For a process that does nothing else with torch."""
    torch.set_num_threads(1)


@contextmanager
def own_settings() -> Iterator[None]:
    """Set torch up for a learner, and leave it as the user's own program had it."""
    threads = torch.get_num_threads()
    if threads > 1:
        torch.set_num_threads(1)
    try:
        with torch.enable_grad():
            yield
    finally:
        if threads > 1:
            torch.set_num_threads(threads)
