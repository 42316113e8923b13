"""A server to time."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext

from benchmarks.timing import pinned
from tests.serving import running_server


@contextmanager
def warm_server(one_core: bool = False) -> Iterator[str]:
    """Yields its URL. With `one_core`, all its threads share the core that the peers get."""
    with ExitStack() as stack:
        with pinned() if one_core else nullcontext():
            server = stack.enter_context(running_server())
        yield server.url
