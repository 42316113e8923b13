"""A real browser on the real server. Every test also checks that the page kept its manners."""

import shutil
from collections.abc import Iterator

import httpx
import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.train_page import TrainPage

# Generous, because a busy machine is not a fault. No test waits this long when it passes.
expect.set_options(timeout=20_000)


# Playwright holds the thread's event loop while it lives, so it must end before other tests run.
@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        installed = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=installed)
        yield browser
        browser.close()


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
