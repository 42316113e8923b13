"""Requests to one server, and its refusals as Python errors."""

import itertools
import os
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl

import httpx
import orjson
from websockets.exceptions import ConnectionClosedError, InvalidStatus, WebSocketException
from websockets.sync.client import connect

from gridlab.client.sending import to_wire
from rlcore import InputError

CONNECT_SECONDS = 5.0
POLL_SECONDS = 20.0  # proxies cut a request that waits much longer
TRIES = 5  # of a request that comes too fast for a student's quota
CLOSES = {1013: 429, 4401: 401, 4404: 404}  # a stream's last words, as statuses
NO_TOKEN = "is shared: give Client a token=, copied from its page, or set GRIDLAB_TOKEN"

Json = dict[str, Any]


class ServerError(RuntimeError):
    """The server would not do it. Input that it cannot use is an `rlcore.InputError` instead."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message, status)
        self.status = status

    def __str__(self) -> str:
        return str(self.args[0])


class NoServerError(ConnectionError):
    """Nothing answers, or the connection was lost."""


class Connection:
    def __init__(self, url: str, token: str | None) -> None:
        try:
            given = httpx.URL(url if "://" in url else f"http://{url}")
        except httpx.InvalidURL:
            given = httpx.URL()
        if given.scheme not in ("http", "https") or not given.host:
            raise InputError(f"{url!r} is not an address such as http://127.0.0.1:8000", ("url",))
        self.url = str(given.copy_with(query=None, fragment=None)).rstrip("/")
        self._port, self._is_local = given.port, given.host in ("localhost", "127.0.0.1", "::1")
        token = token or dict(parse_qsl(given.fragment)).get("token")
        self.token = (token or os.environ.get("GRIDLAB_TOKEN", "")).strip()
        if not (self.token.isascii() and self.token.isprintable()):
            raise InputError("this is not a token: copy it again from the page", ("token",))
        self._headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        self._http = httpx.Client(
            base_url=f"{self.url}/api/",
            headers=self._headers,
            trust_env=not self._is_local,  # a campus proxy cannot reach this machine
        )

    def close(self) -> None:
        self._http.close()

    def fetch(
        self,
        method: str,
        path: str,
        body: Any = None,
        seconds: float | None = None,
        *,
        tries: int = TRIES,
        **query: Any,
    ) -> httpx.Response:
        """By default it waits as long as the server takes: a large world's solve is slow."""
        try:
            response = self._http.request(
                method,
                path,
                content=None if body is None else to_wire(body),
                headers={"Content-Type": "application/json"},
                params={name: value for name, value in query.items() if value is not None},
                timeout=httpx.Timeout(seconds, connect=CONNECT_SECONDS),
            )
        except httpx.TransportError as failure:
            raise self._no_server(failure) from None
        if response.status_code == 429 and "RateLimit-Policy" in response.headers and tries > 1:
            time.sleep(float(response.headers["Retry-After"]))
            return self.fetch(method, path, body, seconds, tries=tries - 1, **query)
        if not response.is_success:
            raise self._refusal(response)
        return response

    def ask(
        self, method: str, path: str, body: Any = None, seconds: float | None = None, **query: Any
    ) -> Any:
        response = self.fetch(method, path, body, seconds, **query)
        try:
            return orjson.loads(response.content)
        except orjson.JSONDecodeError:
            raise self._stranger(response.status_code) from None

    def wait(self, path: str, timeout: float | None, **query: Any) -> Json:
        """Until a run or study is neither queued nor running."""
        deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
        while True:
            seconds = max(0, min(POLL_SECONDS, deadline - time.monotonic()))
            info: Json = self.ask("GET", path, wait=f"{seconds:.3f}", **query)
            if info["status"] not in ("queued", "running"):
                return info
            if time.monotonic() >= deadline:
                raise TimeoutError(f"it is still {info['status']} after {timeout:g} s")

    def stream(self, path: str) -> Iterator[Json]:
        url = f"ws{self.url.removeprefix('http')}/api/{path}"
        proxy = None if self._is_local else True
        try:
            # The server keeps only the newest frame for a slow reader, who must not queue them.
            with connect(
                url,
                additional_headers=self._headers,
                proxy=proxy,  # type: ignore[arg-type]
                max_size=None,
                max_queue=1,
                ping_interval=None,
                close_timeout=0.2,
            ) as socket:
                yield from map(orjson.loads, socket)
        except InvalidStatus as refusal:
            status = refusal.response.status_code
            raise ServerError(f"the stream was refused with status {status}", status) from None
        except (OSError, WebSocketException) as failure:
            close = failure.rcvd if isinstance(failure, ConnectionClosedError) else None
            if close and close.code in CLOSES:
                raise ServerError(close.reason, CLOSES[close.code]) from None
            raise self._no_server(failure) from None

    def _no_server(self, failure: Exception) -> NoServerError:
        if not isinstance(failure, httpx.ConnectError | ConnectionRefusedError):
            return NoServerError(f"the connection to {self.url} failed: {failure or repr(failure)}")
        if not self._is_local:
            return NoServerError(f"no Gridlab answers at {self.url} ({failure}); check the address")
        command = "gridlab" if self._port == 8000 else f"gridlab serve --port {self._port or 80}"
        return NoServerError(
            f"no Gridlab answers at {self.url}. Start one in another terminal with: {command}"
        )

    def _refusal(self, response: httpx.Response) -> Exception:
        status = response.status_code
        try:
            detail = response.json()["detail"]
        except ValueError, LookupError, TypeError:
            return self._stranger(status)
        if status == 401 and not self.token:
            return ServerError(f"{self.url} {NO_TOKEN}", status)
        if status == 422 and isinstance(detail, list):
            location = itertools.dropwhile(("body", "query").__contains__, detail[0]["loc"])
            return InputError(detail[0]["msg"], tuple(location))
        return self._stranger(status) if detail == "Not Found" else ServerError(detail, status)

    def _stranger(self, status: int) -> ServerError:
        return ServerError(f"{self.url} answers, but not as Gridlab does (status {status})", status)
