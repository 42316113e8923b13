"""Ctrl-C ends the server quietly, without waiting for whatever it is doing."""

import json
import signal
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.api.client import Api, field, read, stuck_viewer
from tests.serving import running_server

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")


def interrupt(server):
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(10) == 0  # it needs 2 s at most, when it has the cores
    assert server.process.stderr.read() == ""


def sent(api, method, path, body=None):
    """A connection whose request has gone, and whose answer is yet to be read."""
    connection = HTTPConnection(api.url.removeprefix("http://"), timeout=50)
    connection.request(method, f"/api{path}", body, {"Content-Type": "application/json"})
    return closing(connection)


@pytest.mark.skipif(sys.platform != "linux", reason="it moves the cache by XDG_CACHE_HOME")
def test_while_compiling(tmp_path):
    empty_cache = {"XDG_CACHE_HOME": str(tmp_path)}
    with (
        running_server(ready=False, stderr=subprocess.PIPE, **empty_cache) as server,
        Api(server.url) as api,
    ):
        assert not read(api.get("/health"))["ready"]
        interrupt(server)


def test_while_solving_training_and_sending_to_a_stuck_viewer():
    world = field(1024, slip=0.5, gamma=1)
    with (
        running_server(stderr=subprocess.PIPE) as server,
        Api(server.url) as api,
        stuck_viewer(api) as run,
        sent(api, "GET", f"/runs/{run}?wait=50") as waiting,
        sent(api, "POST", "/solve", json.dumps({"world": world})) as solving,
    ):
        read(api.get("/health"))  # so the server has taken up the two before it
        time.sleep(1)  # lets the solver begin; the answers are the same if it has not
        interrupt(server)
        for response in (solving.getresponse(), waiting.getresponse()):
            assert response.status == 503
            assert "shutting down" in json.load(response)["detail"]
