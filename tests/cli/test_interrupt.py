"""Ctrl-C ends the server within two seconds and quietly, whatever it is doing."""

import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.client import Api, field, read, stuck_viewer
from tests.serving import running_server

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")


def interrupt(server):
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(2) == 0
    assert server.process.stderr.read() == ""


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
        ThreadPoolExecutor() as pool,
        stuck_viewer(api) as run,
    ):
        waiting = pool.submit(api.get, f"/runs/{run}?wait=50")
        solving = pool.submit(api.post, "/solve", json={"world": world})
        time.sleep(1)  # for both requests to get under way
        interrupt(server)
        assert "shutting down" in read(solving.result(), 503)["detail"]
        assert "shutting down" in read(waiting.result(), 503)["detail"]
