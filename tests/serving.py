"""Starting the real server in a process of its own."""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import httpx
import psutil

GRIDLAB = (sys.executable, "-m", "gridlab")


@dataclass
class Server:
    url: str
    process: subprocess.Popen


@contextmanager
def running_server(
    command=GRIDLAB, ready=True, cwd=None, stderr=None, data=None, port=0, **environment
):
    """Its data is in the folder `data`, or else in a scratch folder. It ends by `kill -9`."""
    arguments = [*command, "serve", "--no-browser", "--port", str(port)]
    streams = {"stdout": subprocess.PIPE, "stderr": stderr, "text": True}
    with (
        tempfile.TemporaryDirectory() as scratch,
        subprocess.Popen(
            [*arguments, "--data", data or scratch],
            cwd=cwd,
            env=os.environ | environment,
            **streams,
        ) as process,
    ):
        try:
            url = re.search(r"http://[\d.:]+", process.stdout.readline())[0]
            deadline = time.monotonic() + 300
            while ready and not httpx.get(f"{url}/api/health", timeout=60).json()["ready"]:
                assert time.monotonic() < deadline, "the server never became ready"
                time.sleep(0.05)
            yield Server(url, process)
        finally:
            process.kill()


@contextmanager
def suspended(pid):
    """Holds a process where it is, with whatever work it has."""
    (process := psutil.Process(pid)).suspend()
    try:
        yield
    finally:
        with suppress(psutil.NoSuchProcess):
            process.resume()
