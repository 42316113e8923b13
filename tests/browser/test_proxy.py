"""A class behind nginx, over HTTPS and under a sub-path."""

import re

import pytest

from tests.api.classroom import shared_server, token_in
from tests.browser.nginx import NGINX, free_port, proxy
from tests.browser.swagger import try_the_api
from tests.browser.train_page import TrainPage

pytestmark = pytest.mark.skipif(not NGINX, reason="it needs nginx")

STRIPPING = {";\n        proxy_set_header Host $http_host;": "/;"}


@pytest.mark.parametrize("changes", [{}, STRIPPING], ids=["as documented", "no prefix or host"])
def test_a_student_joins_trains_and_tries_the_api(browser, tmp_path, changes):
    port = free_port()
    public = f"https://localhost:{port}/gridlab"
    with (
        shared_server(public_url=public) as school,
        proxy(tmp_path, port, school.url, changes),
        browser.new_context(ignore_https_errors=True) as context,
    ):
        train = TrainPage(page := context.new_page(), school.teacher)
        train.open(school.invite_link.replace("/#", "#"))  # as if the slash were mistyped
        [cookie] = context.cookies()
        assert (cookie["path"], cookie["secure"], cookie["httpOnly"]) == ("/gridlab", True, True)

        train.press("Step")
        train.expect_status("Paused")
        run = train.run()
        assert page.url == run["url"] == f"{public}/#run={run['id']}"
        school.teacher.command(run["id"], "stop")
        train.expect_status("Stopped")  # which only the websocket can have told
        assert train.export("PNG")[1]

        described = context.request.get(f"{public}/openapi.json").json()
        assert described["servers"] == [{"url": "/gridlab"}]
        if not changes:  # Swagger is slow to draw, and cannot tell the two apart
            try_the_api(page, f"{public}/docs/")  # redirected to lose the slash

    assert train.errors == []
    own = re.compile(rf"(blob:|data:|(https|wss)://localhost:{port}/gridlab)")
    assert [url for url in train.requests if not own.match(url)] == []
    log = (tmp_path / "access.log").read_text()
    assert "/gridlab/api/session" in log
    assert token_in(school.invite_link) not in log
