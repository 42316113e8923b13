"""A server, a browser, and a new user for each scene."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from playwright.sync_api import expect

from benchmarks.serving import warm_server
from tests.api.client import Api
from tests.browser.launching import launched
from tests.browser.train_page import TrainPage

LAPTOP: Any = {"width": 1366, "height": 768}


@contextmanager
def visiting() -> Iterator[Callable[[], AbstractContextManager[TrainPage]]]:
    with warm_server() as url, Api(url) as api, launched() as browser:

        @contextmanager
        def visit() -> Iterator[TrainPage]:
            with browser.new_context(base_url=url, viewport=LAPTOP) as context:
                yield TrainPage(context.new_page(), api)

        yield visit


def open_finished(user: TrainPage, **request: Any) -> None:
    run = user.open_run(**request)
    while user.api.wait(run["id"])["status"] in ("queued", "running"):
        pass
    user.expect_status("Finished")


def await_text(user: TrainPage, text: str) -> None:
    expect(user.page.get_by_text(text).first).to_be_visible()
