"""A server to time, and a browser for its page."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.timing import pinned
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
    with sync_playwright() as playwright:
        names = ("chromium", "chromium-browser", "chromium-headless-shell")
        installed = next(filter(None, map(shutil.which, names)), None)
        yield playwright.chromium.launch(executable_path=installed)


def new_page(browser: Browser) -> Page:
    """With an empty cache."""
    return browser.new_page(viewport={"width": 1366, "height": 768})
