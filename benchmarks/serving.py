"""A server to time, and a browser for its page."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext

from playwright.sync_api import Browser, Page

from benchmarks.timing import pinned
from tests.browser.launching import SHELL, WHOLE, launched
from tests.serving import running_server


@contextmanager
def warm_server(one_core: bool = False) -> Iterator[str]:
    """Yields its URL. With `one_core`, all its threads share the core that the peers get."""
    with ExitStack() as stack:
        with pinned() if one_core else nullcontext():
            server = stack.enter_context(running_server())
        yield server.url


@contextmanager
def chromium() -> Iterator[Browser]:
    """As much like a user's as can be had."""
    with launched((*WHOLE, SHELL), args=()) as browser:
        yield browser


def new_page(browser: Browser) -> Page:
    """With an empty cache."""
    return browser.new_page(viewport={"width": 1366, "height": 768})
