"""A shared server and a class to load it with. The viewers are cheap, as they share its cores."""

import re
import socket
import statistics
import struct
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import cycle
from typing import Any

import httpx
import psutil
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.serving import running_server

POLL_SECONDS = 0.1
ASKING_SECONDS = 0.05


def _bearing(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


class Viewer:
    """Reads only when told to, so that hundreds need no threads and few wake-ups."""

    def __init__(self, url: httpx.URL, token: str) -> None:
        self.frames = 0
        self._protocol = ClientProtocol(parse_uri(str(url.copy_with(scheme="ws"))), max_size=None)
        self._socket = socket.create_connection((url.host, url.port))
        request = self._protocol.connect()
        request.headers.update(_bearing(token))
        self._protocol.send_request(request)
        self._socket.sendall(b"".join(self._protocol.data_to_send()))
        self._socket.setblocking(False)

    def read(self) -> None:
        with suppress(BlockingIOError):
            while data := self._socket.recv(2**17):
                self._protocol.receive_data(data)
        if refusal := self._protocol.handshake_exc:
            raise refusal
        events = self._protocol.events_received()
        self.frames += sum(isinstance(e, Frame) and e.opcode is Opcode.BINARY for e in events)
        if pongs := b"".join(self._protocol.data_to_send()):
            self._socket.sendall(pongs)

    def vanish(self) -> None:
        """With a reset, and no closing handshake."""
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self._socket.close()


class School:
    """People are their tokens."""

    def __init__(self, http: httpx.Client, pid: int, teacher: str, invite: str) -> None:
        self.teacher, self._invite = teacher, invite
        self._http, self._process = http, psutil.Process(pid)

    def ask(self, token: str, method: str, path: str, body: Any = None) -> Any:
        answer = self._http.request(method, path, json=body, headers=_bearing(token))
        return answer.raise_for_status().content and answer.json()

    def enrol(self, count: int) -> list[str]:
        def join() -> str:
            answer = self._http.post("/session", headers=_bearing(self._invite))
            self._http.cookies.clear()
            return str(*answer.raise_for_status().cookies.values())

        return [join() for _ in range(count)]

    def start(self, token: str, wish: dict[str, Any]) -> str:
        return str(self.ask(token, "POST", "/runs", wish)["id"])

    def open(self, token: str, path: str) -> Viewer:
        return Viewer(httpx.URL(f"{self._http.base_url}{path}"), token)

    def watch(self, token: str, run: str) -> Viewer:
        return self.open(token, f"runs/{run}/stream?format=binary")

    def cpu_seconds(self) -> float:
        return float(sum(self._process.cpu_times()[:2]))

    def megabytes(self, workers: bool = False) -> float:
        processes = self._process.children() if workers else [self._process]
        return float(sum(each.memory_info().rss for each in processes) / 2**20)

    def open_files(self) -> int:
        return int(self._process.num_fds())

    @contextmanager
    def asking(self, questions: Sequence[tuple[str, str]]) -> Iterator[Callable[[], float]]:
        """GET each token's path in turn meanwhile. Yields what then gives the p95, in ms."""
        done, waits = threading.Event(), list[float]()

        def keep_asking() -> None:
            for token, path in cycle(questions):
                began = time.perf_counter()
                self.ask(token, "GET", path)
                waits.append(1000 * (time.perf_counter() - began))
                if done.wait(ASKING_SECONDS) and len(waits) > 1:
                    return

        with ThreadPoolExecutor(1) as pool:
            asking = pool.submit(keep_asking)
            try:
                yield lambda: statistics.quantiles(waits, n=20, method="inclusive")[-1]
            finally:
                done.set()
        asking.result()


def read_for(seconds: float, viewers: Sequence[Viewer]) -> list[float]:
    """Each one's frames a second over that time."""
    for viewer in viewers:
        viewer.read()
    before, began = [viewer.frames for viewer in viewers], time.monotonic()
    while (elapsed := time.monotonic() - began) < seconds:
        time.sleep(POLL_SECONDS)
        for viewer in viewers:
            viewer.read()
    return [(each.frames - old) / elapsed for each, old in zip(viewers, before, strict=True)]


@contextmanager
def school() -> Iterator[School]:
    """A fresh server on loopback, with the default limits."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with (
        running_server(port=port, GRIDLAB_PUBLIC_URL=f"http://127.0.0.1:{port}") as server,
        httpx.Client(base_url=f"{server.url}/api", timeout=120, trust_env=False) as http,
    ):
        tokens = (
            found[1] for line in server.process.stdout if (found := re.search(r"token=(\S+)", line))
        )
        yield School(http, server.process.pid, next(tokens), next(tokens))
