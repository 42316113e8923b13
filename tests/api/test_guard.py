"""Other websites cannot drive the server. Only headers vary: every request goes to our own."""

import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.api.client import CLIFF, read


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8000", "127.0.0.1:1", "[::1]:8000"])
def test_its_own_names_and_page_are_served(api, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert read(api.get("/health", headers=headers))["status"] == "ok"


@pytest.mark.parametrize("host", ["other.test", "localhost.other.test:8000", "localhost:x", ""])
@pytest.mark.parametrize("path", ["/", "/api/health"])
def test_another_host_is_refused(api, host, path):
    assert "localhost" in read(api.get(api.url + path, headers={"Host": host}), 400)["detail"]


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1"])
def test_another_origin_is_refused(api, origin):
    response = api.post("/runs", json=CLIFF | {"tag": "foreign"}, headers={"Origin": origin})
    assert "other websites" in read(response, 403)["detail"]
    assert read(api.get("/runs?tag=foreign")) == []


def test_the_websocket_checks_the_origin(api):
    run = api.start(paused=True)
    with api.stream(run, origin=api.url) as stream:
        assert stream.recv(50)
    with pytest.raises(InvalidStatus, match="403"), api.stream(run, origin="http://other.test"):
        pass


def test_the_websocket_checks_the_host(api):
    url = f"ws://other.test/api/runs/{api.start(paused=True)}/stream"
    with (
        socket.create_connection(("127.0.0.1", api.base_url.port)) as ours,
        pytest.raises(InvalidStatus, match="403"),
        connect(url, sock=ours, origin="http://other.test"),
    ):
        pass


@pytest.mark.parametrize("path", ["/", "/docs", "/assets/favicon.svg", "/api/health", "/nothing"])
def test_every_answer_carries_a_strict_policy(api, path):
    headers = api.get(api.url + path).headers
    policy = dict(each.split(" ", 1) for each in headers["Content-Security-Policy"].split("; "))
    assert policy.pop("img-src") == "'self' data: blob:"
    assert set(policy.values()) == {"'self'", "'none'"}
    assert {"default-src", "base-uri", "form-action", "frame-ancestors"} <= policy.keys()
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "same-origin"
