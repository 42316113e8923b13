"""A client that says in one line what the tests do most."""

import json
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import numpy as np
import uvicorn
from websockets.sync.client import connect

import rlcore
from gridlab.api.app import create_app
from gridlab.encoding import to_json
from gridlab.limits import Limits
from gridlab.live.grader import graded
from gridlab.store.database import open_database
from rlcore.runs.snapshot import Snapshot

FOR_EVER = 10**14
CLIFF = {"world": "cliff", "algorithm": "q_learning", "seed": 0}


class Api(httpx.Client):
    def __init__(self, url, token=None):
        self.token, self._bearer = token, {"Authorization": f"Bearer {token}"} if token else {}
        # Loading the certificates would take longer than most tests do.
        super().__init__(base_url=f"{url}/api", headers=self._bearer, timeout=60, verify=False)
        self.url, self.started = url, []

    def try_start(self, **fields):
        response = self.post("/runs", json=CLIFF | fields)
        if response.status_code == 201:
            self.started.append(response.json()["id"])
        return response

    def start(self, **fields):
        return read(self.try_start(**fields), 201)["id"]

    def finish(self, **fields):
        run = self.start(**fields)
        assert self.wait(run)["status"] == "finished"
        return run

    def fetch(self, run, part=""):
        return read(self.get(f"/runs/{run}{part}"))

    def wait(self, run):
        return self.fetch(run, "?wait=50")

    def try_command(self, run, type, **fields):
        return self.post(f"/runs/{run}/commands", json={"type": type, **fields})

    def command(self, run, type, **fields):
        info = read(self.try_command(run, type, **fields))
        if info["id"] != run:
            self.started.append(info["id"])
        return info

    def stream(self, run, query="", **options):
        return self.socket(f"/runs/{run}/stream{query}", **options)

    def socket(self, path, **options):
        url = f"{self.url.replace('http', 'ws')}/api{path}"
        options.setdefault("additional_headers", self._bearer)
        return connect(url, max_size=None, close_timeout=0.2, **options)


@contextmanager
def server_in_this_process(data=None, **limits):
    """Starts at once and can be patched, which a process of its own does not and cannot."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        open_database(data or Path(scratch)) as database,
        serving(create_app(database, Limits(**limits))) as api,
    ):
        yield api


@contextmanager
def serving(app, listener=None):
    server = uvicorn.Server(uvicorn.Config(app, port=0, log_config=None))
    thread = threading.Thread(target=server.run, args=(listener and [listener],), daemon=True)
    thread.start()
    try:
        eventually(lambda: server.started)
        with Api(f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}") as api:
            yield api
    finally:
        server.should_exit = True
        thread.join(30)


def strict_json(text):
    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    return json.loads(text, parse_constant=refuse)


def read(response, status=200):
    assert response.status_code == status, response.text
    return strict_json(response.text)


def unpack(packet):
    """A binary message's header and tables."""
    start = 4 + int.from_bytes(packet[:4], "little")
    header, tables = strict_json(packet[4:start]), {}
    for name, table in header["tables"].items():
        assert (start + table["offset"]) % 4 == 0
        count = np.prod(table["shape"])
        flat = np.frombuffer(packet, table["dtype"], count, start + table["offset"])
        tables[name] = flat.reshape(table["shape"])
    return header, tables


def eventually(holds):
    deadline = time.monotonic() + 50
    while not (result := holds()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.01)
    return result


def field(side, **fields):
    """An open square with the start and the goal in opposite corners."""
    rows = ["S" + "." * (side - 1), *["." * side] * (side - 2), "." * (side - 1) + "G"]
    return {"grid": rows, **fields}


@contextmanager
def stuck_viewer(api):
    """Yields an endless run, whose viewer has left megabytes of frames unread."""
    run = api.start(world=field(90), steps=FOR_EVER)
    with api.stream(run, max_queue=1) as socket:
        socket.recv(50)
        time.sleep(1)  # at 16 MB a second, enough to fill the sockets' buffers
        yield run


def eventful(api):
    """A finished run of 100 steps, changed at steps 30 and 50, and steered."""
    run = api.start(world={"grid": ["S..", ".#G"], "slip": 0.1}, steps=100, paused=True)
    api.command(run, "step", steps=30)
    api.command(run, "set_params", params={"alpha": 0.3})
    api.command(run, "step", steps=20)
    api.command(run, "set_world", world={"grid": ["S#.", "..G"]})
    api.command(run, "step", action="down")
    assert api.command(run, "step", steps=99)["status"] == "finished"
    return run


def fresh(spec, steps):
    """The snapshot of the library's run of that length."""
    options = {"seed": spec["seed"], "steps": steps, "events": spec["events"]}
    result = rlcore.train(spec["world"], spec["algorithm"], **options, **spec["params"])
    return json.loads(to_json(Snapshot.to_dict(result) | {"grade": graded(result)}))
