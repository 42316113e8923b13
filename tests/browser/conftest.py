"""A real browser on the real server. Every test also checks that the page kept its manners."""

from collections.abc import Iterator
from typing import Any

import httpx
import pytest
from playwright.sync_api import (
    Browser,
    BrowserContext,
    ConsoleMessage,
    Page,
    expect,
)

from tests.browser.launching import launched
from tests.browser.train_page import TrainPage

# Generous, because a busy machine is not a fault. No test waits this long when it passes.
expect.set_options(timeout=50_000)

# The event also tells of what a script catches and hides, such as a refused eval.
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) => {
    const { effectiveDirective, blockedURI, sourceFile, lineNumber } = event;
    console.error(`Violated ${effectiveDirective}: ${blockedURI} at ${sourceFile}:${lineNumber}`);
}, true)"""
_violations: list[str] = []


@pytest.fixture(autouse=True)
def violations() -> Iterator[list[str]]:
    """Fails the test if any page broke the Content-Security-Policy."""
    _violations.clear()
    yield _violations
    assert _violations == []


def _note_violation(message: ConsoleMessage) -> None:
    if message.text.startswith("Violated "):
        _violations.append(message.text)


def _watch_contexts(browser: Browser) -> None:
    new_context = browser.new_context

    def watched(**options: Any) -> BrowserContext:
        context = new_context(**options)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", _note_violation)
        return context

    browser.new_context = watched


# Playwright holds the thread's event loop while it lives, so it must end before other tests run.
@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    with launched() as browser:
        _watch_contexts(browser)
        yield browser


@pytest.fixture
def api(server_url: str) -> Iterator[httpx.Client]:
    with httpx.Client(base_url=f"{server_url}/api/", timeout=60) as client:
        yield client


@pytest.fixture
def page(browser: Browser, server_url: str) -> Iterator[Page]:
    context = browser.new_context(base_url=server_url, viewport={"width": 1366, "height": 768})
    yield context.new_page()
    context.close()


@pytest.fixture
def train(page: Page, api: httpx.Client, server_url: str) -> Iterator[TrainPage]:
    train = TrainPage(page, api)
    yield train
    assert train.errors == []
    own_host = httpx.URL(server_url).netloc
    assert [url for url in train.requests if httpx.URL(url).netloc != own_host] == []
