"""A run uses one thread: its networks are too small to share out, and sums keep their order."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import torch


def use_one_thread() -> None:
    """For a process that does nothing else with torch."""
    torch.set_num_threads(1)


@contextmanager
def own_settings() -> Iterator[None]:
    """Set torch up for a learner, and leave it as the user's own program had it."""
    with ExitStack() as undo:
        if (threads := torch.get_num_threads()) > 1:
            torch.set_num_threads(1)
            undo.callback(torch.set_num_threads, threads)
        if (dtype := torch.get_default_dtype()) != torch.float32:
            torch.set_default_dtype(torch.float32)
            undo.callback(torch.set_default_dtype, dtype)
        if torch.get_default_device().type != "cpu":
            undo.enter_context(torch.device("cpu"))
        if torch.is_autocast_enabled("cpu"):
            undo.enter_context(torch.autocast("cpu", enabled=False))
        if not torch.is_grad_enabled():  # `enable_grad` would not leave inference mode
            undo.enter_context(torch.inference_mode(False))
        yield
